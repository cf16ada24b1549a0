/* The declaration of `solution` in Go: reading it, and writing the site's. */
#pragma once

#include "lang/language.h"

SignatureDetail go_read_signature(const char *source, Signature *signature);
void go_write_signature(Buffer *out, const Signature *signature);
void go_write_starter(Buffer *out, const Signature *signature);
