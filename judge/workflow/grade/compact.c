#include "workflow/grade/compact.h"

#include "engine/hints.h"

#include <stdlib.h>

/* The budget is part of a kept result's key. It changes only in large steps, so that adding one
 * file does not make every other be judged again. */
size_t compact_budget(size_t result_count) {
    if (result_count <= 64)
        return 512 << 10;
    return result_count <= 512 ? 64 << 10 : 8 << 10;
}

static void replace(json_t **place, json_t *value) {
    json_decref(*place);
    *place = value;
}

void compact_drop_cases(Result *result) {
    for (size_t i = 0; i < result->case_count; i++) {
        Failure *failure = result->cases[i].failure;
        if (failure == NULL)
            continue;
        replace(&failure->input, NULL);
        replace(&failure->expected, NULL);
        replace(&failure->hint, NULL);
    }
}

static void restore_case(CaseResult *judged, const Case *entry, const Signature *signature) {
    Failure *failure = judged->failure;
    if (failure == NULL)
        return;
    replace(&failure->input, input_to_object(entry->input, signature));
    replace(&failure->expected, json_incref(entry->expected));
    replace(&failure->hint, json_incref(hint_for_failure(entry, judged->verdict, failure->reason)));
}

void compact_restore_cases(Result *result, const Problem *problem) {
    size_t index = 0;
    for (const Group *group = problem->groups; group < problem->groups + problem->group_count;
         group++)
        for (size_t c = 0; c < group->case_count && index < result->case_count; c++)
            restore_case(&result->cases[index++], &group->cases[c], &problem->signature);
}

static json_t *pooled_case(json_t *pool, const Result *result, size_t index) {
    AUTO_FREE char *key =
        xasprintf("%s %zu %s", result->cases_fingerprint.hex, index, result->problem);
    json_t *pooled = json_object_get(pool, key);
    if (pooled != NULL)
        return pooled;
    const Failure *failure = result->cases[index].failure;
    pooled = json_pack("{s:O*, s:O*}", "input", failure->input, "expected", failure->expected);
    json_object_set_new_nocheck(pool, key, pooled);
    return pooled;
}

void compact_share_cases(Result *result, json_t *pool) {
    for (size_t i = 0; i < result->case_count; i++) {
        Failure *failure = result->cases[i].failure;
        if (failure == NULL)
            continue;
        json_t *pooled = pooled_case(pool, result, i);
        replace(&failure->input, json_incref(json_object_get(pooled, "input")));
        replace(&failure->expected, json_incref(json_object_get(pooled, "expected")));
    }
}
