/* What a statement's words suggest, where they were not read as constraints. */
#pragma once

#include "inputs/dictionary.h"
#include "problem/problem.h"

/* How much reason the words give to think that something which the examples show is a rule. */
typedef enum Suspicion {
    SUSPICION_NONE,
    SUSPICION_SOME, /* an unread sentence may concern it, or the story has a word for it */
    SUSPICION_HIGH, /* an unread sentence that may concern it has a word for it */
} Suspicion;

/* What a rule may be about. Each has the words that statements use for it. */
typedef enum Topic {
    TOPIC_NONE,
    TOPIC_DISTINCT,
    TOPIC_SORTED,
    TOPIC_SAME_LENGTH,
    TOPIC_SQUARE,
    TOPIC_FORM,
    TOPIC_LISTED,
    TOPIC_MEMBER,
    TOPIC_CONNECTED,
    TOPIC_TREE,
    TOPIC_REACHABLE,
    TOPIC_ORDER,
    TOPIC_BETWEEN,
    TOPIC_INDEX,
    TOPIC_MULTIPLE,
    TOPIC_PARITY,
    TOPIC_POWER,
    TOPIC_SUBSTRING,
    TOPIC_EXCLUDED,
    TOPIC_ONCE,
    TOPIC_AT_LEAST_ONE,
    TOPIC_BALANCED,
    TOPIC_CORNERS,
    TOPIC_SPACING,
    TOPIC_START,
    TOPIC_ZERO,
    TOPIC_COUNT
} Topic;

typedef struct Phrasing {
    const List *unread;
    uint32_t *concerns; /* for each unread sentence, a bit for each parameter */
    char *story;        /* the statement up to its examples */
} Phrasing;

#define AUTO_PHRASING AUTO(phrasing_free) Phrasing

/* A new text, which is empty when the statement cannot be read: its words are only hints. */
char *phrasing_read_story(const Problem *problem);
/* A sentence concerns the parameters that it names, or all when it names none. Beside a
 * parameter's name, that of a column stands for its own parameter. */
void phrasing_init(Phrasing *phrasing, const Problem *problem);
void phrasing_free(Phrasing *phrasing);

/* Whether an unread sentence has a word for the topic. */
bool phrasing_has_word(const char *sentence, Topic topic);
/* `parameters` has a bit for each that the rule would be about. */
Suspicion phrasing_suspicion(const Phrasing *phrasing, uint32_t parameters, Topic topic);
/* Whether an unread sentence has a word for the topic, and can only be about this parameter or
 * names it. */
bool phrasing_supports(const Phrasing *phrasing, size_t parameter, Topic topic);
/* Adds the unread sentences that concern a parameter. */
void phrasing_add_unread(const Phrasing *phrasing, size_t parameter, Dictionary *dictionary);
