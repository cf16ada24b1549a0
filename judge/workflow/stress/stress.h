/* The stress workflow: looks for an input on which a solution fails, and shrinks it.
 *
 *   others.c         reads the other solutions
 *   stress.c         opens the problem, builds the solution, and saves or keeps the case
 *   voters.c         builds the others, and leaves out those that do not work
 *   find.c           the rest, for programs that are already built:
 *     search.c         screens inputs on every core, and confirms the first that fails
 *     pace.c           keeps that quick when the programs are slow
 *     efficiency.c   times the solution at growing sizes, up to the stated bounds
 *     reduce.c         shrinks that input, and confirms the result
 *     input_source.c   makes input number N of a seed
 *     trial.c          runs one input
 *     vote.c           asks the others about it, and finds their majority */
#pragma once

#include "problem/kept.h"
#include "workflow/setup.h"
#include "workflow/stress/others.h"

typedef struct StressRequest {
    const Source *source;
    /* NULL or empty for the problem's reference, or for no comparison if it has none. Those that
     * may not vote are moved to its `left_out`. */
    Others *against;
    const ProblemRequest *problem; /* its choice of cases is not used */
    StressOptions options;
    const char *save_path; /* a case file to add the counterexample to; may be NULL */
    bool keeps;            /* add it to the user's kept cases */
} StressRequest;

typedef struct StressOutcome {
    Status status; /* STATUS_FAILED for a counterexample or a compile error */
    Problem *problem;
    Finding finding;
    bool saved;
    Error save_error; /* its status is STATUS_OK unless saving failed */
    bool kept;
    KeptReceipt receipt;
    Error keep_error; /* likewise */
    char *large_file; /* where a large counterexample that was not saved is offered; or NULL */
    Error large_file_error;
} StressOutcome;

#define AUTO_STRESS_OUTCOME AUTO(stress_outcome_free) StressOutcome

/* False for bad input and for the judge's own failure. Free the outcome either way. */
bool stress_run(const StressRequest *request, StressOutcome *outcome, Error *error);
void stress_outcome_free(StressOutcome *outcome);
