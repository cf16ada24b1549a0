/* C#'s way of declaring a method. */
#pragma once

#include "lang/language.h"
#include "lang/scan.h"

Tokens csharp_scan(const char *source);
/* If `name` is where a method is declared, the { or the = of the => that opens its body; else NULL.
 */
const Token *csharp_method_body(const Tokens *tokens, const Token *name);

/* These are members of language_csharp. */
SignatureDetail csharp_read_signature(const char *source, Signature *signature);
void csharp_write_signature(Buffer *out, const Signature *signature);
void csharp_write_starter(Buffer *out, const Signature *signature);
