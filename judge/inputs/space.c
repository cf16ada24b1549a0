#include "inputs/space.h"

#include <sys/param.h>

static int compare_letters(const void *a, const void *b) {
    return (int)(*(const int64_t *)a - *(const int64_t *)b);
}

void domain_list_letters(ParameterDomain *domain) {
    domain->letter_count = domain->cell->alphabet_size;
    domain->letters = xcalloc(domain->letter_count + 1, sizeof *domain->letters);
    for (size_t i = 0; i < domain->letter_count; i++)
        domain->letters[i] = letter_from_code_point(domain->cell->alphabet[i]);
    qsort(domain->letters, domain->letter_count, sizeof *domain->letters, compare_letters);
}

ValueRange domain_range(const ParameterDomain *domain, BoundResolver resolve, void *context) {
    if (domain->kind == CELL_LETTER)
        return (ValueRange){.high = (int64_t)domain->letter_count - 1};
    if (domain->kind == CELL_BOOL)
        return (ValueRange){.high = 1};
    Interval bounds = domain->cell->range;
    int64_t low = resolve(context, bounds.low, false);
    int64_t high = resolve(context, bounds.high, true);
    return (ValueRange){low, high, bounds.low.kind == BOUND_NUMBER ? bounds.low.real : (double)low,
                        bounds.high.kind == BOUND_NUMBER ? bounds.high.real : (double)high};
}

typedef struct BoundContext {
    const InputSpace *space;
    const json_t *tree;
} BoundContext;

static int64_t resolve_in_tree(void *context, Bound bound, bool is_high) {
    const BoundContext *known = context;
    const Constraints *constraints = &known->space->constraints;
    for (size_t step = 0; bound.kind == BOUND_SIZE && step < constraints->size_count; step++) {
        Interval interval = constraints->sizes[bound.index].interval;
        bound = is_high ? interval.high : interval.low;
    }
    if (bound.kind == BOUND_PARAMETER)
        return json_integer_value(json_array_get(known->tree, bound.index));
    return bound.integer;
}

ValueRange space_range(const InputSpace *space, const json_t *tree, size_t parameter) {
    return domain_range(&space->domains[parameter], resolve_in_tree, &(BoundContext){space, tree});
}

int64_t range_simplest(ValueRange range) {
    return MAX(range.low, MIN(range.high, 0));
}

bool domain_allows(const ParameterDomain *domain, ValueRange range, const json_t *cell) {
    if (domain->kind == CELL_REAL)
        return json_real_value(cell) >= range.real_low && json_real_value(cell) <= range.real_high;
    int64_t value = json_integer_value(cell);
    if (domain->kind == CELL_LETTER)
        return bsearch(&value, domain->letters, domain->letter_count, sizeof value,
                       compare_letters);
    return value >= range.low && value <= range.high;
}

bool interval_is_tied(Interval interval) {
    return interval.present && interval.low.kind != BOUND_NUMBER &&
           interval.low.kind == interval.high.kind && interval.low.index == interval.high.index;
}

bool interval_is_fixed(Interval interval) {
    return interval.low.kind == BOUND_NUMBER && interval.high.kind == BOUND_NUMBER &&
           interval.low.integer == interval.high.integer;
}
