/* What a worker tells the server. Threads may call these at the same time. */
#pragma once

#include "base/json.h"

/* The last line. */
void tell_answer(unsigned status, const json_t *answer);
void tell_error(unsigned status, const Error *error);

/* Events. Progress and cases are dropped once they add up to a few megabytes, since the server has
 * to hold them; the result still has every case. */
void tell_progress(const char *text);
void tell_start(size_t total);
/* Takes the case over. */
void tell_case(json_t *entry);
void tell_note(const char *text);
void tell_notes(const List *texts);
