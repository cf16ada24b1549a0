#include "inputs/construct/span.h"
#include "inputs/infer/landmark.h"
#include "inputs/infer/steps.h"

#include <math.h>

enum {
    MIN_GUESSED_BOUND = 10,
    UNBOUNDED_FACTOR = 10, /* where the whole statement was read, and gives no bound */
    MAX_CODE = 9,          /* a few small values that keep repeating are codes */
    REPEATS_OF_A_CODE = 3,
    MAX_WIDENED = INT32_MAX / UNBOUNDED_FACTOR - 1,
};

static bool lacks_an_end(const Draft *draft, Site site) {
    const Interval *range = &draft_rule(draft, site)->range;
    return !draft_is_spoken_for(draft, site) &&
           (interval_lacks_low(range) || interval_lacks_high(range));
}

/* How far the examples stay below the bound, as a share of it. Over 1 when they pass it. */
static double slack_under(const Draft *draft, Site site, const Landmark *landmark, int offset) {
    double slack = 0, total = 0;
    for (size_t i = 0; i < json_array_size(draft->trees); i++) {
        AUTO_JSON *cells = site_nodes(json_array_get(draft->trees, i), site);
        double bound = (double)landmark_value(draft, landmark, i) + offset;
        double greatest = (double)nodes_span(cells).high;
        if (greatest > bound)
            return INFINITY;
        slack += json_array_size(cells) > 0 ? bound - greatest : 0;
        total += bound;
    }
    return total > 0 ? slack / total : INFINITY;
}

static bool sets_a_length(const Draft *draft, size_t parameter) {
    Dependencies uses = {0};
    for (size_t i = 0; i < draft->signature->count; i++)
        for (const Constraint *rule = &draft->constraints.parameters[i]; rule; rule = rule->items)
            interval_dependencies(&rule->length, &uses);
    return uses.values >> parameter & 1;
}

/* The landmark that the values come closest to without passing it, as positions do to a length. */
static bool bound_by_landmark(Draft *draft, Site site, const json_t *low) {
    Landmarks landmarks;
    landmarks_list(draft, &landmarks);
    AUTO_JSON *high = NULL;
    double least = 0.5;
    for (size_t i = 0; i < 2 * landmarks.count; i++) {
        const Landmark *landmark = &landmarks.items[i / 2];
        int offset = -(int)(i % 2);
        bool is_scalar = draft_is_integer(draft, landmark->site);
        double slack = slack_under(draft, site, landmark, offset);
        if (slack >= least || (site.level == 0 && is_scalar))
            continue;
        least = slack;
        json_decref(high);
        high = landmark_bound(landmark, offset);
    }
    if (high && least == 0 && site.level == 0 && json_array_size(draft->trees) > 1)
        return draft_offer_key(draft, site, "range", json_incref(high));
    return high && draft_offer_key(draft, site, "range", json_pack("[OO]", low, high));
}

static bool are_codes(const json_t *cells) {
    Span seen = nodes_span(cells);
    return seen.low >= -1 && seen.high <= MAX_CODE &&
           (int64_t)json_array_size(cells) >= REPEATS_OF_A_CODE * span_count(seen);
}

/* Widens what the examples have, without adding a sign or a zero that they lack. */
static Span guess_span(const Draft *draft, Site site, const json_t *cells) {
    Span seen = json_array_size(cells) > 0 ? nodes_span(cells) : (Span){1, 1};
    Span guess = {MIN(seen.low, 1), seen.high};
    bool is_free = !draft->is_blind && !draft_has_unread_about(draft, site.parameter);
    if (are_codes(cells) || (site.level == 2 && !is_free))
        return guess;
    int64_t factor = is_free ? UNBOUNDED_FACTOR : 2;
    if (seen.high > 1 && seen.high < MAX_WIDENED)
        guess.high = MAX(factor * seen.high, MIN_GUESSED_BOUND);
    if (seen.low < 0 && seen.low > -MAX_WIDENED)
        guess.low = MIN(factor * seen.low, -MIN_GUESSED_BOUND);
    return narrow_by_unread(draft, site.parameter, seen, guess);
}

static void complete_integers(Draft *draft, Site site) {
    AUTO_JSON *cells = site_nodes_of_all(draft->trees, site);
    const Interval *stated = &draft_rule(draft, site)->range;
    Span guess = guess_span(draft, site, cells);
    bool lacks_high = interval_lacks_high(stated);
    AUTO_JSON *low =
        interval_lacks_low(stated) ? json_integer(guess.low) : bound_to_json(&stated->low);
    AUTO_JSON *high = lacks_high ? json_integer(guess.high) : bound_to_json(&stated->high);
    bool is_grid = site.level == 2 && site.width == 0;
    bool may_be_positions =
        guess.low >= 0 && !is_grid && (site.level > 0 || !sets_a_length(draft, site.parameter));
    if (lacks_high && may_be_positions && bound_by_landmark(draft, site, low))
        return;
    if (draft_offer_key(draft, site, "range", json_pack("[OO]", low, high)) && lacks_high) {
        draft->guessed_values |= PARAMETER_BIT(site.parameter);
        if (site.level == 0 && sets_a_length(draft, site.parameter))
            draft->guessed_lengths |= PARAMETER_BIT(site.parameter);
    }
}

static void complete_reals(Draft *draft, Site site) {
    AUTO_JSON *cells = site_nodes_of_all(draft->trees, site);
    double low = 0, high = 1;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        low = fmin(low, floor(json_real_value(json_array_get(cells, i))));
        high = fmax(high, ceil(json_real_value(json_array_get(cells, i))));
    }
    if (draft_offer_key(draft, site, "range", json_pack("[ff]", low, high)))
        draft->guessed_values |= PARAMETER_BIT(site.parameter);
}

static bool offer_multiple(Draft *draft, Site site, int step, int remainder) {
    json_t *edit = draft_edit(draft);
    json_object_update_new(edit_rule(edit, site),
                           json_pack("{si si}", "multiple_of", step, "remainder", remainder));
    return draft_offer(draft, edit);
}

/* Round, even and odd numbers are too common in examples to count without a word for them. */
static void keep_multiples(Draft *draft, Site site) {
    static const struct {
        Topic topic;
        int step, remainder;
    } STEPS[] = {{TOPIC_MULTIPLE, 1000, 0},
                 {TOPIC_MULTIPLE, 100, 0},
                 {TOPIC_MULTIPLE, 10, 0},
                 {TOPIC_PARITY, 2, 0},
                 {TOPIC_PARITY, 2, 1}};
    for (size_t i = 0; i < COUNT_OF(STEPS) && !draft_rule(draft, site)->range.multiple_of; i++)
        if (phrasing_suspicion(draft->phrasing, PARAMETER_BIT(site.parameter), STEPS[i].topic) ==
            SUSPICION_HIGH)
            offer_multiple(draft, site, STEPS[i].step, STEPS[i].remainder);
}

static void split_unbounded_columns(Draft *draft, size_t parameter) {
    Site cells = {parameter, .level = draft->signature->parameters[parameter].type.depth};
    if (draft_width(draft, parameter) < 2 || !draft_is_integer(draft, cells) ||
        !lacks_an_end(draft, cells))
        return;
    json_t *edit = draft_edit(draft);
    edit_split_columns(draft, edit, parameter);
    draft_offer(draft, edit);
}

void infer_numbers(Draft *draft) {
    for (size_t i = 0; i < draft->signature->count; i++)
        split_unbounded_columns(draft, i);
    for (Site site = SITE_START; draft_next_scalars(draft, &site);) {
        bool is_real = draft_type(draft, site).scalar == SCALAR_DOUBLE;
        if (is_real && !draft_rule(draft, site)->range.present && !draft_is_spoken_for(draft, site))
            complete_reals(draft, site);
        if (!draft_is_integer(draft, site))
            continue;
        if (lacks_an_end(draft, site))
            complete_integers(draft, site);
        keep_multiples(draft, site);
    }
}
