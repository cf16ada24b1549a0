/* What the organiser says about a group, on the command line or in a --config file. */
#pragma once

#include "lang/language.h"

/* All text is NFC. */
typedef struct GradeConfig {
    List layouts;
    List assignment; /* the problems to hand in, each named as for -p */
    List roster;
    List aliases, alias_owners; /* with the same indexes */
    const Language *language;   /* the only one to grade, or NULL */
    Limits limits;              /* overrides */
} GradeConfig;

#define AUTO_GRADE_CONFIG AUTO(config_free) GradeConfig

bool config_add_layouts(GradeConfig *config, const List *patterns, Error *error);
/* Layouts and an assignment that are already there, from the command line, win over the file's. */
bool config_read(GradeConfig *config, const char *path, Error *error);
/* The organiser's spelling of a name that the roster or the aliases know in any case, or NULL. */
const char *config_person(const GradeConfig *config, const char *name);
void config_free(GradeConfig *config);
