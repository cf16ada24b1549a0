/* A result as JSON, and back without loss. */
#pragma once

#include "result/result.h"

json_t *result_to_json(const Result *result);
/* Ignores fields that it does not know. NULL, as bad input, for anything else amiss. */
Result *result_from_json(const json_t *json, Error *error);
