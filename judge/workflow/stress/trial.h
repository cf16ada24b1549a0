/* Runs one input through the solution and the oracle: the reference, the other solutions, or
 * nothing. One thread at a time may use a trial. */
#pragma once

#include "workflow/stress/finding.h"

/* How the other solutions are asked. It may be changed between inputs. */
typedef struct Poll {
    size_t order[MAX_OTHERS];
    size_t witnesses; /* a screened input passes once the solution agrees with this many */
    size_t quorum;    /* 0 for a clear majority */
    long time_ms;     /* for each of them on a small input; 0 for the real limit */
} Poll;

typedef struct Trial {
    const StressJob *job;
    bool maybe_illegal; /* inputs may be illegal, which would explain a reference that fails */
    Referee *referee;
    Runner *solution[RUNNER_SCREENING + 1]; /* by mode */
    Runner *reference;                      /* for screening; NULL unless it is the oracle */
    Panel others;
    Poll poll;
    long spare_mb; /* what trial_screen allows the solution beyond its memory limit */
} Trial;

/* `reference` is NULL unless it is the job's oracle. */
void trial_init(Trial *trial, const StressJob *job, const Program *reference, bool maybe_illegal);
void trial_free(Trial *trial);
/* The solution's real limits. */
Limits trial_limits(const Trial *trial);

/* For all but the first, the error says why. */
typedef enum TrialStatus {
    TRIAL_JUDGED,    /* the solution has a verdict other than JE, perhaps AC */
    TRIAL_ILLEGAL,   /* by the problem's rules, or because the oracle fails or scatters on it */
    TRIAL_TOO_LARGE, /* there might have been a majority, had no other exceeded a limit */
    TRIAL_ERROR,
} TrialStatus;

typedef struct TrialRun {
    json_t *expected; /* NULL when there is nothing to compare with */
    Outcome outcome;  /* the solution's, or that of a reference that gave no answer */
    Vote vote;
    double cost_ms; /* of the solution's calls, as in a Ballot */
} TrialRun;

#define AUTO_TRIAL_RUN AUTO(trial_run_free) TrialRun

void trial_run_free(TrialRun *run);
/* A quick run that may reuse processes, with the solution in `mode` and limited to `time_ms`. A
 * failure or an error here still needs trial_confirm. */
TrialStatus trial_screen(Trial *trial, RunnerMode mode, const json_t *input, long time_ms,
                         TrialRun *run, Error *error);
/* Judges the input in full: with the validator, every other, fresh processes and the real limits.
 */
TrialStatus trial_confirm(Trial *trial, const json_t *input, TrialRun *run, Error *error);
/* Makes a confirmed failure the finding's counterexample, and empties `run`. */
void finding_set_counterexample(Finding *finding, const json_t *input, TrialRun *run);

/* The time limit to search and shrink under, for a solution that takes `baseline_ms` on even its
 * quickest input. */
long trial_reduced_time(const Trial *trial, double baseline_ms);
/* The Poll.time_ms that suits the others, going by their time on an example, which may be NULL. */
long trial_time_for_others(Trial *trial, const json_t *example);
