/* A case from --input and --expect, as people type or paste them. */
#pragma once

#include "base/json.h"
#include "problem/type.h"

typedef struct TypedCase {
    json_t *input;    /* see problem/value.h */
    json_t *expected; /* NULL when neither text has an answer */
} TypedCase;

#define AUTO_TYPED_CASE AUTO(typed_case_free) TypedCase

/* Text that is valid JSON for the signature means that. Any other is read as in arguments.h.
 * `expect` may be NULL, and overrides an answer that came with the input. False, as bad input, with
 * the option and the place in it. */
bool typed_case_read(const char *input, const char *expect, const Signature *signature,
                     TypedCase *typed, Error *error);
void typed_case_free(TypedCase *typed);
