/* `judge compare`: several solutions on the same cases. */
#pragma once

#include "engine/engine.h"
#include "workflow/baseline.h"
#include "workflow/setup.h"

typedef struct CompareRequest {
    /* A folder stands for the solution files below it, in order of name. Hidden files and links to
     * folders are passed over. */
    const List *paths;
    const Language *language; /* of every file, and the only one taken from a folder; may be NULL */
    ProblemRequest problem;
    const char *baseline; /* the path of an earlier result; may be NULL */
    JudgeOptions options; /* its `context` is passed to the callbacks below as well */
    /* A path that cannot be read. The others go on. */
    void (*on_error)(void *context, const Error *error);
    /* Before the first build, with a NULL `source`, and before each solution is run. */
    void (*on_progress)(void *context, const Source *source, size_t index, size_t count);
} CompareRequest;

/* {0} is an empty one. */
typedef struct CompareOutcome {
    Source *sources;
    Result **results; /* NULL when nothing was judged */
    size_t count;
    BaselineChanges changes; /* empty without a baseline */
    Status status;           /* with a baseline, a failure counts only if it is a regression */
} CompareOutcome;

#define AUTO_COMPARE_OUTCOME AUTO(compare_outcome_free) CompareOutcome

/* False when the problem, its cases or the baseline could not be had. */
bool compare_solutions(const CompareRequest *request, CompareOutcome *outcome, Error *error);
void compare_outcome_free(CompareOutcome *outcome);
