#include "workflow/grade/smallest.h"

#include "engine/guessed_types.h"
#include "problem/value.h"
#include "result/serialize.h"
#include "workflow/grade/workers.h"
#include "workflow/stress/find.h"
#include "workflow/stress/large_input.h"

enum { MAX_FILES = 10, INPUTS_TO_TRY = 300 };

static size_t input_size(const Failure *failure) {
    AUTO_BUFFER text = {0};
    if (failure->input)
        json_write(&text, failure->input);
    return failure->input ? text.size : SIZE_MAX;
}

const CaseResult *smallest_failing_case(const Result *result) {
    const CaseResult *smallest = NULL;
    size_t least = 0;
    for (const CaseResult *entry = result->cases; entry < result->cases + result->case_count;
         entry++) {
        if (!entry->failure || !result_fails_at(result, entry) || entry->verdict != result->verdict)
            continue;
        size_t size = input_size(entry->failure);
        if (smallest == NULL || size < least) {
            smallest = entry;
            least = size;
        }
    }
    return smallest;
}

/* A new array of the arguments. NULL when the case is too large to start from. */
static json_t *start_of(const CaseResult *entry, const Signature *signature) {
    if (entry->failure->input == NULL)
        return NULL;
    Error ignored; /* the case was read with this signature */
    AUTO_JSON *input = input_from_json(entry->failure->input, signature, &ignored);
    return input && !input_is_large(input) ? json_incref(input) : NULL;
}

static Failure *failure_of(const Finding *finding, const Signature *signature) {
    const Outcome *outcome = &finding->outcome;
    Failure *failure = xcalloc(1, sizeof *failure);
    failure->input = input_to_object(finding->input, signature);
    failure->expected = json_incref(finding->expected);
    failure->actual = json_incref(outcome->actual);
    failure->reason = json_incref(outcome->reason);
    buffer_add(&failure->out, buffer_text(&outcome->out), outcome->out.size);
    buffer_add(&failure->err, buffer_text(&outcome->err), outcome->err.size);
    return failure;
}

/* The verdict stands without this, so a search that goes wrong only leaves the case to be shown. */
static void find_for(const Submission *submission, GradedFile *graded, int jobs) {
    const Problem *problem = submission->problem;
    const CaseResult *failing = smallest_failing_case(graded->result);
    AUTO_SOURCE source = {0};
    Error ignored;
    if (failing == NULL || !workers_read_again(submission, &source, &ignored))
        return;
    AUTO_PROGRAM *program = guessed_types_build(problem, &source, BUILD_PLAIN, &ignored);
    if (program == NULL || !program_compiled(program))
        return;
    StressJob job = {
        problem, program,
        .options = {.seed = STRESS_DEFAULT_SEED, .count = INPUTS_TO_TRY, .jobs = jobs}};
    AUTO_JSON *start = start_of(failing, &problem->signature);
    AUTO(finding_free) Finding finding = {0};
    bool done = start ? stress_shrink(&job, start, &finding, &ignored)
                      : stress_find(&job, &finding, &ignored);
    if (!done || !finding.input || finding.maybe_illegal || finding.is_challenge ||
        input_is_large(finding.input))
        return;
    graded->smallest = failure_of(&finding, &problem->signature);
    graded->smallest_verdict = finding.outcome.verdict;
}

void smallest_inputs_find(const GradePlan *plan, Grades *grades) {
    GradedFile *next = grades->graded;
    for (size_t i = 0, tried = 0; i < plan->submission_count && tried < MAX_FILES; i++) {
        const Submission *submission = &plan->submissions[i];
        if (!submission_is_judged(submission))
            continue;
        GradedFile *graded = next++;
        Verdict verdict = graded->result->verdict;
        if (!graded->is_voter && (!graded->superseded || plan->is_partial) &&
            submission->problem->reference && (verdict == VERDICT_WA || verdict == VERDICT_RE)) {
            find_for(submission, graded, plan->jobs);
            tried++;
        }
    }
}
