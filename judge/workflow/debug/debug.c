#include "workflow/debug/debug.h"

#include "base/parallel.h"
#include "workflow/debug/sanitizer.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Unoptimised code under sanitizers needs more of both. */
enum { SANITIZED_TIME_FACTOR = 10, SANITIZED_EXTRA_MB = 256 };

const Case *debug_case_at(const Problem *problem, size_t index, const Group **group) {
    for (*group = problem->groups; index >= (*group)->case_count; ++*group)
        index -= (*group)->case_count;
    return &(*group)->cases[index];
}

typedef struct Examination {
    const Problem *problem;
    const Program *program;
    Diagnosis *diagnosis;
    pthread_mutex_t mutex;
    size_t next, end; /* the cases left to examine; the search ends at the first finding */
    Outcome finding;  /* of the case at `end`, if its verdict is not AC */
} Examination;

static void rerun(const Examination *examination, Referee *referee, Runner *runner, size_t index,
                  Outcome *outcome) {
    const Group *group;
    const Case *entry = debug_case_at(examination->problem, index, &group);
    const Diagnosis *diagnosis = examination->diagnosis;
    Limits limits = group->limits;
    if (diagnosis->sanitized) {
        limits.memory_mb = limits.memory_mb * 2 + SANITIZED_EXTRA_MB;
        if (diagnosis->result->cases[index].verdict != VERDICT_TLE)
            limits.time_ms *= SANITIZED_TIME_FACTOR;
    }
    referee_judge(referee, runner, entry->input, entry->expected, limits, outcome);
}

static bool take_case(Examination *examination, size_t *index) {
    pthread_mutex_lock(&examination->mutex);
    *index = examination->next++;
    bool taken = *index < examination->end;
    pthread_mutex_unlock(&examination->mutex);
    return taken;
}

static void weigh(Examination *examination, size_t index, Outcome *outcome) {
    Diagnosis *diagnosis = examination->diagnosis;
    bool overburdened = outcome->verdict == VERDICT_TLE || outcome->verdict == VERDICT_MLE;
    pthread_mutex_lock(&examination->mutex);
    if (overburdened && !diagnosis->culprit) {
        diagnosis->unchecked++;
    } else if (outcome->verdict != VERDICT_AC && index < examination->end) {
        outcome_free(&examination->finding);
        examination->finding = *outcome;
        examination->end = index;
        *outcome = (Outcome){0};
    }
    pthread_mutex_unlock(&examination->mutex);
}

static void examine(void *context, int worker) {
    Examination *examination = context;
    AUTO_REFEREE *referee = referee_new(examination->problem);
    AUTO_RUNNER *runner = runner_new(examination->program, RUNNER_DEBUGGING);
    (void)worker;
    for (size_t index; take_case(examination, &index);) {
        AUTO_OUTCOME outcome;
        rerun(examination, referee, runner, index, &outcome);
        weigh(examination, index, &outcome);
    }
}

static void expose_hidden(const Examination *examination, CaseResult *culprit) {
    const Group *group;
    const Case *entry = debug_case_at(examination->problem, examination->end, &group);
    const Outcome *finding = &examination->finding;
    culprit->verdict = finding->verdict;
    culprit->failure = xmalloc(sizeof *culprit->failure);
    *culprit->failure =
        (Failure){.input = input_to_object(entry->input, &examination->problem->signature),
                  .expected = json_incref(entry->expected),
                  .actual = json_incref(finding->actual)};
    buffer_add(&culprit->failure->out, finding->out.data, finding->out.size);
    examination->diagnosis->hidden = true;
    result_tally(examination->diagnosis->result);
}

/* Gives the culprit the best reason there is: a sanitizer's, or else that of the second run. */
static void explain(const Examination *examination) {
    Diagnosis *diagnosis = examination->diagnosis;
    const Outcome *finding = &examination->finding;
    CaseResult *culprit = &diagnosis->result->cases[examination->end];
    json_t *reason =
        diagnosis->sanitized ? sanitizer_reason(&finding->err, examination->program) : NULL;
    diagnosis->fault_found = reason != NULL;
    if (!culprit->failure)
        expose_hidden(examination, culprit);
    diagnosis->culprit = culprit;
    if (reason)
        json_object_set(reason, "frames", json_object_get(finding->reason, "frames"));
    else if (finding->verdict == culprit->verdict && finding->verdict != VERDICT_MLE)
        reason = json_incref(finding->reason);
    if (reason) {
        json_decref(culprit->failure->reason);
        culprit->failure->reason = reason;
    }
}

static bool reexamine(const Problem *problem, const Source *source, int jobs, Diagnosis *diagnosis,
                      Error *error) {
    AUTO_PROGRAM *program = program_build(source, &problem->signature, BUILD_SANITIZED, error);
    if (!program)
        return false;
    if (!program_compiled(program))
        return program_fail_to_compile(program, error) ||
               fail_within(error, "in the build for debugging", "디버깅용 빌드");
    const Result *result = diagnosis->result;
    size_t first = diagnosis->culprit ? (size_t)(diagnosis->culprit - result->cases) : 0;
    Examination examination = {.problem = problem,
                               .program = program,
                               .diagnosis = diagnosis,
                               .mutex = PTHREAD_MUTEX_INITIALIZER,
                               .next = first,
                               .end = diagnosis->culprit ? first + 1 : result->case_count};
    parallel_run(diagnosis->culprit ? 1 : jobs, examine, &examination);
    AUTO_OUTCOME finding = examination.finding;
    if (finding.verdict == VERDICT_JE)
        return fail_with_reason(error, STATUS_JUDGE, finding.reason);
    if (finding.verdict != VERDICT_AC)
        explain(&examination);
    return true;
}

bool debug_diagnose(const Problem *problem, const Source *source, int jobs, Diagnosis *diagnosis,
                    Error *error) {
    Result *result =
        engine_judge(problem, source, &(JudgeOptions){.jobs = jobs, .fail_fast = true});
    const CaseResult *culprit = result_first_failure(result);
    *diagnosis = (Diagnosis){
        .result = result, .culprit = culprit, .sanitized = source->language->has_build_modes};
    if (result->verdict == VERDICT_JE)
        return fail_with_reason(error, STATUS_JUDGE, result_why_undecided(result));
    /* Without sanitizers, only a solution that ran out of time has more to tell. */
    if (result->verdict == VERDICT_CE || !(diagnosis->sanitized || result->verdict == VERDICT_TLE))
        return true;
    return reexamine(problem, source, jobs, diagnosis, error);
}

void diagnosis_free(Diagnosis *diagnosis) {
    result_release(&diagnosis->result);
}
