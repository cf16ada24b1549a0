/* A large input in words, in place of its values. */
#pragma once

#include "problem/value.h"
#include "report/wording.h"

/* "1,000,000". */
Label label_grouped(int64_t number);

/* "a: 250,000 integers from 0 to 9, ascending; k = 5". One line, not yet escaped, for the caller to
 * free. */
NEVER_NULL char *input_summary(const json_t *input, const Signature *signature);
