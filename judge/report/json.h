/* Results as the JSON that users get: result/serialize.h's data, and the sentences beside it. */
#pragma once

#include "result/result.h"

/* A new object, as `judge run --format json` writes it. */
json_t *report_result_json(const Result *result);
/* A new object: one element of its "cases". The result need not be finished. */
json_t *report_case_json(const Result *result, const CaseResult *entry);
