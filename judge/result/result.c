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

/* A group's part in the score. One that holds only challenges has none, and nor have kept cases. */
static double weight_of(const Problem *problem, const Group *group, bool by_score) {
    if (group->kept_key)
        return 0;
    size_t counted = 0;
    for (size_t i = 0; i < group->case_count; i++)
        counted += problem_counts_case(problem, &group->cases[i]);
    return by_score && counted > 0 ? group->score : (double)counted;
}

static double total_weight(const Problem *problem, bool by_score) {
    double sum = 0;
    for (size_t g = 0; g < problem->group_count; g++)
        sum += weight_of(problem, &problem->groups[g], by_score);
    return sum;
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
        .counts_challenges = problem->counts_challenges,
        .cases_fingerprint = problem_fingerprint(problem),
        .groups = xcalloc(problem->group_count, sizeof(GroupResult)),
        .group_count = problem->group_count,
        .cases = xcalloc(problem_case_count(problem), sizeof(CaseResult)),
    };
    /* When no case that counts has a score, as with the examples alone, all weigh the same. */
    bool by_score = problem->scored && total_weight(problem, true) > 0;
    double sum = total_weight(problem, by_score);
    for (size_t g = 0; g < problem->group_count; g++) {
        const Group *group = &problem->groups[g];
        double share = sum > 0 ? weight_of(problem, group, by_score) / sum : 0;
        result->groups[g] = (GroupResult){.name = xstrdup(group->name),
                                          .full_score = round(share * 100 * 1e9) / 1e9,
                                          .total = group->case_count,
                                          .kept = group->kept_key != NULL,
                                          .limits = group->limits};
        for (size_t c = 0; c < group->case_count; c++)
            result->cases[result->case_count++] =
                (CaseResult){.name = xstrdup(group->cases[c].name),
                             .group = g,
                             .dropped = group->cases[c].dropped,
                             .verdict = VERDICT_SKIP,
                             .challenge = group->cases[c].challenge};
    }
    return result;
}

bool result_is_kept(const Result *result, const CaseResult *entry) {
    return result->groups[entry->group].kept;
}

bool result_counts_case(const Result *result, const CaseResult *entry) {
    return !entry->challenge || result->counts_challenges;
}

bool result_fails_at(const Result *result, const CaseResult *entry) {
    return verdict_is_failure(entry->verdict) && result_counts_case(result, entry);
}

static void count_case(CaseCounts *counts, const CaseResult *entry) {
    counts->passed += entry->verdict == VERDICT_AC;
    counts->failed += verdict_is_failure(entry->verdict);
    counts->total++;
}

static CaseCounts count_cases(const Result *result, bool counted) {
    CaseCounts counts = {0};
    for (size_t i = 0; i < result->case_count; i++)
        if (result_counts_case(result, &result->cases[i]) == counted)
            count_case(&counts, &result->cases[i]);
    return counts;
}

CaseCounts result_counted_cases(const Result *result) {
    return count_cases(result, true);
}

CaseCounts result_uncounted_cases(const Result *result) {
    return count_cases(result, false);
}

CaseCounts result_kept_cases(const Result *result) {
    CaseCounts counts = {0};
    for (size_t i = 0; i < result->case_count; i++)
        if (result_is_kept(result, &result->cases[i]))
            count_case(&counts, &result->cases[i]);
    return counts;
}

/* The first case that counts and has this verdict, or NULL. */
static const CaseResult *first_with(const Result *result, Verdict verdict) {
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].verdict == verdict && result_counts_case(result, &result->cases[i]))
            return &result->cases[i];
    return NULL;
}

/* A case that the judge could not decide leaves the whole undecided, wherever it comes. */
static Verdict overall_verdict(const Result *result) {
    if (first_with(result, VERDICT_JE))
        return VERDICT_JE;
    const CaseResult *failing = result_first_failure(result);
    if (failing)
        return failing->verdict;
    return result->total > 0 && !first_with(result, VERDICT_SKIP) ? VERDICT_AC : VERDICT_SKIP;
}

void result_tally(Result *result) {
    AUTO_FREE CaseCounts *counted = xcalloc(result->group_count + 1, sizeof *counted);
    result->passed = 0;
    for (size_t g = 0; g < result->group_count; g++)
        result->groups[g].passed = 0;
    for (size_t i = 0; i < result->case_count; i++) {
        bool passed = result->cases[i].verdict == VERDICT_AC;
        result->groups[result->cases[i].group].passed += passed;
        result->passed += passed;
        if (result_counts_case(result, &result->cases[i]))
            count_case(&counted[result->cases[i].group], &result->cases[i]);
    }
    double score = 0;
    for (size_t g = 0; g < result->group_count; g++) {
        GroupResult *group = &result->groups[g];
        group->score =
            group->full_score * (double)counted[g].passed / fmax(1, (double)counted[g].total);
        score += group->score;
    }
    if (result->verdict != VERDICT_CE && result->verdict != VERDICT_JE) {
        result->verdict = overall_verdict(result);
        /* Kept cases come last, and the score stands without them. */
        const CaseResult *skipped = first_with(result, VERDICT_SKIP);
        if (result->scope == SCOPE_FULL && skipped && !result_is_kept(result, skipped))
            result->scope = SCOPE_PARTIAL;
    }
    result->has_score = result->scope == SCOPE_FULL && result->verdict != VERDICT_JE;
    result->score = result->has_score ? round(score * 1e6) / 1e6 : 0;
}

bool result_rests_on_length(const Result *result) {
    return result->length_assumed && result->passed > 0;
}

bool result_is_unchecked(const Result *result) {
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].unchecked)
            return true;
    return false;
}

bool result_only_ran(const Result *result) {
    size_t unchecked = 0, unchecked_kept = 0;
    for (const CaseResult *entry = result->cases; entry < result->cases + result->case_count;
         entry++) {
        unchecked += entry->unchecked;
        unchecked_kept += entry->unchecked && result_is_kept(result, entry);
    }
    return result->verdict == VERDICT_AC && unchecked > 0 &&
           (unchecked > unchecked_kept || unchecked == result->case_count);
}

bool result_blames_input(const Result *result) {
    const CaseResult *first = result_first_failure(result);
    return first && first->illegal && first->unchecked && result->verdict != VERDICT_JE;
}

Status result_status(const Result *result) {
    return result_blames_input(result) ? STATUS_BAD_INPUT : verdict_status(result->verdict);
}

bool result_is_unbuilt(const Result *result) {
    return result->verdict == VERDICT_CE || (result->verdict == VERDICT_JE && result->reason);
}

const json_t *result_why_undecided(const Result *result) {
    const CaseResult *entry = result->reason ? NULL : first_with(result, VERDICT_JE);
    return entry && entry->failure ? entry->failure->reason : result->reason;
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
        if (result_fails_at(result, &result->cases[i]))
            return &result->cases[i];
    return NULL;
}

void failure_free(Failure *failure) {
    if (!failure)
        return;
    json_decref(failure->input);
    json_decref(failure->expected);
    json_decref(failure->actual);
    json_decref(failure->short_input);
    json_decref(failure->short_expected);
    json_decref(failure->short_actual);
    json_decref(failure->show_command);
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
