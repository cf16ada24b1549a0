/* Workers screen a round of inputs in any order, under a reduced time limit. One thread then reads
 * the results in order and judges each suspected failure in full. So neither the number of workers
 * nor the reduced limit decides which input is the first to fail. */
#include "workflow/stress/search.h"

#include "base/parallel.h"
#include "inputs/bias.h"
#include "workflow/stress/pace.h"
#include "workflow/stress/repeats.h"

#include <math.h>
#include <stdatomic.h>
#include <sys/param.h>

enum {
    INPUTS_PER_WORKER = 64,            /* in a round */
    NODES_PER_EXTRA_INPUT = 2000,      /* by default, an input counts once more for each */
    MAX_EXTRA_INPUTS = 500,            /* so that one large input does not crowd out the largest */
    COST_OF_A_REFERENCE_TIMEOUT = 100, /* in inputs */

    /* The search gives up after so many unusable inputs. Other solutions get a longer run, because
     * they may fail on all the smallest inputs. */
    MAX_SKIPPED = 100,
    MAX_SKIPPED_BY_OTHERS = 300,
    MAX_SKIPPED_PER_TRIED = 20, /* more, for each input that could be tried */
    SKIPS_PER_TIMEOUT = 30,     /* what an input counts as when the others exceeded a limit */
    MIN_TRIED = 10,             /* fewer than this, among so many that were not, show nothing */
};

/* What came of one input of a round. */
typedef struct Screening {
    bool passed_over; /* it was not run, so only its cost is set */
    uint64_t hash;    /* of the input; 0 when none could be made */
    TrialStatus status;
    json_t *suspect; /* the input, while it may be a failure or an error */
    int64_t cost;    /* how many inputs it counts as */
    InputTiming timing;
    double time_ms; /* the solution's, if it passed */
    bool passed, length_assumed, other_crashed;
    Error error; /* why it was skipped, or what went wrong */
} Screening;

typedef struct FailureSearch {
    const InputSource *inputs;
    const StressJob *job;
    Trial *trials;
    Finding *finding;
    int64_t first;    /* the index of the round's first input */
    int64_t spent;    /* the cost of the inputs so far */
    int64_t timeouts; /* inputs on which the others exceeded a limit */
    int64_t passed_over;
    Pace pace;
    Repeats repeats;
    bool at_last_input; /* the largest, which a search that was cut short still tries */
    long time_ms;       /* the reduced limit */
    double baseline_ms;
    Error first_skip;

    Screening *screenings;
    size_t round_size;
    atomic_size_t next;
    _Atomic int64_t round_cost;
    atomic_bool halted; /* a result may change or end the search, so later inputs must wait */
} FailureSearch;

static void note_run(Screening *screening, const TrialRun *run) {
    timing_add_run(&screening->timing, run);
    screening->passed = screening->status == TRIAL_JUDGED && run->outcome.verdict == VERDICT_AC;
    screening->time_ms = run->outcome.time_ms;
    screening->length_assumed = screening->passed && run->expected && run->outcome.length_assumed;
    screening->other_crashed = vote_count_of(&run->vote, BALLOT_FAILED) > 0;
}

static void screen(FailureSearch *search, Trial *trial, const json_t *input, Screening *screening) {
    int64_t extra_inputs = (int64_t)node_weight(input) / NODES_PER_EXTRA_INPUT;
    screening->cost += MIN(extra_inputs, MAX_EXTRA_INPUTS);
    screening->timing = timing_new(input, screening->timing.size);
    screening->passed_over = pace_passes_over(&search->pace, &screening->timing);
    screening->hash = value_hash(input);
    if (screening->passed_over || repeats_is_settled(&search->repeats, screening->hash))
        return;
    AUTO_TRIAL_RUN run = {0};
    TrialStatus status = screening->status =
        trial_screen(trial, RUNNER_SCREENING, input, search->time_ms, &run, &screening->error);
    note_run(screening, &run);
    if (status == TRIAL_ILLEGAL && trial->reference && run.outcome.verdict == VERDICT_TLE)
        screening->cost += COST_OF_A_REFERENCE_TIMEOUT;
    if (status == TRIAL_ERROR || (status == TRIAL_JUDGED && !screening->passed))
        screening->suspect = json_incref((json_t *)input);
}

static int size_of_input(const FailureSearch *search, int64_t index) {
    if (search->at_last_input && !search->trials->reference)
        return search->pace.largest_size;
    return pace_size(&search->pace, input_source_size(search->inputs, index));
}

static bool ends_round(const FailureSearch *search, const Screening *screening) {
    return screening->suspect || screening->status >= TRIAL_TOO_LARGE ||
           (screening->status == TRIAL_ILLEGAL && screening->cost > 1) ||
           (!search->trials->reference && timing_is_slow(&screening->timing));
}

static void screen_some(void *context, int worker) {
    FailureSearch *search = context;
    Trial *trial = &search->trials[worker];
    while (!search->halted) {
        size_t place = search->next++;
        if (place >= search->round_size)
            return;
        Screening *screening = &search->screenings[place];
        int64_t index = search->first + (int64_t)place;
        int size = size_of_input(search, index);
        *screening = (Screening){.timing.size = size, .cost = 1};
        pace_poll(&search->pace, index, &trial->poll);
        AUTO_JSON *input =
            input_source_make(search->inputs, trial->referee, index, size, &screening->error);
        if (input)
            screen(search, trial, input, screening);
        else
            screening->status =
                screening->error.status == STATUS_BAD_INPUT ? TRIAL_ILLEGAL : TRIAL_ERROR;
        if (ends_round(search, screening))
            search->halted = true;
        search->round_cost += screening->cost;
        int64_t spent = search->spent + atomic_load(&search->round_cost);
        if (search->job->options.count == 0 && spent >= STRESS_DEFAULT_COUNT)
            search->halted = true;
    }
}

static void confirm(FailureSearch *search, Screening *screening) {
    AUTO_TRIAL_RUN run = {0};
    screening->status =
        trial_confirm(&search->trials[0], screening->suspect, &run, &screening->error);
    note_run(screening, &run);
    if (screening->status != TRIAL_JUDGED)
        return;
    if (screening->passed) {
        /* Raises the reduced limit, or every input this slow would be run twice. */
        search->time_ms = MAX(search->time_ms, (long)(2 * screening->time_ms));
    } else if (run.outcome.verdict == VERDICT_CE) {
        search->finding->compile_error = json_incref(run.outcome.reason);
        search->finding->failed_to_load = true;
    } else {
        finding_set_counterexample(search->finding, screening->suspect, &run);
    }
}

static void count_unusable(FailureSearch *search, const Screening *screening, bool was_cut) {
    Finding *finding = search->finding;
    search->timeouts += screening->status == TRIAL_TOO_LARGE;
    if (finding->skipped == 0)
        search->first_skip = screening->error;
    if (was_cut)
        return;
    finding->skipped++;
    finding->too_large += screening->status == TRIAL_TOO_LARGE;
    finding->crashes += screening->other_crashed;
}

static bool is_repeat(const FailureSearch *search, const Screening *screening) {
    return screening->hash != 0 && repeats_is_settled(&search->repeats, screening->hash);
}

static void note_cuts(FailureSearch *search, const Pace *before, const InputTiming *timing) {
    bool cuts_number = search->pace.largest_number < before->largest_number;
    if (cuts_number)
        search->finding->is_slow_on_numbers = !timing_is_of_others(timing);
    if (search->pace.largest_size < before->largest_size ||
        (cuts_number && timing_is_of_others(timing)))
        search->finding->slow_other = timing->slowest_other;
}

/* False when the rest of the round was made at a pace that no longer holds. */
static bool count_screening(FailureSearch *search, const Screening *screening) {
    search->first++;
    search->spent += screening->cost;
    search->passed_over += screening->passed_over;
    if (screening->passed_over)
        return true;
    if (is_repeat(search, screening)) {
        search->finding->tried++;
        return true;
    }
    Pace before = search->pace;
    bool changes_pace = pace_record(&search->pace, &screening->timing, screening->status);
    bool was_cut = search->pace.largest_size < before.largest_size ||
                   search->pace.largest_number < before.largest_number;
    note_cuts(search, &before, &screening->timing);
    if (screening->status == TRIAL_JUDGED)
        search->finding->tried++;
    else
        count_unusable(search, screening, was_cut);
    if (screening->passed) {
        search->baseline_ms = fmin(search->baseline_ms, screening->time_ms);
        repeats_record_pass(&search->repeats, screening->hash, timing_is_heavy(&screening->timing));
    }
    search->finding->length_assumed |= screening->length_assumed;
    return !changes_pace;
}

static bool gives_up(const FailureSearch *search) {
    const Finding *finding = search->finding;
    int64_t wasted = finding->tried == 0 ? search->spent : finding->skipped + search->passed_over;
    int64_t allowed = search->trials->reference ? MAX_SKIPPED : MAX_SKIPPED_BY_OTHERS;
    return wasted + SKIPS_PER_TIMEOUT * search->timeouts >=
           allowed + MAX_SKIPPED_PER_TRIED * finding->tried;
}

static int64_t inputs_left(const FailureSearch *search) {
    const Finding *finding = search->finding;
    if (finding->input || finding->compile_error || gives_up(search))
        return 0;
    if (search->job->options.count > 0)
        return search->job->options.count - finding->tried;
    if (pace_is_out_of_time(&search->pace) && !search->at_last_input)
        return 0;
    return STRESS_DEFAULT_COUNT - search->spent;
}

static bool run_round(FailureSearch *search, int workers, Error *error) {
    search->round_size = (size_t)MIN(inputs_left(search), workers * INPUTS_PER_WORKER);
    search->next = 0;
    search->round_cost = 0;
    search->halted = false;
    parallel_run(workers, screen_some, search);

    size_t filled = MIN(search->next, search->round_size);
    bool ok = true;
    for (size_t i = 0; i < filled && inputs_left(search) > 0; i++) {
        Screening *screening = &search->screenings[i];
        if (screening->suspect && !is_repeat(search, screening))
            confirm(search, screening);
        ok = screening->status != TRIAL_ERROR || is_repeat(search, screening);
        if (!ok)
            *error = screening->error;
        if (!ok || search->finding->compile_error || !count_screening(search, screening))
            break;
    }
    for (size_t i = 0; i < filled; i++)
        json_decref(search->screenings[i].suspect);
    return ok;
}

/* Heavy inputs may use up the default count, and slow programs the time, before the largest input
 * is due. The search then skips to that one. */
static void save_room_for_largest(FailureSearch *search) {
    Finding *finding = search->finding;
    if (search->job->options.count > 0 || search->at_last_input || finding->tried == 0 ||
        finding->input || inputs_left(search) > 0)
        return;
    finding->out_of_time = search->spent < STRESS_DEFAULT_COUNT && !gives_up(search);
    int64_t largest = schedule_largest(&search->inputs->schedule);
    bool was_slow = finding->out_of_time || search->pace.light_size < MAX_INPUT_SIZE;
    if (search->first > largest && (largest >= 0 || !was_slow))
        return;
    search->first = MAX(search->first, largest);
    search->spent = STRESS_DEFAULT_COUNT - 1;
    search->at_last_input = true;
}

static bool run_rounds(FailureSearch *search, int workers, Error *error) {
    while (inputs_left(search) > 0) {
        stress_notify(search->job,
                      (StressProgress){STRESS_SEARCHING, .tried = search->finding->tried});
        if (!run_round(search, workers, error))
            return false;
        save_room_for_largest(search);
    }
    return true;
}

/* A few usable inputs among hundreds are no ground for saying that nothing was found. */
static bool check_enough_tried(const FailureSearch *search, Error *error) {
    const Finding *finding = search->finding;
    bool too_few = finding->oracle == ORACLE_OTHERS && finding->tried < MIN_TRIED &&
                   finding->skipped > finding->tried &&
                   (gives_up(search) || pace_is_out_of_time(&search->pace));
    if (finding->input || finding->compile_error || (finding->tried > 0 && !too_few))
        return true;
    long long tried = finding->tried, made = search->first;
    *error = search->first_skip;
    if (finding->crashes > 0 && search->job->other_count == 1)
        fail_within(error,
                    "--against needs a solution that works; swap the two files to shrink "
                    "this failure",
                    "--against에는 제대로 동작하는 풀이가 필요합니다(이 실패의 입력을 줄이려면 두 "
                    "파일을 서로 바꾸세요)");
    if (tried > 0)
        return fail_within(error, "only %lld of the first %lld inputs could be used",
                           "처음 만든 입력 %2$lld개 중 %1$lld개만 쓸 수 있습니다", tried, made);
    return fail_within(error, "none of the first %lld inputs could be used",
                       "처음 만든 입력 %lld개를 하나도 쓸 수 없습니다", made);
}

bool search_run(const InputSource *inputs, Trial *trials, int workers, Finding *finding,
                double *baseline_ms, Error *error) {
    AUTO_FREE Screening *screenings =
        xcalloc((size_t)workers * INPUTS_PER_WORKER, sizeof(Screening));
    FailureSearch search = {
        inputs, trials->job, trials, finding, .baseline_ms = INFINITY, .screenings = screenings};
    search.pace = pace_new(search.job, inputs->schedule.usual_size);
    search.time_ms = trial_reduced_time(trials, 0);
    search.repeats = repeats_new(search.job->other_count);
    bool ok = run_rounds(&search, workers, error);
    repeats_free(&search.repeats);
    if (!ok)
        return false;
    *baseline_ms = isinf(search.baseline_ms) ? 0 : search.baseline_ms;
    if (search.pace.largest_size < MAX_INPUT_SIZE)
        finding->largest_size = search.pace.largest_size;
    if (search.passed_over > 0)
        finding->largest_number = search.pace.largest_number;
    if (finding->skipped > 0)
        finding->skip_reason = reason_of_error(&search.first_skip);
    return check_enough_tried(&search, error);
}
