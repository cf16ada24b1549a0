#include "inputs/axis.h"
#include "inputs/infer/landmark.h"
#include "inputs/infer/reach.h"
#include "inputs/infer/steps.h"

#include <string.h>
#include <sys/param.h>

enum {
    MIN_GUESSED_LENGTH = 12, /* a guessed upper bound is at least this */
    MAX_FIXED_LENGTH = 8,
    MIN_ROWS = 3,          /* of one length, before that is more than chance */
    MAX_GRID_LETTERS = 12, /* words with more different letters are no map */
};

/* What the examples show of the lengths at one site. */
typedef struct SeenLengths {
    Site site;
    Span span;
    size_t count;    /* of arrays or strings */
    bool is_uniform; /* within each example they are equally long */
    bool is_gap;     /* no upper bound is stated */
} SeenLengths;

static int64_t length_in(const Draft *draft, Site site, size_t example) {
    AUTO_JSON *nodes = site_nodes(json_array_get(draft->trees, example), site);
    Span span = nodes_span(nodes);
    return span.low == span.high ? span.low : -1;
}

static SeenLengths see_lengths(const Draft *draft, Site site) {
    AUTO_JSON *nodes = site_nodes_of_all(draft->trees, site);
    SeenLengths seen = {site, nodes_span(nodes), json_array_size(nodes), .is_uniform = true,
                        interval_lacks_high(&draft_rule(draft, site)->length)};
    for (size_t i = 0; i < json_array_size(draft->trees); i++)
        seen.is_uniform &= length_in(draft, site, i) >= 0;
    if (seen.count == 0)
        seen.span = (Span){1, 1};
    return seen;
}

static bool is_letters(const Draft *draft, Site site) {
    Type type = draft_type(draft, site);
    return type.depth == 0 && type.scalar == SCALAR_STRING;
}

/* Whether the strings are the rows of a map, and not words that happen to be equally long. */
static bool is_map(const Draft *draft, const SeenLengths *seen) {
    const Constraint *rule = draft_rule(draft, seen->site);
    return seen->site.level > 0 && rule->alphabet && rule->alphabet_size <= MAX_GRID_LETTERS &&
           seen->count >= MIN_ROWS && seen->span.high > 1;
}

static bool has_same_bounds(const Draft *draft, Site site, Site other) {
    const Interval *own = &draft_rule(draft, site)->length;
    const Interval *others = &draft_rule(draft, other)->length;
    if (others->low.kind == BOUND_SIZE)
        others = &draft->constraints.sizes[others->low.index].interval;
    return own->present && others->present && bound_is_same(&own->low, &others->low) &&
           bound_is_same(&own->high, &others->high);
}

/* The bounds that were stated for the length go on holding for what it is tied to. */
static bool offer_tie(Draft *draft, Site site, const Landmark *landmark, int offset, Topic topic) {
    const Interval *stated = &draft_rule(draft, site)->length;
    json_t *edit = draft_edit(draft), *bound = landmark_bound(landmark, offset);
    if (stated->present && landmark->site.level == 0) {
        json_t *require = json_object_get(edit, "require");
        const char *text = json_string_value(bound);
        json_array_append_new(require,
                              json_sprintf("%s >= %lld", text, (long long)stated->low.integer));
        json_array_append_new(require,
                              json_sprintf("%s <= %lld", text, (long long)stated->high.integer));
    }
    edit_bounds(edit, site, "length", bound);
    return reach_offer(draft, edit, site.parameter, topic);
}

static bool follows(const Draft *draft, Site site, const Landmark *landmark, int offset) {
    for (size_t i = 0; i < json_array_size(draft->trees); i++)
        if (length_in(draft, site, i) - offset != landmark_value(draft, landmark, i))
            return false;
    return true;
}

static Strength strength_of_tie(const Draft *draft, const SeenLengths *seen,
                                const Landmark *landmark, int offset) {
    bool varies = seen->span.low < seen->span.high;
    bool is_square = landmark->parameter == seen->site.parameter;
    bool is_count = draft_is_integer(draft, landmark->site);
    bool is_alike = is_letters(draft, landmark->site) == is_letters(draft, seen->site) &&
                    landmark->site.level == seen->site.level;
    if (is_square)
        return varies || (seen->span.low >= MIN_ROWS && !is_letters(draft, seen->site))
                   ? STRENGTH_FAIR
                   : STRENGTH_WEAK;
    bool is_product = seen->site.level != landmark->site.level &&
                      draft->signature->parameters[landmark->parameter].type.depth == 2 &&
                      draft->signature->parameters[seen->site.parameter].type.depth == 2;
    if (!is_count && !is_alike && !(is_product && varies))
        return STRENGTH_WEAK;
    if (offset != 0)
        return varies ? STRENGTH_FAIR : STRENGTH_WEAK;
    if (varies || (seen->span.low >= MIN_ROWS && !is_letters(draft, seen->site) &&
                   has_same_bounds(draft, seen->site, landmark->site)))
        return STRENGTH_STRONG;
    return STRENGTH_FAIR;
}

static bool may_follow(const Draft *draft, const SeenLengths *seen, const Landmark *landmark) {
    if (landmark->parameter == seen->site.parameter && landmark->site.level >= seen->site.level)
        return false;
    if (landmark->site.level > 0 && draft_rule(draft, seen->site)->length.present)
        return has_same_bounds(draft, seen->site, landmark->site);
    const Interval *length = &draft_rule(draft, landmark->site)->length;
    Dependencies uses = {0};
    interval_dependencies(length, &uses);
    if ((length->present && interval_is_fixed(*length)) || uses.lengths >> seen->site.parameter & 1)
        return false;
    return landmark->is_bounded || (seen->is_gap && draft_is_integer(draft, landmark->site));
}

/* A length that has bounds of its own needs more than a coincidence to be tied. */
static bool is_telling(const Draft *draft, const SeenLengths *seen, const Landmark *landmark,
                       int offset) {
    bool varies = seen->span.low < seen->span.high;
    if (offset != 0 && landmark->site.level + seen->site.level > 0)
        return false;
    if (seen->is_gap)
        return varies || offset == 0 || seen->span.low >= MIN_ROWS;
    if (offset != 0)
        return varies && (json_array_size(draft->trees) > 2 ||
                          phrasing_suspicion(draft->phrasing, PARAMETER_BIT(seen->site.parameter),
                                             TOPIC_SAME_LENGTH) == SUSPICION_HIGH);
    return varies || !draft_is_integer(draft, landmark->site);
}

static bool tie_to_landmark(Draft *draft, const SeenLengths *seen) {
    static const int OFFSETS[] = {0, -1, 1};
    Landmarks landmarks;
    landmarks_list(draft, &landmarks);
    for (size_t i = 0; i < COUNT_OF(OFFSETS) * landmarks.count; i++) {
        const Landmark *landmark = &landmarks.items[i % landmarks.count];
        int offset = OFFSETS[i / landmarks.count];
        bool is_square = landmark->parameter == seen->site.parameter;
        if (!is_telling(draft, seen, landmark, offset) || !may_follow(draft, seen, landmark) ||
            !follows(draft, seen->site, landmark, offset))
            continue;
        Observation tie = {strength_of_tie(draft, seen, landmark, offset),
                           is_square ? TOPIC_SQUARE : TOPIC_SAME_LENGTH,
                           PARAMETER_BIT(seen->site.parameter), seen->is_gap};
        if (draft_believes(draft, tie) && offer_tie(draft, seen->site, landmark, offset, tie.topic))
            return true;
    }
    return false;
}

static bool fix_length(Draft *draft, const SeenLengths *seen) {
    Observation fixed = {seen->count >= MIN_ROWS ? STRENGTH_FAIR : STRENGTH_WEAK, TOPIC_FORM,
                         PARAMETER_BIT(seen->site.parameter), .fills_gap = true};
    bool is_plausible = seen->span.high <= MAX_FIXED_LENGTH || seen->count >= MIN_ROWS;
    if (seen->site.level == 0 && !is_letters(draft, seen->site))
        is_plausible = seen->count > (seen->span.high > MIN_ROWS ? MIN_ROWS : 1);
    return seen->is_gap && is_plausible && seen->span.low == seen->span.high &&
           draft_believes(draft, fixed) &&
           draft_offer_key(draft, seen->site, "length", json_integer(seen->span.low));
}

/* A new pair: the bounds that are stated, with guesses for the others. */
static json_t *completed_bounds(Draft *draft, const SeenLengths *seen) {
    const Interval *stated = &draft_rule(draft, seen->site)->length;
    Span guess = {MIN(seen->span.low, 1), MAX(2 * seen->span.high, MIN_GUESSED_LENGTH)};
    guess = narrow_by_unread(draft, seen->site.parameter, seen->span, guess);
    if (seen->is_gap)
        draft->guessed_lengths |= PARAMETER_BIT(seen->site.parameter);
    return json_pack("[oo]",
                     stated->present ? bound_to_json(&stated->low) : json_integer(guess.low),
                     seen->is_gap ? json_integer(guess.high) : bound_to_json(&stated->high));
}

/* Gives the rows, or the strings, of one input a single length. */
static bool tie_to_new_size(Draft *draft, const SeenLengths *seen) {
    bool has_many = seen->count >= json_array_size(draft->trees) + MIN_ROWS;
    Observation even = {has_many ? STRENGTH_FAIR : STRENGTH_WEAK, TOPIC_SAME_LENGTH,
                        PARAMETER_BIT(seen->site.parameter), seen->is_gap};
    if (!is_letters(draft, seen->site) || is_map(draft, seen) ||
        (has_many && seen->span.low < seen->span.high))
        even.strength = STRENGTH_STRONG;
    if (!draft_believes(draft, even))
        return false;
    json_t *edit = draft_edit(draft), *sizes = json_object_get(edit, "sizes");
    json_t *name = json_sprintf("_width%zu", json_object_size(sizes));
    json_object_set_new(sizes, json_string_value(name), completed_bounds(draft, seen));
    edit_bounds(edit, seen->site, "length", name);
    return draft_offer(draft, edit);
}

static bool make_triangle(Draft *draft, const SeenLengths *seen) {
    return seen->site.level == 1 && seen->is_gap && seen->span.high >= MIN_ROWS &&
           draft_offer_key(draft, seen->site, "length", json_string("index + 1"));
}

static bool needs_no_length(const Draft *draft, Site site) {
    const Constraint *rule = draft_rule(draft, site);
    if (rule->pattern)
        return !strpbrk(rule->pattern->text, "*+") && !strstr(rule->pattern->text, ",}");
    return site.level > 0 ? draft_is_spoken_for(draft, site)
                          : rule->one_of || rule->one_of_parameter.present;
}

/* Whether the length is free to take a shape: it names nothing, and is not fixed. */
static bool is_loose(const Constraint *rule) {
    const Interval *length = &rule->length;
    return !length->present || (length->low.kind == BOUND_NUMBER &&
                                length->high.kind == BOUND_NUMBER && !interval_is_fixed(*length));
}

/* Pairs and triples are as long as some other number only by chance, unless they form a square. */
static bool is_tuple(const Draft *draft, const SeenLengths *seen) {
    Landmark rows = {.site = {seen->site.parameter, .level = 0}};
    return seen->is_gap && seen->span.low == seen->span.high && seen->span.high <= MIN_ROWS &&
           !is_letters(draft, seen->site) && !follows(draft, seen->site, &rows, 0);
}

static bool give_shape(Draft *draft, const SeenLengths *seen) {
    if (!seen->is_uniform)
        return make_triangle(draft, seen);
    if (seen->site.level == 0)
        return tie_to_landmark(draft, seen) || fix_length(draft, seen);
    if (is_tuple(draft, seen))
        return draft_offer_key(draft, seen->site, "length", json_integer(seen->span.low));
    return tie_to_landmark(draft, seen) || fix_length(draft, seen) || tie_to_new_size(draft, seen);
}

static void keep_parity(Draft *draft, Site site) {
    const Interval *length = &draft_rule(draft, site)->length;
    if (length->multiple_of || !is_loose(draft_rule(draft, site)) ||
        phrasing_suspicion(draft->phrasing, PARAMETER_BIT(site.parameter), TOPIC_PARITY) <
            SUSPICION_HIGH ||
        !draft->is_cautious)
        return;
    json_t *rule = json_pack("{s[oo] si sI}", "range", bound_to_json(&length->low),
                             bound_to_json(&length->high), "multiple_of", 2, "remainder",
                             (json_int_t)length_in(draft, site, 0) % 2);
    json_t *edit = draft_edit(draft);
    json_object_set_new(edit_rule(edit, site), "length", rule);
    draft_offer(draft, edit);
}

static void complete_length(Draft *draft, Site site) {
    if (needs_no_length(draft, site))
        return;
    SeenLengths seen = see_lengths(draft, site);
    const Constraint *rule = draft_rule(draft, site);
    if (is_loose(rule) && !rule->pattern && !rule->permutation && give_shape(draft, &seen))
        return;
    if (seen.is_gap && !draft_rule(draft, site)->permutation)
        draft_offer_key(draft, site, "length", completed_bounds(draft, &seen));
    if (site.level == 0 && draft_rule(draft, site)->length.present)
        keep_parity(draft, site);
}

static bool is_rectangle(const Draft *draft, size_t parameter) {
    Site rows = {parameter, .level = 1};
    return draft->signature->parameters[parameter].type.depth == 2 &&
           draft_rule(draft, rows)->length.low.kind == BOUND_SIZE;
}

/* Two rectangles have one shape when it is the same in each example, and not the same in all. */
static void tie_rectangles(Draft *draft, size_t first, size_t second) {
    if (!is_rectangle(draft, first) || !is_rectangle(draft, second) ||
        !is_loose(draft_rule(draft, (Site){.parameter = second})))
        return;
    Site rows = {first, .level = 1};
    Span heights = see_lengths(draft, (Site){.parameter = first}).span;
    Span widths = see_lengths(draft, rows).span;
    const Bound *width = &draft_rule(draft, rows)->length.low;
    const Bound *own = &draft_rule(draft, (Site){second, .level = 1})->length.low;
    const Interval *size = &draft->constraints.sizes[width->index].interval;
    const Interval *own_size = &draft->constraints.sizes[own->index].interval;
    if ((heights.low == heights.high && widths.low == widths.high) ||
        !bound_is_same(&size->low, &own_size->low) ||
        !bound_is_same(&size->high, &own_size->high) ||
        !has_same_bounds(draft, (Site){.parameter = second}, (Site){.parameter = first}))
        return;
    json_t *edit = draft_edit(draft);
    edit_bounds(edit, (Site){second, .level = 1}, "length", bound_to_json(width));
    edit_bounds(edit, (Site){.parameter = second}, "length",
                json_sprintf("len(%s)", draft->signature->parameters[first].name));
    draft_offer(draft, edit);
}

void infer_lengths(Draft *draft) {
    for (size_t second = 1; second < draft->signature->count; second++)
        for (size_t first = 0; first < second; first++)
            tie_rectangles(draft, first, second);
    for (size_t i = 0; i < draft->signature->count; i++)
        for (int level = 0; level < draft->signature->parameters[i].type.depth; level++)
            complete_length(draft, (Site){i, .level = level});
    for (Site site = SITE_START; draft_next_scalars(draft, &site);)
        if (is_letters(draft, site))
            complete_length(draft, site);
}
