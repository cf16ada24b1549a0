#include "workflow/stress/trial.h"

#include "engine/fair_limits.h"
#include "engine/guessed_types.h"

#include <sys/param.h>

enum {
    REDUCED_MS = 40,
    REDUCED_COLD_MS = 120,   /* a runtime that compiles as it goes is slow on its first call */
    MAYBE_ILLEGAL_MS = 1000, /* an illegal input may send a correct solution into a loop */
    MIN_REFERENCE_MS = 2000,
    MIN_REFERENCE_MB = 1024,
    MAX_SHOWN_INPUT = 600,
};

void trial_init(Trial *trial, const StressJob *job, const Program *oracle, bool maybe_illegal) {
    *trial = (Trial){job, maybe_illegal, .referee = referee_new(job->problem)};
    for (RunnerMode mode = RUNNER_FRESH; mode <= RUNNER_SCREENING; mode++) {
        trial->solution[mode] = runner_new(job->solution, mode);
        trial->oracle[mode] = runner_new(oracle, mode);
    }
}

void trial_free(Trial *trial) {
    referee_release(&trial->referee);
    for (RunnerMode mode = RUNNER_FRESH; mode <= RUNNER_SCREENING; mode++) {
        runner_release(&trial->solution[mode]);
        runner_release(&trial->oracle[mode]);
    }
}

/* An `against` file in C may not say how long its array is. The lengths then come from the answer
 * of the reference, if there is one. */
static json_t *lengths_for_oracle(Trial *trial, const json_t *input) {
    const StressJob *job = trial->job;
    if (!job->against || !program_language(job->against)->needs_lengths ||
        job->problem->signature.returns.depth == 0 || !job->problem->reference)
        return NULL;
    Error ignored;
    return referee_answer(trial->referee, input, &ignored);
}

Limits trial_limits(const Trial *trial) {
    return limits_in_problem(trial->job->problem, program_language(trial->job->solution));
}

static json_t *ask_oracle(Trial *trial, RunnerMode mode, const json_t *input, Outcome *outcome) {
    const Program *oracle = trial->job->against ? trial->job->against : trial->job->solution;
    Limits limits = limits_in_problem(trial->job->problem, program_language(oracle));
    if (!trial->job->against) /* limits lowered for the solution must not fail the reference */
        limits = (Limits){MAX(limits.time_ms, MIN_REFERENCE_MS),
                          MAX(limits.memory_mb, MIN_REFERENCE_MB), limits.output_kb};
    if (trial->maybe_illegal)
        limits.time_ms = MIN(limits.time_ms, MAYBE_ILLEGAL_MS);
    AUTO_JSON *lengths = lengths_for_oracle(trial, input);
    runner_call(trial->oracle[mode], input, lengths, limits, outcome);
    guessed_types_settle(trial->job->problem, outcome);
    return outcome->verdict == VERDICT_AC ? json_incref(outcome->actual) : NULL;
}

bool trial_screen(Trial *trial, RunnerMode mode, const json_t *input, long time_ms,
                  Outcome *outcome) {
    AUTO_JSON *expected = ask_oracle(trial, RUNNER_SCREENING, input, outcome);
    if (!expected)
        return false;
    outcome_free(outcome);
    Limits limits = trial_limits(trial);
    limits.time_ms = MIN(limits.time_ms, time_ms);
    referee_judge(trial->referee, trial->solution[mode], input, expected, limits, outcome);
    return true;
}

void trial_oracle_error(const Trial *trial, const json_t *input, const Outcome *outcome,
                        Error *error) {
    const StressJob *job = trial->job;
    if (outcome->verdict == VERDICT_JE && outcome->length_assumed) {
        fail_with_reason(error, STATUS_BAD_INPUT, outcome->reason);
        return;
    }
    AUTO_JSON *named = input_to_object(input, &job->problem->signature);
    AUTO_FREE char *shown = json_excerpt(named, MAX_SHOWN_INPUT);
    const char *verdict = verdict_code(outcome->verdict);
    if (job->against)
        fail_input(error, "the --against file %s fails with %s on %s\n",
                   "--against 파일(%s)이 실패합니다 (%s). 입력: %s\n", program_path(job->against),
                   verdict, shown);
    else
        fail_input(error, "the reference %s fails with %s on %s\n",
                   "기준 풀이(%s)가 실패합니다 (%s). 입력: %s\n", job->problem->reference, verdict,
                   shown);
    fail_because(error, outcome->reason);
    if (outcome->verdict == VERDICT_JE)
        error->status = STATUS_JUDGE;
}

/* The expected answer from a fresh process, or NULL. */
static json_t *confirmed_answer(Trial *trial, const json_t *input, Error *error) {
    if (!trial->job->against)
        return referee_answer(trial->referee, input, error);
    AUTO_OUTCOME outcome = {0};
    json_t *expected = ask_oracle(trial, RUNNER_FRESH, input, &outcome);
    if (expected)
        return expected;
    trial_oracle_error(trial, input, &outcome, error);
    if (outcome.verdict != VERDICT_JE)
        fail_within(error,
                    "--against needs a solution that works; swap the two files to shrink "
                    "this failure",
                    "--against에는 제대로 동작하는 풀이가 필요합니다(이 실패의 입력을 줄이려면 두 "
                    "파일을 서로 바꾸세요)");
    return NULL;
}

TrialStatus trial_confirm(Trial *trial, const json_t *input, TrialRun *run, Error *error) {
    if (!referee_allows(trial->referee, input, error))
        return error->status == STATUS_BAD_INPUT ? TRIAL_ILLEGAL : TRIAL_ERROR;
    run->expected = confirmed_answer(trial, input, error);
    if (!run->expected)
        return TRIAL_ERROR;
    referee_judge(trial->referee, trial->solution[RUNNER_FRESH], input, run->expected,
                  trial_limits(trial), &run->outcome);
    limits_explain(trial->job->problem, NULL, trial_limits(trial), &run->outcome);
    if (run->outcome.verdict != VERDICT_JE)
        return TRIAL_JUDGED;
    fail_judge(error, "%s", "%s", program_path(trial->job->solution));
    fail_because(error, run->outcome.reason);
    return TRIAL_ERROR;
}

void trial_run_free(TrialRun *run) {
    json_decref(run->expected);
    outcome_free(&run->outcome);
}

void finding_set_counterexample(Finding *finding, const json_t *input, TrialRun *run) {
    json_incref((json_t *)input);
    json_decref(finding->input);
    finding->input = (json_t *)input;
    trial_run_free(&(TrialRun){finding->expected, finding->outcome});
    finding->expected = run->expected;
    finding->outcome = run->outcome;
    *run = (TrialRun){0};
}

long trial_reduced_time(const Trial *trial, double baseline_ms) {
    const StressJob *job = trial->job;
    long least = program_language(job->solution)->can_stay_warm ? REDUCED_COLD_MS : REDUCED_MS;
    return MIN(trial_limits(trial).time_ms, least + (long)(2 * baseline_ms));
}
