/* Which cases to run. */
#pragma once

#include "problem/problem.h"

/* When the user's kept cases run. */
typedef enum KeptUse { KEPT_WITH_ALL_CASES, KEPT_WITH_EXAMPLES_TOO, KEPT_NEVER } KeptUse;

/* {0} is all of the problem's own, and the user's kept ones. */
typedef struct CaseSelection {
    List files;           /* case files, used instead of the problem's */
    const char *input;    /* one input, used instead too: see typed_case_read; may be NULL */
    const char *expected; /* its answer; NULL for the reference's */
    bool examples;        /* keep only the examples */
    List names;           /* keep only these, as for problem_keep_named */
    KeptUse kept;
} CaseSelection;

/* `warnings` gets a text for each kept case that had to be left out. */
bool case_selection_load(const CaseSelection *selection, Problem *problem, List *warnings,
                         Error *error);
