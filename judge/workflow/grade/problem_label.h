/* What to call a problem that the judge lacks: the id or title by which people name it. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>

/* Each part may be NULL. */
typedef struct ProblemLabel {
    const char *site; /* another site's name; not owned */
    char *id, *title;
    bool is_for_other_site; /* of a file, whose site may not be known */
} ProblemLabel;

#define AUTO_PROBLEM_LABEL AUTO(problem_label_free) ProblemLabel

/* From a file's path, out of which its person has been cut. */
ProblemLabel problem_label_of_path(const char *path);
/* From an assignment: "12912", "12912 두 정수 사이의 합", "BOJ 1260" or a link. */
ProblemLabel problem_label_of_word(const char *word);
/* Whether such a word holds more than one id. */
bool problem_label_is_several(const char *word);
/* The id, or else the title, or else NULL. */
const char *problem_label_name(const ProblemLabel *label);
/* That name after the site's, if there is a site. Needs a name. The caller frees it. */
NEVER_NULL char *problem_label_key(const ProblemLabel *label);
/* Whether a file with the label `file` is for the problem that was assigned as `assigned`. An
 * assignment that names no site may mean any. */
bool problem_label_fits(const ProblemLabel *assigned, const ProblemLabel *file);
void problem_label_free(ProblemLabel *label);
