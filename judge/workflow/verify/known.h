/* A problem's known solutions: each lies in a folder named for the verdict that it must get. */
#pragma once

#include "engine/engine.h"

typedef enum Standing { STANDING_MET, STANDING_UNMET, STANDING_SKIPPED } Standing;

typedef struct Expectation {
    const char *folder;
    unsigned verdicts; /* a bit for each Verdict that meets it */
} Expectation;

typedef struct Known {
    char *path;
    char *name; /* "accepted/bfs.c" */
    const Expectation *expectation;
    bool is_reference;
    Standing standing;
    Result *result; /* NULL when it was not judged */
    char *reason;   /* why it was not */
} Known;

typedef struct Knowns {
    Known *items; /* the reference first, if there is one */
    size_t count;
} Knowns;

/* Lists the reference and the solutions. What is out of place adds a line to `errors`. */
void knowns_find(const Problem *problem, Knowns *knowns, List *errors);
void knowns_free(Knowns *knowns);

/* The reference runs every case; any other solution stops at its first failure. */
void known_judge(const Problem *problem, Known *known);
/* Whether it is expected to run into the time limit. */
bool known_is_slow(const Known *known);
