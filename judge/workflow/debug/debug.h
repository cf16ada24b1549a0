/* Explains a failing case, or looks for undefined behaviour in a solution that passes. */
#pragma once

#include "engine/engine.h"

typedef struct Diagnosis {
    /* Of an ordinary run up to its first failure, with what was learnt added to that case. */
    Result *result;
    const CaseResult *culprit; /* NULL when nothing was found */
    bool hidden;               /* the culprit passes in an ordinary run */
    bool sanitized;            /* the language has sanitizers */
    bool fault_found;          /* and they reported on the culprit */
    size_t unchecked;          /* cases that were too slow or large under them */
} Diagnosis;

/* The problem is prepared. A compile error is in the result; false is the judge's own failure. */
bool debug_diagnose(const Problem *problem, const Source *source, int jobs, Diagnosis *diagnosis,
                    Error *error);
void diagnosis_free(Diagnosis *diagnosis);

/* Runs gdb in the sandbox, stopped at `solution` with the arguments of the first failing case, or
 * of the first case when none fails. `announce` is told which before gdb starts. */
bool debug_in_gdb(const Problem *problem, const Source *source, int jobs,
                  void (*announce)(const Group *group, const Case *entry), Error *error);

/* The case at a position in a result of this problem. */
const Case *debug_case_at(const Problem *problem, size_t index, const Group **group);
