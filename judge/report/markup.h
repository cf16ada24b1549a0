#pragma once

#include <stdio.h>

/* Writes any bytes as the text of an element or a quoted attribute, in XML or HTML. What XML cannot
 * hold is spelt out as it would be for a terminal. */
void markup_write(FILE *stream, const char *bytes, size_t size);
