/* Judging a solution: problem + source → build → run → verdicts → result. Safe to call from many
 * threads. */
#pragma once

#include "engine/referee.h"

/* Told of a case that the constraints or the validator refuse. */
typedef struct IllegalCaseHandler {
    void (*on_illegal)(void *context, const Error *why);
    void *context;
    bool only_kept; /* the problem's own cases are not looked at */
} IllegalCaseHandler;

/* Loads the cases, makes the recipes, and has the reference supply each missing `expected`. Without
 * a handler, only recipes are validated. A recipe that is not as pinned is no failure here: it
 * makes every result a JE. An illegal case is run, unless it is one that the user has kept. */
bool engine_prepare(Problem *problem, const IllegalCaseHandler *handler, Error *error);

typedef struct JudgeOptions {
    int jobs;               /* cases at a time; 0 for 1 */
    bool fail_fast;         /* every case after the first failing one is SKIP, at any `jobs` */
    int max_timeouts;       /* the same after this many TLEs; 0 for no such stop */
    bool keep_details;      /* passing cases get a Failure too, for their values and prints */
    bool keep_prints;       /* the same for those that printed something */
    bool skip_challenges;   /* those that do not count are SKIP */
    bool finds_crash_lines; /* see crash_line.h */
    bool warm;              /* see warm.h; otherwise every case gets a process */
    /* Optional. `on_start` follows a build that compiled. `on_case` comes for each case that ran,
     * in order, as soon as it and those before it are done; calls never overlap. */
    void (*on_start)(void *context, const Result *result);
    void (*on_case)(void *context, const Result *result, size_t index);
    void *context;
} JudgeOptions;

/* Judges a prepared problem. Never NULL: a missing toolchain is a JE with Result.reason. */
Result *engine_judge(const Problem *problem, const Source *source, const JudgeOptions *options);
Result *engine_judge_program(const Problem *problem, const Program *program,
                             const JudgeOptions *options);
