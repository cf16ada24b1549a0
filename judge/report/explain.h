/* Reasons as sentences, in the current locale. Each text is the caller's to free, may have several
 * lines, and is not yet escaped. */
#pragma once

#include "result/result.h"

/* "" for NULL, and for a wrong number or bool, where the two values say it all. */
NEVER_NULL char *explain_reason(const json_t *reason);
/* An error's message, and then its cause. */
NEVER_NULL char *explain_error(const Error *error);
/* Why a result has no case that ran, or NULL unless result_is_unbuilt. */
char *explain_build_failure(const Result *result);
/* Sets "message" to a reason's sentence. */
void report_add_message(json_t *object, const json_t *reason);
