#include "result/result.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

static const char *const CODES[VERDICT_COUNT] = {
    [VERDICT_AC] = "AC",   [VERDICT_WA] = "WA", [VERDICT_TLE] = "TLE",
    [VERDICT_MLE] = "MLE", [VERDICT_RE] = "RE", [VERDICT_OLE] = "OLE",
    [VERDICT_CE] = "CE",   [VERDICT_JE] = "JE", [VERDICT_SKIP] = "SKIP",
};

const char *verdict_code(Verdict verdict) {
    return CODES[verdict];
}

bool verdict_parse(const char *code, Verdict *verdict) {
    for (int i = 0; i < VERDICT_COUNT; i++) {
        if (strcasecmp(code, CODES[i]) == 0) {
            *verdict = (Verdict)i;
            return true;
        }
    }
    return false;
}

bool verdict_is_failure(Verdict verdict) {
    return verdict != VERDICT_AC && verdict != VERDICT_SKIP;
}

Status verdict_status(Verdict verdict) {
    if (verdict == VERDICT_JE)
        return STATUS_JUDGE;
    return verdict == VERDICT_AC ? STATUS_OK : STATUS_FAILED;
}

Result *result_new(const Problem *problem, const char *solution, const char *language) {
    Result *result = xmalloc(sizeof *result);
    *result = (Result){
        .problem = xstrdup(problem->name),
        .title = xstrdup(problem->title),
        .solution = xstrdup(solution),
        .language = xstrdup(language),
        .verdict = VERDICT_SKIP,
        .scope = problem->scope,
        .total = problem_case_count(problem),
        .cases_fingerprint = problem_fingerprint(problem),
        .groups = xcalloc(problem->group_count, sizeof(GroupResult)),
        .group_count = problem->group_count,
        .cases = xcalloc(problem_case_count(problem), sizeof(CaseResult)),
    };
    double sum = 0;
    for (size_t g = 0; g < problem->group_count; g++)
        sum += problem->groups[g].score;
    for (size_t g = 0; g < problem->group_count; g++) {
        const Group *group = &problem->groups[g];
        double share = sum > 0 ? group->score / sum
                               : (double)group->case_count / fmax(1, (double)result->total);
        result->groups[g] = (GroupResult){.name = xstrdup(group->name),
                                          .full_score = round(share * 100 * 1e9) / 1e9,
                                          .total = group->case_count,
                                          .limits = group->limits};
        for (size_t c = 0; c < group->case_count; c++)
            result->cases[result->case_count++] = (CaseResult){
                .name = xstrdup(group->cases[c].name), .group = g, .verdict = VERDICT_SKIP};
    }
    return result;
}

static bool any_case_is(const Result *result, Verdict verdict) {
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].verdict == verdict)
            return true;
    return false;
}

/* A case that the judge could not decide leaves the whole undecided, wherever it comes. */
static Verdict overall_verdict(const Result *result) {
    if (any_case_is(result, VERDICT_JE))
        return VERDICT_JE;
    const CaseResult *failing = result_first_failure(result);
    if (failing)
        return failing->verdict;
    return result->total > 0 && result->passed == result->total ? VERDICT_AC : VERDICT_SKIP;
}

void result_tally(Result *result) {
    result->passed = 0;
    for (size_t g = 0; g < result->group_count; g++)
        result->groups[g].passed = 0;
    for (size_t i = 0; i < result->case_count; i++) {
        bool passed = result->cases[i].verdict == VERDICT_AC;
        result->groups[result->cases[i].group].passed += passed;
        result->passed += passed;
    }
    double score = 0;
    for (size_t g = 0; g < result->group_count; g++) {
        GroupResult *group = &result->groups[g];
        group->score = group->full_score * (double)group->passed / fmax(1, (double)group->total);
        score += group->score;
    }
    if (result->verdict != VERDICT_CE && result->verdict != VERDICT_JE) {
        result->verdict = overall_verdict(result);
        if (result->scope == SCOPE_FULL && any_case_is(result, VERDICT_SKIP))
            result->scope = SCOPE_PARTIAL;
    }
    result->has_score = result->scope == SCOPE_FULL && result->verdict != VERDICT_JE;
    result->score = result->has_score ? round(score * 1e6) / 1e6 : 0;
}

bool result_is_unbuilt(const Result *result) {
    return result->verdict == VERDICT_CE || (result->verdict == VERDICT_JE && result->reason);
}

const json_t *result_why_undecided(const Result *result) {
    for (size_t i = 0; !result->reason && i < result->case_count; i++)
        if (result->cases[i].verdict == VERDICT_JE && result->cases[i].failure)
            return result->cases[i].failure->reason;
    return result->reason;
}

void result_fail(Result *result, const Error *error) {
    result->verdict = VERDICT_JE;
    result->reason = reason_of_error(error);
    result_tally(result);
}

char *case_path_of(const Result *result, const CaseResult *entry) {
    return xasprintf("%s/%s", result->groups[entry->group].name, entry->name);
}

const CaseResult *result_first_failure(const Result *result) {
    for (size_t i = 0; i < result->case_count; i++)
        if (verdict_is_failure(result->cases[i].verdict))
            return &result->cases[i];
    return NULL;
}

void failure_free(Failure *failure) {
    if (!failure)
        return;
    json_decref(failure->input);
    json_decref(failure->expected);
    json_decref(failure->actual);
    json_decref(failure->reason);
    json_decref(failure->hint);
    buffer_free(&failure->out);
    buffer_free(&failure->err);
    free(failure);
}

void result_free(Result *result) {
    if (!result)
        return;
    for (size_t i = 0; i < result->case_count; i++) {
        free(result->cases[i].name);
        failure_free(result->cases[i].failure);
    }
    for (size_t g = 0; g < result->group_count; g++)
        free(result->groups[g].name);
    free(result->cases);
    free(result->groups);
    free(result->problem);
    free(result->title);
    free(result->solution);
    free(result->language);
    free(result->user);
    free(result->encoding);
    free(result->compiler_output);
    json_decref(result->reason);
    list_free(&result->sandbox);
    free(result);
}

void result_release(Result **result) {
    result_free(*result);
    *result = NULL;
}
