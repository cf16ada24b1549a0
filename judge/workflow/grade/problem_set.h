/* The organiser's problems: the assignment, then the rest of the catalog. */
#pragma once

#include "problem/catalog.h"
#include "workflow/grade/config.h"
#include "workflow/grade/walk.h"

typedef struct ProblemSet {
    Catalog catalog; /* its first `assigned` entries are the assignment */
    size_t assigned;
    Problem **problems; /* for each entry; NULL until opened */
    Limits limits;      /* overrides for every problem */
} ProblemSet;

/* Leaves ./cases out, with a warning, when it lies in one of the trees: anyone could have put it
 * there. */
bool problem_set_load(ProblemSet *set, const GradeConfig *config, const Tree *trees,
                      size_t tree_count, List *warnings, Error *error);
/* The entry's problem, which the set owns, or NULL. */
Problem *problem_set_open(ProblemSet *set, const CatalogEntry *entry, Error *error);
/* Whether a file of a tree belongs to one of the problems, as a reference does. */
bool problem_set_holds_file(const ProblemSet *set, const TreeFile *file);
void problem_set_free(ProblemSet *set);
