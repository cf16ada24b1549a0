/* A result as JSON, and back without loss. It holds no sentence: report/json.h adds those. */
#pragma once

#include "result/result.h"

/* The "format" of every JSON document that the judge writes. */
enum { RESULT_FORMAT = 1 };

/* "full", "examples" or "partial". */
const char *scope_name(Scope scope);
bool scope_parse(const char *name, Scope *scope);

json_t *limits_to_json(Limits limits);
/* null when there is no score. */
json_t *score_to_json(bool has_score, double score);

/* Times are kept to the microsecond, and printed bytes that are not UTF-8 become U+FFFD. */
json_t *result_to_json(const Result *result);
/* The same in pieces: all but "cases", and one element of it. */
json_t *result_summary_to_json(const Result *result);
json_t *result_case_to_json(const Result *result, const CaseResult *entry);

/* result_to_json, or one that adds to it. */
typedef json_t *(*ResultToJson)(const Result *result);

/* Ignores fields that it does not know. A "message" without a known "reason" is kept as it reads.
 * NULL, as bad input, for anything else amiss. */
Result *result_from_json(const json_t *json, Error *error);
