/* How much each word of a survey behaves like a person's name.
 *
 * A name and a topic both recur across problems. What tells them apart is a rival: another file for
 * the same problem, beside this one, with a different word in that place. A problem has one topic
 * and one title, but many people. */
#pragma once

#include "workflow/grade/infer/survey.h"

typedef struct WordEvidence {
    size_t files;
    size_t at_top;   /* files that have it in their first folder */
    size_t problems; /* different ones */
    size_t unknown;  /* files whose problem is not known */
    size_t rivalled; /* problems in which it has a rival */
    size_t alone;    /* files in which no other free word recurs */
    /* After it and before it: the files in which a free word in Latin letters is its neighbour, and
     * how many different words those are. */
    size_t paired[2], partners[2];

    size_t authored;    /* files with an author */
    size_t top_author;  /* the most of those that one author has */
    double exclusivity; /* summed over them: the share of the author's files that have the word */

    bool is_listed, is_korean_name;
    bool has_rivals, has_author;
    bool holds_people; /* it is a folder, such as a team's, and the people are below it */
    bool may_hold_people;
    int score; /* 0 unless the evidence is enough to take it for a person */

    size_t mark, tally; /* for whichever count is being made */
} WordEvidence;

typedef struct NameEvidence {
    json_t *indexes; /* by word, and by two neighbours with a space between */
    WordEvidence *items;
    size_t count;
} NameEvidence;

#define AUTO_EVIDENCE AUTO(evidence_free) NameEvidence

NameEvidence evidence_gather(const Survey *survey);
void evidence_free(NameEvidence *evidence);
/* Every word of the survey has one. */
WordEvidence *evidence_of(const NameEvidence *evidence, const PathWord *word);
/* For a word and the next, which path_words_are_paired. */
WordEvidence *evidence_of_pair(const NameEvidence *evidence, const PathWord *word);
/* Whether a word and the next could be two halves of one user name, as in kim_minsu. */
bool path_words_are_paired(const PathWords *words, const PathWord *word);
/* Whether the roster, a rival or an author speaks for it. */
bool evidence_is_firm(const WordEvidence *word);
