/* The organiser's problems: the assignment, then the rest of the catalog, and the weeks in which
 * they are due. */
#pragma once

#include "problem/catalog.h"
#include "workflow/grade/config.h"
#include "workflow/grade/problem_label.h"
#include "workflow/grade/walk.h"

typedef struct ProblemSet {
    const Tree *trees; /* the submissions, which supply no problem; borrowed */
    size_t tree_count;
    Catalog catalog; /* its first `assigned` entries are the assignment */
    size_t assigned;
    List assignment;       /* the names of its columns, in the organiser's order */
    ProblemLabel *lacking; /* problems that are asked for, and that the catalog lacks */
    size_t lacking_count;
    size_t lacking_assigned; /* the first so many of those are in the assignment */
    bool has_misspelling;    /* one of those is a letter away from a problem's name */
    Schedule schedule;
    Problem **problems; /* for each entry; NULL until opened */
    Limits limits;      /* overrides for every problem */
} ProblemSet;

/* Leaves ./cases out, with a warning, when it lies in one of the trees: anyone could have put it
 * there. */
bool problem_set_load(ProblemSet *set, const GradeConfig *config, const Tree *trees,
                      size_t tree_count, List *warnings, Error *error);
/* Whether there is an assignment, so that files for other problems are left out. */
bool problem_set_is_closed(const ProblemSet *set);
/* Whether files for this entry of its catalog are graded. */
bool problem_set_takes(const ProblemSet *set, const CatalogEntry *entry);
/* The entry's problem, which the set owns, or NULL. */
Problem *problem_set_open(ProblemSet *set, const CatalogEntry *entry, Error *error);
/* Whether a file of a tree belongs to one of the problems, as a reference does. */
bool problem_set_holds_file(const ProblemSet *set, const TreeFile *file);
void problem_set_free(ProblemSet *set);
