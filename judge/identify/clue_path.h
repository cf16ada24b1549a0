/* What a solution's path says of its problem. A part is one name in the path. */
#pragma once

#include "identify/detection.h"
#include "problem/name.h"

enum {
    MAX_PARTS = 12,
    NEAR_PARTS = 3, /* a weak clue counts only this near: enough for <id>/<person>/<file> */
};

typedef enum PathSite { SITE_UNKNOWN, SITE_OURS, SITE_OTHER } PathSite;

typedef struct PathClues {
    /* The file's name without its extension, then its folders, outwards. */
    FoldedName parts[MAX_PARTS];
    size_t count;
    PathSite site;         /* according to the nearest part that names exactly one site */
    const char *site_name; /* for SITE_OTHER */
    size_t site_part;      /* the index of that part */
} PathClues;

void path_clues_read(const char *path, PathClues *clues);

/* Adds the words, in lower case, by which paths name this site and the others. */
void path_site_words(List *words);

/* A whole run of digits. */
typedef struct PathNumber {
    char digits[ID_BYTES];
    size_t start, end;
    bool prefixed;      /* it follows a word that marks this site's ids, as in p43163 */
    bool after_b;       /* as in B1844, which is how many mark Baekjoon's ids */
    bool looks_like_id; /* and not like a year, a date, a count or a user name */
} PathNumber;

/* Finds the next number in a part, starting with a zeroed `number`. */
bool part_next_number(const FoldedName *part, PathNumber *number);

/* How much of a part a title makes up, from least to most. */
typedef enum TitleMatch {
    TITLE_ABSENT,
    TITLE_AMONG_WORDS, /* "kim 단어 변환", "단어변환2": it may be a piece of a longer title */
    TITLE_SET_APART,   /* "kim_단어변환_2": punctuation sets it apart */
    TITLE_WHOLE,       /* "[PGS] Lv3_단어 변환": all but the prefixes */
} TitleMatch;

TitleMatch part_match_title(const FoldedName *part, const EntryName *title);
/* Whether a part has Korean words besides those that fit any solution, as "풀이" and "3주차" do. */
bool part_is_korean_name(const FoldedName *part);
/* The file's name if it is such a Korean name, or else its folder's if that is one after a prefix,
 * as in "level03.모르는 문제". Otherwise NULL. */
const FoldedName *path_korean_title(const PathClues *path);

/* Where an ending such as "_2" or " (2)" starts in a name, or the name's length without one. */
size_t copy_number_start(const char *name);
