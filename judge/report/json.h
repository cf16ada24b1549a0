/* Results as the JSON that users get: result/serialize.h's data, and the sentences beside it. */
#pragma once

#include "result/result.h"

/* A new object, as `judge run --format json` writes it. */
json_t *report_result_json(const Result *result);
