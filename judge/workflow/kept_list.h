/* `judge kept`: finding, listing and removing a user's kept cases. It needs no signature, so it
 * also serves a problem that has gone, or that exists only as a README somewhere. */
#pragma once

#include "workflow/setup.h"

/* A long value has only its short form: see short_form.h. */
typedef struct KeptCaseSummary {
    char *name, *path;
    json_t *input,
        *short_input; /* by parameter; an input that was written as an array, by number */
    json_t *expected, *short_expected; /* both NULL for an unchecked case */
    char *damage;                      /* why the file cannot be read, or NULL */
} KeptCaseSummary;

typedef struct KeptProblem {
    char *key;
    char *name, *title; /* as they were when a case was last kept; the key if that is not known */
    char *folder;       /* the problem's own, or NULL */
    char *path;         /* of the folder with its kept cases; NULL without a home */
    List names;
    KeptCaseSummary *cases; /* NULL until kept_problem_read_cases, then one for each name */
} KeptProblem;

typedef struct KeptProblems {
    KeptProblem *items;
    size_t count;
} KeptProblems;

#define AUTO_KEPT_PROBLEM AUTO(kept_problem_free) KeptProblem
#define AUTO_KEPT_PROBLEMS AUTO(kept_problems_free) KeptProblems

/* Those that have kept cases, by key. */
bool kept_problems_find(KeptProblems *problems, Error *error);
void kept_problems_free(KeptProblems *problems);

/* The problem that the request names, as -p does or by its key, or else that `source` solves. It
 * may have no kept cases. */
bool kept_problem_find(const ProblemRequest *request, const Source *source, KeptProblem *problem,
                       Error *error);
void kept_problem_read_cases(KeptProblem *problem);
/* Removes the named cases, or all of them for NULL. `removed` gets those that have gone, even after
 * a failure. */
bool kept_problem_remove(KeptProblem *problem, const List *names, List *removed, Error *error);
void kept_problem_free(KeptProblem *problem);
