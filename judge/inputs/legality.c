#include "inputs/legality.h"

#include "inputs/axis.h"
#include "inputs/sample_invariant.h"

#include <sys/param.h>

/* A C solution cannot be passed rows of different lengths, so those are allowed only if the samples
 * have them. The sample invariants bind only where no rules are stated. */
static bool has_allowed_shape(const InputSpace *space, const json_t *tree, size_t parameter) {
    const ParameterDomain *domain = &space->domains[parameter];
    const json_t *value = json_array_get(tree, parameter);
    if (space->signature.parameters[parameter].type.depth == 2 && !domain->ragged &&
        json_array_size(value) > 0 && axis_length(tree, (Axis){parameter, 1}) < 0)
        return false;
    return space->stated || invariants_hold(domain, value);
}

json_t *space_legal_input(const InputSpace *space, const json_t *tree) {
    for (size_t i = 0; i < space->signature.count; i++)
        if (!has_allowed_shape(space, tree, i))
            return NULL;
    AUTO_JSON *raw = input_from_tree(tree, &space->signature);
    Error ignored;
    AUTO_JSON *input = input_from_json(raw, &space->signature, &ignored); /* an int may overflow */
    const Constraints *rules = space->stated ? space->stated : &space->constraints;
    return input && constraints_check(rules, &space->signature, input, &ignored)
               ? json_incref(input)
               : NULL;
}

static void repair_axis(const InputSpace *space, json_t *tree, Axis axis) {
    const Constraint *rule = space->domains[axis.parameter].levels[axis.level];
    if (rule->unique) {
        AUTO_JSON *arrays = input_tree_nodes(tree, axis.parameter, axis.level);
        for (size_t i = 0; i < json_array_size(arrays); i++)
            node_remove_repeats(json_array_get(arrays, i));
    }
    if (interval_is_tied(rule->length) && rule->length.low.kind == BOUND_PARAMETER) {
        int64_t length = axis_length(tree, axis);
        if (length >= 0)
            json_integer_set(json_array_get(tree, rule->length.low.index), length);
    }
}

/* Clamps cells to a range whose bound is another parameter, which the edit may have changed. */
static void repair_range(const InputSpace *space, json_t *tree, size_t parameter) {
    const ParameterDomain *domain = &space->domains[parameter];
    Interval bounds = domain->cell->range;
    if (domain->kind != CELL_INTEGER ||
        (bounds.low.kind != BOUND_PARAMETER && bounds.high.kind != BOUND_PARAMETER))
        return;
    ValueRange range = space_range(space, tree, parameter);
    AUTO_JSON *cells = input_tree_nodes(tree, parameter, domain->axes);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        int64_t value = json_integer_value(json_array_get(cells, i));
        json_integer_set(json_array_get(cells, i), MAX(range.low, MIN(range.high, value)));
    }
}

void space_repair(const InputSpace *space, json_t *tree, bool invariants) {
    for (size_t i = 0; i < space->signature.count; i++) {
        if (invariants)
            invariants_impose(&space->domains[i], json_array_get(tree, i));
        for (int level = space->domains[i].axes - 1; level >= 0; level--)
            repair_axis(space, tree, (Axis){i, level});
    }
    for (size_t i = 0; i < space->signature.count; i++)
        repair_range(space, tree, i);
}
