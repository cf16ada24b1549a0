/* Looking at a problem without judging anything: the data of `judge show`. */
#pragma once

#include "problem/problem.h"

typedef struct ProblemDetails {
    Problem *problem; /* with its cases loaded */
    Buffer statement; /* in the current locale if it has that one; empty when it has none */
    bool
        constraints_unsaved; /* they were read from the statement just now, not from problem.json */
} ProblemDetails;

#define AUTO_PROBLEM_DETAILS AUTO(problem_details_free) ProblemDetails

/* `name` is a folder, name, title or alias. */
bool browse_show(const char *name, ProblemDetails *details, Error *error);
void problem_details_free(ProblemDetails *details);
