/* The form of a whole string, as problem.json's `pattern` writes it: "<00..23>:<00..59>". */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "problem/pattern_node.h"

enum { MAX_PATTERN_BYTES = 1000 };

typedef struct Pattern {
    char *text;
    PatternNode root;
    struct Automaton *automaton;
} Pattern;

/* A new pattern, or NULL: bad input. Threads may share it. */
Pattern *pattern_parse(const char *text, Error *error);
void pattern_free(Pattern *pattern);
/* Appends a text as a pattern that matches only itself. */
void pattern_add_literal(Buffer *pattern, const char *text);

/* Whether the pattern matches all of `text`, in one step for each character. If not, `*stop` is the
 * offset of the first byte that cannot belong to a match, or `size` when the text ends too early.
 * `stop` may be NULL. */
bool pattern_matches(const Pattern *pattern, const char *text, size_t size, size_t *stop);
