/* What a worker tells the server. Threads may call these at the same time. */
#pragma once

#include "base/json.h"

/* The last line. */
void emit_answer(unsigned status, const json_t *answer);
void emit_error(unsigned status, const Error *error);

/* Events. Progress and cases are dropped once they add up to a few megabytes, since the server has
 * to hold them; the result still has every case. */
void emit_progress(const char *text);
void emit_start(size_t total);
/* Takes the case over. */
void emit_case(json_t *entry);
void emit_note(const char *text);
void emit_notes(const List *texts);
