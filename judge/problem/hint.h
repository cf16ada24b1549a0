/* A case's hints. Case.hints is an array of {"for": [...], "text": a translation}, where "for" has
 * the verdicts ("TLE") and the reasons' codes ("stack_overflow") that the hint explains. */
#pragma once

#include "problem/problem.h"

/* Reads "hint", "hint_ko" and "hints" from a case of a case file. */
bool hints_read(const json_t *raw, Case *entry, Error *error);
/* Adds the same keys to an object. */
void hints_write(json_t *object, const Case *entry);
/* The first hint for that verdict or reason, or else the one for any failure, or NULL. Borrowed. */
json_t *hints_find(const Case *entry, const char *verdict, const char *reason);
