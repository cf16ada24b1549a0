/* A problem's known solutions: each lies in a folder named for the verdict that it must get. */
#pragma once

#include "engine/engine.h"
#include "workflow/verify/issue.h"

typedef enum KnownStatus {
    KNOWN_AS_EXPECTED,
    KNOWN_UNEXPECTED, /* another verdict, or the file could not be read */
    KNOWN_SKIPPED,    /* its toolchain is missing */
} KnownStatus;

typedef struct VerdictFolder {
    const char *name;
    unsigned verdicts; /* a bit for each Verdict that a solution in it may get */
} VerdictFolder;

typedef struct KnownSolution {
    char *path;
    char *name; /* "accepted/bfs.c" */
    const VerdictFolder *expected;
    bool is_reference;
    KnownStatus status;
    Result *result; /* NULL when it was not judged */
    json_t *reason; /* why it was not */
} KnownSolution;

typedef struct KnownSolutions {
    KnownSolution *items; /* the reference first, if there is one */
    size_t count;
} KnownSolutions;

/* Lists the reference and the solutions. Each file or folder that is out of place is an error. */
void known_solutions_find(const Problem *problem, KnownSolutions *solutions, ProblemIssues *errors);
size_t known_solutions_count(const KnownSolutions *solutions, KnownStatus status);
void known_solutions_free(KnownSolutions *solutions);

/* The reference runs every case; any other solution stops at its first failure. */
void known_solution_judge(const Problem *problem, KnownSolution *known);
/* Whether it is expected to run into the time limit. */
bool known_solution_is_slow(const KnownSolution *known);
