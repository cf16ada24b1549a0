#include "workflow/stress/habit.h"

/* A value shows a habit when imposing it is possible and changes nothing. */
typedef struct Habit {
    int axes;
    size_t evidence; /* some sample must be this long, or it may be chance */
    bool (*impose)(const Field *field, json_t *value);
} Habit;

static json_t *cell_at(const json_t *grid, size_t row, size_t column) {
    return json_array_get(json_array_get(grid, row), column);
}

static bool is_square(const json_t *grid) {
    for (size_t row = 0; row < json_array_size(grid); row++)
        if (json_array_size(json_array_get(grid, row)) != json_array_size(grid))
            return false;
    return true;
}

static bool make_symmetric(const Field *field __attribute__((unused)), json_t *grid) {
    if (!is_square(grid))
        return false;
    for (size_t i = 0; i < json_array_size(grid); i++)
        for (size_t j = 0; j < i; j++)
            node_copy_cell(cell_at(grid, i, j), cell_at(grid, j, i));
    return true;
}

static bool fill_diagonal(const Field *field, json_t *grid) {
    if (field->kind == CELL_REAL || !is_square(grid))
        return false;
    for (size_t i = 0; i < json_array_size(grid); i++)
        json_integer_set(cell_at(grid, i, i), field->diagonal);
    return true;
}

static bool make_triangle(const Field *field __attribute__((unused)), json_t *grid) {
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

static bool make_sorted(const Field *field, json_t *line) {
    if (field->kind == CELL_LETTER)
        return false;
    node_sort(line);
    return true;
}

static const Habit HABITS[] = {
    {2, 3, make_symmetric},
    {2, 3, fill_diagonal},
    {2, 3, make_triangle},
    {1, 6, make_sorted},
};

static bool shows(const Habit *habit, const Field *field, const json_t *value) {
    AUTO_JSON *copy = json_deep_copy(value);
    return habit->impose(field, copy) && json_equal(copy, value);
}

static bool all_show(const Habit *habit, const Field *field, const json_t *drafts,
                     size_t parameter) {
    bool evident = false;
    for (size_t i = 0; i < json_array_size(drafts); i++) {
        const json_t *value = json_array_get(json_array_get(drafts, i), parameter);
        if (!shows(habit, field, value))
            return false;
        evident |= json_array_size(value) >= habit->evidence;
    }
    return evident;
}

void habits_learn(Field *field, const json_t *drafts, size_t parameter) {
    const json_t *first = json_array_get(json_array_get(drafts, 0), parameter);
    field->diagonal = json_integer_value(cell_at(first, 0, 0));
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        if (HABITS[i].axes == field->axes && all_show(&HABITS[i], field, drafts, parameter))
            field->habits |= 1U << i;
}

bool habits_hold(const Field *field, const json_t *value) {
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        if ((field->habits >> i & 1) && !shows(&HABITS[i], field, value))
            return false;
    return true;
}

void habits_impose(const Field *field, json_t *value) {
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        if (field->habits >> i & 1)
            HABITS[i].impose(field, value);
}
