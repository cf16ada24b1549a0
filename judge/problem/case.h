/* One input with its expected answer. */
#pragma once

#include "problem/recipe.h"
#include "problem/stored_value.h"

/* A small case holds its values. A large one, and a recipe once the engine has made it, has them
 * stored instead. case_input and case_expected serve both kinds. */
typedef struct Case {
    char *name;
    json_t *hint;     /* for any failure: see translation_to_json; may be NULL */
    json_t *hints;    /* for certain failures: see hint.h; may be NULL */
    json_t *input;    /* see value.h */
    json_t *expected; /* missing until the reference supplies it, and for an unchecked input */
    StoredValue *stored_input, *stored_expected;
    Recipe *recipe; /* NULL for a case that its file spells out */
    size_t dropped; /* how many cases before it in its group problem_keep_named took out */
    bool illegal;   /* the engine found that it breaks the problem's rules */
    bool unchecked; /* it is meant to have no answer, and passes when the solution returns one */
    bool challenge; /* legal, but beyond the usual right approach: see problem_counts_case */
} Case;

/* Each gives a new reference, or NULL when the case has no such value yet. Unpacking a stored value
 * takes time and memory, so release it before the next case's. */
json_t *case_input(const Case *entry);
json_t *case_expected(const Case *entry);
bool case_has_answer(const Case *entry);

ValueExtent case_input_extent(const Case *entry);
ValueExtent case_expected_extent(const Case *entry);
/* Whether the rows of that parameter differ in length. */
bool case_is_ragged(const Case *entry, size_t parameter);
/* Of a recipe: the digests of what was made of it, and "" for what is not made yet. */
CaseDigests case_digests(const Case *entry);

void case_free(Case *entry);
