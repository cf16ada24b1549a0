/* Calls a compiled program on one input after another. One thread at a time may use a runner. */
#pragma once

#include "engine/program.h"
#include "result/result.h"

typedef struct Outcome {
    /* From runner_call, AC means only that a value of the right type came back within the limits.
     * CE is a `solution` that turned out to be missing when the file was loaded. */
    Verdict verdict;
    json_t *actual; /* may be NULL; of the wrong type only for WA */
    /* The answer is known to equal the case's stored one, and then there is no `actual`. */
    bool is_expected;
    json_t *reason; /* NULL for AC */
    int signal;     /* that the solution died of by its own doing, or 0 */
    double time_ms;
    double call_ms;
    long memory_kb;
    bool length_assumed;
    bool types_differ;       /* the answer was accepted in another reading of a guessed type */
    bool allocation_refused; /* the system refused it memory, which turns a wrong answer into MLE */
    /* From RUNNER_WARM: the call left nothing behind, and its runtime waits for the next one.
     * `memory_kb` is then that runtime's peak since it started. */
    bool left_nothing;
    bool warm; /* from warm_judge_case: the runtime had served other cases */
    Buffer out, err;
} Outcome;

#define AUTO_OUTCOME AUTO(outcome_free) Outcome

void outcome_free(Outcome *outcome);

typedef enum RunnerMode {
    RUNNER_FRESH, /* a process for each call */
    /* Reuses a process where starting one is slow. Only for screening: memory is not measured
     * call by call, and whatever looks wrong must be confirmed by a fresh runner. */
    RUNNER_SCREENING,
    RUNNER_WARM, /* reuses a process for as long as no call leaves anything behind: see warm.h */
    RUNNER_DEBUGGING, /* as RUNNER_FRESH, and a solution out of time is asked where it was */
} RunnerMode;

typedef struct Runner Runner;

#define AUTO_RUNNER AUTO(runner_release) Runner

/* Starts nothing until the first call. The program must outlive the runner. */
Runner *runner_new(const Program *program, RunnerMode mode);
/* Closes its sandbox. The next call opens another. */
void runner_stop(Runner *runner);
void runner_release(Runner **runner);
const Program *runner_program(const Runner *runner);

/* False when the program's language has no way to take the case's input, which makes a call a JE.
 */
bool runner_can_pass(const Program *program, const Case *entry, Error *error);
/* Overwrites `outcome`; the judge's own failure is a JE there. Of `expected`, which may be NULL,
 * only the lengths enter the sandbox, and only for a language that needs them. An array whose
 * length is then unknown is a JE. */
void runner_call(Runner *runner, const json_t *input, const json_t *expected, Limits limits,
                 Outcome *outcome);
/* The same for a case, whose stored values must have the program's types. */
void runner_call_case(Runner *runner, const Case *entry, Limits limits, Outcome *outcome);
/* As runner_call_case, for an answer that nothing else is judged by: an array of unknown length is
 * read to the end of its memory. */
void runner_observe(Runner *runner, const Case *entry, Limits limits, Outcome *outcome);
