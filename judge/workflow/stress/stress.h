/* The stress workflow: looks for an input on which a solution fails, and shrinks it.
 *
 *   stress.c         opens the problem, builds the programs and saves the case
 *   find.c           the rest, for programs that are already built:
 *     search.c         screens inputs on every core, and confirms the first that fails
 *     reduce.c         shrinks that input, and confirms the result
 *     input_source.c   makes input number N of a seed
 *     trial.c          runs one input */
#pragma once

#include "workflow/setup.h"
#include "workflow/stress/finding.h"

typedef struct StressRequest {
    const Source *source;
    const Source *against;         /* NULL for the problem's reference */
    const ProblemRequest *problem; /* its choice of cases is not used */
    StressOptions options;
    const char *save_path; /* a case file to add the counterexample to; may be NULL */
} StressRequest;

typedef struct StressOutcome {
    Status status; /* STATUS_FAILED for a counterexample or a compile error */
    Problem *problem;
    Finding finding;
    bool saved;
    Error save_error; /* its status is STATUS_OK unless saving failed */
} StressOutcome;

#define AUTO_STRESS_OUTCOME AUTO(stress_outcome_free) StressOutcome

/* False for bad input and for the judge's own failure. Free the outcome either way. */
bool stress_run(const StressRequest *request, StressOutcome *outcome, Error *error);
void stress_outcome_free(StressOutcome *outcome);
