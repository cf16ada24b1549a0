#include "import/rules/settle.h"

#include "import/rules/build.h"
#include "inputs/construct/construct.h"
#include "inputs/random.h"
#include "problem/value.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Each trial checks all examples. Their values may add up to this over all trials. */
    MAX_CHECKED_ITEMS = 20 * 1000 * 1000,
    MAX_GENERATION_TRIALS = 6,
    TRIAL_DRAWS = 4,
    MAX_TRIAL_VALUES = 4096,
    MAX_TRIAL_STEPS = 8192,
    TRIAL_SPREAD = 3, /* how far above its least a length may be */
    TRIAL_REDRAWS = 4,
};

/* Makes inputs near the smallest, which keeps a trial quick. */
typedef struct SmallChooser {
    Chooser chooser;
    Random random;
} SmallChooser;

static int64_t choose_small(Chooser *chooser, const Choice *choice) {
    Span span = choice->allowed;
    if (choice->kind == CHOICE_LENGTH && span.low < span.high - TRIAL_SPREAD)
        span.high = span.low + TRIAL_SPREAD;
    return random_between(&((SmallChooser *)chooser)->random, span.low, span.high);
}

static bool can_generate(const Signature *signature, const Constraints *constraints) {
    SmallChooser small = {{choose_small, .redraws = TRIAL_REDRAWS}, random_at(1, 0)};
    ConstructRequest request = {signature,
                                constraints,
                                .size_chooser = &small.chooser,
                                .max_values = MAX_TRIAL_VALUES,
                                .assumes_bounds = true,
                                .max_steps = MAX_TRIAL_STEPS};
    for (size_t i = 0; i < signature->count; i++)
        request.choosers[i] = &small.chooser;
    Error error;
    for (int draw = 0; draw < TRIAL_DRAWS; draw++) {
        AUTO_JSON *input = construct_input(&request, &error);
        if (input)
            return true;
    }
    return false;
}

/* Whether even the smallest input may be too large for a trial, whose failure then says nothing. */
static bool may_be_large(const Reading *reading) {
    long double values = 1;
    for (const Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++)
        if (!fact->dropped && (fact->kind == FACT_AT_LEAST || fact->kind == FACT_EQUAL) &&
            (fact->referent.aspect == ASPECT_LENGTH || fact->referent.depth == 0))
            values *= fmaxl(fact->amount.number, 1);
    return values > MAX_TRIAL_VALUES;
}

static bool is_sound(const Reading *reading, const json_t *built, bool generates) {
    const Signature *signature = reading->signature;
    AUTO_FREE Constraints *constraints = xcalloc(1, sizeof *constraints);
    Error error;
    bool sound = constraints_read_object(constraints, signature, built, &error);
    for (size_t i = 0; sound && i < json_array_size(reading->examples); i++)
        sound =
            constraints_check(constraints, signature, json_array_get(reading->examples, i), &error);
    sound = sound && (!generates || can_generate(signature, constraints) || may_be_large(reading));
    constraints_free(constraints);
    return sound;
}

static bool holds(Reading *reading, bool generates) {
    AUTO_JSON *built = build_constraints(reading, true);
    return is_sound(reading, built, generates);
}

/* Facts are tried from the plainest, so that a doubtful one does not push out a sure one. */
enum { RANK_HIGH, RANK_LOW, RANK_NAMED, RANK_OTHER, RANK_GRAPH, RANK_COUNT };

static int rank(const Fact *fact) {
    if (fact->kind > FACT_EQUAL)
        return fact->kind == FACT_GRAPH ? RANK_GRAPH : RANK_OTHER;
    if (fact->amount.kind != AMOUNT_NUMBER)
        return RANK_NAMED;
    return fact->kind == FACT_AT_LEAST ? RANK_LOW : RANK_HIGH;
}

static void drop_from_rank(Reading *reading, int lowest) {
    for (size_t i = 0; i < reading->fact_count; i++)
        reading->facts[i].dropped |= rank(&reading->facts[i]) >= lowest;
}

static void keep_one_by_one(Reading *reading) {
    size_t trials = MAX_CHECKED_ITEMS / (extent_items(value_extent(reading->examples)) + 1);
    drop_from_rank(reading, RANK_HIGH);
    for (int turn = 0; turn < RANK_COUNT; turn++)
        for (size_t i = 0; i < reading->fact_count && trials > 0; i++) {
            Fact *fact = &reading->facts[i];
            if (rank(fact) != turn)
                continue;
            trials--;
            fact->dropped = false;
            fact->dropped = !holds(reading, false);
        }
}

/* Looks for the one fact that is in the way, and failing that gives up whole ranks. */
static void make_generable(Reading *reading) {
    int trials = 0;
    for (int turn = RANK_GRAPH; turn >= RANK_NAMED; turn--)
        for (size_t i = reading->fact_count; i-- > 0 && trials < MAX_GENERATION_TRIALS;) {
            Fact *fact = &reading->facts[i];
            if (fact->dropped || rank(fact) != turn)
                continue;
            trials++;
            fact->dropped = true;
            if (holds(reading, true))
                return;
            fact->dropped = false;
        }
    for (int lowest = RANK_OTHER; lowest >= RANK_HIGH; lowest--) {
        drop_from_rank(reading, lowest);
        if (holds(reading, true))
            return;
    }
}

static bool mark_unread(Reading *reading) {
    bool any = reading->cut_off;
    for (const Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++)
        if (fact->sentence != NOWHERE && (fact->dropped || !fact->expressed))
            reading->sentences[fact->sentence].unread = true;
    for (size_t i = 0; i < reading->sentence_count; i++)
        any = any || reading->sentences[i].unread;
    return any;
}

/* An unread sentence may be what bounds an open end, so the examples are then the better guide. */
static bool keeps_open_ends(Reading *reading) {
    AUTO_JSON *open = build_constraints(reading, true);
    if (!mark_unread(reading))
        return true;
    AUTO_JSON *closed = build_constraints(reading, false);
    return json_equal(open, closed) || !is_sound(reading, closed, true);
}

json_t *settle_constraints(Reading *reading) {
    if (!holds(reading, true)) {
        if (!holds(reading, false))
            keep_one_by_one(reading);
        if (!holds(reading, true))
            make_generable(reading);
    }
    bool open_ended = keeps_open_ends(reading);
    reading->is_final = true;
    json_t *built = build_constraints(reading, open_ended);
    mark_unread(reading);
    return built;
}
