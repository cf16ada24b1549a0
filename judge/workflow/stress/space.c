#include "workflow/stress/space.h"

#include "workflow/stress/axis.h"
#include "workflow/stress/guess.h"
#include "workflow/stress/habit.h"

#include <sys/param.h>

static const CellKind CELL_KINDS[SCALAR_COUNT] = {
    [SCALAR_INT] = CELL_INTEGER, [SCALAR_LONG] = CELL_INTEGER,  [SCALAR_DOUBLE] = CELL_REAL,
    [SCALAR_BOOL] = CELL_BOOL,   [SCALAR_STRING] = CELL_LETTER,
};

/* Copies the nested constraints into the field, so that guesses can be written into them. */
static void field_init(Field *field, Constraint *outer, Type type) {
    field->kind = CELL_KINDS[type.scalar];
    field->axes = type.depth + (type.scalar == SCALAR_STRING);
    field->levels[0] = outer;
    for (int level = 0; level < type.depth; level++) {
        if (field->levels[level]->items)
            field->nested[level] = *field->levels[level]->items;
        field->levels[level + 1] = field->levels[level]->items = &field->nested[level];
    }
    field->cell = field->levels[type.depth];
}

static int compare_letters(const void *a, const void *b) {
    return (int)(*(const int64_t *)a - *(const int64_t *)b);
}

static void list_letters(Field *field) {
    field->letter_count = field->cell->alphabet_size;
    field->letters = xcalloc(field->letter_count + 1, sizeof *field->letters);
    for (size_t i = 0; i < field->letter_count; i++)
        field->letters[i] = letter_from_code_point(field->cell->alphabet[i]);
    qsort(field->letters, field->letter_count, sizeof *field->letters, compare_letters);
}

static void mark_counts(Space *space, Interval length) {
    if (length.low.kind == BOUND_PARAMETER)
        space->fields[length.low.index].counts = true;
    if (length.high.kind == BOUND_PARAMETER)
        space->fields[length.high.index].counts = true;
}

Space *space_new(const Signature *signature, const Constraints *stated, bool trusted,
                 const json_t *samples) {
    Space *space = xcalloc(1, sizeof *space);
    space->signature = *signature;
    space->stated = trusted ? stated : NULL;
    space->constraints = *stated;
    space->constraints.stated = true;
    space->constraints.sizes = NULL;
    space->constraints.size_count = 0;
    for (size_t i = 0; i < stated->size_count; i++)
        *ARRAY_PUSH(space->constraints.sizes, space->constraints.size_count) = stated->sizes[i];
    for (size_t i = 0; i < signature->count; i++)
        field_init(&space->fields[i], &space->constraints.parameters[i],
                   signature->parameters[i].type);

    AUTO_JSON *drafts = draft_from_input(samples);
    guess_constraints(space, drafts);
    for (size_t i = 0; i < signature->count; i++) {
        Field *field = &space->fields[i];
        habits_learn(field, drafts, i);
        list_letters(field);
        for (int level = 0; level < field->axes; level++)
            mark_counts(space, field->levels[level]->length);
    }
    return space;
}

void space_release(Space **space) {
    if (!*space)
        return;
    for (size_t i = 0; i < (*space)->signature.count; i++) {
        free((*space)->fields[i].letters);
        free((*space)->fields[i].guessed_alphabet);
    }
    free((*space)->constraints.sizes);
    free(*space);
    *space = NULL;
}

/* C cannot take ragged rows, so none are made unless the samples have them. */
static bool keeps_shape(const Space *space, const json_t *draft, size_t parameter) {
    const Field *field = &space->fields[parameter];
    const json_t *value = json_array_get(draft, parameter);
    if (space->signature.parameters[parameter].type.depth == 2 && !field->ragged &&
        json_array_size(value) > 0 && axis_length(draft, (Axis){parameter, 1}) < 0)
        return false;
    return space->stated || habits_hold(field, value);
}

json_t *space_admit(const Space *space, const json_t *draft) {
    for (size_t i = 0; i < space->signature.count; i++)
        if (!keeps_shape(space, draft, i))
            return NULL;
    AUTO_JSON *raw = draft_to_input(draft, &space->signature);
    Error ignored;
    AUTO_JSON *input = input_from_json(raw, &space->signature, &ignored); /* an int may overflow */
    const Constraints *rules = space->stated ? space->stated : &space->constraints;
    return input && constraints_check(rules, &space->signature, input, &ignored)
               ? json_incref(input)
               : NULL;
}

static void mend_axis(const Space *space, json_t *draft, Axis axis) {
    const Constraint *rule = space->fields[axis.parameter].levels[axis.level];
    if (rule->unique) {
        AUTO_JSON *arrays = draft_nodes(draft, axis.parameter, axis.level);
        for (size_t i = 0; i < json_array_size(arrays); i++)
            node_remove_repeats(json_array_get(arrays, i));
    }
    if (interval_is_tied(rule->length) && rule->length.low.kind == BOUND_PARAMETER) {
        int64_t length = axis_length(draft, axis);
        if (length >= 0)
            json_integer_set(json_array_get(draft, rule->length.low.index), length);
    }
}

/* Only a range that names a parameter can move away from under its cells. */
static void mend_range(const Space *space, json_t *draft, size_t parameter) {
    const Field *field = &space->fields[parameter];
    Interval range = field->cell->range;
    if (field->kind != CELL_INTEGER ||
        (range.low.kind != BOUND_PARAMETER && range.high.kind != BOUND_PARAMETER))
        return;
    Span span = space_span(space, draft, parameter);
    AUTO_JSON *cells = draft_nodes(draft, parameter, field->axes);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        int64_t value = json_integer_value(json_array_get(cells, i));
        json_integer_set(json_array_get(cells, i), MAX(span.low, MIN(span.high, value)));
    }
}

void space_mend(const Space *space, json_t *draft, bool habits) {
    for (size_t i = 0; i < space->signature.count; i++) {
        if (habits)
            habits_impose(&space->fields[i], json_array_get(draft, i));
        for (int level = space->fields[i].axes - 1; level >= 0; level--)
            mend_axis(space, draft, (Axis){i, level});
    }
    for (size_t i = 0; i < space->signature.count; i++)
        mend_range(space, draft, i);
}

Span field_span(const Field *field, Resolve resolve, void *context) {
    if (field->kind == CELL_LETTER)
        return (Span){.high = (int64_t)field->letter_count - 1};
    if (field->kind == CELL_BOOL)
        return (Span){.high = 1};
    Interval range = field->cell->range;
    Span span = {range.low.integer, range.high.integer, range.low.real, range.high.real};
    if (range.low.kind != BOUND_NUMBER) {
        span.low = resolve(context, range.low, false);
        span.real_low = (double)span.low;
    }
    if (range.high.kind != BOUND_NUMBER) {
        span.high = resolve(context, range.high, true);
        span.real_high = (double)span.high;
    }
    return span;
}

typedef struct Surroundings {
    const Space *space;
    const json_t *draft;
} Surroundings;

static int64_t resolve_in_draft(void *context, Bound bound, bool is_high) {
    const Surroundings *around = context;
    const Constraints *constraints = &around->space->constraints;
    for (size_t step = 0; bound.kind == BOUND_SIZE && step < constraints->size_count; step++) {
        Interval interval = constraints->sizes[bound.index].interval;
        bound = is_high ? interval.high : interval.low;
    }
    if (bound.kind == BOUND_PARAMETER)
        return json_integer_value(json_array_get(around->draft, bound.index));
    return bound.integer;
}

Span space_span(const Space *space, const json_t *draft, size_t parameter) {
    return field_span(&space->fields[parameter], resolve_in_draft, &(Surroundings){space, draft});
}

int64_t span_plainest(Span span) {
    return MAX(span.low, MIN(span.high, 0));
}

bool field_allows(const Field *field, Span span, const json_t *cell) {
    if (field->kind == CELL_REAL)
        return json_real_value(cell) >= span.real_low && json_real_value(cell) <= span.real_high;
    int64_t value = json_integer_value(cell);
    if (field->kind == CELL_LETTER)
        return bsearch(&value, field->letters, field->letter_count, sizeof value, compare_letters);
    return value >= span.low && value <= span.high;
}

bool interval_is_tied(Interval interval) {
    return interval.present && interval.low.kind != BOUND_NUMBER &&
           interval.low.kind == interval.high.kind && interval.low.index == interval.high.index;
}

bool interval_is_fixed(Interval interval) {
    return interval.low.kind == BOUND_NUMBER && interval.high.kind == BOUND_NUMBER &&
           interval.low.integer == interval.high.integer;
}
