#include "inputs/infer/model.h"

#include "inputs/infer/steps.h"
#include "inputs/legality.h"
#include "inputs/space_build.h"

enum {
    MAX_TRIES = 400,            /* of guesses, each of which reads all the examples */
    MAX_EXAMPLE_WEIGHT = 50000, /* together; the first is taken whatever it weighs */
};

static void (*const STEPS[])(Draft *draft) = {infer_links,   infer_strings, infer_clocks,
                                              infer_lengths, infer_graphs,  infer_numbers,
                                              infer_order,   infer_traits};

static json_t *usable_examples(const Problem *problem, const json_t *examples) {
    json_t *usable = json_array();
    size_t weight = 0;
    for (size_t i = 0; i < json_array_size(examples) && weight < MAX_EXAMPLE_WEIGHT; i++) {
        json_t *example = json_array_get(examples, i);
        Error ignored;
        if (!constraints_check(&problem->constraints, &problem->signature, example, &ignored))
            continue;
        json_array_append(usable, example);
        weight += node_weight(example);
    }
    return usable;
}

/* The less that is known of the rules, the closer the inputs stay to the examples. */
static int varied_percent(const Problem *problem) {
    if (!problem->constraints.stated)
        return 60;
    return problem->unread.count > 0 ? 35 : 15;
}

InputModel *model_infer(const Problem *problem, const json_t *examples, bool is_cautious) {
    AUTO_JSON *usable = usable_examples(problem, examples);
    AUTO_JSON *trees = input_to_tree(usable);
    AUTO_PHRASING phrasing;
    phrasing_init(&phrasing, problem);
    Draft draft = {&problem->signature,
                   &phrasing,
                   usable,
                   trees,
                   is_cautious,
                   .is_blind = !problem->constraints.stated,
                   .tries_left = MAX_TRIES};
    Draft stated = {.signature = draft.signature, .constraints = problem->constraints};
    if (json_array_size(usable) == 0)
        return NULL;
    json_t *edit = draft_edit(&stated);
    infer_low_ends(edit, trees);
    if (!draft_offer(&draft, edit))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(STEPS); i++)
        STEPS[i](&draft);

    InputModel *model = xcalloc(1, sizeof *model);
    *model = (InputModel){draft.constraints,
                          draft.traits,
                          .guessed_lengths = draft.guessed_lengths,
                          .guessed_values = draft.guessed_values,
                          json_incref(usable),
                          varied_percent(problem)};
    model->space = space_new(&problem->signature, &model->constraints, true, usable);
    model->space->traits = model->traits;
    /* The traits say which of these are to be kept. */
    for (size_t i = 0; i < problem->signature.count; i++)
        model->space->domains[i].invariants = 0;
    return model;
}

void model_free(InputModel *model) {
    if (!model)
        return;
    space_release(&model->space);
    constraints_free(&model->constraints);
    json_decref(model->examples);
    free(model->traits.items);
    free(model);
}

bool model_allows(const InputModel *model, const json_t *input) {
    Error ignored;
    if (!constraints_check(&model->constraints, &model->space->signature, input, &ignored))
        return false;
    AUTO_JSON *tree = model->traits.count > 0 ? input_to_tree(input) : NULL;
    return traits_hold(&model->traits, tree);
}

json_t *model_adapt(const InputModel *model, const json_t *input) {
    AUTO_JSON *tree = model->traits.count > 0 ? input_to_tree(input) : NULL;
    if (traits_hold(&model->traits, tree))
        return json_incref((json_t *)input);
    space_repair(model->space, tree, false);
    return space_legal_input(model->space, tree);
}
