#include "inputs/axis.h"

#include "problem/constraint_walk.h"

#include <sys/param.h>

int64_t axis_length(const json_t *tree, Axis axis) {
    AUTO_JSON *arrays = input_tree_nodes(tree, axis.parameter, axis.level);
    if (json_array_size(arrays) == 0)
        return -1;
    size_t length = json_array_size(json_array_get(arrays, 0));
    for (size_t i = 1; i < json_array_size(arrays); i++)
        if (json_array_size(json_array_get(arrays, i)) != length)
            return -1;
    return (int64_t)length;
}

bool axis_next(const InputSpace *space, Axis *axis) {
    axis->level++;
    while (axis->parameter < space->signature.count &&
           axis->level >= space->domains[axis->parameter].axes)
        *axis = (Axis){axis->parameter + 1, 0};
    return axis->parameter < space->signature.count;
}

bool axis_is_letters(const InputSpace *space, Axis axis) {
    const ParameterDomain *domain = &space->domains[axis.parameter];
    return domain->kind == CELL_LETTER && axis.level == domain->axes - 1;
}

static Interval length_rule(const InputSpace *space, Axis axis) {
    return space->domains[axis.parameter].levels[axis.level]->length;
}

/* What an axis's length follows, give or take a constant. Axes with the same one are tied. */
typedef struct LengthVariable {
    ExpressionKind kind; /* a parameter's value or length, a size, or EXPRESSION_NUMBER for none */
    size_t index;
} LengthVariable;

static LengthVariable stated_variable(const Constraint *rule) {
    Dependencies uses = {0};
    interval_dependencies(&rule->length, &uses);
    /* What is drawn from an array loses the same elements as that does, not the same positions. */
    if (!interval_is_exact(&rule->length) || uses.index || rule->drawn_from.present)
        return (LengthVariable){EXPRESSION_NUMBER, 0};
    if (uses.size)
        return (LengthVariable){EXPRESSION_SIZE, rule->length.low.index};
    if (__builtin_popcount(uses.values) + __builtin_popcount(uses.lengths) != 1)
        return (LengthVariable){EXPRESSION_NUMBER, 0};
    return (LengthVariable){uses.values ? EXPRESSION_PARAMETER : EXPRESSION_LENGTH,
                            (size_t)__builtin_ctz(uses.values | uses.lengths)};
}

static LengthVariable length_variable(const InputSpace *space, Axis axis) {
    LengthVariable variable = stated_variable(space->domains[axis.parameter].levels[axis.level]);
    if (variable.kind == EXPRESSION_NUMBER && axis.level == 0)
        return (LengthVariable){EXPRESSION_LENGTH, axis.parameter};
    /* The steps are counted, since lengths may name each other in a circle. */
    for (size_t i = 0; variable.kind == EXPRESSION_LENGTH && i < space->signature.count; i++) {
        LengthVariable next = stated_variable(space->domains[variable.index].levels[0]);
        if (next.kind == EXPRESSION_NUMBER)
            break;
        variable = next;
    }
    return variable;
}

static bool are_tied(const InputSpace *space, Axis axis, Axis other) {
    LengthVariable a = length_variable(space, axis), b = length_variable(space, other);
    return a.kind != EXPRESSION_NUMBER && a.kind == b.kind && a.index == b.index;
}

static bool is_grouped_with(const InputSpace *space, const json_t *tree, Axis axis, Axis other,
                            AxisGrouping grouping) {
    bool same_parameter = other.parameter == axis.parameter;
    if ((same_parameter && other.level == axis.level) || are_tied(space, axis, other))
        return true;
    if (grouping == GROUPING_TIED || interval_is_fixed(length_rule(space, other)))
        return false;
    bool related = grouping == GROUPING_SQUARE
                       ? same_parameter
                       : axis_is_letters(space, axis) == axis_is_letters(space, other);
    return related && axis_length(tree, other) == axis_length(tree, axis);
}

static uint32_t ints_equal_to(const InputSpace *space, const json_t *tree, int64_t length) {
    uint32_t found = 0;
    for (size_t i = 0; i < space->signature.count; i++) {
        const ParameterDomain *domain = &space->domains[i];
        if (domain->kind == CELL_INTEGER && domain->axes == 0 &&
            json_integer_value(json_array_get(tree, i)) == length)
            found |= 1U << i;
    }
    return found;
}

AxisGroup axis_group_of(const InputSpace *space, const json_t *tree, Axis axis,
                        AxisGrouping grouping) {
    AxisGroup group = {0};
    for (Axis other = AXIS_START; axis_next(space, &other);) {
        if (!is_grouped_with(space, tree, axis, other, grouping))
            continue;
        group.axes[group.count++] = other;
        LengthVariable variable = length_variable(space, other);
        if (variable.kind == EXPRESSION_PARAMETER)
            group.counters |= 1U << variable.index;
    }
    if (grouping == GROUPING_SAME_LENGTH)
        group.counters |= ints_equal_to(space, tree, axis_length(tree, axis));
    return group;
}

static void add_to_counters(const AxisGroup *group, json_t *tree, int64_t change) {
    for (size_t i = 0; i < json_array_size(tree); i++) {
        json_t *counter = json_array_get(tree, i);
        json_int_t sum;
        if (group->counters >> i & 1 &&
            !__builtin_add_overflow(json_integer_value(counter), change, &sum))
            json_integer_set(counter, sum);
    }
}

static void axis_remove(Axis axis, json_t *tree, size_t start, size_t count) {
    AUTO_JSON *arrays = input_tree_nodes(tree, axis.parameter, axis.level);
    for (size_t i = 0; i < json_array_size(arrays); i++)
        node_remove(json_array_get(arrays, i), start, count);
}

void axis_group_remove(const AxisGroup *group, json_t *tree, size_t start, size_t count) {
    for (size_t i = 0; i < group->count; i++)
        axis_remove(group->axes[i], tree, start, count);
    add_to_counters(group, tree, -(int64_t)count);
}

void axis_group_crop(const AxisGroup *group, json_t *tree, unsigned ends) {
    for (size_t i = 0; i < group->count; i++, ends >>= 1) {
        int64_t length = axis_length(tree, group->axes[i]);
        if (length > 0)
            axis_remove(group->axes[i], tree, ends & 1 ? (size_t)length - 1 : 0, 1);
    }
    add_to_counters(group, tree, -1);
}

void axis_group_repeat(const AxisGroup *group, json_t *tree, size_t from, size_t to) {
    for (size_t i = 0; i < group->count; i++) {
        AUTO_JSON *arrays = input_tree_nodes(tree, group->axes[i].parameter, group->axes[i].level);
        for (size_t j = 0; j < json_array_size(arrays); j++) {
            json_t *array = json_array_get(arrays, j);
            if (from < json_array_size(array) && to <= json_array_size(array))
                json_array_insert_new(array, to, json_deep_copy(json_array_get(array, from)));
        }
    }
    add_to_counters(group, tree, 1);
}

typedef struct PositionShift {
    const InputSpace *space;
    uint32_t arrays; /* a bit for each parameter that is cut */
    int64_t start, count;
    bool moved;
} PositionShift;

/* A number that is bounded by an array's length is taken for a position in it, with its upper bound
 * as the last. */
static void shift_position(void *context, const RuledValue *at) {
    PositionShift *shift = context;
    const Bound *high = &at->rule->range.high;
    if (high->kind != BOUND_EXPRESSION || !json_is_integer(at->value))
        return;
    Dependencies uses = {0};
    expression_dependencies(high->expression, &uses);
    int64_t last = space_bound(shift->space, high, true, &at->bindings);
    int64_t value = json_integer_value(at->value);
    if (!(uses.lengths & shift->arrays) || last > INT32_MAX || value < INT32_MIN || value > last)
        return;
    const json_t *array =
        json_array_get(at->bindings.input, (size_t)__builtin_ctz(uses.lengths & shift->arrays));
    int64_t position = (int64_t)json_array_size(array) - 1 - (last - value);
    if (position <= shift->start)
        return;
    json_integer_set(at->value, value - MIN(shift->count, position - shift->start));
    shift->moved = true;
}

bool axis_group_shift_positions(const InputSpace *space, const AxisGroup *group, json_t *tree,
                                size_t start, size_t count) {
    PositionShift shift = {.space = space, .start = (int64_t)start, .count = (int64_t)count};
    for (size_t i = 0; i < group->count; i++)
        if (group->axes[i].level == 0 && space->domains[group->axes[i].parameter].is_indexed)
            shift.arrays |= 1U << group->axes[i].parameter;
    if (shift.arrays)
        constraints_walk(&space->constraints, &space->signature, tree, NULL, shift_position,
                         &shift);
    return shift.moved;
}
