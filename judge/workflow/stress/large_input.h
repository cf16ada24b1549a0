/* A failing input that is too large to show is offered as a case file. The latest few are kept in
 * the data folder. */
#pragma once

#include "problem/problem.h"

enum { MAX_LARGE_INPUT_FILES = 5 };

bool input_is_large(const json_t *input);
/* Writes the case to a file of its own, and removes the oldest such files. Returns the path, for
 * the caller to free, or NULL. */
char *large_input_write(const Case *entry, const Signature *signature, Error *error);
