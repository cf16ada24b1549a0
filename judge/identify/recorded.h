/* Which problem an attempt in the history is for today. */
#pragma once

#include "engine/source.h"

/* What was recorded about the problem when the attempt was made. */
typedef struct RecordedProblem {
    const char *name, *title;
    const char *folder; /* NULL for a problem that had none */
    const char *readme; /* the text that the problem was made from, or NULL */
} RecordedProblem;

/* Opens `chosen_folder`, the user's -p, which has to hold the same problem. When that is NULL,
 * takes the first of: the recorded folder, the catalog's problem of that name, and the README with
 * the types that `source` declares. Only the last has no Problem.folder. NULL on failure. */
Problem *identify_recorded(const RecordedProblem *recorded, const char *chosen_folder,
                           const Source *source, Error *error);
