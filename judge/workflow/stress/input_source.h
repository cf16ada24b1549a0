/* Where a search gets its inputs: the problem's generator, its constraints or its examples. Each
 * input depends only on the seed, its index and its size. Threads may share an input source. */
#pragma once

#include "inputs/dictionary.h"
#include "inputs/infer/model.h"
#include "workflow/stress/finding.h"
#include "workflow/stress/schedule.h"

typedef struct InputSource {
    const Problem *problem;
    int64_t seed;
    InputOrigin origin;
    bool has_rules;   /* constraints or a validator say what is legal */
    json_t *examples; /* an array of inputs */
    InputSpace *space;
    bool is_plain; /* as constraints_are_plain says */
    InputSchedule schedule;
    int generator_size; /* what the generator gets in place of the schedule's usual size */

    /* Where nobody has written the constraints in full, they are completed from the examples, in
     * two ways; see model_infer. Otherwise both are NULL. */
    InputModel *cautious, *bold;
    /* What to build inputs from: the cautious model's, or else the problem's. */
    const Constraints *constraints;
    /* A bit for each parameter with an upper bound that is only guessed; see InputModel. */
    uint32_t guessed_lengths, guessed_values;
    Dictionary dictionary;
} InputSource;

#define AUTO_INPUT_SOURCE AUTO(input_source_free) InputSource

/* For narrower inputs, pass a copy of the problem that has narrowed constraints. */
void input_source_init(InputSource *inputs, const Problem *problem, int64_t seed);
void input_source_free(InputSource *inputs);
/* Has a model's inputs favour the numbers and words in a solution. Call it before threads share the
 * source. */
void input_source_add_solution(InputSource *inputs, const Program *solution);

/* The origin to report: not the generator, if that leaves all its first inputs to the constraints.
 */
InputOrigin input_source_origin(const InputSource *inputs, Referee *referee);
/* A generator may grow faster with the size than the shapes do. Where inputs can be very large,
 * this finds the sizes at which its inputs stay light. Call it before threads share the source. */
void input_source_fit_generator(InputSource *inputs, Referee *referee);
/* The size, 1 to MAX_INPUT_SIZE, for the input with this index. */
int input_source_size(const InputSource *inputs, int64_t index);
/* A new input, or NULL: as bad input when it came out illegal, as the judge's failure otherwise.
 * Most of a generator's inputs are not shown to the validator, so ask that before blaming a
 * solution. */
json_t *input_source_make(const InputSource *inputs, Referee *referee, int64_t index, int size,
                          Error *error);

/* For an input made elsewhere from `constraints`: a new one that also keeps what the examples
 * imply. That is the same input where it does already, and NULL where no simple change is enough.
 */
json_t *input_source_adapt(const InputSource *inputs, const json_t *input);
/* Whether the input breaks something that all the examples show, and that may be a rule. */
bool input_source_doubts(const InputSource *inputs, const json_t *input);
/* The space in which to shrink an input: the narrowest of the models' that holds it, or NULL. */
const InputSpace *input_source_space_of(const InputSource *inputs, const json_t *input);
