/* A problem straight from a BaekjoonHub README, so that its solutions run with no import step. */
#pragma once

#include "lang/language.h"

/* A problem in memory with the examples of a README's text, or NULL, as bad input, with the reason.
 * `source`, a solution's text in `language`, supplies the types; both may be NULL. */
Problem *import_problem_from_readme(const char *readme, const Language *language,
                                    const char *source, Error *error);
