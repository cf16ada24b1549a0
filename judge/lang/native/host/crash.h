/* Telling the judge how a child died. */
#pragma once

/* Call in the host: children inherit the handlers. */
void crash_install(void);
/* Where the solution's code is, from any address in it. */
void crash_note_object(const void *address);
/* After this, a crash comes from reading the answer, not from the call. */
void crash_note_return(void);
/* Sends an A record if the last error was a refused allocation. */
void crash_report_refused_allocation(void);
