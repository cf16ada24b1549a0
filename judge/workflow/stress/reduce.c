/* Candidates are only screened, so the trail that they leave is confirmed from its end. That
 * matters most for slow failures: the smallest input that outlasts the reduced limit may well
 * finish within the real one. The last that holds then gets a few candidates at the real limit. */
#include "workflow/stress/reduce.h"

#include "base/locale.h"
#include "inputs/shrink.h"
#include "inputs/space_build.h"

#include <sys/param.h>

enum {
    BUDGET = 2500,
    /* What a screened candidate takes from the budget, beyond its own 1. */
    COST_OF_A_TIMEOUT = 150,
    COST_OF_A_SLOW_PASS = 5,
    COST_OF_A_SLOW_FAILURE = 30,
    NEAR_MISS_FACTOR = 4, /* a pass within this factor of the limit costs half a failure */
    /* A quick failure's candidates may be this slow, so that timing does not decide their fate. */
    GENEROUS_MS = 250,
    GENEROUS_FACTOR = 20,
    /* A slow failure gets as many long runs as would fill this at the real limit. */
    LONG_RUNS_MS = 12000,
    MAX_LONG_RUNS = 12,
    MIN_LONG_RUNS = 2,
    COST_OF_A_START = 3,
    COST_OF_A_LONG_RUN = 12, /* one that takes more than this fraction of the limit */
};

typedef struct Reducer {
    Trial *trial;
    Finding *finding;
    Verdict verdict;
    bool slow; /* the failure comes after the reduced limit, so reaching that limit will do */
    long time_ms;
    ShrinkRequest shrinking;
    int64_t candidates;
    bool broken;
    Error *error;
} Reducer;

static bool give_up(Reducer *reducer) {
    reducer->broken = true;
    reducer->shrinking.budget = 0;
    return false;
}

/* Killing a warm runtime, or asking for a fresh one, costs its start-up. */
static bool starts_slowly(const Reducer *reducer) {
    return program_language(reducer->trial->stress->solution)->can_stay_warm;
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

static bool seems_to_fail(void *context, const json_t *input) {
    Reducer *reducer = context;
    Trial *trial = reducer->trial;
    trial_progress(trial,
                   TR("Shrinking %s: %lld candidates tried", "%s 줄이는 중: 후보 %lld개 시도"),
                   verdict_code(reducer->verdict), (long long)reducer->candidates++);
    if (!referee_validates(trial->referee, input, reducer->error))
        return reducer->error->status == STATUS_BAD_INPUT ? false : give_up(reducer);

    AUTO_OUTCOME outcome = {0};
    RunnerMode mode = reducer->verdict == VERDICT_MLE ? RUNNER_FRESH : RUNNER_SCREENING;
    bool answered = trial_screen(trial, mode, input, reducer->time_ms, &outcome);
    bool failed = answered && (outcome.verdict == reducer->verdict ||
                               (reducer->slow && outcome.verdict == VERDICT_TLE));
    reducer->shrinking.budget -= cost_of(reducer, failed, &outcome);
    return failed;
}

/* Makes the input the finding, if it fails in the same way under the whole procedure. */
static bool really_fails(void *context, const json_t *input) {
    Reducer *reducer = context;
    Trial *trial = reducer->trial;
    trial_progress(trial, TR("Confirming %s under the real limits", "%s 실제 제한으로 확인하는 중"),
                   verdict_code(reducer->verdict));
    AUTO_JUDGED judged = {0};
    Ruling ruling = trial_confirm(trial, input, &judged, reducer->error);
    if (ruling == RULING_ERROR && reducer->error->status == STATUS_JUDGE)
        return give_up(reducer);
    if (judged.outcome.verdict == VERDICT_TLE || judged.outcome.time_ms * COST_OF_A_LONG_RUN >
                                                     (double)trial->stress->problem->limits.time_ms)
        reducer->shrinking.budget -= COST_OF_A_LONG_RUN;
    reducer->shrinking.budget -= starts_slowly(reducer) ? COST_OF_A_START : 0;
    if (ruling != RULING_JUDGED || judged.outcome.verdict != reducer->verdict)
        return false;
    finding_take(reducer->finding, input, &judged);
    return true;
}

/* Bisects the trail, starting with its end. True when the end holds. */
static bool confirm_trail(Reducer *reducer, const json_t *trail) {
    size_t good = 0;
    size_t bad = json_array_size(trail);
    for (size_t next = bad - 1; next > good && reducer->shrinking.budget > 0;) {
        if (really_fails(reducer, json_array_get(trail, next)))
            good = next;
        else
            bad = next;
        next = good + (bad - good) / 2;
    }
    return good + 1 == json_array_size(trail);
}

static void choose_limit(Reducer *reducer, double idle_ms) {
    double time_ms = reducer->finding->outcome.time_ms;
    long reduced_ms = trial_reduced_time(reducer->trial, idle_ms);
    reducer->slow = reducer->verdict == VERDICT_TLE ||
                    (reducer->verdict != VERDICT_WA && time_ms > (double)reduced_ms);
    reducer->time_ms =
        reducer->slow ? reduced_ms : MAX(GENEROUS_MS, (long)(GENEROUS_FACTOR * time_ms));
}

static void reduce(Reducer *reducer, const InputSpace *space) {
    reducer->shrinking = (ShrinkRequest){space, seems_to_fail, reducer, .budget = BUDGET};
    AUTO_JSON *trail = shrink_input(&reducer->shrinking, reducer->finding->input);
    if (reducer->broken)
        return;
    long runs = LONG_RUNS_MS / reducer->trial->stress->problem->limits.time_ms;
    runs = MAX(MIN_LONG_RUNS, MIN(MAX_LONG_RUNS, runs));
    reducer->shrinking = (ShrinkRequest){space, really_fails, reducer, .simpler_only = true};
    reducer->shrinking.budget = reducer->slow ? runs * COST_OF_A_LONG_RUN : BUDGET;
    if (!confirm_trail(reducer, trail) && reducer->slow)
        json_decref(shrink_input(&reducer->shrinking, reducer->finding->input));
}

bool reduce_run(const Supply *supply, Trial *trial, double idle_ms, Finding *finding,
                Error *error) {
    const Problem *problem = supply->problem;
    AUTO_JSON *samples = json_copy(supply->examples);
    json_array_append(samples, finding->input);
    AUTO_INPUT_SPACE *space =
        space_new(&problem->signature, &problem->constraints, supply->has_rules, samples);

    Reducer reducer = {trial, finding, finding->outcome.verdict, .error = error};
    choose_limit(&reducer, idle_ms);
    /* Where guesses made the input, they also bound its candidates: new ones would be looser. */
    reduce(&reducer, supply->space && !supply->has_rules ? supply->space : space);
    return !reducer.broken;
}
