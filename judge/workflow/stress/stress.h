/* Looks for an input on which a solution fails, and shrinks it.
 *
 *   supply ── generate, vary      input number N of a seed
 *   hunt                          screens them on every core; the first that fails is confirmed
 *   reduce ── shrink              makes that one smaller, and confirms the result
 *   trial                         runs one input for either of them */
#pragma once

#include "engine/engine.h"

enum { STRESS_DEFAULT_COUNT = 5000 };

typedef struct Stress {
    const Problem *problem; /* with its cases loaded if it has only examples to vary */
    const Program *solution;
    const Program *against; /* NULL for the problem's reference */
    int64_t seed;
    int64_t count; /* inputs to try; 0 for the default, in which a large input counts as several */
    int jobs;
    /* Optional; calls never overlap. */
    void (*on_progress)(void *context, const char *line);
    void *context;
} Stress;

typedef enum Inputs { INPUTS_GENERATOR, INPUTS_CONSTRAINTS, INPUTS_EXAMPLES } Inputs;

typedef struct Finding {
    int64_t tried;
    Inputs inputs;
    bool maybe_illegal; /* only guesses from examples kept the inputs legal */
    int64_t skipped;    /* inputs that turned out to be illegal; they are not in `tried` */
    char *skip_reason;  /* for the first of them; may be NULL */
    int largest_size;   /* of 100, once `against` proved too slow for more; otherwise 0 */
    bool length_assumed;

    json_t *input; /* NULL when nothing was found */
    json_t *expected;
    Outcome outcome;  /* from a fresh process, at the real limits */
    json_t *original; /* the input before it was shrunk */
    /* The reference's answer where `against` gave another; otherwise NULL. */
    json_t *reference_answer;
} Finding;

/* False for bad input, the judge's own failure, and (STATUS_FAILED) a solution that does not
 * compile or load. Free the finding either way. */
bool stress_run(const Stress *stress, Finding *finding, Error *error);
void finding_free(Finding *finding);
