#include "workflow/rejudge.h"

#include "engine/engine.h"
#include "history/progress.h"
#include "identify/recorded.h"
#include "problem/kept.h"

#include <stdlib.h>
#include <string.h>

typedef struct PreparedProblem {
    Problem *problem;
    bool with_kept;
} PreparedProblem;

typedef struct Rejudging {
    const RejudgeRequest *request;
    RejudgeTotals totals;
    PreparedProblem *prepared; /* those that have a folder, so that each is prepared once */
    size_t prepared_count;
    List warned;
} Rejudging;

static void warn_once(Rejudging *rejudging, const char *text) {
    if (!rejudging->request->on_warning || list_contains(&rejudging->warned, text))
        return;
    list_add(&rejudging->warned, text);
    rejudging->request->on_warning(text);
}

static void warn_of_illegal(void *context, const Error *why) {
    warn_once(context, error_message(why));
}

/* A history may be shared. One person's kept cases do not fail another's attempts, unless those
 * were submitted with kept cases. */
static bool takes_kept_cases(const Attempt *attempt) {
    AUTO_FREE char *login = attempts_user(NULL);
    return strcmp(attempt->user, login) == 0 ||
           result_kept_cases(attempt->judgements[0].result).total > 0;
}

static bool prepare(Rejudging *rejudging, Problem *problem, bool with_kept, Error *error) {
    problem_override_limits(problem, rejudging->request->limits);
    problem->making = rejudging->request->making;
    if (!problem_load_cases(problem, error))
        return false;
    AUTO_LIST warnings = {0};
    if (with_kept)
        kept_load(problem, &warnings);
    for (size_t i = 0; i < warnings.count; i++)
        warn_once(rejudging, warnings.items[i]);
    IllegalCaseHandler handler = {warn_of_illegal, rejudging, .only_kept = true};
    return engine_prepare(problem, &handler, error);
}

static Result *judge_again(Rejudging *rejudging, const Attempt *attempt, const Source *source,
                           Error *error) {
    const RejudgeRequest *request = rejudging->request;
    const Problem *named = request->attempts->problem;
    const Result *first = attempt->judgements[0].result;
    RecordedProblem recorded = {first->problem, first->title, attempt->folder, attempt->readme};
    AUTO_PROBLEM *problem =
        identify_recorded(&recorded, named ? named->folder : NULL, source, error);
    if (!problem)
        return NULL;
    JudgeOptions options = {.jobs = request->jobs};
    bool with_kept = takes_kept_cases(attempt);
    for (size_t i = 0; problem->folder && i < rejudging->prepared_count; i++) {
        const PreparedProblem *ready = &rejudging->prepared[i];
        if (ready->with_kept == with_kept && strcmp(ready->problem->folder, problem->folder) == 0)
            return engine_judge(ready->problem, source, &options);
    }
    if (!prepare(rejudging, problem, with_kept, error))
        return NULL;
    Result *result = engine_judge(problem, source, &options);
    if (problem->folder) {
        *ARRAY_PUSH(rejudging->prepared, rejudging->prepared_count) =
            (PreparedProblem){problem, with_kept};
        problem = NULL;
    }
    return result;
}

static bool add_judgement(Rejudging *rejudging, Attempt *attempt, Error *error) {
    const Result *first = attempt->judgements[0].result;
    const Language *language = language_named(first->language);
    if (language == NULL)
        return fail_judge(error, "this judge does not know the language %s",
                          "이 채점기가 모르는 언어입니다: %s", first->language);
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, first->solution, language, buffer_text(&attempt->source),
                      attempt->source.size);
    Result *result = judge_again(rejudging, attempt, &source, error);
    if (result == NULL)
        return false;
    if (result->verdict == VERDICT_JE) {
        fail_with_reason(error, STATUS_JUDGE, result_why_undecided(result));
        result_free(result);
        return false;
    }
    attempt_add_result(attempt, result);
    const RejudgeRequest *request = rejudging->request;
    return history_add_judgement(request->attempts->history, attempt, request->stored_form, error);
}

static void give_up(void *context, int64_t id, Error *error) {
    const AttemptVisitor *visitor = &((const Rejudging *)context)->request->visitor;
    fail_within(error, "attempt %lld was not rejudged", "제출 %lld번을 재채점하지 못했습니다",
                (long long)id);
    visitor->on_error(visitor->context, id, error);
}

static void rejudge(void *context, Attempt *attempt) {
    Rejudging *rejudging = context;
    RejudgeTotals *totals = &rejudging->totals;
    Error error;
    if (!add_judgement(rejudging, attempt, &error)) {
        give_up(rejudging, attempt->id, &error);
        return;
    }
    AUTO_RESULT_CHANGE change =
        result_change_between(attempt_result_before(attempt), attempt_result(attempt));
    totals->rejudged++;
    totals->changed += change.any;
    totals->status = status_max(totals->status, verdict_status(attempt_result(attempt)->verdict));
    rejudging->request->visitor.on_attempt(rejudging->request->visitor.context, attempt);
}

RejudgeTotals rejudge_attempts(const RejudgeRequest *request) {
    Rejudging rejudging = {.request = request};
    attempts_visit(request->attempts, &(AttemptVisitor){rejudge, give_up, &rejudging});
    for (size_t i = 0; i < rejudging.prepared_count; i++)
        problem_free(rejudging.prepared[i].problem);
    free(rejudging.prepared);
    list_free(&rejudging.warned);
    return rejudging.totals;
}
