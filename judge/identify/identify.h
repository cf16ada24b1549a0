/* Which problem a user's own solutions are for, when they have not said. */
#pragma once

#include "engine/source.h"

/* How a problem was found. {0} is an empty one. */
typedef struct Identification {
    char *clue;    /* in the current locale, as in "the file's name" */
    char *readme;  /* the README's text, when the problem was made from its examples; else NULL */
    List warnings; /* problems that could not be read, when one of them may have been meant */
} Identification;

#define AUTO_IDENTIFICATION AUTO(identification_free) Identification

/* Opens the one problem that all the sources solve, or gives NULL. The first source that names a
 * known problem decides, and another that names a different one is bad input. */
Problem *identify_problem(const Source *sources, size_t count, Identification *found, Error *error);
void identification_free(Identification *found);
