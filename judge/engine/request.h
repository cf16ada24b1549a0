/* What goes into the sandbox; see docs/drivers.md. */
#pragma once

#include "problem/value.h"

/* Replaces `out` with the C record. `expected` is NULL unless its lengths are needed. */
void request_write(Buffer *out, const Signature *signature, const json_t *input,
                   const json_t *expected);
/* Has the driver say when it has read this request, which goes uncharged until then. */
void request_mark_large(Buffer *request);
/* Whether the rows of an array differ in length, which C cannot be told. */
bool request_is_ragged(const json_t *rows);
