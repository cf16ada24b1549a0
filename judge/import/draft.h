/* A signature and cases, from an example table and what solutions declare. */
#pragma once

#include "import/examples.h"
#include "import/prototype.h"

/* From the least to the most trusted. */
typedef enum TypeSource { TYPES_INFERRED, TYPES_FROM_SOLUTION, TYPES_GIVEN } TypeSource;

typedef struct Draft {
    Signature signature;
    TypeSource types;
    const char *origin; /* of the prototype that was followed, or NULL */
    bool reordered;     /* the parameters are not in the order of the columns */
    json_t *cases;      /* an array, as in a case file */
} Draft;

#define AUTO_DRAFT AUTO(draft_free) Draft

/* Follows the prototype that suits the examples best, and infers whatever none supplies.
 * False, as bad input, with the cause. The examples are not empty. */
bool draft_make(const Examples *examples, const Prototype *prototypes, size_t count, Draft *draft,
                Error *error);
void draft_free(Draft *draft);
