/* Splits a path into words, and knows its weeks, levels, sites, ids and titles. */
#pragma once

#include "workflow/grade/infer/path_words.h"

/* `path` is NFC. The catalog supplies titles, and may be NULL. */
PathWords path_words_of(const char *path, const Catalog *catalog);
/* The same for a name that has no extension. */
PathWords path_words_of_name(const char *name, const Catalog *catalog);
