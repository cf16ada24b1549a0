/* Candidates are only screened, so the trail that they leave is confirmed from its end. That
 * matters most for slow failures: the smallest input that outlasts the reduced limit may well
 * finish within the real one. */
#include "workflow/stress/reduce.h"

#include "base/locale.h"
#include "workflow/stress/shrink.h"

#include <sys/param.h>

enum {
    BUDGET = 2500,
    /* What a candidate takes from the budget, beyond its own 1. */
    COST_OF_A_TIMEOUT = 150,
    COST_WHEN_SLOW = 5,
    COST_OF_A_SLOW_FAILURE = 30,
    /* A quick failure's candidates may be this slow, so that timing does not decide their fate. */
    GENEROUS_MS = 250,
    GENEROUS_FACTOR = 20,
    MAX_SLOW_CONFIRMATIONS = 6,
};

typedef struct Reducer {
    Trial *trial;
    Finding *finding;
    Verdict verdict;
    bool slow; /* the failure comes after the reduced limit, so reaching that limit will do */
    long time_ms;
    Shrinking shrinking;
    int64_t candidates;
    bool broken;
    Error *error;
} Reducer;

static bool give_up(Reducer *reducer) {
    reducer->broken = true;
    reducer->shrinking.budget = 0;
    return false;
}

static int64_t cost_of(const Reducer *reducer, bool failed, Verdict verdict) {
    if (!reducer->slow)
        return verdict == VERDICT_TLE ? COST_OF_A_TIMEOUT : 0;
    bool restarts = program_language(reducer->trial->stress->solution)->can_stay_warm;
    return failed ? COST_OF_A_SLOW_FAILURE * (restarts ? 2 : 1) : COST_WHEN_SLOW;
}

static bool still_fails(void *context, const json_t *input) {
    Reducer *reducer = context;
    Trial *trial = reducer->trial;
    trial_progress(trial,
                   TR("Shrinking %s: %lld candidates tried", "%s 줄이는 중: 후보 %lld개 시도"),
                   verdict_code(reducer->verdict), (long long)reducer->candidates++);
    if (!referee_allows(trial->referee, input, reducer->error))
        return reducer->error->status == STATUS_BAD_INPUT ? false : give_up(reducer);

    AUTO_OUTCOME outcome = {0};
    RunnerMode mode = reducer->verdict == VERDICT_MLE ? RUNNER_FRESH : RUNNER_SCREENING;
    bool answered = trial_screen(trial, mode, input, reducer->time_ms, &outcome);
    bool failed = answered && (outcome.verdict == reducer->verdict ||
                               (reducer->slow && outcome.verdict == VERDICT_TLE));
    reducer->shrinking.budget -= cost_of(reducer, failed, outcome.verdict);
    return failed;
}

/* Makes the input the finding, if it really fails in the same way. */
static bool holds(Reducer *reducer, const json_t *input) {
    trial_progress(reducer->trial, "%s",
                   TR("Confirming under the real limits", "실제 제한으로 확인하는 중"));
    AUTO_JUDGED judged = {0};
    Ruling ruling = trial_confirm(reducer->trial, input, &judged, reducer->error);
    if (ruling == RULING_ERROR && reducer->error->status == STATUS_JUDGE)
        return give_up(reducer);
    if (ruling != RULING_JUDGED || judged.outcome.verdict != reducer->verdict)
        return false;
    finding_take(reducer->finding, input, &judged);
    return true;
}

static void confirm_trail(Reducer *reducer, const json_t *trail) {
    size_t good = 0;
    size_t bad = json_array_size(trail);
    size_t next = bad - 1;
    for (int runs = 0; next > good && !reducer->broken; runs++) {
        if (reducer->slow && runs == MAX_SLOW_CONFIRMATIONS)
            return;
        if (holds(reducer, json_array_get(trail, next)))
            good = next;
        else
            bad = next;
        next = good + (bad - good) / 2;
    }
}

static void choose_limit(Reducer *reducer, double idle_ms) {
    double time_ms = reducer->finding->outcome.time_ms;
    long reduced_ms = trial_reduced_time(reducer->trial, idle_ms);
    reducer->slow = reducer->verdict == VERDICT_TLE ||
                    (reducer->verdict != VERDICT_WA && time_ms > (double)reduced_ms);
    reducer->time_ms =
        reducer->slow ? reduced_ms : MAX(GENEROUS_MS, (long)(GENEROUS_FACTOR * time_ms));
}

bool reduce_run(const Supply *supply, Trial *trial, double idle_ms, Finding *finding,
                Error *error) {
    const Problem *problem = supply->problem;
    AUTO_JSON *samples = json_copy(supply->examples);
    json_array_append(samples, finding->input);
    AUTO_SPACE *space =
        space_new(&problem->signature, &problem->constraints, supply->has_rules, samples);

    Reducer reducer = {trial, finding, finding->outcome.verdict, .error = error};
    reducer.shrinking = (Shrinking){space, still_fails, &reducer, BUDGET};
    /* Guesses that made the input also bound its candidates; new ones would be looser. */
    if (supply->space && !supply->has_rules)
        reducer.shrinking.space = supply->space;
    choose_limit(&reducer, idle_ms);
    AUTO_JSON *trail = shrink_input(&reducer.shrinking, finding->input);
    confirm_trail(&reducer, trail);
    return !reducer.broken;
}
