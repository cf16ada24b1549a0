/* Runs the solution beside the oracle, which is the reference or the --against file. One thread at
 * a time may use a trial. */
#pragma once

#include "workflow/stress/stress.h"

typedef struct Trial {
    const Stress *stress;
    bool maybe_illegal; /* so an oracle that fails may only be showing that an input is illegal */
    Referee *referee;
    Runner *solution[RUNNER_SCREENING + 1]; /* by mode */
    Runner *oracle[RUNNER_SCREENING + 1];
} Trial;

void trial_init(Trial *trial, const Stress *stress, const Program *oracle, bool maybe_illegal);
void trial_free(Trial *trial);

/* A quick look, which proves nothing, with the solution held to `time_ms`. False when the oracle
 * gave no answer; the outcome is then the oracle's. */
bool trial_screen(Trial *trial, RunnerMode mode, const json_t *input, long time_ms,
                  Outcome *outcome);

typedef enum Ruling {
    RULING_JUDGED,  /* the solution has a verdict, perhaps AC */
    RULING_ILLEGAL, /* the error says why */
    RULING_ERROR,
} Ruling;

typedef struct Judged {
    json_t *expected;
    Outcome outcome;
} Judged;

#define AUTO_JUDGED AUTO(judged_free) Judged

void judged_free(Judged *judged);
/* The whole procedure: the validator, fresh processes, the real limits. */
Ruling trial_confirm(Trial *trial, const json_t *input, Judged *judged, Error *error);
/* Moves a confirmed failure into the finding. */
void finding_take(Finding *finding, const json_t *input, Judged *judged);

/* The time limit to hunt and shrink under, for a solution that needs `idle_ms` on any input. */
long trial_reduced_time(const Trial *trial, double idle_ms);
/* Words the failure of the oracle's `outcome`. */
void trial_blame_oracle(const Trial *trial, const json_t *input, const Outcome *outcome,
                        Error *error);
PRINTF_LIKE(2, 3) void trial_progress(const Trial *trial, const char *format, ...);
