/* While shrinking, candidates are only screened. The steps are confirmed afterwards, from the last
 * one back. That matters most for slow failures: the smallest input that exceeds the reduced limit
 * may finish within the real one. Shrinking then goes on briefly, at the real limit, from the last
 * step that does fail. */
#include "workflow/stress/reduce.h"

#include "inputs/node.h"
#include "inputs/shrink.h"
#include "inputs/space_build.h"

#include <sys/param.h>

enum {
    BUDGET = 2500,
    /* What a screened candidate takes from the budget, beyond its own 1. */
    COST_OF_A_TIMEOUT = 150,
    COST_OF_A_SLOW_PASS = 5,
    COST_OF_A_SLOW_FAILURE = 30,
    NEAR_MISS_FACTOR = 4,   /* a pass within this factor of the limit costs half a failure */
    OTHERS_MS_PER_COST = 3, /* for the time of other solutions, once it is past SLOW_OTHERS_MS */
    SLOW_OTHERS_MS = 30,
    NODES_PER_COST = 4000, /* a large candidate takes long to make, check and send */
    /* The candidates of a quick failure get this many times its time, and at least this long, so
     * that timing noise does not change the result. */
    QUICK_LIMIT_FACTOR = 20,
    MIN_QUICK_LIMIT_MS = 250,
    /* Confirming a slow failure may take as many runs as fit into this at the real limit. */
    LONG_RUNS_MS = 12000,
    MAX_LONG_RUNS = 12,
    MIN_LONG_RUNS = 2,
    /* Memory differs a little between runs, so an MLE is shrunk only while it is over the limit by
     * this much, and by one part in so many. At the very limit, its case might pass next time. */
    SPARE_MB = 2,
    SPARE_MEMORY_PARTS = 32,
    /* What a confirmation takes from the budget. */
    COST_OF_A_START = 3,
    COST_OF_A_LONG_RUN = 12, /* one that takes more than 1/12 of the limit */
};

typedef struct Reducer {
    Trial *trial;
    Finding *finding;
    Verdict verdict;
    bool slow; /* it fails only after the reduced limit, so a TLE there counts as failing */
    long time_ms;
    ShrinkRequest shrinking;
    int64_t candidates;
    bool aborted; /* the judge failed, and `error` says how */
    Error *error;
} Reducer;

static bool abort_reducing(Reducer *reducer) {
    reducer->aborted = true;
    reducer->shrinking.budget = 0;
    return false;
}

/* Whether each killed or fresh process costs the start-up of a runtime, such as the JVM. */
static bool starts_slowly(const Reducer *reducer) {
    return program_language(reducer->trial->job->solution)->can_stay_warm;
}

static int64_t cost_of(const Reducer *reducer, bool failed, const Outcome *outcome) {
    if (!reducer->slow)
        return outcome->verdict == VERDICT_TLE ? COST_OF_A_TIMEOUT : 0;
    int64_t failure = COST_OF_A_SLOW_FAILURE * (starts_slowly(reducer) ? 4 : 1);
    if (failed)
        return failure;
    bool near_miss = outcome->time_ms * NEAR_MISS_FACTOR > (double)reducer->time_ms;
    return near_miss ? failure / 2 : COST_OF_A_SLOW_PASS;
}

static int64_t cost_of_vote(const Vote *vote) {
    int64_t cost = 0;
    for (size_t i = 0; i < vote->count; i++)
        if (vote->ballots[i].cost_ms > SLOW_OTHERS_MS)
            cost += (int64_t)vote->ballots[i].cost_ms / OTHERS_MS_PER_COST;
    return cost;
}

static bool seems_to_fail(void *context, const json_t *input) {
    Reducer *reducer = context;
    Trial *trial = reducer->trial;
    stress_notify(trial->job, (StressProgress){STRESS_SHRINKING, .verdict = reducer->verdict,
                                               .tried = reducer->candidates++});
    reducer->shrinking.budget -= (int64_t)(node_weight(input) / NODES_PER_COST);
    if (!referee_validates(trial->referee, input, reducer->error))
        return reducer->error->status == STATUS_BAD_INPUT ? false : abort_reducing(reducer);

    AUTO_TRIAL_RUN run = {0};
    Error ignored;
    RunnerMode mode = reducer->verdict == VERDICT_MLE ? RUNNER_FRESH : RUNNER_SCREENING;
    bool judged =
        trial_screen(trial, mode, input, reducer->time_ms, &run, &ignored) == TRIAL_JUDGED;
    bool failed = judged && (run.outcome.verdict == reducer->verdict ||
                             (reducer->slow && run.outcome.verdict == VERDICT_TLE));
    reducer->shrinking.budget -= cost_of(reducer, failed, &run.outcome) + cost_of_vote(&run.vote);
    return failed;
}

static bool clearly_exceeds_memory(Trial *trial, const json_t *input) {
    AUTO_TRIAL_RUN run = {0};
    Error ignored;
    long time_ms = trial_limits(trial).time_ms;
    return trial_screen(trial, RUNNER_FRESH, input, time_ms, &run, &ignored) == TRIAL_JUDGED &&
           run.outcome.verdict == VERDICT_MLE;
}

/* Judges the input in full, and makes it the counterexample if it gets the same verdict. */
static bool really_fails(void *context, const json_t *input) {
    Reducer *reducer = context;
    Trial *trial = reducer->trial;
    stress_notify(trial->job, (StressProgress){STRESS_CONFIRMING, .verdict = reducer->verdict});
    AUTO_TRIAL_RUN run = {0};
    TrialStatus status = trial_confirm(trial, input, &run, reducer->error);
    if (status == TRIAL_ERROR && reducer->error->status == STATUS_JUDGE)
        return abort_reducing(reducer);
    if (run.outcome.verdict == VERDICT_TLE ||
        run.outcome.time_ms * COST_OF_A_LONG_RUN > (double)trial_limits(trial).time_ms)
        reducer->shrinking.budget -= COST_OF_A_LONG_RUN;
    reducer->shrinking.budget -= starts_slowly(reducer) ? COST_OF_A_START : 0;
    if (status != TRIAL_JUDGED || run.outcome.verdict != reducer->verdict ||
        (reducer->verdict == VERDICT_MLE && !clearly_exceeds_memory(trial, input)))
        return false;
    finding_set_counterexample(reducer->finding, input, &run);
    return true;
}

/* Finds the last step that really fails by bisection, trying the final one first. True when that
 * one does. */
static bool confirm_steps(Reducer *reducer, const json_t *steps) {
    size_t failing = 0;
    size_t passing = json_array_size(steps);
    for (size_t next = passing - 1; next > failing && reducer->shrinking.budget > 0;) {
        if (really_fails(reducer, json_array_get(steps, next)))
            failing = next;
        else
            passing = next;
        next = failing + (passing - failing) / 2;
    }
    return failing + 1 == json_array_size(steps);
}

static void choose_limit(Reducer *reducer, double baseline_ms) {
    double time_ms = reducer->finding->outcome.time_ms;
    if (reducer->verdict == VERDICT_MLE)
        reducer->trial->spare_mb =
            SPARE_MB + trial_limits(reducer->trial).memory_mb / SPARE_MEMORY_PARTS;
    long reduced_ms = trial_reduced_time(reducer->trial, baseline_ms);
    reducer->slow = reducer->verdict == VERDICT_TLE ||
                    (reducer->verdict != VERDICT_WA && time_ms > (double)reduced_ms);
    reducer->time_ms =
        reducer->slow ? reduced_ms : MAX(MIN_QUICK_LIMIT_MS, (long)(QUICK_LIMIT_FACTOR * time_ms));
}

/* A candidate must keep as many of the others as the failure has. One that loses some has most
 * likely become illegal. Those who agreed are asked first. */
static void keep_majority(Trial *trial, const Vote *vote) {
    size_t place = 0;
    for (int agreed = 1; agreed >= 0; agreed--)
        for (size_t i = 0; i < vote->count; i++)
            if (vote_agrees(vote, i) == agreed)
                trial->poll.order[place++] = i;
    trial->poll.quorum = vote->support;
    trial->poll.witnesses = 1;
}

static void reduce(Reducer *reducer, const InputSpace *space) {
    reducer->shrinking = (ShrinkRequest){space, seems_to_fail, reducer, .budget = BUDGET};
    AUTO_JSON *steps = shrink_input(&reducer->shrinking, reducer->finding->input);
    if (reducer->aborted)
        return;
    long runs = LONG_RUNS_MS / trial_limits(reducer->trial).time_ms;
    runs = MAX(MIN_LONG_RUNS, MIN(MAX_LONG_RUNS, runs));
    reducer->shrinking = (ShrinkRequest){space, really_fails, reducer, .simpler_only = true};
    reducer->shrinking.budget = reducer->slow ? runs * COST_OF_A_LONG_RUN : BUDGET;
    if (!confirm_steps(reducer, steps) && reducer->slow)
        json_decref(shrink_input(&reducer->shrinking, reducer->finding->input));
}

static InputSpace *space_around(const InputSource *inputs, json_t *input) {
    const Problem *problem = inputs->problem;
    AUTO_JSON *samples = json_copy(inputs->examples);
    json_array_append(samples, input);
    return space_new(&problem->signature, &problem->constraints, inputs->has_rules, samples);
}

bool reduce_run(const InputSource *inputs, Trial *trial, double baseline_ms, Finding *finding,
                Error *error) {
    Reducer reducer = {trial, finding, finding->outcome.verdict, .error = error};
    choose_limit(&reducer, baseline_ms);
    keep_majority(trial, &finding->vote);
    /* Where guesses made the input, the same guesses bound its candidates. Guessing again, with
     * this input among the samples, would allow more. */
    const InputSpace *guessed = input_source_space_of(inputs, finding->input);
    if (!guessed && !inputs->has_rules)
        guessed = inputs->space;
    AUTO_INPUT_SPACE *space = guessed ? NULL : space_around(inputs, finding->input);
    reduce(&reducer, guessed ? guessed : space);
    return !reducer.aborted;
}
