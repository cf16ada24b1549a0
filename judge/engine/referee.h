/* A problem's own programs: reference, validator, generator and checker. Each is built when first
 * needed, and its failure is the judge's. One thread at a time may use a referee. */
#pragma once

#include "engine/runner.h"

typedef struct Referee Referee;

#define AUTO_REFEREE AUTO(referee_release) Referee

/* The problem must outlive the referee. */
Referee *referee_new(const Problem *problem);
void referee_release(Referee **referee);

/* The reference's answer, as a new reference, or NULL. */
json_t *referee_answer(Referee *referee, const json_t *input, Error *error);
/* The same for the input of a case that has no answer yet. */
json_t *referee_answer_case(Referee *referee, const Case *entry, Error *error);
/* Whether the constraints and the validator allow `input`. When not, the error says why: its status
 * is STATUS_BAD_INPUT for an illegal input, STATUS_JUDGE for a validator that failed. */
bool referee_allows(Referee *referee, const json_t *input, Error *error);
/* The same by the validator alone. */
bool referee_validates(Referee *referee, const json_t *input, Error *error);
/* A new input from the generator, not yet checked for legality, or NULL. `size` is 1 to 100. A
 * generator that takes a shape may leave the input to the constraints, which gives JSON's null. */
json_t *referee_generate(Referee *referee, int64_t seed, int size, Error *error);
/* The same for one of the generator's own shapes; referee_generate asks for "". */
json_t *referee_generate_shape(Referee *referee, int64_t seed, int size, const char *shape,
                               Error *error);

/* Whether `actual` would pass where `expected` is the answer, by the checker or the problem's
 * comparison: AC, or else WA or JE with a new reason. */
Verdict referee_compare(Referee *referee, const json_t *input, const json_t *expected,
                        json_t *actual, json_t **reason);
/* Calls the solution and gives the final verdict, by the checker or the problem's comparison. With
 * no `expected`, any value of the right type is AC. */
void referee_judge(Referee *referee, Runner *solution, const json_t *input, const json_t *expected,
                   Limits limits, Outcome *outcome);
/* The same for a case, whose values may be stored. */
void referee_judge_case(Referee *referee, Runner *solution, const Case *entry, Limits limits,
                        Outcome *outcome);
