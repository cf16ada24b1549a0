/* Runs one input through the solution and the oracle: the program whose answer counts as expected,
 * which is the reference or the `against` file. One thread at a time may use a trial. */
#pragma once

#include "workflow/stress/finding.h"

typedef struct Trial {
    const StressJob *job;
    bool maybe_illegal; /* inputs may be illegal, which would explain an oracle that fails */
    Referee *referee;
    Runner *solution[RUNNER_SCREENING + 1]; /* by mode */
    Runner *oracle[RUNNER_SCREENING + 1];
} Trial;

void trial_init(Trial *trial, const StressJob *job, const Program *oracle, bool maybe_illegal);
void trial_free(Trial *trial);
/* The solution's real limits. */
Limits trial_limits(const Trial *trial);

/* A quick run that may reuse processes, with the solution limited to `time_ms`. A failure here
 * still needs trial_confirm. False when the oracle gave no answer; the outcome is then the
 * oracle's. */
bool trial_screen(Trial *trial, RunnerMode mode, const json_t *input, long time_ms,
                  Outcome *outcome);

typedef enum TrialStatus {
    TRIAL_JUDGED,  /* the solution has a verdict other than JE, perhaps AC */
    TRIAL_ILLEGAL, /* the error says why */
    TRIAL_ERROR,
} TrialStatus;

typedef struct TrialRun {
    json_t *expected;
    Outcome outcome;
} TrialRun;

#define AUTO_TRIAL_RUN AUTO(trial_run_free) TrialRun

void trial_run_free(TrialRun *run);
/* Judges the input in full: with the validator, fresh processes and the real limits. */
TrialStatus trial_confirm(Trial *trial, const json_t *input, TrialRun *run, Error *error);
/* Makes a confirmed failure the finding's counterexample, and empties `run`. */
void finding_set_counterexample(Finding *finding, const json_t *input, TrialRun *run);

/* The time limit to search and shrink under, for a solution that takes `baseline_ms` on even its
 * quickest input. */
long trial_reduced_time(const Trial *trial, double baseline_ms);
/* Fills the error for an oracle that gave this `outcome` instead of an answer. */
void trial_oracle_error(const Trial *trial, const json_t *input, const Outcome *outcome,
                        Error *error);
