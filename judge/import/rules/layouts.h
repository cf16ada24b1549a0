/* The notations that lay a value out, wherever in a sentence they stand: the columns [a, b], the
 * size N x M, and the format "mm:ss". */
#pragma once

#include "import/rules/reading.h"

/* Reads those in the sentence being read, and binds their names. The new text has READ_MARK in the
 * place of each. */
NEVER_NULL char *layouts_read(Reading *reading);
