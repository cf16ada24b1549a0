#include "inputs/space_build.h"

#include "inputs/guess.h"
#include "inputs/sample_invariant.h"

static const CellKind CELL_KINDS[SCALAR_COUNT] = {
    [SCALAR_INT] = CELL_INTEGER, [SCALAR_LONG] = CELL_INTEGER,  [SCALAR_DOUBLE] = CELL_REAL,
    [SCALAR_BOOL] = CELL_BOOL,   [SCALAR_STRING] = CELL_LETTER,
};

/* Copies the nested constraints into the domain, so that guesses can be written into the copies. */
static void domain_init(ParameterDomain *domain, Constraint *outer, Type type) {
    domain->kind = CELL_KINDS[type.scalar];
    domain->axes = type.depth + (type.scalar == SCALAR_STRING);
    domain->levels[0] = outer;
    for (int level = 0; level < type.depth; level++) {
        if (domain->levels[level]->items)
            domain->nested[level] = *domain->levels[level]->items;
        domain->levels[level + 1] = domain->levels[level]->items = &domain->nested[level];
    }
    domain->cell = domain->levels[type.depth];
}

static void mark_length_parameters(InputSpace *space, Interval length) {
    if (length.low.kind == BOUND_PARAMETER)
        space->domains[length.low.index].bounds_length = true;
    if (length.high.kind == BOUND_PARAMETER)
        space->domains[length.high.index].bounds_length = true;
}

InputSpace *space_new(const Signature *signature, const Constraints *stated, bool has_rules,
                      const json_t *samples) {
    InputSpace *space = xcalloc(1, sizeof *space);
    space->signature = *signature;
    space->stated = has_rules ? stated : NULL;
    space->constraints = *stated;
    space->constraints.stated = true;
    space->constraints.sizes = NULL;
    space->constraints.size_count = 0;
    for (size_t i = 0; i < stated->size_count; i++)
        *ARRAY_PUSH(space->constraints.sizes, space->constraints.size_count) = stated->sizes[i];
    for (size_t i = 0; i < signature->count; i++)
        domain_init(&space->domains[i], &space->constraints.parameters[i],
                    signature->parameters[i].type);

    AUTO_JSON *trees = input_to_tree(samples);
    guess_constraints(space, trees);
    for (size_t i = 0; i < signature->count; i++) {
        ParameterDomain *domain = &space->domains[i];
        invariants_learn(domain, trees, i);
        domain_list_letters(domain);
        for (int level = 0; level < domain->axes; level++)
            mark_length_parameters(space, domain->levels[level]->length);
    }
    return space;
}

void space_release(InputSpace **space) {
    if (!*space)
        return;
    for (size_t i = 0; i < (*space)->signature.count; i++) {
        free((*space)->domains[i].letters);
        free((*space)->domains[i].guessed_alphabet);
    }
    free((*space)->constraints.sizes);
    free(*space);
    *space = NULL;
}
