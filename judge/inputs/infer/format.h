/* Finding the format that some strings share, such as "HH:MM" or a command with its arguments. */
#pragma once

#include "base/json.h"

/* A new pattern for an array of strings, or NULL when they look like plain text. With `may_grow`,
 * fields that single spaces divide may be a list of any length even if all have as many. */
char *format_of_strings(const json_t *strings, bool may_grow);
