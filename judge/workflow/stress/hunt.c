/* Workers screen a round of inputs in any order, under a reduced time limit. One thread then reads
 * the results in order and gives each suspect the whole procedure. So neither the number of workers
 * nor the reduced limit decides which input is the first to fail. */
#include "workflow/stress/hunt.h"

#include "base/locale.h"
#include "base/parallel.h"
#include "inputs/bias.h"

#include <math.h>
#include <stdatomic.h>
#include <sys/param.h>

enum {
    INPUTS_PER_WORKER = 64,    /* in a round */
    WEIGHT_OF_AN_INPUT = 2000, /* by default, a heavier input counts as several */
    COST_OF_A_STUCK_ORACLE = 100,
    PATIENCE = 100,          /* skipped inputs, before the hunt gives up */
    PATIENCE_PER_INPUT = 20, /* more, for each input that could be tried */
};

typedef enum SlotState {

    SLOT_PASSED,
    SLOT_SKIPPED,
    SLOT_OUTGROWN, /* too large for the --against file, which may well be a brute force */
    SLOT_SUSPECT,
    SLOT_ERROR
} SlotState;

typedef struct Slot {
    SlotState state;
    int size;
    int64_t cost;
    double time_ms;
    bool length_assumed;
    json_t *input; /* of a suspect */
    Error error;   /* why it was skipped, or what went wrong */
} Slot;

typedef struct Hunt {
    const Supply *supply;
    const Stress *stress;
    Trial *trials;
    Finding *finding;
    int64_t first; /* the number of the round's first input */
    int64_t spent;
    int largest_size;
    long time_ms; /* the reduced limit */
    double idle_ms;

    Slot *slots;
    size_t slot_count;
    atomic_size_t next_slot;
    atomic_bool halted; /* later slots cannot matter until an earlier one has been looked at */
} Hunt;

static bool is_outgrown(const Hunt *hunt, const Slot *slot, Verdict verdict) {
    return hunt->stress->against && slot->size > 1 &&
           (verdict == VERDICT_TLE || verdict == VERDICT_MLE);
}

static void screen(Hunt *hunt, Trial *trial, const json_t *input, Slot *slot) {
    AUTO_OUTCOME outcome = {0};
    bool answered = trial_screen(trial, RUNNER_SCREENING, input, hunt->time_ms, &outcome);
    slot->cost += (int64_t)node_weight(input) / WEIGHT_OF_AN_INPUT;
    if (answered && outcome.verdict == VERDICT_AC) {
        slot->state = SLOT_PASSED;
        slot->time_ms = outcome.time_ms;
        slot->length_assumed = outcome.length_assumed;
    } else if (!answered && trial->maybe_illegal && outcome.verdict != VERDICT_JE) {
        slot->state = SLOT_SKIPPED;
        slot->cost += outcome.verdict == VERDICT_TLE ? COST_OF_A_STUCK_ORACLE : 0;
        trial_blame_oracle(trial, input, &outcome, &slot->error);
    } else if (!answered && is_outgrown(hunt, slot, outcome.verdict)) {
        slot->state = SLOT_OUTGROWN;
    } else {
        slot->state = SLOT_SUSPECT;
        slot->input = json_incref((json_t *)input);
    }
}

static void work(void *context, int worker) {
    Hunt *hunt = context;
    Trial *trial = &hunt->trials[worker];
    while (!hunt->halted) {
        size_t place = hunt->next_slot++;
        if (place >= hunt->slot_count)
            return;
        Slot *slot = &hunt->slots[place];
        int64_t index = hunt->first + (int64_t)place;
        int size = 1 + (supply_size(hunt->supply, index) - 1) % hunt->largest_size;
        *slot = (Slot){.size = size, .cost = 1};
        AUTO_JSON *input = supply_input(hunt->supply, trial->referee, index, size, &slot->error);
        if (input)
            screen(hunt, trial, input, slot);
        else
            slot->state = slot->error.status == STATUS_BAD_INPUT ? SLOT_SKIPPED : SLOT_ERROR;
        if (slot->state >= SLOT_OUTGROWN || (slot->state == SLOT_SKIPPED && slot->cost > 1))
            hunt->halted = true;
    }
}

/* Leaves the slot a suspect only when the failure is real. */
static void confirm(Hunt *hunt, Slot *slot) {
    AUTO_JUDGED judged = {0};
    Ruling ruling = trial_confirm(&hunt->trials[0], slot->input, &judged, &slot->error);
    if (ruling != RULING_JUDGED) {
        slot->state = ruling == RULING_ILLEGAL ? SLOT_SKIPPED : SLOT_ERROR;
    } else if (judged.outcome.verdict == VERDICT_AC) {
        slot->state = SLOT_PASSED;
        slot->time_ms = judged.outcome.time_ms;
        /* Or every input that is this slow would be run twice. */
        hunt->time_ms = MAX(hunt->time_ms, (long)(2 * slot->time_ms));
    } else {
        finding_take(hunt->finding, slot->input, &judged);
    }
}

static bool count_slot(Hunt *hunt, const Slot *slot, Error *error) {
    Finding *finding = hunt->finding;
    if (slot->state == SLOT_ERROR) {
        *error = slot->error;
        return false;
    }
    hunt->first++;
    hunt->spent += slot->cost;
    if (slot->state == SLOT_OUTGROWN)
        finding->largest_size = hunt->largest_size = slot->size / 2;
    else if (slot->state != SLOT_SKIPPED)
        finding->tried++;
    else if (finding->skipped++ == 0)
        finding->skip_reason = xstrdup(error_message(&slot->error));
    if (slot->state == SLOT_PASSED)
        hunt->idle_ms = fmin(hunt->idle_ms, slot->time_ms);
    finding->length_assumed |= slot->length_assumed;
    return true;
}

static int64_t inputs_left(const Hunt *hunt) {
    const Finding *finding = hunt->finding;
    int64_t wasted = finding->tried == 0 ? hunt->spent : finding->skipped;
    if (finding->input || wasted >= PATIENCE + PATIENCE_PER_INPUT * finding->tried)
        return 0;
    if (hunt->stress->count > 0)
        return hunt->stress->count - finding->tried;
    return STRESS_DEFAULT_COUNT - hunt->spent;
}

static bool run_round(Hunt *hunt, int workers, Error *error) {
    hunt->slot_count = (size_t)MIN(inputs_left(hunt), workers * INPUTS_PER_WORKER);
    hunt->next_slot = 0;
    hunt->halted = false;
    parallel_run(workers, work, hunt);

    size_t filled = MIN(hunt->next_slot, hunt->slot_count);
    bool going = true;
    for (size_t i = 0; i < filled && going && inputs_left(hunt) > 0; i++) {
        if (hunt->slots[i].state == SLOT_SUSPECT)
            confirm(hunt, &hunt->slots[i]);
        going = count_slot(hunt, &hunt->slots[i], error);
        if (hunt->slots[i].state == SLOT_OUTGROWN)
            break; /* the rest were made at the old size */
    }
    for (size_t i = 0; i < filled; i++)
        json_decref(hunt->slots[i].input);
    return going;
}

bool hunt_run(const Supply *supply, Trial *trials, int workers, Finding *finding, double *idle_ms,
              Error *error) {
    AUTO_FREE Slot *slots = xcalloc((size_t)workers * INPUTS_PER_WORKER, sizeof(Slot));
    Hunt hunt = {supply, trials->stress, trials, finding, .idle_ms = INFINITY, .slots = slots};
    hunt.largest_size = MAX_INPUT_SIZE;
    hunt.time_ms = trial_reduced_time(trials, 0);
    while (inputs_left(&hunt) > 0) {
        trial_progress(trials, TR("Searching: %lld inputs tried", "찾는 중: 입력 %lld개 시도"),
                       (long long)finding->tried);
        if (!run_round(&hunt, workers, error))
            return false;
    }
    *idle_ms = isinf(hunt.idle_ms) ? 0 : hunt.idle_ms;
    if (finding->tried == 0)
        return fail_input(error, "none of the first %lld inputs could be used: %s",
                          "none of the first %lld inputs could be used: %s",
                          (long long)finding->skipped, finding->skip_reason);
    return true;
}
