#include "inputs/infer/draw.h"

#include "inputs/biased.h"
#include "inputs/generate.h"
#include "inputs/sharpen.h"
#include "inputs/vary.h"

enum {
    ATTEMPTS = 4,
    SHARPENED_PERCENT = 60,
    MAX_SHARPENED_WEIGHT = 1000,
    SLIGHT_SIZE = 4, /* with which an example gets only a few edits */
};

static json_t *draw_random(const InputModel *model, Random *random, int size, bool is_large) {
    const Signature *signature = &model->space->signature;
    if (!is_large && constraints_are_plain(&model->constraints, signature) &&
        random_chance(random, 60))
        return generate_input(model->space, random, size);
    Error ignored;
    AUTO_JSON *input = is_large
                           ? biased_input(signature, &model->constraints, random, size, &ignored)
                           : biased_light_input(signature, &model->constraints, random, size);
    return input ? model_adapt(model, input) : NULL;
}

static json_t *vary_example(const InputModel *model, Random *random, int size) {
    const json_t *example = random_element(random, model->examples);
    int edits = random_chance(random, 60) ? SLIGHT_SIZE : size;
    json_t *varied = vary_input(model->space, random, example, edits);
    return varied ? varied : json_incref((json_t *)example);
}

json_t *model_draw(const InputModel *model, const Dictionary *dictionary, Random *random, int size,
                   bool is_large) {
    AUTO_JSON *input = NULL;
    bool varies = !is_large && random_chance(random, model->varied_percent);
    for (int attempt = 0; !varies && !input && attempt < ATTEMPTS; attempt++)
        input = draw_random(model, random, 1 + ((size - 1) >> attempt), is_large);
    if (!input)
        input = vary_example(model, random, size);
    if (node_weight(input) > MAX_SHARPENED_WEIGHT || !random_chance(random, SHARPENED_PERCENT))
        return json_incref(input);
    return sharpen_input(model->space, dictionary, random, input);
}
