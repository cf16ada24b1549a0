/* Finding the constraints section of a statement, and splitting it and the narrative into
 * sentences. */
#pragma once

#include "import/rules/reading.h"

enum {
    MAX_STATEMENT_BYTES = 512 << 10,
    MAX_SENTENCE_BYTES = 900,
    MAX_LIMIT_SENTENCES = 200,
    MAX_NARRATIVE_SENTENCES = 400,
    MAX_LIMIT_BYTES = 16 << 10,
    MAX_NARRATIVE_BYTES = 32 << 10,
};

/* Fills in the reading's `sentences`, `table` and `cut_off`. */
void sentences_split(Reading *reading, const char *statement);
