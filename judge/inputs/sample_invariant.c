#include "inputs/sample_invariant.h"

/* A value satisfies an invariant when imposing it is possible and changes nothing. */
typedef struct SampleInvariant {
    int axes;
    size_t min_length; /* some sample must be this long, or it may hold by chance */
    bool (*impose)(const ParameterDomain *domain, json_t *value);
} SampleInvariant;

static json_t *cell_at(const json_t *grid, size_t row, size_t column) {
    return json_array_get(json_array_get(grid, row), column);
}

static bool is_square(const json_t *grid) {
    for (size_t row = 0; row < json_array_size(grid); row++)
        if (json_array_size(json_array_get(grid, row)) != json_array_size(grid))
            return false;
    return true;
}

static bool make_symmetric(const ParameterDomain *domain __attribute__((unused)), json_t *grid) {
    if (!is_square(grid))
        return false;
    for (size_t i = 0; i < json_array_size(grid); i++)
        for (size_t j = 0; j < i; j++)
            node_copy_cell(cell_at(grid, i, j), cell_at(grid, j, i));
    return true;
}

static bool fill_diagonal(const ParameterDomain *domain, json_t *grid) {
    if (domain->kind == CELL_REAL || !is_square(grid))
        return false;
    for (size_t i = 0; i < json_array_size(grid); i++)
        json_integer_set(cell_at(grid, i, i), domain->diagonal);
    return true;
}

static bool make_triangle(const ParameterDomain *domain __attribute__((unused)), json_t *grid) {
    for (size_t i = 0; i < json_array_size(grid); i++) {
        json_t *row = json_array_get(grid, i);
        size_t length = json_array_size(row);
        if (length == 0)
            return false;
        node_remove(row, i + 1, length);
        for (size_t j = length; j <= i; j++)
            json_array_append_new(row, json_deep_copy(json_array_get(row, j % length)));
    }
    return true;
}

static bool make_sorted(const ParameterDomain *domain, json_t *row) {
    if (domain->kind == CELL_LETTER)
        return false;
    node_sort(row);
    return true;
}

static const SampleInvariant INVARIANTS[] = {
    {2, 3, make_symmetric},
    {2, 3, fill_diagonal},
    {2, 3, make_triangle},
    {1, 6, make_sorted},
};

static bool satisfies(const SampleInvariant *invariant, const ParameterDomain *domain,
                      const json_t *value) {
    AUTO_JSON *copy = json_deep_copy(value);
    return invariant->impose(domain, copy) && json_equal(copy, value);
}

static bool all_satisfy(const SampleInvariant *invariant, const ParameterDomain *domain,
                        const json_t *trees, size_t parameter) {
    bool long_enough = false;
    for (size_t i = 0; i < json_array_size(trees); i++) {
        const json_t *value = json_array_get(json_array_get(trees, i), parameter);
        if (!satisfies(invariant, domain, value))
            return false;
        long_enough |= json_array_size(value) >= invariant->min_length;
    }
    return long_enough;
}

void invariants_learn(ParameterDomain *domain, const json_t *trees, size_t parameter) {
    const json_t *first = json_array_get(json_array_get(trees, 0), parameter);
    domain->diagonal = json_integer_value(cell_at(first, 0, 0));
    for (size_t i = 0; i < COUNT_OF(INVARIANTS); i++)
        if (INVARIANTS[i].axes == domain->axes &&
            all_satisfy(&INVARIANTS[i], domain, trees, parameter))
            domain->invariants |= 1U << i;
}

bool invariants_hold(const ParameterDomain *domain, const json_t *value) {
    for (size_t i = 0; i < COUNT_OF(INVARIANTS); i++)
        if ((domain->invariants >> i & 1) && !satisfies(&INVARIANTS[i], domain, value))
            return false;
    return true;
}

void invariants_impose(const ParameterDomain *domain, json_t *value) {
    for (size_t i = 0; i < COUNT_OF(INVARIANTS); i++)
        if (domain->invariants >> i & 1)
            INVARIANTS[i].impose(domain, value);
}
