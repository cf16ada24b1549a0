/* A problem's signature and cases before they are stored, made from an example table and from what
 * solutions declare. */
#pragma once

#include "import/declared.h"
#include "import/examples.h"

/* From the least to the most trusted. Imported folders store these numbers. */
typedef enum TypeSource { TYPES_INFERRED, TYPES_FROM_SOLUTION, TYPES_GIVEN } TypeSource;

typedef struct ProblemDraft {
    Signature signature;
    TypeSource types;
    const char *declared_in; /* the path of the declared signature that was used, or NULL */
    bool reordered;          /* the parameters are not in the order of the columns */
    json_t *cases;           /* an array, as in a case file */
    json_t *constraints;     /* as rules_read gives them; NULL until the statement is read */
} ProblemDraft;

#define AUTO_DRAFT AUTO(draft_free) ProblemDraft

/* Uses the declared signature that suits the examples best, and infers from their values whatever
 * none supplies. False, as bad input, with the cause. The examples are not empty. */
bool draft_make(const ExampleTable *examples, const DeclaredSignature *candidates, size_t count,
                ProblemDraft *draft, Error *error);
void draft_free(ProblemDraft *draft);
