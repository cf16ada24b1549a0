#include "workflow/stress/supply.h"

#include "inputs/generate.h"
#include "inputs/space_build.h"
#include "inputs/vary.h"
#include "problem/group.h"

#include <string.h>

enum {
    RAMP_INPUTS = 300, /* in which the size grows from 1 to MAX_SIZE */
    SMALL_SIZE = 20,
    PROBED_SIZE = 50,
    AUDITED_INPUTS = 32, /* the generator's first inputs are shown to the validator regardless */
    ATTEMPTS = 8,        /* at an input that the validator allows */
};

static void add_inputs(json_t *inputs, const Problem *problem, const char *group_name) {
    for (size_t i = 0; i < problem->group_count; i++) {
        const Group *group = &problem->groups[i];
        if (group_name && strcmp(group->name, group_name) != 0)
            continue;
        for (size_t j = 0; j < group->case_count; j++)
            json_array_append(inputs, group->cases[j].input);
    }
}

void supply_init(Supply *supply, const Problem *problem, int64_t seed) {
    *supply = (Supply){problem, seed, INPUTS_CONSTRAINTS, .examples = json_array()};
    supply->has_rules = problem->constraints.stated || problem->validator;
    if (problem->generator) {
        supply->inputs = INPUTS_GENERATOR;
        return;
    }
    add_inputs(supply->examples, problem, EXAMPLES_GROUP);
    if (json_array_size(supply->examples) == 0 && !problem->constraints.stated)
        add_inputs(supply->examples, problem, NULL);
    if (json_array_size(supply->examples) > 0 && !problem->constraints.stated)
        supply->inputs = INPUTS_EXAMPLES;
    supply->space =
        space_new(&problem->signature, &problem->constraints, supply->has_rules, supply->examples);
}

void supply_free(Supply *supply) {
    json_decref(supply->examples);
    space_release(&supply->space);
}

/* Small inputs come first, and stay frequent: they are quick, and most bugs show on them. */
int supply_size(const Supply *supply, int64_t index) {
    if (index < RAMP_INPUTS)
        return 1 + (int)(MAX_INPUT_SIZE * index * index / (RAMP_INPUTS * RAMP_INPUTS));
    Random random = random_at(~supply->seed, index);
    if (random_chance(&random, 15))
        return MAX_INPUT_SIZE;
    int largest = random_chance(&random, 50) ? SMALL_SIZE : MAX_INPUT_SIZE;
    return (int)random_between(&random, 1, largest);
}

static json_t *ask_generator(const Supply *supply, Referee *referee, int64_t index, int size,
                             Error *error) {
    const Problem *problem = supply->problem;
    Random random = random_at(supply->seed, index);
    int64_t seed = random_between(&random, 0, INT32_MAX); /* exact in every language */
    AUTO_JSON *input = referee_generate(referee, seed, size, error);
    if (!input) {
        error->status = STATUS_JUDGE;
        return NULL;
    }
    bool legal = index < AUDITED_INPUTS
                     ? referee_allows(referee, input, error)
                     : constraints_check(&problem->constraints, &problem->signature, input, error);
    if (!legal)
        fail_within(error, "the generator's input for seed %lld and size %d",
                    "the generator's input for seed %lld and size %d", (long long)seed, size);
    return legal ? json_incref(input) : NULL;
}

/* A strict validator refuses nearly all that the constraints allow, so later attempts are smaller,
 * and then stay close to an example. */
static json_t *make_attempt(const Supply *supply, Random *random, int size, int attempt) {
    bool varies = json_array_size(supply->examples) > 0 &&
                  (supply->inputs == INPUTS_EXAMPLES || attempt >= ATTEMPTS / 2);
    size = 1 + ((size - 1) >> attempt);
    if (!varies)
        return generate_input(supply->space, random, size);
    const json_t *example = random_element(random, supply->examples);
    return vary_input(supply->space, random, example, size);
}

/* Large inputs are costly to make, and a validator that refuses a small one will refuse them. */
static int first_attempt(const Supply *supply, Referee *referee, Random *random, int size) {
    if (size <= PROBED_SIZE || !supply->problem->validator ||
        supply->inputs != INPUTS_CONSTRAINTS || json_array_size(supply->examples) == 0)
        return 0;
    AUTO_JSON *probe = generate_input(supply->space, random, SMALL_SIZE);
    Error ignored;
    return probe && referee_validates(referee, probe, &ignored) ? 0 : ATTEMPTS / 4;
}

json_t *supply_input(const Supply *supply, Referee *referee, int64_t index, int size,
                     Error *error) {
    if (supply->inputs == INPUTS_GENERATOR)
        return ask_generator(supply, referee, index, size, error);
    Random random = random_at(supply->seed, index);
    fail_input(error, "no input could be made that meets the constraints",
               "no input could be made that meets the constraints");
    int attempt = first_attempt(supply, referee, &random, size);
    for (; attempt < ATTEMPTS && error->status == STATUS_BAD_INPUT; attempt++) {
        AUTO_JSON *input = make_attempt(supply, &random, size, attempt);
        if (input && referee_validates(referee, input, error))
            return json_incref(input);
    }
    return NULL;
}
