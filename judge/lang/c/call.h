/* The one translation unit that holds a C solution and the call of it. */
#pragma once

#include "lang/language.h"

#define C_SOURCE "solution.c"
/* What compilers call the generated part. */
#define C_CALL "<call>"

/* False when the file's `solution` cannot fit the signature. */
bool call_write_unit(Buffer *out, const char *source, const Signature *signature);
