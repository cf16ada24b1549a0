/* What each reason says, in both languages. In a sentence, {name} stands for that value of the
 * reason, and {s:name} for an "s" unless that value is 1. */
#pragma once

#include "result/reason.h"

typedef struct Sentence {
    Translation plain;
    Translation nested; /* optional: for a reason with "at" */
} Sentence;

extern const Sentence REASON_SENTENCES[REASON_COUNT];

/* What follows the sentence of any reason that has the value `key`. */
typedef struct Postscript {
    const char *key;
    Translation text;
} Postscript;

/* In the order that they are written; ends in {0}. */
extern const Postscript REASON_POSTSCRIPTS[];
