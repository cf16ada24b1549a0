/* The organiser's problems: the assignment, then the rest of the catalog. */
#pragma once

#include "problem/catalog.h"
#include "workflow/grade/config.h"
#include "workflow/grade/walk.h"

typedef struct Shelf {
    Catalog catalog; /* its first `assigned` entries are the assignment */
    size_t assigned;
    Problem **problems; /* for each entry; NULL until opened */
    Limits limits;
} Shelf;

/* Leaves ./cases out, with a warning, when it lies in one of the trees: anyone could have put it
 * there. */
bool shelf_load(Shelf *shelf, const GradeConfig *config, const Tree *trees, size_t tree_count,
                List *warnings, Error *error);
/* A view of the assigned entries alone. */
Catalog shelf_assignment(const Shelf *shelf);
/* True for every entry when there is no assignment. */
bool shelf_wants(const Shelf *shelf, const CatalogEntry *entry);
/* The entry's problem, which the shelf keeps, or NULL. */
Problem *shelf_open(Shelf *shelf, const CatalogEntry *entry, Error *error);
/* Whether a file of a tree belongs to one of the problems, as a reference does. */
bool shelf_holds_file(const Shelf *shelf, const TreeFile *file);
void shelf_free(Shelf *shelf);
