/* Java's way of writing a signature. These are members of language_java. */
#pragma once

#include "lang/language.h"

SignatureDetail java_read_signature(const char *source, Signature *signature);
void java_write_signature(Buffer *out, const Signature *signature);
void java_write_starter(Buffer *out, const Signature *signature);
