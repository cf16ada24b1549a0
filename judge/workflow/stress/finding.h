/* What a search for a counterexample is given, what it reports on the way, and what it finds. */
#pragma once

#include "engine/engine.h"
#include "workflow/stress/growth_result.h"
#include "workflow/stress/vote.h"

enum { STRESS_DEFAULT_SEED = 1, STRESS_DEFAULT_COUNT = 5000 };
/* How many other solutions a search takes, and the time that each gets on an example. */
enum { MAX_OTHERS = 32, MAX_EXAMPLE_MS = 3000 };

typedef enum StressStage {
    STRESS_COMPILING,  /* path */
    STRESS_SEARCHING,  /* tried: inputs */
    STRESS_SHRINKING,  /* verdict; tried: candidates */
    STRESS_CONFIRMING, /* verdict */
    STRESS_TIMING,     /* tried: the size of the input */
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
    bool wants_growth; /* time the solution even where nothing is found against a reference */
} StressOptions;

/* Borrows everything. */
typedef struct StressJob {
    const Problem *problem; /* with its cases loaded, unless it has a generator */
    const Program *solution;
    /* Up to MAX_OTHERS other solutions, all compiled, whose majority gives the expected answer. */
    const Program *const *others;
    size_t other_count;
    /* Where no other says how long its C array is, take the solution's length, and do not refuse.
     */
    bool lends_length;
    bool checks_efficiency; /* see efficiency.h */
    StressOptions options;
} StressJob;

/* What gives the expected answers. With none, only a crash, a limit or a wrong type is a failure.
 */
typedef enum Oracle { ORACLE_REFERENCE, ORACLE_OTHERS, ORACLE_NONE } Oracle;

Oracle stress_oracle(const StressJob *job);

void stress_notify(const StressJob *job, StressProgress progress);

typedef enum InputOrigin { INPUTS_GENERATOR, INPUTS_CONSTRAINTS, INPUTS_EXAMPLES } InputOrigin;

typedef struct Finding {
    json_t *compile_error; /* a reason, when the solution is a CE; otherwise NULL */
    bool failed_to_load;   /* it did compile, and the CE showed when it was first called */

    int64_t tried;
    InputOrigin inputs;
    Oracle oracle;
    bool guessed;          /* only guesses from examples kept the inputs legal */
    bool unlike_examples;  /* the counterexample breaks what all the examples show */
    bool maybe_illegal;    /* either of those, or the problem has unread sentences */
    int64_t skipped;       /* inputs that were taken for illegal; they are not in `tried` */
    json_t *skip_reason;   /* for the first of them; NULL when there was none */
    int64_t crashes;       /* those of them on which another solution crashed */
    int64_t too_large;     /* those of them on which another solution exceeded a limit */
    int largest_size;      /* of 100, once others exceeded a limit above it; otherwise 0 */
    double largest_number; /* once inputs with larger ones were passed over for them; otherwise 0 */
    size_t slow_other;     /* the last that caused either */
    bool is_slow_on_numbers; /* `largest_number` is for the solution's sake, not that other's */
    bool out_of_time;        /* the programs were too slow for the default count */
    bool length_assumed;

    json_t *input;    /* the counterexample; NULL when there is none */
    json_t *expected; /* NULL when nothing gave an answer to compare with */
    Outcome outcome;  /* from a fresh process, at the real limits */
    Vote vote;        /* a ballot for each of the job's others, from fresh processes; or none */
    /* The reference's answer where the others gave another; otherwise NULL. */
    json_t *reference_answer;
    bool is_challenge;    /* see challenge.h */
    bool others_exceeded; /* a limit on the counterexample, so that they gave no answer */

    Growth growth;
} Finding;

/* For a job whose solution did not compile. */
void finding_set_compile_error(Finding *finding, const StressJob *job);
/* The counterexample as a case, which borrows its values from the finding. Free its name. */
Case finding_to_case(const Finding *finding);
void finding_free(Finding *finding);
