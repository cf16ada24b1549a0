/* Names and titles as people write them in paths: in any case, spacing and Unicode form. */
#pragma once

#include "base/list.h"

#include <stdint.h>

enum { MAX_FOLDED = 512 };

/* What separated a byte of a folded name from the one before it in the original name. */
typedef enum WordBreak {
    BREAK_NONE,
    BREAK_SCRIPT, /* only a change between Latin letters, digits and Korean */
    BREAK_SPACE,
    BREAK_MARK, /* punctuation, or either end of the name */
} WordBreak;

/* A name for comparing: only its letters and digits, composed and in lower case, cut at MAX_FOLDED
 * bytes. */
typedef struct FoldedName {
    char text[MAX_FOLDED + 1];
    unsigned char gaps[MAX_FOLDED + 1]; /* gaps[size] is the end */
    size_t size;
    bool korean; /* it has a Korean syllable */
    /* Where the first tag lies in `text`, or both 0. A tag is one or more labels in square brackets
     * with words after them, as in "[1차] 캐시". It includes the "1번" of "[PCCP] 1번 / 붕대 감기".
     */
    size_t tag_start, tag_end;
} FoldedName;

void name_fold(const char *name, FoldedName *folded);
/* Where the word that starts at `at` ends. */
size_t folded_word_end(const FoldedName *folded, size_t at);
/* Where the title starts: after a tag that opens the name, or else at 0. */
size_t folded_title_start(const FoldedName *folded);
/* One bit for each pair of neighbouring bytes. A text can contain another only if it has all of
 * that one's bits, which rules out most without a search. */
uint64_t name_pair_bits(const char *text);
/* Whether two names fold to the same text, and that is not empty. */
bool name_same(const char *a, const char *b);
bool name_is_digits(const char *name);

enum { MIN_ID_DIGITS = 4 };

/* The site's id for a problem: its first alias, or else its name, that is a number of at least
 * MIN_ID_DIGITS digits. NULL when there is none. */
const char *name_find_id(const char *name, const List *aliases);
