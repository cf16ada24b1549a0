/* Finding the examples among a statement's tables. */
#pragma once

#include "base/error.h"
#include "import/document.h"

typedef struct Examples {
    Sheet table;    /* a row per example, however the page had it; empty when there are none */
    bool announced; /* a heading says that these are the examples */
} Examples;

/* False, as bad input, when several tables could be meant. */
bool examples_find(const Document *statement, Examples *examples, Error *error);
void examples_free(Examples *examples);
