#include "workflow/grade/compact.h"

#include <stdlib.h>

/* The budget is part of a kept result's key. It changes only in large steps, so that adding one
 * file does not make every other be judged again. */
size_t compact_budget(size_t result_count) {
    if (result_count <= 64)
        return 512 << 10;
    return result_count <= 512 ? 64 << 10 : 8 << 10;
}

static void drop_case(Failure *failure) {
    json_decref(failure->input);
    json_decref(failure->expected);
    json_decref(failure->hint);
    failure->input = failure->expected = failure->hint = NULL;
}

void compact_drop_cases(Result *result) {
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].failure != NULL)
            drop_case(result->cases[i].failure);
}

void compact_restore_cases(Result *result, const Problem *problem) {
    size_t index = 0;
    for (size_t g = 0; g < problem->group_count; g++) {
        for (size_t c = 0; c < problem->groups[g].case_count && index < result->case_count; c++) {
            const Case *entry = &problem->groups[g].cases[c];
            Failure *failure = result->cases[index++].failure;
            if (failure == NULL)
                continue;
            drop_case(failure);
            failure->input = input_to_object(entry->input, &problem->signature);
            failure->expected = json_incref(entry->expected);
            failure->hint = json_incref(entry->hint);
        }
    }
}

static json_t *pooled_case(json_t *pool, const Result *result, size_t index) {
    AUTO_FREE char *key =
        xasprintf("%s %zu %s", result->cases_fingerprint.hex, index, result->problem);
    json_t *pooled = json_object_get(pool, key);
    if (pooled != NULL)
        return pooled;
    const Failure *failure = result->cases[index].failure;
    pooled = json_pack("{s:O*, s:O*, s:O*}", "input", failure->input, "expected", failure->expected,
                       "hint", failure->hint);
    json_object_set_new_nocheck(pool, key, pooled);
    return pooled;
}

void compact_share_cases(Result *result, json_t *pool) {
    for (size_t i = 0; i < result->case_count; i++) {
        Failure *failure = result->cases[i].failure;
        if (failure == NULL)
            continue;
        json_t *pooled = pooled_case(pool, result, i);
        drop_case(failure);
        failure->input = json_incref(json_object_get(pooled, "input"));
        failure->expected = json_incref(json_object_get(pooled, "expected"));
        failure->hint = json_incref(json_object_get(pooled, "hint"));
    }
}
