/* Looking at problems without judging anything: the data of `judge list` and `judge show`. */
#pragma once

#include "problem/catalog.h"

typedef struct ListRequest {
    /* Part of a name, alias or title, in any case and spacing. "" matches every problem. */
    const char *words;
} ListRequest;

typedef struct ProblemList {
    Catalog catalog;
    const CatalogEntry **matches; /* these point into the catalog, and keep its order */
    size_t count;
} ProblemList;

#define AUTO_PROBLEM_LIST AUTO(problem_list_free) ProblemList

ProblemList browse_list(const ListRequest *request);
void problem_list_free(ProblemList *list);

typedef struct ProblemDetails {
    Problem *problem; /* with its cases loaded */
    Buffer statement; /* in the current locale if it has that one; empty when it has none */
} ProblemDetails;

#define AUTO_PROBLEM_DETAILS AUTO(problem_details_free) ProblemDetails

/* `name` is a folder, name, title or alias. */
bool browse_show(const char *name, ProblemDetails *details, Error *error);
void problem_details_free(ProblemDetails *details);
