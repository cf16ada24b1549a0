/* Finding the examples among a statement's tables. */
#pragma once

#include "base/error.h"
#include "import/document.h"

typedef struct ExampleTable {
    RawTable table; /* a row per example, however the page had it; empty when there are none */
    const char *statement; /* its text, borrowed from the document */
    bool has_heading;      /* a heading or a label says that these are the examples */
} ExampleTable;

/* False, as bad input, when several tables could be meant. */
bool examples_find(const Document *statement, ExampleTable *examples, Error *error);
void examples_free(ExampleTable *examples);
