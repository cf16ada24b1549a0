#include "workflow/stress/pace.h"

#include "inputs/bias.h"
#include "workflow/stress/challenge.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>

enum {
    /* The time of a search is the programs' own, so that a busy machine tries as many inputs. Each
     * input's first milliseconds are free, so that quick programs always get the whole count. */
    SEARCH_MS = 4000,
    FREE_MS = 2,
    SLOW_CALL_MS = 20,
    HEAVY_INPUT_MS = 200,      /* against the reference, only such inputs use up the time */
    SLOW_FACTOR = 3,           /* times the quickest input's time, on top of that */
    SLOW_OTHER_MS = 400,       /* in slow calls, after which another solution is asked last */
    SLOW_INPUTS_MS = 1500,     /* in slow inputs, after which the usual ones get lighter */
    MORE_SLOW_INPUTS_MS = 400, /* and lighter again */
    MIN_LIGHT_SIZE = 4,
    FIRST_PATIENCE = 100,
    NUMBER_FACTOR = 8, /* by which a number stands out from the earlier ones, and is raised again */
    SMALL_NUMBER = 8,
    /* These first inputs, the edge ones among them, pass only when no majority can be against. */
    STRICT_INPUTS = 100,
};

static double largest_number_in(const json_t *value) {
    double largest = fabs(json_number_value(value));
    for (size_t i = 0; i < json_array_size(value); i++)
        largest = fmax(largest, largest_number_in(json_array_get(value, i)));
    return largest;
}

InputTiming timing_new(const json_t *input, int size) {
    return (InputTiming){size, .number = largest_number_in(input)};
}

void timing_add_run(InputTiming *timing, const TrialRun *run) {
    timing->total_ms += run->cost_ms + vote_cost_ms(&run->vote);
    for (size_t i = 0; i < run->vote.count; i++) {
        const Ballot *ballot = &run->vote.ballots[i];
        double cost_ms = MAX(ballot->cost_ms, ballot->kind == BALLOT_EXCEEDED ? SLOW_OTHER_MS : 0);
        if (cost_ms > timing->slowest_other_ms) {
            timing->slowest_other = i;
            timing->slowest_other_ms = cost_ms;
        }
    }
}

bool timing_is_slow(const InputTiming *timing) {
    return MAX(timing->total_ms, timing->slowest_other_ms) > SLOW_CALL_MS;
}

bool timing_is_heavy(const InputTiming *timing) {
    return timing->total_ms > HEAVY_INPUT_MS;
}

bool timing_is_of_others(const InputTiming *timing) {
    return 2 * timing->slowest_other_ms > timing->total_ms;
}

Pace pace_new(const StressJob *job, int usual_size) {
    Pace pace = {job, usual_size, .largest_size = MAX_INPUT_SIZE, .light_size = MAX_INPUT_SIZE};
    pace.has_challenges = problem_has_challenge(job->problem);
    pace.patience = FIRST_PATIENCE;
    pace.quickest_ms = pace.largest_number = INFINITY;
    pace.quick_number = -1;
    for (; pace.quick_count < job->other_count; pace.quick_count++)
        pace.order[pace.quick_count] = pace.quick_count;
    return pace;
}

int pace_size(const Pace *pace, int size) {
    int largest = MIN(pace->largest_size, size <= pace->usual_size ? pace->light_size : size);
    return 1 + (size - 1) % largest;
}

bool pace_passes_over(const Pace *pace, const InputTiming *timing) {
    return timing->number > pace->largest_number;
}

/* The others take turns to be first, so that one that shares the solution's bug cannot hide it. */
void pace_poll(const Pace *pace, int64_t index, Poll *poll) {
    size_t count = pace->job->other_count, quick = pace->quick_count;
    for (size_t place = 0; place < count; place++)
        poll->order[place] = pace->order[place < quick ? (place + (size_t)index) % quick : place];
    poll->witnesses = index < STRICT_INPUTS ? MIN(quick, count - vote_quorum(count) + 1) : 1;
}

static bool demote_slow_other(Pace *pace, const InputTiming *timing) {
    size_t other = timing->slowest_other, place = 0;
    if (timing->slowest_other_ms <= SLOW_CALL_MS || pace->quick_count <= 1)
        return false;
    pace->slow_ms_of[other] += timing->slowest_other_ms;
    while (pace->order[place] != other)
        place++;
    if (place >= pace->quick_count || pace->slow_ms_of[other] < SLOW_OTHER_MS)
        return false;
    size_t last = pace->job->other_count - 1;
    memmove(&pace->order[place], &pace->order[place + 1], (last - place) * sizeof *pace->order);
    pace->order[last] = other;
    pace->quick_count--;
    return true;
}

static void note_cut(Pace *pace) {
    pace->calm = 0;
    if (pace->has_regrown)
        pace->patience *= 4;
    pace->has_regrown = false;
}

/* For a slow input whose number is far above any that was quick. Goes halfway down, in digits. */
static bool cut_largest_number(Pace *pace, const InputTiming *timing) {
    double quick = fmax(pace->quick_number, SMALL_NUMBER);
    if (pace->quick_number < 0 || timing->number < NUMBER_FACTOR * quick)
        return false;
    pace->largest_number = floor(sqrt(quick * timing->number));
    note_cut(pace);
    return true;
}

/* Where the others have managed inputs twice as large, the size is not what stopped them. */
static bool halve_largest_size(Pace *pace, int size) {
    if (size == 1 || 2 * size <= pace->answered_size)
        return false;
    pace->largest_size = size / 2;
    pace->answered_size = MIN(pace->answered_size, pace->largest_size);
    note_cut(pace);
    if (size > pace->usual_size)
        pace->patience = 0;
    return true;
}

/* The cause may have been one illegal input that made a loop endless, so a cut is not for good. */
static bool regrow(Pace *pace) {
    bool is_cut = pace->largest_size < MAX_INPUT_SIZE || !isinf(pace->largest_number);
    if (!is_cut || ++pace->calm != pace->patience)
        return false;
    pace->largest_size = MIN(2 * pace->largest_size, MAX_INPUT_SIZE);
    pace->largest_number *= NUMBER_FACTOR;
    pace->calm = 0;
    return pace->has_regrown = true;
}

static bool lighten_usual_inputs(Pace *pace, const InputTiming *timing) {
    pace->quickest_ms = fmin(pace->quickest_ms, timing->total_ms);
    if (timing->total_ms <= SLOW_CALL_MS + SLOW_FACTOR * pace->quickest_ms) {
        pace->quick_number = fmax(pace->quick_number, timing->number);
        return false;
    }
    if (pace->job->options.count > 0 || timing->size > pace->usual_size)
        return false;
    pace->slow_ms += timing->total_ms;
    if (pace->slow_ms < SLOW_INPUTS_MS)
        return false;
    /* The solution itself is spared large numbers only when a smaller size is no way out. */
    bool can_halve = timing->size / 2 >= MIN_LIGHT_SIZE;
    if ((can_halve && !timing_is_of_others(timing)) || !cut_largest_number(pace, timing)) {
        if (!can_halve)
            return false;
        pace->light_size = timing->size / 2;
    }
    /* One very slow input must not use up the time of all the lighter ones. */
    if (!pace->has_lightened)
        pace->spent_ms = fmin(pace->spent_ms, SLOW_INPUTS_MS);
    pace->has_lightened = true;
    pace->slow_ms = SLOW_INPUTS_MS - MORE_SLOW_INPUTS_MS;
    return true;
}

bool pace_record(Pace *pace, const InputTiming *timing, TrialStatus status) {
    if (stress_oracle(pace->job) == ORACLE_REFERENCE) {
        if (pace->has_challenges && timing_is_heavy(timing))
            pace->spent_ms += timing->total_ms;
        return false;
    }
    pace->spent_ms += fmax(0, timing->total_ms - FREE_MS);
    bool demoted = demote_slow_other(pace, timing);
    if (status == TRIAL_TOO_LARGE)
        return cut_largest_number(pace, timing) || halve_largest_size(pace, timing->size) ||
               demoted;
    if (status != TRIAL_JUDGED)
        return demoted;
    pace->answered_size = MAX(pace->answered_size, timing->size);
    bool regrown = regrow(pace);
    bool lightened = !demoted && lighten_usual_inputs(pace, timing);
    return demoted || regrown || lightened;
}

bool pace_is_out_of_time(const Pace *pace) {
    return pace->job->options.count == 0 && pace->spent_ms >= SEARCH_MS;
}
