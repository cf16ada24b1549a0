/* Checks a problem against itself: its cases, its programs and its known solutions. */
#pragma once

#include "report/report.h"
#include "workflow/mutate/mutate.h"
#include "workflow/verify/known.h"

typedef struct Verification {
    char *name, *title;
    size_t case_count;
    Status status;
    List errors; /* besides the solutions that miss their verdicts */
    List warnings;
    Knowns knowns;
    Mutation *mutation; /* NULL unless the reference was mutated */
} Verification;

#define AUTO_VERIFICATION AUTO(verification_free) Verification

/* Prepares the problem and fills a zeroed verification. */
void verify_problem(Problem *problem, const Effort *effort, Verification *verification);
/* Goes on to mutate the reference, provided that it agreed with the cases. */
void verify_mutants(const Problem *problem, const Effort *effort, Verification *verification);
/* Records a failure that is not a solution's. */
void verification_fail(Verification *verification, const Error *error);
size_t verification_count(const Verification *verification, Standing standing);
void verification_free(Verification *verification);

void verification_write_text(const Output *output, const Verification *verification);
json_t *verification_to_json(const Verification *verification);
