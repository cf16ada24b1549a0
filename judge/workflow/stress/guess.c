#include "workflow/stress/guess.h"

#include "base/text.h"
#include "workflow/stress/axis.h"

#include <math.h>
#include <sys/param.h>

enum {
    DEFAULT_LENGTH = 20,
    DEFAULT_MAGNITUDE = 100,
    LEAST_ROOM = 10,      /* lengths and plain numbers may always reach this */
    FIXED_EVIDENCE = 3,   /* this many arrays of one length are taken for a rule */
    UNIQUE_EVIDENCE = 5,  /* and so is an array this long without a repeat */
    MAX_DOUBLED = 1 << 29 /* twice this still fits an int */
};

static Bound number(int64_t value) {
    return (Bound){.kind = BOUND_NUMBER, .integer = value, .real = (double)value};
}

static Interval between(int64_t low, int64_t high) {
    return (Interval){true, number(low), number(high)};
}

static Interval exactly(BoundKind kind, size_t index) {
    Bound bound = {.kind = kind, .index = index};
    return (Interval){true, bound, bound};
}

/* The nodes of one parameter at one level, from every draft. */
static json_t *gather(const json_t *drafts, size_t parameter, int level) {
    json_t *all = json_array();
    for (size_t i = 0; i < json_array_size(drafts); i++) {
        AUTO_JSON *nodes = draft_nodes(json_array_get(drafts, i), parameter, level);
        json_array_extend(all, nodes);
    }
    return all;
}

/* An array with axis_length for each draft. */
static json_t *lengths_by_draft(const json_t *drafts, Axis axis) {
    json_t *lengths = json_array();
    for (size_t i = 0; i < json_array_size(drafts); i++)
        json_array_append_new(lengths, json_integer(axis_length(json_array_get(drafts, i), axis)));
    return lengths;
}

static Span span_of_integers(const json_t *cells) {
    Span span = {.low = INT64_MAX, .high = INT64_MIN};
    for (size_t i = 0; i < json_array_size(cells); i++) {
        span.low = MIN(span.low, json_integer_value(json_array_get(cells, i)));
        span.high = MAX(span.high, json_integer_value(json_array_get(cells, i)));
    }
    return span;
}

static Span span_of_lengths(const json_t *arrays) {
    AUTO_JSON *lengths = json_array();
    for (size_t i = 0; i < json_array_size(arrays); i++)
        json_array_append_new(lengths,
                              json_integer((json_int_t)json_array_size(json_array_get(arrays, i))));
    return span_of_integers(lengths);
}

/* The int parameter that has these values, one in each draft, as an interval; or none. */
static Interval int_with_values(const Space *space, const json_t *drafts, const json_t *values) {
    for (size_t i = 0; i < space->signature.count; i++) {
        if (space->fields[i].kind != CELL_INTEGER || space->fields[i].axes > 0)
            continue;
        AUTO_JSON *own = gather(drafts, i, 0);
        if (json_equal(own, values))
            return exactly(BOUND_PARAMETER, i);
    }
    return (Interval){0};
}

/* The variable of an axis of the same kind that is always as long; or none. */
static Interval twin_length(const Space *space, const json_t *drafts, Axis axis,
                            const json_t *lengths) {
    for (Axis other = AXIS_START; axis_next(space, &other);) {
        Interval rule = space->fields[other.parameter].levels[other.level]->length;
        if (!interval_is_tied(rule) ||
            axis_is_letters(space, other) != axis_is_letters(space, axis))
            continue;
        AUTO_JSON *other_lengths = lengths_by_draft(drafts, other);
        if (json_equal(lengths, other_lengths))
            return rule;
    }
    return (Interval){0};
}

static Interval new_size(Space *space, Interval interval) {
    Constraints *constraints = &space->constraints;
    if (constraints->size_count == MAX_SIZES)
        return interval;
    *ARRAY_PUSH(constraints->sizes, constraints->size_count) = (Size){"length", interval};
    return exactly(BOUND_SIZE, constraints->size_count - 1);
}

static Interval guess_length(Space *space, const json_t *drafts, Axis axis) {
    AUTO_JSON *arrays = gather(drafts, axis.parameter, axis.level);
    if (json_array_size(arrays) == 0)
        return between(1, DEFAULT_LENGTH);
    Span seen = span_of_lengths(arrays);
    Interval loose = between(MIN(seen.low, 1), MAX(2 * seen.high, LEAST_ROOM));
    AUTO_JSON *lengths = lengths_by_draft(drafts, axis);
    if (span_of_integers(lengths).low < 0)
        return loose;

    Interval tied = int_with_values(space, drafts, lengths);
    if (!tied.present)
        tied = twin_length(space, drafts, axis, lengths);
    bool constant =
        seen.low == seen.high && axis.level > 0 && json_array_size(arrays) >= FIXED_EVIDENCE;
    /* Many words of one length: a lone word that matches them is no reason to go shorter. */
    if (constant && tied.low.kind == BOUND_SIZE && axis_is_letters(space, axis) && !space->stated)
        space->constraints.sizes[tied.low.index].interval.low = number(seen.low);
    if (tied.present)
        return tied;
    return constant ? between(seen.low, seen.high) : new_size(space, loose);
}

static bool looks_unique(const json_t *drafts, Axis axis) {
    AUTO_JSON *arrays = gather(drafts, axis.parameter, axis.level);
    for (size_t i = 0; i < json_array_size(arrays); i++) {
        AUTO_JSON *distinct = json_copy(json_array_get(arrays, i));
        node_remove_repeats(distinct);
        if (json_array_size(distinct) < json_array_size(json_array_get(arrays, i)))
            return false;
    }
    return span_of_lengths(arrays).high >= UNIQUE_EVIDENCE;
}

static bool has_ragged_rows(const json_t *drafts, size_t parameter) {
    for (size_t i = 0; i < json_array_size(drafts); i++) {
        const json_t *draft = json_array_get(drafts, i);
        if (json_array_size(json_array_get(draft, parameter)) > 0 &&
            axis_length(draft, (Axis){parameter, 1}) < 0)
            return true;
    }
    return false;
}

/* The int parameter that is the greatest cell in every draft, as the number of a graph's nodes is
 * in its edges; or none. */
static Interval int_at_the_top(const Space *space, const json_t *drafts, size_t parameter) {
    AUTO_JSON *tops = json_array();
    for (size_t i = 0; i < json_array_size(drafts); i++) {
        AUTO_JSON *cells = draft_nodes(json_array_get(drafts, i), parameter, 2);
        json_array_append_new(tops, json_integer(span_of_integers(cells).high));
    }
    return int_with_values(space, drafts, tops);
}

/* Signs are kept. The cells of a grid are often codes or indexes, so they get no extra room. */
static Interval guess_integers(const Space *space, const json_t *drafts, size_t parameter,
                               const json_t *cells) {
    Span seen = span_of_integers(cells);
    Interval range = between(MIN(seen.low, 1), seen.high);
    if (space->fields[parameter].axes == 2) {
        Interval top = int_at_the_top(space, drafts, parameter);
        range.high = top.present ? top.high : range.high;
        return range;
    }
    if (seen.high > 1 && seen.high < MAX_DOUBLED)
        range.high = number(MAX(2 * seen.high, LEAST_ROOM));
    if (seen.low < 0 && seen.low > -MAX_DOUBLED)
        range.low = number(MIN(2 * seen.low, -LEAST_ROOM));
    return range;
}

static Interval guess_reals(const json_t *cells) {
    Interval range = between(0, 1);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        double value = json_real_value(json_array_get(cells, i));
        range.low.real = fmin(range.low.real, floor(value));
        range.high.real = fmax(range.high.real, ceil(value));
    }
    return range;
}

static void guess_alphabet(Field *field, json_t *letters) {
    if (json_array_size(letters) == 0)
        for (uint32_t code_point = 'a'; code_point <= 'z'; code_point++)
            json_array_append_new(letters, json_integer(letter_from_code_point(code_point)));
    node_remove_repeats(letters);
    size_t count = json_array_size(letters);
    field->guessed_alphabet = xcalloc(count, sizeof *field->guessed_alphabet);
    for (size_t i = 0; i < count; i++)
        field->guessed_alphabet[i] =
            letter_to_code_point(json_integer_value(json_array_get(letters, i)));
    qsort(field->guessed_alphabet, count, sizeof(uint32_t), text_compare_code_points);
    field->cell->alphabet = field->guessed_alphabet;
    field->cell->alphabet_size = count;
}

static void guess_cells(Space *space, const json_t *drafts, size_t parameter) {
    Field *field = &space->fields[parameter];
    if (field->kind == CELL_BOOL || field->cell->range.present || field->cell->alphabet)
        return;
    AUTO_JSON *cells = gather(drafts, parameter, field->axes);
    if (field->kind == CELL_LETTER)
        guess_alphabet(field, cells);
    else if (json_array_size(cells) == 0)
        field->cell->range = between(-DEFAULT_MAGNITUDE, DEFAULT_MAGNITUDE);
    else if (field->kind == CELL_REAL)
        field->cell->range = guess_reals(cells);
    else
        field->cell->range = guess_integers(space, drafts, parameter, cells);
}

void guess_constraints(Space *space, const json_t *drafts) {
    for (Axis axis = AXIS_START; axis_next(space, &axis);) {
        Constraint *rule = space->fields[axis.parameter].levels[axis.level];
        if (!rule->length.present)
            rule->length = guess_length(space, drafts, axis);
        if (!space->stated && axis.level == 0 && !axis_is_letters(space, axis))
            rule->unique = looks_unique(drafts, axis);
    }
    for (size_t i = 0; i < space->signature.count; i++) {
        guess_cells(space, drafts, i);
        if (space->signature.parameters[i].type.depth == 2)
            space->fields[i].ragged = has_ragged_rows(drafts, i);
    }
}
