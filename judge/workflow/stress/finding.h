/* What a search for a counterexample is given, what it reports on the way, and what it finds. */
#pragma once

#include "engine/engine.h"

enum { STRESS_DEFAULT_SEED = 1, STRESS_DEFAULT_COUNT = 5000 };

typedef enum StressStage {
    STRESS_COMPILING,  /* path */
    STRESS_SEARCHING,  /* tried: inputs */
    STRESS_SHRINKING,  /* verdict; tried: candidates */
    STRESS_CONFIRMING, /* verdict */
} StressStage;

/* Each stage's comment names the fields that it sets. */
typedef struct StressProgress {
    StressStage stage;
    const char *path;
    Verdict verdict;
    int64_t tried;
} StressProgress;

typedef struct StressOptions {
    int64_t seed;
    int64_t count; /* inputs to try; 0 for the default, in which a large input counts as several */
    int jobs;
    /* Optional. Calls never overlap, but may come thousands of times a second. */
    void (*on_progress)(void *context, const StressProgress *progress);
    void *context;
} StressOptions;

/* Borrows everything. */
typedef struct StressJob {
    const Problem *problem; /* with its cases loaded, unless it has a generator */
    const Program *solution;
    const Program *against; /* NULL for the problem's reference */
    StressOptions options;
} StressJob;

void stress_notify(const StressJob *job, StressProgress progress);

typedef enum InputOrigin { INPUTS_GENERATOR, INPUTS_CONSTRAINTS, INPUTS_EXAMPLES } InputOrigin;

typedef struct Finding {
    json_t *compile_error; /* a reason, when the solution is a CE; otherwise NULL */
    bool failed_to_load;   /* it did compile, and the CE showed when it was first called */

    int64_t tried;
    InputOrigin inputs;
    bool maybe_illegal;  /* only guesses from examples kept the inputs legal */
    int64_t skipped;     /* inputs that turned out to be illegal; they are not in `tried` */
    json_t *skip_reason; /* for the first of them; NULL when there was none */
    int largest_size;    /* of 100, once `against` exceeded a limit above it; otherwise 0 */
    bool length_assumed;

    json_t *input; /* the counterexample; NULL when there is none */
    json_t *expected;
    Outcome outcome; /* from a fresh process, at the real limits */
    /* The reference's answer where `against` gave another; otherwise NULL. */
    json_t *reference_answer;
} Finding;

/* The counterexample as a case, which borrows its values from the finding. Free its name. */
Case finding_to_case(const Finding *finding);
void finding_free(Finding *finding);
