/* Reads a sentence clause by clause. */
#pragma once

#include "import/rules/reading.h"

/* Reads the current sentence, of the constraints section. False when some clause may restrict the
 * input and was not understood; the facts of the others stay. */
bool clauses_read(Reading *reading);
/* Takes one clause with a subject, or one that goes on about the sentence's last subject. */
bool clauses_take(Reading *reading, const char **at);
/* Where the clause at `text` ends. */
const char *clauses_end(const char *text);
