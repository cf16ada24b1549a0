#include "workflow/verify/verification.h"

#include "base/file.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/manifest.h"
#include "problem/pin.h"
#include "workflow/verify/bounds.h"
#include "workflow/verify/illegal_inputs.h"
#include "workflow/verify/pins.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* Past these shares of a limit, a slower machine or another runtime could fail a right answer. */
#define NEAR_TIME 0.5
#define NEAR_MEMORY 0.8

enum { GENERATOR_TRIES = 12 };

void verification_fail(Verification *verification, const Error *error) {
    issues_add_error(&verification->errors, error);
    verification->status = status_max(verification->status, error->status);
}

typedef struct JudgingQueue {
    const Problem *problem;
    const VerifyOptions *options;
    KnownSolutions *solutions;
    atomic_size_t next;
    pthread_mutex_t lock; /* for `done` and the progress callback */
    size_t done;
} JudgingQueue;

/* Takes the slow solutions in a first pass and the rest in a second, so that the workers finish
 * together. */
static void judge_some(void *context, int worker) {
    (void)worker;
    JudgingQueue *queue = context;
    size_t count = queue->solutions->count;
    for (size_t task; (task = atomic_fetch_add(&queue->next, 1)) < 2 * count;) {
        KnownSolution *known = &queue->solutions->items[task % count];
        if (known_solution_is_slow(known) != (task < count))
            continue;
        known_solution_judge(queue->problem, known);
        pthread_mutex_lock(&queue->lock);
        verify_notify(queue->options, (VerifyProgress){queue->problem->name, VERIFY_SOLUTIONS,
                                                       ++queue->done, count});
        pthread_mutex_unlock(&queue->lock);
    }
}

static void review_reference(const Result *result, Verification *verification) {
    if (result_first_failure(result) || result_uncounted_cases(result).failed > 0)
        issues_add(&verification->errors, (ProblemIssue){ISSUE_REFERENCE_FAILS, .result = result});
    if (result->length_assumed)
        issues_add(&verification->warnings, (ProblemIssue){.kind = ISSUE_REFERENCE_SETS_NO_LENGTH});
}

static void keep_greater(LimitUsage *usage, double share, const CaseResult *entry) {
    if (share > usage->share)
        *usage = (LimitUsage){share, entry->name};
}

static void review_margins(const KnownSolution *known, ProblemIssues *warnings) {
    const Result *result = known->result;
    long allowance_mb = language_named(result->language)->memory_allowance_mb;
    LimitUsage time = {0}, memory = {0};
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *entry = &result->cases[i];
        if (entry->challenge)
            continue;
        Limits limits = result->groups[entry->group].limits;
        double memory_mb = (double)entry->memory_kb / 1024;
        keep_greater(&time, entry->time_ms / (double)limits.time_ms, entry);
        keep_greater(&memory, memory_mb / (double)(limits.memory_mb + allowance_mb), entry);
    }
    if (time.share > NEAR_TIME)
        issues_add(warnings,
                   (ProblemIssue){ISSUE_NEAR_TIME_LIMIT, xstrdup(known->name), .usage = time});
    if (memory.share > NEAR_MEMORY)
        issues_add(warnings,
                   (ProblemIssue){ISSUE_NEAR_MEMORY_LIMIT, xstrdup(known->name), .usage = memory});
}

static void review_solution(const KnownSolution *known, Verification *verification) {
    const Result *result = known->result;
    if (known->status == KNOWN_UNEXPECTED) {
        Status status = result ? verdict_status(result->verdict) : STATUS_BAD_INPUT;
        verification->status = status_max(verification->status, status_max(status, STATUS_FAILED));
    }
    if (result && known->is_reference)
        review_reference(result, verification);
    if (known->status == KNOWN_AS_EXPECTED && result && result->verdict == VERDICT_AC)
        review_margins(known, &verification->warnings);
}

/* An illegal input is only a warning, since stress skips it. A generator that fails is an error. */
static void try_generator(const Problem *problem, Verification *verification) {
    AUTO_REFEREE *referee = referee_new(problem);
    for (int seed = 1; seed <= GENERATOR_TRIES; seed++) {
        int size = 1 + 99 * (seed - 1) / (GENERATOR_TRIES - 1);
        Error error;
        AUTO_JSON *input = referee_generate(referee, seed, size, &error);
        if (json_is_null(input) || (input && referee_allows(referee, input, &error)))
            continue;
        if (input && error.status == STATUS_BAD_INPUT)
            issues_add(&verification->warnings, (ProblemIssue){ISSUE_ILLEGAL_GENERATED_INPUT,
                                                               .reason = reason_of_error(&error),
                                                               .generated = {seed, size}});
        else
            verification_fail(verification, &error);
        return;
    }
}

static bool is_used_file(const Problem *problem, const char *name) {
    if (problem->illegal_inputs && strcmp(path_name(problem->illegal_inputs), name) == 0)
        return true;
    for (size_t i = 0; i < problem->group_count; i++)
        if (problem->groups[i].path && strcmp(path_name(problem->groups[i].path), name) == 0)
            return true;
    return false;
}

/* Cases in a file that is misnamed, or left out of "groups", would silently never run. */
static void find_unused_files(const Problem *problem, ProblemIssues *warnings) {
    AUTO_LIST names = {0};
    Error ignored;
    if (!problem->folder || !folder_list(problem->folder, &names, &ignored))
        return;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (name[0] == '.' || !text_ends_with(name, ".json") || strcmp(name, MANIFEST_NAME) == 0 ||
            is_used_file(problem, name))
            continue;
        issues_add(warnings, (ProblemIssue){ISSUE_UNUSED_FILE, .subject = xstrdup(name)});
    }
}

static void judge_solutions(const Problem *problem, const VerifyOptions *options,
                            Verification *verification) {
    KnownSolutions *solutions = &verification->solutions;
    known_solutions_find(problem, solutions, &verification->errors);
    JudgingQueue queue = {problem, options, solutions, .lock = PTHREAD_MUTEX_INITIALIZER};
    parallel_run(MIN(options->jobs, (int)solutions->count), judge_some, &queue);
    for (size_t i = 0; i < solutions->count; i++)
        review_solution(&solutions->items[i], verification);
}

static void add_illegal_case(void *errors, const Error *why) {
    issues_add_error(errors, why);
}

static bool doubts_the_reference(const Verification *verification) {
    if (verification->second.solution && verification->second.status == KNOWN_UNEXPECTED)
        return true;
    if (verification->solutions.count == 0)
        return false;
    const KnownSolution *first = &verification->solutions.items[0];
    for (size_t i = 0; first->is_reference && first->result && i < first->result->case_count; i++)
        if (first->result->cases[i].verdict == VERDICT_WA)
            return true;
    return false;
}

/* The answers of a wrong reference must not replace the digests that would have caught it. */
static void save_pins(const Problem *problem, size_t count, Verification *verification) {
    Error error;
    if (doubts_the_reference(verification)) {
        fail_input(&error,
                   "nothing was pinned, as the reference may be wrong; fix the errors above, then "
                   "pin again",
                   "기준 풀이가 틀렸을 수 있어 아무것도 고정하지 않았습니다. 위의 오류를 고친 뒤 "
                   "다시 고정하세요");
        issues_add_error(&verification->errors, &error);
    } else if (pin_save(problem, &error)) {
        verification->pinned = count;
    } else {
        verification_fail(verification, &error);
    }
}

void verification_run(Problem *problem, const VerifyOptions *options, Verification *verification) {
    verification->name = xstrdup(problem->name);
    verification->title = xstrdup(problem->title);
    Error error;
    bool prepared = engine_prepare(
        problem, &(IllegalCaseHandler){add_illegal_case, .context = &verification->errors}, &error);
    verification->case_count = problem_case_count(problem);
    if (!prepared) {
        verification_fail(verification, &error);
        return;
    }
    size_t new_pins = options->pin ? pin_problem(problem) : 0;
    if (!pins_review(problem, &verification->errors, &verification->warnings)) {
        verification->status = STATUS_JUDGE;
        return;
    }
    find_unused_files(problem, &verification->warnings);
    if (problem_has_loose_tolerance(problem))
        issues_add(
            &verification->warnings,
            (ProblemIssue){ISSUE_LOOSE_TOLERANCE, .tolerance = problem->comparison.tolerance});
    bounds_find_unreached(problem, &verification->warnings);
    if (problem->generator)
        try_generator(problem, verification);
    if (problem->illegal_inputs &&
        !illegal_inputs_try(problem, &verification->illegal_inputs, &verification->errors, &error))
        verification_fail(verification, &error);
    judge_solutions(problem, options, verification);
    if (problem->second.file && !cross_check_run(problem, options, &verification->second, &error))
        verification_fail(verification, &error);
    if (new_pins > 0)
        save_pins(problem, new_pins, verification);
    if (verification->errors.count > 0)
        verification->status = status_max(verification->status, STATUS_FAILED);
}

void verification_free(Verification *verification) {
    free(verification->name);
    free(verification->title);
    issues_free(&verification->errors);
    issues_free(&verification->warnings);
    known_solutions_free(&verification->solutions);
    cross_check_free(&verification->second);
    mutation_free(verification->mutation);
}
