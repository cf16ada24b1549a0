/* Makes each problem's title in a path into one word. */
#pragma once

#include "workflow/grade/infer/path_words.h"

/* Those that the catalog has. */
void path_titles_join_known(PathWords *words, const Catalog *catalog);
/* Those that their place in the path gives away, once levels and ids are one word each. */
void path_titles_join_placed(PathWords *words);
