/* Reading the fields of a request's body. A field that is missing or null leaves its value alone,
 * and one of another type is bad input. Texts are borrowed from the body. */
#pragma once

#include "base/json.h"

#include <stdint.h>

/* NULL for one that is missing or null. */
json_t *field_value(const json_t *body, const char *key);
bool field_text(const json_t *body, const char *key, const char **text, Error *error);
bool field_required_text(const json_t *body, const char *key, const char **text, Error *error);
/* An array of texts, or a single one. */
bool field_texts(const json_t *body, const char *key, List *texts, Error *error);
bool field_switch(const json_t *body, const char *key, bool *is_set, Error *error);
bool field_integer(const json_t *body, const char *key, int64_t low, int64_t high, int64_t *value,
                   Error *error);
bool field_required_integer(const json_t *body, const char *key, int64_t low, int64_t high,
                            int64_t *value, Error *error);
/* A text as it is, or any other value as JSON. The caller frees it; NULL when it is missing. */
char *field_as_typed(const json_t *body, const char *key);
bool field_fail_as_text(const char *key, Error *error);
