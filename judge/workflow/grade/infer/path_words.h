/* A path as words, each with its kind. A part is one name in the path; the last is the file's,
 * without its extension. */
#pragma once

#include "problem/catalog.h"
#include "workflow/grade/infer/word_kind.h"

enum { MAX_WORD_BYTES = 64 };

typedef struct PathWord {
    size_t start, end; /* in the path */
    size_t part;
    WordKind kind;
    bool is_date;              /* a WORD_NUMBER that would otherwise pass for an id */
    bool is_latin;             /* it has only ASCII */
    const CatalogEntry *entry; /* for a title or an id that the catalog has; otherwise NULL */
    char text[MAX_WORD_BYTES]; /* its letters and digits in lower case, cut short if need be */
} PathWord;

typedef struct PathWords {
    const char *path; /* borrowed */
    size_t stem_end;  /* where the extension starts */
    size_t last_part;
    PathWord *items;
    size_t count;
} PathWords;

#define AUTO_PATH_WORDS AUTO(path_words_free) PathWords

/* Makes the words from `first` to `last` into one. */
void path_words_join(PathWords *words, size_t first, size_t last, WordKind kind);
void path_words_free(PathWords *words);

/* Where the part that holds a word starts and ends in the path. */
size_t path_part_start(const PathWords *words, const PathWord *word);
size_t path_part_end(const PathWords *words, const PathWord *word);
/* The number in the first word of a kind, such as WORD_WEEK, or -1. */
long path_words_number(const PathWords *words, WordKind kind);
/* Whether the first part has a problem's title, a known id, a site in brackets, or an id beside a
 * level or a site. */
bool path_starts_with_problem(const PathWords *words);
/* Whether it is a week, level, site, language or id: no part of a title or of a person's name. */
bool path_word_is_marker(const PathWord *word);
