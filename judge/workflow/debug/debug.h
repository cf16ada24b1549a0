/* Explains a failing case, or looks for undefined behaviour in a solution that passes. */
#pragma once

#include "engine/engine.h"
#include "workflow/setup.h"

typedef struct DebugRequest {
    const Source *source;
    ProblemRequest problem;
    int jobs;
    /* For debug_in_gdb: is told the case just before gdb starts. */
    void (*on_gdb)(void *context, const Group *group, const Case *entry);
    void *context;
} DebugRequest;

/* {0} is an empty one. */
typedef struct Diagnosis {
    /* Of an ordinary run up to its first failure, with what was learnt added to that case. */
    Result *result;
    const CaseResult *failing; /* NULL when nothing was found */
    bool passed_by_luck;       /* that case passes in an ordinary run */
    bool sanitized;            /* the language has sanitizers */
    bool fault_found;          /* they reported on that case */
    size_t unchecked;          /* cases that were too slow or large under the sanitizers */
} Diagnosis;

/* A compile error is in the result. False is bad input, or the judge's own failure. */
bool debug_diagnose(const DebugRequest *request, Diagnosis *diagnosis, Error *error);
void diagnosis_free(Diagnosis *diagnosis);

/* Runs gdb in the sandbox, stopped at `solution` with the arguments of the first failing case, or
 * of the first case when none fails. */
bool debug_in_gdb(const DebugRequest *request, Error *error);

/* The case at a position in a result of this problem. */
const Case *debug_case_at(const Problem *problem, size_t index, const Group **group);
