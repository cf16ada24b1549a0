/* Kotlin's way of writing a signature. These are members of language_kotlin. */
#pragma once

#include "lang/language.h"

SignatureDetail kotlin_read_signature(const char *source, Signature *signature);
void kotlin_write_signature(Buffer *out, const Signature *signature);
void kotlin_write_starter(Buffer *out, const Signature *signature);
