#include "workflow/debug/debug.h"

#include "base/parallel.h"
#include "workflow/debug/sanitizer.h"

#include <pthread.h>

/* Unoptimised code under sanitizers needs more time and memory. */
enum { SANITIZED_TIME_FACTOR = 10, SANITIZED_EXTRA_MB = 256 };

const Case *debug_case_at(const Problem *problem, size_t index, const Group **group) {
    for (*group = problem->groups; index >= (*group)->case_count; ++*group)
        index -= (*group)->case_count;
    return &(*group)->cases[index];
}

/* The run that follows an ordinary one: under sanitizers, or to learn where the time went. */
typedef struct SecondRun {
    const Problem *problem;
    const Program *program;
    Diagnosis *diagnosis;
    pthread_mutex_t mutex;
    size_t next, end; /* the cases left to run; the search ends at the first finding */
    Outcome finding;  /* of the case at `end`, if its verdict is not AC */
} SecondRun;

static void rerun(const SecondRun *second_run, Referee *referee, Runner *runner, size_t index,
                  Outcome *outcome) {
    const Group *group;
    const Case *entry = debug_case_at(second_run->problem, index, &group);
    const Diagnosis *diagnosis = second_run->diagnosis;
    Limits limits = group->limits;
    if (diagnosis->sanitized) {
        limits.memory_mb = limits.memory_mb * 2 + SANITIZED_EXTRA_MB;
        if (diagnosis->result->cases[index].verdict != VERDICT_TLE)
            limits.time_ms *= SANITIZED_TIME_FACTOR;
    }
    referee_judge(referee, runner, entry->input, entry->expected, limits, outcome);
}

static bool take_case(SecondRun *second_run, size_t *index) {
    pthread_mutex_lock(&second_run->mutex);
    *index = second_run->next++;
    bool taken = *index < second_run->end;
    pthread_mutex_unlock(&second_run->mutex);
    return taken;
}

static void record_outcome(SecondRun *second_run, size_t index, Outcome *outcome) {
    Diagnosis *diagnosis = second_run->diagnosis;
    bool over_limit = outcome->verdict == VERDICT_TLE || outcome->verdict == VERDICT_MLE;
    pthread_mutex_lock(&second_run->mutex);
    if (over_limit && !diagnosis->failing) {
        diagnosis->unchecked++;
    } else if (outcome->verdict != VERDICT_AC && index < second_run->end) {
        outcome_free(&second_run->finding);
        second_run->finding = *outcome;
        second_run->end = index;
        *outcome = (Outcome){0};
    }
    pthread_mutex_unlock(&second_run->mutex);
}

static void run_cases(void *context, int worker) {
    SecondRun *second_run = context;
    AUTO_REFEREE *referee = referee_new(second_run->problem);
    AUTO_RUNNER *runner = runner_new(second_run->program, RUNNER_DEBUGGING);
    (void)worker;
    for (size_t index; take_case(second_run, &index);) {
        AUTO_OUTCOME outcome;
        rerun(second_run, referee, runner, index, &outcome);
        record_outcome(second_run, index, &outcome);
    }
}

static void turn_into_failure(const SecondRun *second_run, CaseResult *failing) {
    const Group *group;
    const Case *entry = debug_case_at(second_run->problem, second_run->end, &group);
    const Outcome *finding = &second_run->finding;
    failing->verdict = finding->verdict;
    failing->failure = xmalloc(sizeof *failing->failure);
    *failing->failure =
        (Failure){.input = input_to_object(entry->input, &second_run->problem->signature),
                  .expected = json_incref(entry->expected),
                  .actual = json_incref(finding->actual)};
    buffer_add(&failing->failure->out, finding->out.data, finding->out.size);
    second_run->diagnosis->passed_by_luck = true;
    result_tally(second_run->diagnosis->result);
}

/* Gives the failing case a sanitizer's reason, or else that of the second run. */
static void explain(const SecondRun *second_run) {
    Diagnosis *diagnosis = second_run->diagnosis;
    const Outcome *finding = &second_run->finding;
    CaseResult *failing = &diagnosis->result->cases[second_run->end];
    json_t *reason =
        diagnosis->sanitized ? sanitizer_reason(&finding->err, second_run->program) : NULL;
    diagnosis->fault_found = reason != NULL;
    if (!failing->failure)
        turn_into_failure(second_run, failing);
    diagnosis->failing = failing;
    if (reason)
        json_object_set(reason, "frames", json_object_get(finding->reason, "frames"));
    else if (finding->verdict == failing->verdict && finding->verdict != VERDICT_MLE)
        reason = json_incref(finding->reason);
    if (reason) {
        json_decref(failing->failure->reason);
        failing->failure->reason = reason;
    }
}

static bool run_again(const Problem *problem, const Source *source, int jobs, Diagnosis *diagnosis,
                      Error *error) {
    AUTO_PROGRAM *program = program_build(source, &problem->signature, BUILD_SANITIZED, error);
    if (!program)
        return false;
    if (!program_compiled(program)) {
        fail_judge(error, "%s does not compile for debugging:\n",
                   "%s 파일이 디버깅용으로 컴파일되지 않습니다:\n", source->path);
        return fail_because_of_build(error, program);
    }
    const Result *result = diagnosis->result;
    size_t first = diagnosis->failing ? (size_t)(diagnosis->failing - result->cases) : 0;
    SecondRun second_run = {
        problem,       program,
        diagnosis,     PTHREAD_MUTEX_INITIALIZER,
        .next = first, .end = diagnosis->failing ? first + 1 : result->case_count};
    parallel_run(diagnosis->failing ? 1 : jobs, run_cases, &second_run);
    AUTO_OUTCOME finding = second_run.finding;
    if (finding.verdict == VERDICT_JE)
        return fail_with_reason(error, STATUS_JUDGE, finding.reason);
    if (finding.verdict != VERDICT_AC)
        explain(&second_run);
    return true;
}

bool debug_diagnose(const DebugRequest *request, Diagnosis *diagnosis, Error *error) {
    const Source *source = request->source;
    AUTO_PROBLEM *problem = setup_problem(&request->problem, source, error);
    if (!problem)
        return false;
    Result *result =
        engine_judge(problem, source, &(JudgeOptions){.jobs = request->jobs, .fail_fast = true});
    const CaseResult *failing = result_first_failure(result);
    *diagnosis = (Diagnosis){
        .result = result, .failing = failing, .sanitized = source->language->has_build_modes};
    if (result->verdict == VERDICT_JE)
        return fail_with_reason(error, STATUS_JUDGE, result_why_undecided(result));
    /* Without sanitizers, only a solution that ran out of time has more to tell. */
    if (result->verdict == VERDICT_CE || !(diagnosis->sanitized || result->verdict == VERDICT_TLE))
        return true;
    return run_again(problem, source, request->jobs, diagnosis, error);
}

void diagnosis_free(Diagnosis *diagnosis) {
    result_release(&diagnosis->result);
}
