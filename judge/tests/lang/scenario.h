/* Judges a solution, given as text, on a problem made for the test. */
#pragma once

#include "tests/harness/harness.h"

typedef struct Scenario {
    const char *signature; /* the return type, then each parameter's: "int string[] long" */
    const char *cases;     /* a JSON array of [[arguments], expected] */
    const char *source;
    const char *verdict; /* of the whole; NULL for AC */
    const char *says[3]; /* parts of the compiler's output, or of the first case's message */
    int line;            /* if not 0, see assert_jumps_to */
} Scenario;

/* Writes the problem into the folder "problem". */
void scenario_write_problem(const char *signature, const char *cases);
/* Judges the source as `path`, checks the verdict and what is said, and returns the result. */
json_t *scenario_run(const char *path, const Scenario *scenario);
/* Judges `source`, which returns its argument, on edge values of `type`. */
void scenario_echo(const char *path, const char *type, const char *source);
/* Checks that the language's starter file for `signature` compiles and returns `expected`. */
void scenario_starter(const char *language, const char *returns, const char *expected);
/* Checks that `judge debug` names `place` for a `source` from int to int that never returns. */
void scenario_timeout_signal(const char *path, const char *source, const char *place);
/* Checks the edges of the memory limit. `source` makes an array of n 8-byte elements and returns 1,
 * or for 0 recurses without end. */
void scenario_memory(const char *path, const char *source);
/* Checks that one warm process answers again and again, with no state left from the last input.
 * `source` takes an int[], and returns its first element plus a count of its own calls. */
void scenario_warm(const char *path, const char *source);
