/* What the organiser says about a group, on the command line or in a --config file. */
#pragma once

#include "lang/language.h"
#include "workflow/grade/schedule.h"

/* All text is NFC. */
typedef struct GradeConfig {
    List layouts;
    List assignment; /* the problems to hand in, each named as for -p */
    List roster;
    List aliases, alias_owners; /* with the same indexes */
    Schedule schedule;
    /* Each may be NULL. They keep the grading to one week, one person, or the files that have
     * changed since a commit. */
    const char *week, *person, *changed_since;
    const Language *language; /* the only one to grade, or NULL */
    Limits limits;            /* overrides */
} GradeConfig;

#define AUTO_GRADE_CONFIG AUTO(config_free) GradeConfig

bool config_add_layouts(GradeConfig *config, const List *patterns, Error *error);
/* Layouts and an assignment that are already there, from the command line, win over the file's. */
bool config_read(GradeConfig *config, const char *path, Error *error);
/* Whether a word of an assignment is a path. A title may hold a slash too, as "BOJ 1008 A/B" does.
 */
bool config_names_folder(const char *word);
/* The organiser's spelling of a name that the roster or the aliases know in any case, or NULL. */
const char *config_person(const GradeConfig *config, const char *name);
void config_free(GradeConfig *config);
