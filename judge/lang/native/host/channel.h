/* A child's request and reply. Neither uses malloc, whose heap a solution may have damaged. */
#pragma once

#include "lang/fault.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Writes one record at once. Safe in a signal handler. */
void channel_send(char tag, const void *content, size_t size);
/* Sends an F record and exits. */
_Noreturn void channel_fail(Fault fault, const char *message);

/* These pause and resume the judge's clock; see "What is charged" in docs/drivers.md. A small
 * request is not worth the round trips. request_take also pauses for a large request, and
 * reply_put for a long reply. */
void clock_pause_if_large(void);
void clock_resume(void);
/* Resumes for good, because the solution's own code is about to run outside the call. */
void clock_charge_rest(void);

/* Reads the C or B record from a descriptor; exits when the judge has hung up. */
void request_receive(int descriptor);
/* The next bytes of it. They run out only if the solution has damaged the request; that exits. */
const char *request_take(size_t size);
/* Frees what has been taken, so that it does not count as the solution's memory. */
void request_free_taken(void);

void reply_put(const void *bytes, size_t size);
/* Sends the V record with what was put, and exits. */
_Noreturn void reply_send(double call_ms);
