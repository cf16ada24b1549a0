/* The inputs that a problem allows, as generating and shrinking see them: its constraints, with
 * whatever they leave open guessed from sample inputs. Threads may share a space. */
#pragma once

#include "problem/constraint.h"
#include "workflow/stress/draft.h"

typedef enum CellKind { CELL_INTEGER, CELL_REAL, CELL_BOOL, CELL_LETTER } CellKind;

/* One parameter. */
typedef struct Field {
    CellKind kind;
    int axes;
    Constraint *levels[MAX_AXES]; /* each axis has a `length` */
    Constraint *cell;             /* has a `range`, or an `alphabet` */
    int64_t *letters;             /* the alphabet, plainest first */
    size_t letter_count;
    bool counts;     /* an int that bounds a length */
    bool ragged;     /* its rows may differ in length */
    unsigned habits; /* see habit.h */
    int64_t diagonal;

    Constraint nested[MAX_DEPTH];
    uint32_t *guessed_alphabet;
} Field;

typedef struct Space {
    Signature signature;
    Field fields[MAX_PARAMETERS];
    Constraints constraints;   /* stated and guessed */
    const Constraints *stated; /* NULL when the guesses have to decide what is legal */
} Space;

#define AUTO_SPACE AUTO(space_release) Space

/* `samples` is an array of inputs, perhaps empty. `trusted` says that something other than guesses
 * will decide what is legal: the constraints, or a validator. `stated` must outlive the space. */
Space *space_new(const Signature *signature, const Constraints *stated, bool trusted,
                 const json_t *samples);
void space_release(Space **space);

/* A new input, or NULL when the draft lies outside the space. A validator may still refuse it. */
json_t *space_admit(const Space *space, const json_t *draft);
/* Undoes what an edit commonly breaks: uniqueness, counts, ranges and, if asked, habits. */
void space_mend(const Space *space, json_t *draft, bool habits);

/* The values that a cell may take. For letters, these are positions in Field.letters. */
typedef struct Span {
    int64_t low, high;
    double real_low, real_high;
} Span;

/* Gives the value of a bound that is not a number. */
typedef int64_t (*Resolve)(void *context, Bound bound, bool is_high);

Span field_span(const Field *field, Resolve resolve, void *context);
/* The span beside the other values of a draft. A bound that names a size is taken at its widest. */
Span space_span(const Space *space, const json_t *draft, size_t parameter);
/* The value nearest to zero. */
int64_t span_plainest(Span span);
/* Whether a cell of this field's kind is in its span or alphabet. */
bool field_allows(const Field *field, Span span, const json_t *cell);

/* Whether the interval is a single variable, so that all that share it have one length. */
bool interval_is_tied(Interval interval);
/* Whether it is a single number. */
bool interval_is_fixed(Interval interval);
