/* Reading and writing the declaration of `solution`. The contracts are those of Language. */
#pragma once

#include "lang/language.h"

SignatureDetail cpp_read_signature(const char *source, Signature *signature);
void cpp_write_signature(Buffer *out, const Signature *signature);
void cpp_write_starter(Buffer *out, const Signature *signature);
