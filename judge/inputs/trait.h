/* A trait is something that all the examples show and that constraints cannot state, such as a
 * symmetric matrix or a map with one exit. infer/ decides which traits inputs must keep. */
#pragma once

#include "inputs/site.h"

typedef struct Trait Trait;

typedef struct TraitKind {
    bool (*holds)(const Trait *trait, const json_t *tree);
    /* Changes a tree that lacks the trait, and may not succeed. */
    void (*impose)(const Trait *trait, json_t *tree);
    bool is_pair; /* it uses `other` */
    /* The same two for one row, in a kind that every row has by itself. */
    bool (*row_holds)(const Trait *trait, const json_t *row);
    void (*impose_on_row)(const Trait *trait, json_t *row);
} TraitKind;

/* Each kind says what its fields mean. */
struct Trait {
    const TraitKind *kind;
    Site site, other;
    int64_t value, spare;
};

typedef struct Traits {
    Trait *items;
    size_t count;
} Traits;

bool traits_hold(const Traits *traits, const json_t *tree);
/* Imposing one trait may undo another, or break a constraint. */
void traits_impose(const Traits *traits, json_t *tree);

/* trait_pair.c. The first three compare the nodes of `site` and `other` in step. */

extern const TraitKind TRAIT_LESS, TRAIT_AT_MOST, TRAIT_UNEQUAL;
/* Each integer of `site`, plus `value`, is at most each node_amount of `other`. */
extern const TraitKind TRAIT_WITHIN;
/* The node_amount of `site` is a multiple of that of `other`. */
extern const TraitKind TRAIT_MULTIPLE;
/* No node of `site` is among those of `other`. */
extern const TraitKind TRAIT_DISJOINT;
/* The row of `site` is a stretch of the row of `other`. */
extern const TraitKind TRAIT_SUBSTRING;
/* Each node of `site` after the first equals the node of `other` before it. */
extern const TraitKind TRAIT_CHAIN;

/* trait_cells.c. `site` is that of a parameter's cells. */

/* Exactly one cell is `value`. Surplus ones become `spare`. */
extern const TraitKind TRAIT_ONCE;
extern const TraitKind TRAIT_PRESENT;  /* some cell is `value` */
extern const TraitKind TRAIT_ABSENT;   /* no cell is `value`; one that is becomes `spare` */
extern const TraitKind TRAIT_AS_MANY;  /* as many cells are `value` as are `spare` */
extern const TraitKind TRAIT_DISTINCT; /* no two integers are equal; `site` may be a column */
extern const TraitKind TRAIT_SYMMETRIC;
extern const TraitKind TRAIT_DIAGONAL; /* a square has `value` all along its diagonal */
extern const TraitKind TRAIT_CORNERS;  /* the first and the last cell are `value` */
extern const TraitKind TRAIT_PASSAGE;  /* cells of `value` join a grid's first cell to its last */

/* trait_rows.c. `site` is that of strings or rows. */

/* Neighbouring letters are of classes that `value` has a bit for; see letter_pairs. */
extern const TraitKind TRAIT_LETTER_PAIRS;
extern const TraitKind TRAIT_NO_LEADING_ZERO; /* in any number that a string spells */
extern const TraitKind TRAIT_NO_REPEATS;      /* within a string */
extern const TraitKind TRAIT_IN_EACH;         /* it has the letter `value` */
extern const TraitKind TRAIT_NOT_FIRST;       /* it does not start with the letter `value` */
extern const TraitKind TRAIT_HALVES_IN_ORDER; /* as in "09:00-17:30" */
extern const TraitKind TRAIT_POWER_OF_TWO;    /* its length */

/* A bit for each pair of classes that stand side by side in a word: a letter, a digit, a space,
 * another sign, or either end. */
int64_t letter_pairs(const json_t *word);
bool letter_pairs_have_digit(int64_t pairs);
