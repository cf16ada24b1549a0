/* Making one value plainer. A failure often depends on two cells being equal, so a cell's equals
 * may change with it: that renames a letter, or merges it with another. */
#include "workflow/stress/cells.h"
#include "workflow/stress/shrinker.h"

#include <math.h>

enum { PLAINEST_TRIED = 4, MAX_DECIMALS = 6, MAX_CELLS_SHARED = 1000 };

/* Which equals of a cell change with it. */
typedef enum Reach {
    REACH_EVERYWHERE,
    REACH_COLUMN, /* those at the same place in their line */
    REACH_TWINS,  /* those at the same place in an equal line */
    REACH_NONE,
} Reach;

typedef struct Target {
    Shrinker *shrinker;
    size_t index; /* of the cell */
    Reach reach;
} Target;

static bool reaches(Reach reach, const Cell *cell, const Cell *other) {
    if (cell == other)
        return true;
    if (reach == REACH_NONE || other->field->kind != cell->field->kind || other->field->counts ||
        !json_equal(cell->value, other->value))
        return false;
    if (reach == REACH_EVERYWHERE)
        return true;
    return cell->column == other->column &&
           (reach == REACH_COLUMN || json_equal(cell->line, other->line));
}

/* Releases `value`. */
static bool try_value(Target target, json_t *value) {
    AUTO_JSON *owned = value;
    Shrinker *shrinker = target.shrinker;
    if (!shrinker_active(shrinker))
        return false;
    AUTO_CELLS before = cells_of(shrinker->space, shrinker->best);
    if (target.index >= before.count)
        return false;
    json_t *candidate = shrinker_copy(shrinker);
    AUTO_CELLS after = cells_of(shrinker->space, candidate);
    for (size_t i = 0; i < before.count; i++)
        if (reaches(target.reach, &before.items[target.index], &before.items[i]))
            node_copy_cell(after.items[i].value, owned);
    return shrinker_offer(shrinker, candidate);
}

static void simplify_letter(Target target, const Field *field, int64_t letter) {
    for (size_t i = 0; i < PLAINEST_TRIED && i < field->letter_count; i++)
        if (field->letters[i] >= letter || try_value(target, json_integer(field->letters[i])))
            return;
}

/* Bisects as if every value beyond some point failed. `good` and `bad` have the same sign. */
static void bisect(Target target, int64_t good, int64_t bad) {
    for (int64_t middle; (middle = good + (bad - good) / 2) != good;) {
        if (try_value(target, json_integer(middle)))
            bad = middle;
        else
            good = middle;
    }
}

static void simplify_integer(Target target, Span span, int64_t value) {
    if (value < 0 && value > INT64_MIN && try_value(target, json_integer(-value)))
        value = -value;
    int64_t plain = span_plainest(span);
    int64_t step = value > plain ? 1 : -1;
    for (int i = 0; i < PLAINEST_TRIED; i++, plain += step)
        if (plain == value || try_value(target, json_integer(plain)))
            return;

    /* A value that cannot move a little is rarely able to move far. Two steps keep its parity. */
    for (int64_t distance = step; distance != 3 * step; distance += step) {
        if (try_value(target, json_integer(value - distance))) {
            bisect(target, plain - step, value - distance);
            return;
        }
    }
}

static void simplify_real(Target target, Span span, double value) {
    double plain = fmax(span.real_low, fmin(span.real_high, 0));
    if (value == plain || try_value(target, json_real(plain)) || try_value(target, json_real(1)))
        return;
    while (fabs(value) >= 2 && try_value(target, json_real(trunc(value / 2))))
        value = trunc(value / 2);
    double scale = 1;
    for (int decimals = 0; decimals <= MAX_DECIMALS && fabs(value) < 0x1p52; decimals++) {
        if (try_value(target, json_real(floor(value * scale) / scale)) ||
            try_value(target, json_real(ceil(value * scale) / scale)))
            return;
        scale *= 10;
    }
    try_value(target, json_real(value - copysign(1, value)));
}

static void simplify(Target target, const Cell *cell) {
    Span span = space_span(target.shrinker->space, target.shrinker->best, cell->parameter);
    if (cell->field->kind == CELL_LETTER)
        simplify_letter(target, cell->field, json_integer_value(cell->value));
    else if (cell->field->kind == CELL_REAL)
        simplify_real(target, span, json_real_value(cell->value));
    else
        simplify_integer(target, span, json_integer_value(cell->value));
}

/* Whether the cell is the first of several that change together. */
static bool leads(const Cells *cells, size_t index, Reach reach) {
    for (size_t i = 0; i < cells->count; i++)
        if (i != index && reaches(reach, &cells->items[index], &cells->items[i]))
            return i > index;
    return false;
}

static void simplify_all(Shrinker *shrinker, Reach reach) {
    size_t index = 0;
    for (bool changed = true; changed;) {
        AUTO_JSON *listed = json_incref(shrinker->best);
        AUTO_CELLS cells = cells_of(shrinker->space, listed);
        if (reach != REACH_NONE && cells.count > MAX_CELLS_SHARED)
            return;
        for (; index < cells.count && shrinker->best == listed && shrinker_active(shrinker);
             index++)
            if (reach == REACH_NONE || leads(&cells, index, reach))
                simplify((Target){shrinker, index, reach}, &cells.items[index]);
        changed = shrinker->best != listed;
    }
}

void shrink_shared_values(Shrinker *shrinker) {
    for (Reach reach = 0; reach < REACH_NONE; reach++)
        simplify_all(shrinker, reach);
}

void shrink_single_values(Shrinker *shrinker) {
    simplify_all(shrinker, REACH_NONE);
}
