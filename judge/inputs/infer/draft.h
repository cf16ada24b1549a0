/* Constraints while they are being completed. A guess is an edit to their JSON, which is kept only
 * if the result loads, every example obeys it, and inputs can still be made. A guess may only
 * narrow what is stated. */
#pragma once

#include "inputs/infer/phrasing.h"
#include "inputs/trait.h"

typedef struct Draft {
    const Signature *signature;
    const Phrasing *phrasing;
    const json_t *examples, *trees; /* the same inputs, in both forms */
    bool is_cautious;               /* it also keeps what may be a coincidence */
    bool is_blind;                  /* nothing is stated, so any rule may be missing */

    Constraints constraints;
    Traits traits;
    uint32_t guessed_lengths, guessed_values; /* see InputModel */
    int tries_left;
} Draft;

/* How unlikely it is that the examples show something by chance. */
typedef enum Strength { STRENGTH_WEAK, STRENGTH_FAIR, STRENGTH_STRONG } Strength;

/* Something that all the examples show. */
typedef struct Observation {
    Strength strength;
    Topic topic;
    uint32_t parameters; /* a bit for each that it is about */
    bool fills_gap;      /* nothing is stated in its place */
} Observation;

#define PARAMETER_BIT(parameter) (UINT32_C(1) << (parameter))

/* Whether to take it for a rule. */
bool draft_believes(const Draft *draft, Observation observation);
bool draft_has_unread_about(const Draft *draft, size_t parameter);

Type draft_type(const Draft *draft, Site site);
bool draft_is_integer(const Draft *draft, Site site);
/* Valid until the next guess is kept. */
const Constraint *draft_rule(const Draft *draft, Site site);
/* Whether a list, a pattern or another parameter already decides the site's values. */
bool draft_is_spoken_for(const Draft *draft, Site site);
/* The length that the constraints fix for the arrays around a parameter's scalars, when those are
 * few enough to be columns. Otherwise 0. */
size_t draft_width(const Draft *draft, size_t parameter);
/* Steps through the sites of all scalars, column by column where the rules are so:
 * for (Site site = SITE_START; draft_next_scalars(draft, &site);) */
bool draft_next_scalars(const Draft *draft, Site *site);
#define SITE_START ((Site){.level = -1})

/* A new copy of the constraints' JSON, to change and pass to draft_offer. */
json_t *draft_edit(const Draft *draft);
/* The object with a site's rule, which is added if it is missing. */
json_t *edit_rule(json_t *edit, Site site);
/* Sets the bounds of "range" or "length", and keeps a length's `multiple_of`. Releases `bounds`. */
void edit_bounds(json_t *edit, Site site, const char *key, json_t *bounds);
/* Gives a parameter's rows a rule for each column, each a copy of the rule that they shared. */
void edit_split_columns(const Draft *draft, json_t *edit, size_t parameter);
/* True when the edit is kept. Releases it. */
bool draft_offer(Draft *draft, json_t *edit);
/* The same, with one more reason to refuse the edited constraints. `objects` may be NULL. */
typedef bool (*Objection)(const Draft *draft, const Constraints *edited);
bool draft_offer_unless(Draft *draft, json_t *edit, Objection objects);
/* Offers an edit of one key. Releases `value`. */
bool draft_offer_key(Draft *draft, Site site, const char *key, json_t *value);
/* Adds the trait if it is believed and every example has it. */
bool draft_offer_trait(Draft *draft, Trait trait, Strength strength, Topic topic);

/* A new value that writes a bound as problem.json does. */
json_t *bound_to_json(const Bound *bound);
