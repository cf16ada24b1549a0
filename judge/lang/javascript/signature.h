/* JavaScript's way of writing a signature. These are members of language_javascript. */
#pragma once

#include "lang/language.h"

SignatureDetail javascript_read_signature(const char *source, Signature *signature);
void javascript_write_signature(Buffer *out, const Signature *signature);
void javascript_write_starter(Buffer *out, const Signature *signature);
