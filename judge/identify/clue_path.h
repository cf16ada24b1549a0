/* What a solution's path says of its problem. */
#pragma once

#include "problem/name.h"

enum { MAX_PARTS = 12, ID_BYTES = 24 };

typedef enum Site { SITE_UNKNOWN, SITE_OURS, SITE_OTHER } Site;

typedef struct PathClues {
    Folded parts[MAX_PARTS]; /* the file's name without its extension, then its folders, outwards */
    size_t count;
    Site site;             /* as the nearest part that names one site says */
    const char *site_name; /* for SITE_OTHER */
    size_t site_part;
} PathClues;

void path_clues_read(const char *path, PathClues *clues);

/* A whole run of digits. */
typedef struct Number {
    char digits[ID_BYTES];
    size_t start, end;
    bool prefixed;   /* by a word that this site's ids take, as in p43163 */
    bool like_an_id; /* rather than a year, a date, a count or a part of someone's name */
} Number;

/* Finds the next number in a part, starting with a zeroed `number`. */
bool part_next_number(const Folded *part, Number *number);

/* How much of a part a title makes up. */
typedef enum Cover {
    COVER_NONE,
    COVER_WORDS, /* "kim 단어 변환", "단어변환2": it may be a piece of a longer title */
    COVER_FIELD, /* "kim_단어변환_2": punctuation sets it apart */
    COVER_WHOLE, /* "[PGS] Lv3_단어 변환": all but the prefixes */
} Cover;

Cover part_cover(const Folded *part, const Folded *title);
/* Whether a part has Korean words besides those that fit any solution, as "풀이" and "3주차" do. */
bool part_is_korean_name(const Folded *part);
/* Whether a part is a Korean title after a prefix, as in "level03.모르는 문제". */
bool part_is_prefixed_title(const Folded *part);
