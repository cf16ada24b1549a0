#include "workflow/stress/axis.h"

int64_t axis_length(const json_t *draft, Axis axis) {
    AUTO_JSON *arrays = draft_nodes(draft, axis.parameter, axis.level);
    if (json_array_size(arrays) == 0)
        return -1;
    size_t length = json_array_size(json_array_get(arrays, 0));
    for (size_t i = 1; i < json_array_size(arrays); i++)
        if (json_array_size(json_array_get(arrays, i)) != length)
            return -1;
    return (int64_t)length;
}

bool axis_next(const Space *space, Axis *axis) {
    axis->level++;
    while (axis->parameter < space->signature.count &&
           axis->level >= space->fields[axis->parameter].axes)
        *axis = (Axis){axis->parameter + 1, 0};
    return axis->parameter < space->signature.count;
}

bool axis_is_letters(const Space *space, Axis axis) {
    const Field *field = &space->fields[axis.parameter];
    return field->kind == CELL_LETTER && axis.level == field->axes - 1;
}

static Interval length_rule(const Space *space, Axis axis) {
    return space->fields[axis.parameter].levels[axis.level]->length;
}

static bool are_tied(Interval a, Interval b) {
    return interval_is_tied(a) && interval_is_tied(b) && a.low.kind == b.low.kind &&
           a.low.index == b.low.index;
}

static bool keeps_company(const Space *space, const json_t *draft, Axis axis, Axis other,
                          Company company) {
    bool same_parameter = other.parameter == axis.parameter;
    if ((same_parameter && other.level == axis.level) ||
        are_tied(length_rule(space, axis), length_rule(space, other)))
        return true;
    if (company == COMPANY_TIED || interval_is_fixed(length_rule(space, other)))
        return false;
    bool related = company == COMPANY_SQUARE
                       ? same_parameter
                       : axis_is_letters(space, axis) == axis_is_letters(space, other);
    return related && axis_length(draft, other) == axis_length(draft, axis);
}

static uint32_t ints_equal_to(const Space *space, const json_t *draft, int64_t length) {
    uint32_t found = 0;
    for (size_t i = 0; i < space->signature.count; i++) {
        const Field *field = &space->fields[i];
        if (field->kind == CELL_INTEGER && field->axes == 0 &&
            json_integer_value(json_array_get(draft, i)) == length)
            found |= 1U << i;
    }
    return found;
}

Bundle bundle_of(const Space *space, const json_t *draft, Axis axis, Company company) {
    Bundle bundle = {0};
    for (Axis other = AXIS_START; axis_next(space, &other);) {
        if (!keeps_company(space, draft, axis, other, company))
            continue;
        bundle.axes[bundle.count++] = other;
        Interval length = length_rule(space, other);
        if (interval_is_tied(length) && length.low.kind == BOUND_PARAMETER)
            bundle.counters |= 1U << length.low.index;
    }
    if (company == COMPANY_ALIKE)
        bundle.counters |= ints_equal_to(space, draft, axis_length(draft, axis));
    return bundle;
}

static void add_to_counters(const Bundle *bundle, json_t *draft, int64_t change) {
    for (size_t i = 0; i < json_array_size(draft); i++) {
        json_t *counter = json_array_get(draft, i);
        if (bundle->counters >> i & 1)
            json_integer_set(counter, json_integer_value(counter) + change);
    }
}

static void axis_remove(Axis axis, json_t *draft, size_t start, size_t count) {
    AUTO_JSON *arrays = draft_nodes(draft, axis.parameter, axis.level);
    for (size_t i = 0; i < json_array_size(arrays); i++)
        node_remove(json_array_get(arrays, i), start, count);
}

void bundle_remove(const Bundle *bundle, json_t *draft, size_t start, size_t count) {
    for (size_t i = 0; i < bundle->count; i++)
        axis_remove(bundle->axes[i], draft, start, count);
    add_to_counters(bundle, draft, -(int64_t)count);
}

void bundle_crop(const Bundle *bundle, json_t *draft, unsigned ends) {
    for (size_t i = 0; i < bundle->count; i++, ends >>= 1) {
        int64_t length = axis_length(draft, bundle->axes[i]);
        if (length > 0)
            axis_remove(bundle->axes[i], draft, ends & 1 ? (size_t)length - 1 : 0, 1);
    }
    add_to_counters(bundle, draft, -1);
}

void bundle_repeat(const Bundle *bundle, json_t *draft, size_t from, size_t to) {
    for (size_t i = 0; i < bundle->count; i++) {
        AUTO_JSON *arrays = draft_nodes(draft, bundle->axes[i].parameter, bundle->axes[i].level);
        for (size_t j = 0; j < json_array_size(arrays); j++) {
            json_t *array = json_array_get(arrays, j);
            if (from < json_array_size(array) && to <= json_array_size(array))
                json_array_insert_new(array, to, json_deep_copy(json_array_get(array, from)));
        }
    }
    add_to_counters(bundle, draft, 1);
}
