#include "workflow/stress/input_source.h"

#include "inputs/biased.h"
#include "inputs/generate.h"
#include "inputs/infer/draw.h"
#include "inputs/infer/phrasing.h"
#include "inputs/shape.h"
#include "inputs/space_build.h"
#include "inputs/vary.h"
#include "problem/group.h"

#include <string.h>

enum {
    PROBE_SIZE = 20,
    MAX_UNPROBED_SIZE = 50, /* see first_attempt */
    VALIDATED_INPUTS = 64,  /* a generator's first inputs, which the validator sees too */
    ORIGIN_PROBES = 16,     /* see input_source_origin */
    ATTEMPTS = 8,           /* at an input that the validator allows */
};

static void add_inputs(json_t *inputs, const Problem *problem, const char *group_name) {
    for (size_t i = 0; i < problem->group_count; i++) {
        const Group *group = &problem->groups[i];
        if (group_name && strcmp(group->name, group_name) != 0)
            continue;
        for (size_t j = 0; j < group->case_count; j++)
            if (!group->cases[j].recipe)
                json_array_append_new(inputs, case_input(&group->cases[j]));
    }
}

/* An author's constraints, validator or generator is trusted to be complete. */
static bool needs_models(const Problem *problem) {
    return !problem->validator && !problem->generator &&
           (problem->constraints_from_statement || !problem->constraints.stated);
}

static void infer_models(InputSource *inputs) {
    inputs->bold = model_infer(inputs->problem, inputs->examples, false);
    inputs->cautious = model_infer(inputs->problem, inputs->examples, true);
    if (!inputs->cautious)
        return;
    inputs->constraints = &inputs->cautious->constraints;
    inputs->guessed_lengths = inputs->cautious->guessed_lengths;
    inputs->guessed_values = inputs->cautious->guessed_values;
    AUTO_FREE char *story = phrasing_read_story(inputs->problem);
    dictionary_add_text(&inputs->dictionary, story);
}

void input_source_init(InputSource *inputs, const Problem *problem, int64_t seed) {
    *inputs = (InputSource){problem, seed, INPUTS_CONSTRAINTS, .examples = json_array()};
    inputs->has_rules = problem->constraints.stated || problem->validator;
    inputs->is_plain = constraints_are_plain(&problem->constraints, &problem->signature);
    add_inputs(inputs->examples, problem, EXAMPLES_GROUP);
    if (json_array_size(inputs->examples) == 0 && !problem->constraints.stated)
        add_inputs(inputs->examples, problem, NULL);
    if (json_array_size(inputs->examples) > 0 && !problem->constraints.stated)
        inputs->origin = INPUTS_EXAMPLES;
    if (problem->generator)
        inputs->origin = INPUTS_GENERATOR;
    inputs->space =
        space_new(&problem->signature, &problem->constraints, inputs->has_rules, inputs->examples);
    inputs->constraints = &problem->constraints;
    if (needs_models(problem))
        infer_models(inputs);
    inputs->schedule = schedule_plan(
        &problem->signature, inputs->bold ? &inputs->bold->constraints : inputs->constraints, seed);
    inputs->generator_size = inputs->schedule.usual_size;
}

void input_source_add_solution(InputSource *inputs, const Program *solution) {
    if (inputs->cautious)
        dictionary_add_text(&inputs->dictionary, program_text(solution));
}

void input_source_free(InputSource *inputs) {
    model_free(inputs->cautious);
    model_free(inputs->bold);
    dictionary_free(&inputs->dictionary);
    json_decref(inputs->examples);
    space_release(&inputs->space);
}

int input_source_size(const InputSource *inputs, int64_t index) {
    return schedule_size(&inputs->schedule, index);
}

static int64_t seed_of_input(const InputSource *inputs, int64_t index) {
    Random random = random_at(inputs->seed, index);
    return random_between(&random, 0, INT32_MAX); /* fits a number in every language */
}

InputOrigin input_source_origin(const InputSource *inputs, Referee *referee) {
    for (int i = 0; inputs->origin == INPUTS_GENERATOR; i++) {
        if (i == ORIGIN_PROBES)
            return inputs->problem->constraints.stated ? INPUTS_CONSTRAINTS : INPUTS_EXAMPLES;
        Error ignored;
        AUTO_JSON *input = referee_generate(referee, seed_of_input(inputs, i), 1 + i, &ignored);
        if (!json_is_null(input))
            break;
    }
    return inputs->origin;
}

void input_source_fit_generator(InputSource *inputs, Referee *referee) {
    if (inputs->origin != INPUTS_GENERATOR || inputs->schedule.usual_size == MAX_INPUT_SIZE)
        return;
    for (int size = 2; size <= inputs->schedule.usual_size; size++) {
        Error ignored;
        AUTO_JSON *input = referee_generate(referee, seed_of_input(inputs, size), size, &ignored);
        if (!input || node_weight(input) > USUAL_WEIGHT) {
            inputs->generator_size = input ? size - 1 : inputs->generator_size;
            return;
        }
    }
}

/* JSON's null when the generator leaves this input to the constraints. */
static json_t *ask_generator(const InputSource *inputs, Referee *referee, int64_t index, int size,
                             Error *error) {
    const Problem *problem = inputs->problem;
    int64_t seed = seed_of_input(inputs, index);
    if (size <= inputs->schedule.usual_size)
        size = 1 + (size - 1) * inputs->generator_size / inputs->schedule.usual_size;
    AUTO_JSON *input = referee_generate(referee, seed, size, error);
    if (!input) {
        error->status = STATUS_JUDGE;
        return NULL;
    }
    if (json_is_null(input))
        return json_null();
    /* These constraints may be narrower than the referee's. */
    bool legal = constraints_check(&problem->constraints, &problem->signature, input, error) &&
                 (index >= VALIDATED_INPUTS || referee_validates(referee, input, error));
    if (!legal)
        fail_within(error, "the generator's input for seed %lld and size %d",
                    "생성기가 시드 %lld, 크기 %d에서 만든 입력", (long long)seed, size);
    return legal ? json_incref(input) : NULL;
}

/* The input trees that generate_input works on are too costly for a very large input. */
static json_t *make_random(const InputSource *inputs, Random *random, int size, Error *error) {
    const Problem *problem = inputs->problem;
    if (inputs->is_plain && size <= inputs->schedule.usual_size)
        return generate_input(inputs->space, random, size);
    return biased_input(&problem->signature, &problem->constraints, random, size, error);
}

/* A strict validator refuses nearly all that the constraints allow, so each attempt is half the
 * size of the last, and the later ones vary an example. */
static json_t *make_attempt(const InputSource *inputs, Random *random, int size, int attempt,
                            Error *error) {
    bool varies = json_array_size(inputs->examples) > 0 &&
                  (!inputs->problem->constraints.stated || attempt >= ATTEMPTS / 2);
    size = 1 + ((size - 1) >> attempt);
    if (!varies)
        return make_random(inputs, random, size, error);
    const json_t *example = random_element(random, inputs->examples);
    return vary_input(inputs->space, random, example, size);
}

/* Large inputs are costly to make. If the validator refuses a small probe, it will probably refuse
 * them too, so the largest attempts are left out. */
static int first_attempt(const InputSource *inputs, Referee *referee, Random *random, int size) {
    if (size <= MAX_UNPROBED_SIZE || !inputs->problem->validator ||
        !inputs->problem->constraints.stated || json_array_size(inputs->examples) == 0)
        return 0;
    Error ignored;
    AUTO_JSON *probe = make_random(inputs, random, PROBE_SIZE, &ignored);
    return probe && referee_validates(referee, probe, &ignored) ? 0 : ATTEMPTS / 4;
}

static json_t *make_from_constraints(const InputSource *inputs, Referee *referee, int64_t index,
                                     int size, Error *error) {
    Random random = random_at(inputs->seed, index);
    fail_input(error, "no input could be made that meets the constraints",
               "제한사항을 만족하는 입력을 만들 수 없습니다");
    int attempt = first_attempt(inputs, referee, &random, size);
    for (; attempt < ATTEMPTS && error->status == STATUS_BAD_INPUT; attempt++) {
        AUTO_JSON *input = make_attempt(inputs, &random, size, attempt, error);
        if (input && referee_validates(referee, input, error))
            return json_incref(input);
    }
    return NULL;
}

/* JSON's null when no edge input is due, or the one that is due is illegal. */
static json_t *make_edge(const InputSource *inputs, Referee *referee, int64_t index, int size,
                         Error *error) {
    const Problem *problem = inputs->problem;
    const char *shape = schedule_shape(&inputs->schedule, index);
    if (!shape)
        return json_null();
    AUTO_JSON *input = shape_make(&problem->signature, &problem->constraints, shape,
                                  seed_of_input(inputs, index), size, 0, error);
    if (input && referee_validates(referee, input, error))
        return json_incref(input);
    return error->status == STATUS_BAD_INPUT ? json_null() : NULL;
}

static json_t *make_from_models(const InputSource *inputs, int64_t index, int size) {
    const InputModel *model = schedule_is_bold(index) ? inputs->bold : inputs->cautious;
    const char *shape = schedule_shape(&inputs->schedule, index);
    Error ignored;
    AUTO_JSON *edge = shape ? shape_make(&inputs->problem->signature, &model->constraints, shape,
                                         seed_of_input(inputs, index), size, 0, &ignored)
                            : NULL;
    json_t *input = edge ? model_adapt(model, edge) : NULL;
    Random random = random_at(inputs->seed, index);
    return input ? input
                 : model_draw(model, &inputs->dictionary, &random, size,
                              size > inputs->schedule.usual_size);
}

json_t *input_source_make(const InputSource *inputs, Referee *referee, int64_t index, int size,
                          Error *error) {
    if (inputs->cautious)
        return make_from_models(inputs, index, size);
    /* A generator may keep to rules that nothing else states. Without a validator, only it can say
     * that an input from the constraints will do. */
    bool has_generator = inputs->origin == INPUTS_GENERATOR;
    bool generator_decides = has_generator && !inputs->problem->validator;
    json_t *input =
        generator_decides ? ask_generator(inputs, referee, index, size, error) : json_null();
    if (json_is_null(input))
        input = make_edge(inputs, referee, index, size, error);
    if (json_is_null(input) && has_generator && !generator_decides)
        input = ask_generator(inputs, referee, index, size, error);
    return json_is_null(input) ? make_from_constraints(inputs, referee, index, size, error) : input;
}

json_t *input_source_adapt(const InputSource *inputs, const json_t *input) {
    return inputs->cautious ? model_adapt(inputs->cautious, input) : json_incref((json_t *)input);
}

bool input_source_doubts(const InputSource *inputs, const json_t *input) {
    return inputs->cautious && !model_allows(inputs->cautious, input);
}

const InputSpace *input_source_space_of(const InputSource *inputs, const json_t *input) {
    if (!inputs->cautious)
        return NULL;
    if (model_allows(inputs->cautious, input))
        return inputs->cautious->space;
    return model_allows(inputs->bold, input) ? inputs->bold->space : NULL;
}
