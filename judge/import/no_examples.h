/* The way out for a problem whose page has no examples in a table. */
#pragma once

#include "import/examples.h"
#include "import/page.h"

/* Whether there is no table, or only a header. A pasted header is left for columns_find to refuse,
 * since its rows were merely not copied. */
bool page_lacks_examples(const ProblemPage *page, const ExampleTable *examples);
/* Fails with the command that takes typed examples for the page's problem, and what to type. */
bool fail_without_examples(const ProblemPage *page, const ExampleTable *examples, Error *error);
