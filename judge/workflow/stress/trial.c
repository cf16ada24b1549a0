#include "workflow/stress/trial.h"

#include <sys/param.h>

enum {
    REDUCED_MS = 40,
    REDUCED_COLD_MS = 120,     /* a runtime that compiles as it goes is slow on its first call */
    DOUBTFUL_ORACLE_MS = 1000, /* an illegal input may send a correct solution into a loop */
    REFERENCE_MS = 2000,
    REFERENCE_MB = 1024,
    MAX_SHOWN_INPUT = 600,
};

void trial_init(Trial *trial, const Stress *stress, const Program *oracle, bool maybe_illegal) {
    *trial = (Trial){stress, maybe_illegal, .referee = referee_new(stress->problem)};
    for (RunnerMode mode = RUNNER_FRESH; mode <= RUNNER_SCREENING; mode++) {
        trial->solution[mode] = runner_new(stress->solution, mode);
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

/* An --against file in C may not say how long its array is. The reference can, if there is one. */
static json_t *lengths_for_oracle(Trial *trial, const json_t *input) {
    const Stress *stress = trial->stress;
    if (!stress->against || !program_language(stress->against)->needs_lengths ||
        stress->problem->signature.returns.depth == 0 || !stress->problem->reference)
        return NULL;
    Error ignored;
    return referee_answer(trial->referee, input, &ignored);
}

static json_t *ask_oracle(Trial *trial, RunnerMode mode, const json_t *input, Outcome *outcome) {
    Limits limits = trial->stress->problem->limits;
    if (!trial->stress->against) /* --time-limit is not meant for the reference */
        limits = (Limits){MAX(limits.time_ms, REFERENCE_MS), MAX(limits.memory_mb, REFERENCE_MB),
                          limits.output_kb};
    if (trial->maybe_illegal)
        limits.time_ms = MIN(limits.time_ms, DOUBTFUL_ORACLE_MS);
    AUTO_JSON *lengths = lengths_for_oracle(trial, input);
    runner_call(trial->oracle[mode], input, lengths, limits, outcome);
    return outcome->verdict == VERDICT_AC ? json_incref(outcome->actual) : NULL;
}

bool trial_screen(Trial *trial, RunnerMode mode, const json_t *input, long time_ms,
                  Outcome *outcome) {
    AUTO_OUTCOME answer = {0};
    AUTO_JSON *expected = ask_oracle(trial, RUNNER_SCREENING, input, &answer);
    if (!expected) {
        *outcome = answer;
        answer = (Outcome){0};
        return false;
    }
    Limits limits = trial->stress->problem->limits;
    limits.time_ms = MIN(limits.time_ms, time_ms);
    referee_judge(trial->referee, trial->solution[mode], input, expected, limits, outcome);
    return true;
}

void trial_blame_oracle(const Trial *trial, const json_t *input, const Outcome *outcome,
                        Error *error) {
    const Stress *stress = trial->stress;
    if (outcome->verdict == VERDICT_JE && outcome->length_assumed) {
        fail_with_reason(error, STATUS_BAD_INPUT, outcome->reason);
        return;
    }
    AUTO_JSON *named = input_to_object(input, &stress->problem->signature);
    AUTO_FREE char *shown = json_excerpt(named, MAX_SHOWN_INPUT);
    const char *verdict = verdict_code(outcome->verdict);
    if (stress->against)
        fail_input(error, "the --against file %s fails with %s on %s\n",
                   "--against 파일 %s이(가) %s로 실패합니다. 입력: %s\n",
                   program_path(stress->against), verdict, shown);
    else
        fail_input(error, "the reference %s fails with %s on %s\n",
                   "기준 풀이 %s이(가) %s로 실패합니다. 입력: %s\n", stress->problem->reference,
                   verdict, shown);
    fail_because(error, outcome->reason);
    if (outcome->verdict == VERDICT_JE)
        error->status = STATUS_JUDGE;
}

static Ruling ask_against(Trial *trial, const json_t *input, Judged *judged, Error *error) {
    AUTO_OUTCOME outcome = {0};
    judged->expected = ask_oracle(trial, RUNNER_FRESH, input, &outcome);
    if (judged->expected)
        return RULING_JUDGED;
    trial_blame_oracle(trial, input, &outcome, error);
    if (outcome.verdict != VERDICT_JE)
        fail_within(error,
                    "--against needs a solution that works; swap the two files to shrink "
                    "this failure",
                    "--against needs a solution that works; swap the two files to shrink "
                    "this failure");
    return RULING_ERROR;
}

static Ruling ask_reference(Trial *trial, const json_t *input, Judged *judged, Error *error) {
    judged->expected = referee_answer(trial->referee, input, error);
    return judged->expected ? RULING_JUDGED : RULING_ERROR;
}

/* A JE, or a `solution` that is missing, says nothing about the input. */
static Ruling check_outcome(const Trial *trial, const Outcome *outcome, Error *error) {
    if (outcome->verdict != VERDICT_JE && outcome->verdict != VERDICT_CE)
        return RULING_JUDGED;
    fail_judge(error, "%s", "%s", program_path(trial->stress->solution));
    fail_because(error, outcome->reason);
    error->status = verdict_status(outcome->verdict);
    return RULING_ERROR;
}

Ruling trial_confirm(Trial *trial, const json_t *input, Judged *judged, Error *error) {
    if (!referee_allows(trial->referee, input, error))
        return error->status == STATUS_BAD_INPUT ? RULING_ILLEGAL : RULING_ERROR;
    Ruling ruling =
        (trial->stress->against ? ask_against : ask_reference)(trial, input, judged, error);
    if (ruling != RULING_JUDGED)
        return ruling;
    referee_judge(trial->referee, trial->solution[RUNNER_FRESH], input, judged->expected,
                  trial->stress->problem->limits, &judged->outcome);
    return check_outcome(trial, &judged->outcome, error);
}

void judged_free(Judged *judged) {
    json_decref(judged->expected);
    outcome_free(&judged->outcome);
}

void finding_take(Finding *finding, const json_t *input, Judged *judged) {
    json_incref((json_t *)input);
    json_decref(finding->input);
    finding->input = (json_t *)input;
    judged_free(&(Judged){finding->expected, finding->outcome});
    finding->expected = judged->expected;
    finding->outcome = judged->outcome;
    *judged = (Judged){0};
}

long trial_reduced_time(const Trial *trial, double idle_ms) {
    const Stress *stress = trial->stress;
    long least = program_language(stress->solution)->can_stay_warm ? REDUCED_COLD_MS : REDUCED_MS;
    return MIN(stress->problem->limits.time_ms, least + (long)(2 * idle_ms));
}

void trial_progress(const Trial *trial, const char *format, ...) {
    const Stress *stress = trial->stress;
    if (!stress->on_progress)
        return;
    AUTO_BUFFER line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&line, format, arguments);
    va_end(arguments);
    stress->on_progress(stress->context, buffer_text(&line));
}
