/* Proposing every trait that fits a parameter's type. The draft keeps those that the examples have
 * and that it believes. */
#include "inputs/construct/room.h"
#include "inputs/infer/reach.h"
#include "inputs/infer/steps.h"

enum {
    MAX_SYMBOLS = 12,       /* cells with more different values are no map */
    MIN_CELLS_FOR_ONCE = 9, /* in each of several examples */
    MIN_SIDE = 3,
    MIN_TELLING_PAIRS = 6,
};

static Site cells_of(const Draft *draft, size_t parameter) {
    Type type = draft->signature->parameters[parameter].type;
    return (Site){parameter, .level = type.depth + (type.scalar == SCALAR_STRING)};
}

static bool is_mentioned(const Draft *draft, uint32_t parameters, Topic topic) {
    return phrasing_suspicion(draft->phrasing, parameters, topic) == SUSPICION_HIGH;
}

/* For a trait that examples have too often by chance to be kept without a word for it. */
static bool offer_if_mentioned(Draft *draft, Trait trait, Topic topic) {
    uint32_t other = trait.kind->is_pair ? PARAMETER_BIT(trait.other.parameter) : 0;
    return is_mentioned(draft, PARAMETER_BIT(trait.site.parameter) | other, topic) &&
           draft_offer_trait(draft, trait, STRENGTH_WEAK, topic);
}

static int64_t commonest(const json_t *cells) {
    AUTO_VALUE_TABLE values = {0};
    AUTO_FREE size_t *counts = xcalloc(json_array_size(cells) + 1, sizeof *counts);
    size_t most = 0;
    int64_t value = 0;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        size_t count = ++counts[value_table_add(&values, json_array_get(cells, i))];
        if (count > most) {
            most = count;
            value = json_integer_value(json_array_get(cells, i));
        }
    }
    return value;
}

/* Whether the cells form a rectangle, and not words or records. */
static bool is_map(const Draft *draft, Site cells) {
    if (cells.level != 2)
        return false;
    const Constraint *row = draft_rule(draft, (Site){cells.parameter, .level = 1});
    return row->length.present && interval_is_exact(&row->length) && row->column_count == 0 &&
           !row->pattern && !row->one_of;
}

static void propose_counts(Draft *draft, Site site) {
    AUTO_JSON *cells = site_nodes_of_all(draft->trees, site);
    size_t examples = json_array_size(draft->trees);
    bool is_large = is_map(draft, site) && json_array_size(cells) >= MIN_CELLS_FOR_ONCE * examples;
    int64_t filler = commonest(cells);
    node_remove_repeats(cells);
    size_t variety = json_array_size(cells);
    bool is_letters = draft_type(draft, site).depth < 0;
    for (size_t i = 0; i < variety && variety <= MAX_SYMBOLS; i++) {
        int64_t value = json_integer_value(json_array_get(cells, i));
        Trait once = {&TRAIT_ONCE, site, .value = value, .spare = filler};
        bool is_once = is_large && examples > 1 && is_letters && variety <= MAX_SYMBOLS / 2
                           ? draft_offer_trait(draft, once, STRENGTH_STRONG, TOPIC_ONCE)
                           : is_large && offer_if_mentioned(draft, once, TOPIC_ONCE);
        if (!is_once && variety <= MAX_SYMBOLS / 4)
            offer_if_mentioned(draft, (Trait){&TRAIT_PRESENT, site, .value = value},
                               TOPIC_AT_LEAST_ONE);
    }
    if (variety == 2 && is_letters && site.level == 1)
        draft_offer_trait(draft,
                          (Trait){&TRAIT_AS_MANY, site,
                                  .value = json_integer_value(json_array_get(cells, 0)),
                                  .spare = json_integer_value(json_array_get(cells, 1))},
                          examples >= MIN_SIDE ? STRENGTH_FAIR : STRENGTH_WEAK, TOPIC_BALANCED);
}

static void propose_grid(Draft *draft, Site site) {
    AUTO_JSON *cells = site_nodes_of_all(draft->trees, site);
    AUTO_JSON *grids = site_nodes_of_all(draft->trees, (Site){.parameter = site.parameter});
    int64_t first = json_integer_value(json_array_get(cells, 0));
    size_t variety = nodes_variety(cells);
    if (nodes_span(grids).high < MIN_SIDE || variety < 2)
        return;
    Trait diagonal = {&TRAIT_DIAGONAL, site, .value = first};
    if (draft_offer_trait(draft, (Trait){&TRAIT_SYMMETRIC, .site = site}, STRENGTH_STRONG,
                          TOPIC_NONE))
        draft_offer_trait(draft, diagonal, STRENGTH_STRONG, TOPIC_NONE);
    else
        draft_offer_trait(draft, diagonal, STRENGTH_FAIR, TOPIC_NONE);
    if (variety <= MIN_SIDE &&
        !offer_if_mentioned(draft, (Trait){&TRAIT_PASSAGE, site, .value = first}, TOPIC_REACHABLE))
        draft_offer_trait(draft, (Trait){&TRAIT_CORNERS, site, .value = first}, STRENGTH_WEAK,
                          TOPIC_CORNERS);
}

/* All the cells of a table may differ, or those of its first column. */
static void propose_keys(Draft *draft, Site cells) {
    Site first_column = {cells.parameter, cells.level, .width = SIZE_MAX};
    if (!(draft->is_cautious &&
          offer_if_mentioned(draft, (Trait){&TRAIT_DISTINCT, .site = cells}, TOPIC_DISTINCT)) &&
        draft_width(draft, cells.parameter) == 0)
        offer_if_mentioned(draft, (Trait){&TRAIT_DISTINCT, .site = first_column}, TOPIC_DISTINCT);
}

/* A sign may have to be in every string, and a quoted word may be barred from their start. */
static void propose_letters(Draft *draft, Site site) {
    AUTO_DICTIONARY quoted = {0};
    phrasing_add_unread(draft->phrasing, site.parameter, &quoted);
    AUTO_JSON *words = quoted.words ? input_to_tree(quoted.words) : NULL;
    for (size_t i = 0; i < json_array_size(words); i++) {
        const json_t *word = json_array_get(words, i);
        int64_t letter = json_integer_value(json_array_get(word, 0));
        if (json_array_size(word) == 1 && site.level > 0)
            offer_if_mentioned(draft, (Trait){&TRAIT_IN_EACH, site, .value = letter},
                               TOPIC_AT_LEAST_ONE);
        offer_if_mentioned(draft, (Trait){&TRAIT_NOT_FIRST, site, .value = letter}, TOPIC_START);
    }
}

static void propose_words(Draft *draft, Site site) {
    const Constraint *rule = draft_rule(draft, site);
    if (rule->one_of || (draft_is_spoken_for(draft, site) && !rule->pattern) ||
        is_map(draft, site_inside(site)))
        return;
    AUTO_JSON *words = site_nodes_of_all(draft->trees, site);
    Trait pairs = {&TRAIT_LETTER_PAIRS, .site = site};
    for (size_t i = 0; i < json_array_size(words); i++)
        pairs.value |= letter_pairs(json_array_get(words, i));
    draft_offer_trait(draft, pairs, STRENGTH_WEAK, TOPIC_SPACING);
    if (letter_pairs_have_digit(pairs.value))
        draft_offer_trait(draft, (Trait){&TRAIT_NO_LEADING_ZERO, .site = site}, STRENGTH_WEAK,
                          TOPIC_ZERO);
    propose_letters(draft, site);
    if (!rule->pattern)
        offer_if_mentioned(draft, (Trait){&TRAIT_NO_REPEATS, .site = site}, TOPIC_DISTINCT);
    else if (json_array_size(words) >= MIN_SIDE)
        draft_offer_trait(draft, (Trait){&TRAIT_HALVES_IN_ORDER, .site = site}, STRENGTH_STRONG,
                          TOPIC_ORDER);
}

/* Keeps the strictest order that the examples have, either way round. */
static void propose_order(Draft *draft, Site first, Site second, Strength strength) {
    const Trait orders[] = {{&TRAIT_LESS, first, .other = second},
                            {&TRAIT_AT_MOST, first, .other = second},
                            {&TRAIT_LESS, second, .other = first},
                            {&TRAIT_AT_MOST, second, .other = first}};
    uint32_t parameters = PARAMETER_BIT(first.parameter) | PARAMETER_BIT(second.parameter);
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (draft_offer_trait(draft, orders[i], strength, TOPIC_ORDER))
            return;
    if (draft_is_integer(draft, first) || is_mentioned(draft, parameters, TOPIC_DISTINCT))
        draft_offer_trait(draft, (Trait){&TRAIT_UNEQUAL, first, .other = second}, STRENGTH_WEAK,
                          TOPIC_DISTINCT);
}

/* Only values of one kind are compared: numbers with the same bounds, or strings of one format. */
static bool are_comparable(const Draft *draft, Site first, Site second) {
    const Constraint *a = draft_rule(draft, first), *b = draft_rule(draft, second);
    if (!draft_is_integer(draft, first) || !draft_is_integer(draft, second))
        return a->pattern && b->pattern;
    uint32_t parameters = PARAMETER_BIT(first.parameter) | PARAMETER_BIT(second.parameter);
    return bound_is_same(&a->range.high, &b->range.high) ||
           (draft->guessed_values & parameters) == parameters;
}

static void propose_columns(Draft *draft, size_t parameter) {
    size_t width = draft_width(draft, parameter);
    int depth = draft->signature->parameters[parameter].type.depth;
    if (width < 2 || draft->constraints.parameters[parameter].graph.present)
        return;
    Site first = {parameter, depth, 0, width}, last = {parameter, depth, width - 1, width};
    AUTO_JSON *cells = site_nodes_of_all(draft->trees, first);
    /* Where a row's end is bounded by its start, a long chain would soon stick at the bound. */
    bool is_range = rule_dependencies(draft_rule(draft, last)).columns;
    if (depth == 2 && !is_range && nodes_variety(cells) >= MIN_SIDE)
        draft_offer_trait(draft, (Trait){&TRAIT_CHAIN, first, .other = last}, STRENGTH_STRONG,
                          TOPIC_NONE);
    Strength strength = json_array_size(cells) >= MIN_TELLING_PAIRS ? STRENGTH_FAIR : STRENGTH_WEAK;
    for (; first.column < width; first.column++)
        for (Site second = first; ++second.column < width;)
            if (are_comparable(draft, first, second))
                propose_order(draft, first, second, strength);
}

/* Whether it is a number that other bounds name, as they do a count of nodes. */
static bool is_named_by_bounds(const Draft *draft, size_t parameter) {
    uint32_t named = 0;
    for (size_t i = 0; i < draft->signature->count; i++)
        for (const Constraint *rule = &draft->constraints.parameters[i]; rule; rule = rule->items)
            named |= rule_dependencies(rule).values;
    return named >> parameter & 1;
}

/* A number may be a position in an array or a string, or be bounded by another parameter. */
static void propose_bounds(Draft *draft, Site site) {
    AUTO_JSON *cells = site_nodes_of_all(draft->trees, site);
    if (nodes_span(cells).low < 0 || draft_rule(draft, site)->range.high.kind != BOUND_NUMBER ||
        (site.level == 2 && site.width == 0) || is_named_by_bounds(draft, site.parameter))
        return;
    for (size_t i = 0; i < draft->signature->count; i++) {
        int axes = cells_of(draft, i).level;
        bool is_count = draft_is_integer(draft, (Site){.parameter = i}) &&
                        (site.level > 0 || draft->guessed_values >> site.parameter & 1);
        for (int level = 0; i != site.parameter && level < (is_count ? 1 : axes); level++) {
            Trait within = {&TRAIT_WITHIN, site, {i, .level = level}, .value = 1};
            if ((level > 0 && draft_width(draft, i) > 0) ||
                (!phrasing_supports(draft->phrasing, site.parameter, TOPIC_INDEX) &&
                 reach_is_cut_by_limit(draft, site, within.other)))
                continue;
            if (!draft_offer_trait(draft, within, STRENGTH_WEAK, TOPIC_INDEX)) {
                within.value = 0;
                draft_offer_trait(draft, within, STRENGTH_WEAK, TOPIC_INDEX);
            }
        }
    }
}

static void propose_pair(Draft *draft, size_t parameter, size_t other) {
    Site first = {.parameter = parameter}, second = {.parameter = other};
    Type a = draft_type(draft, first), b = draft_type(draft, second);
    bool are_scalars = a.depth == 0 && b.depth == 0;
    if (are_scalars && parameter < other && are_comparable(draft, first, second))
        propose_order(draft, first, second, STRENGTH_WEAK);
    if (draft_is_integer(draft, second))
        offer_if_mentioned(draft, (Trait){&TRAIT_MULTIPLE, first, .other = second}, TOPIC_MULTIPLE);
    if (are_scalars && a.scalar == SCALAR_STRING && b.scalar == SCALAR_STRING)
        draft_offer_trait(draft, (Trait){&TRAIT_SUBSTRING, first, .other = second}, STRENGTH_WEAK,
                          TOPIC_SUBSTRING);
    if (a.scalar == b.scalar && a.scalar != SCALAR_BOOL && a.depth == 1 &&
        (b.depth == 0 || (b.depth == 1 && other < parameter)))
        offer_if_mentioned(
            draft, (Trait){&TRAIT_DISJOINT, site_inside(first), .other = {other, .level = b.depth}},
            TOPIC_EXCLUDED);
}

static void propose_for_parameter(Draft *draft, size_t parameter) {
    Site cells = cells_of(draft, parameter), whole = {.parameter = parameter};
    Type type = draft_type(draft, whole);
    if (type.scalar == SCALAR_DOUBLE || (type.scalar == SCALAR_BOOL && type.depth == 0))
        return;
    offer_if_mentioned(draft, (Trait){&TRAIT_POWER_OF_TWO, .site = whole}, TOPIC_POWER);
    if (draft_is_integer(draft, cells))
        offer_if_mentioned(draft, (Trait){&TRAIT_ABSENT, cells, .value = 0, .spare = 1},
                           TOPIC_ZERO);
    if (cells.level > 0 && !draft_is_spoken_for(draft, (Site){parameter, .level = type.depth}))
        propose_counts(draft, cells);
    if (is_map(draft, cells))
        propose_grid(draft, cells);
    if (type.depth == 2 && draft_is_integer(draft, cells))
        propose_keys(draft, cells);
    propose_columns(draft, parameter);
    for (size_t other = 0; other < draft->signature->count; other++)
        if (other != parameter)
            propose_pair(draft, parameter, other);
}

void infer_traits(Draft *draft) {
    for (Site site = SITE_START; draft_next_scalars(draft, &site);) {
        if (draft_is_integer(draft, site))
            propose_bounds(draft, site);
        if (draft_type(draft, site).scalar == SCALAR_STRING)
            propose_words(draft, site);
    }
    for (size_t i = 0; i < draft->signature->count; i++)
        propose_for_parameter(draft, i);
}
