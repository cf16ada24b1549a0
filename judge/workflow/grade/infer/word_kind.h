/* What a word in a study group's paths stands for. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum WordKind {
    WORD_FREE, /* none of the others: a person, or a title or topic that the judge does not know */
    WORD_TITLE,
    WORD_TOPIC,
    WORD_NUMBER,
    WORD_FILLER, /* "solution", "src", "풀이", a single letter */
    WORD_SEASON, /* "3월" or "2기", within which weeks are counted afresh */
    WORD_TEAM,
    WORD_MEMBER, /* "student", which with a number is a person */
    WORD_ID,
    WORD_WEEK,
    WORD_LEVEL,
    WORD_SITE,
    WORD_LANGUAGE,
} WordKind;

enum { SYLLABLE_BYTES = 3 };

/* For a run of letters in lower case. */
WordKind word_kind_of(const char *word);
/* Whether it may be a year in which a group met. */
bool number_is_year(long number);
/* Whether it has the form of a full Korean name: a common family name and two syllables. */
bool word_is_korean_name(const char *word);
