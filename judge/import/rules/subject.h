/* What a clause speaks of: by name, by what it is of the topic ("길이는"), or in words. */
#pragma once

#include "import/rules/reading.h"

enum { MAX_SUBJECT_BYTES = 200 };

/* Resolves all of the `size` bytes at `text`. `counted` says that the clause counts the subject. */
bool subject_resolve(Reading *reading, const char *text, size_t size, bool counted,
                     Referents *referents);
/* What a clause without a subject speaks of: the last subject of its sentence or bullet, or else of
 * the bullets above it. It may be nothing. */
Referents subject_topic(const Reading *reading);
/* The strings that a clause on spaces or digits can mean without naming them. */
Referents subject_strings(const Reading *reading);
