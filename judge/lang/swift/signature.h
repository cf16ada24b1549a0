/* Reading and writing the declaration of `solution`. The contracts are those of Language. */
#pragma once

#include "lang/language.h"

SignatureDetail swift_read_signature(const char *source, Signature *signature);
void swift_write_signature(Buffer *out, const Signature *signature);
void swift_write_starter(Buffer *out, const Signature *signature);

/* Appends a call of `solution` on $0, $1 and so on, with the labels that the source declares. */
void swift_write_call(Buffer *out, const char *source, size_t argument_count);
