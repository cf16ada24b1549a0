#include "inputs/legality.h"

#include "inputs/axis.h"
#include "inputs/sample_invariant.h"

/* A C solution cannot be passed rows of different lengths, so those are allowed only if the samples
 * have them or the constraints call for them. The sample invariants bind only where no rules are
 * stated. */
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
    if (!traits_hold(&space->traits, tree))
        return NULL;
    AUTO_JSON *raw = input_from_tree(tree, &space->signature);
    Error ignored;
    AUTO_JSON *input = input_from_json(raw, &space->signature, &ignored); /* an int may overflow */
    const Constraints *rules = space->stated ? space->stated : &space->constraints;
    return input && constraints_check(rules, &space->signature, input, &ignored)
               ? json_incref(input)
               : NULL;
}
