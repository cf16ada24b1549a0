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

/* What a second run showed of one case. */
typedef struct CaseDiagnosis {
    const CaseResult *entry; /* NULL when there is no such case */
    bool passed_by_luck;     /* it passes in an ordinary run */
    bool fault_found;        /* its reason is undefined behaviour that was shown */
    Verdict second_verdict;  /* in the build for debugging */
} CaseDiagnosis;

/* {0} is an empty one. */
typedef struct Diagnosis {
    /* Of an ordinary run up to its first failure, with what was learnt added to the cases below. */
    Result *result;
    bool sanitized;        /* the language has sanitizers */
    CaseDiagnosis failing; /* the first failure of the ordinary run */
    /* Unless that showed a fault: the first of the other cases to show something, how many of them
     * were to be looked at, and how many ran to their end and showed nothing. */
    CaseDiagnosis other;
    size_t others_wanted, others_checked;
} Diagnosis;

/* A compile error is in the result. False is bad input, or the judge's own failure. */
bool debug_diagnose(const DebugRequest *request, Diagnosis *diagnosis, Error *error);
void diagnosis_free(Diagnosis *diagnosis);

/* Runs gdb in the sandbox, stopped at `solution` with the arguments of the first failing case, or
 * of the first case when none fails. */
bool debug_in_gdb(const DebugRequest *request, Error *error);

/* The problem with the cases that were asked for. Challenges count if --only asks for them. */
Problem *debug_open_problem(const DebugRequest *request, Error *error);
/* The ordinary run, of the cases that count and up to the first failure. */
NEVER_NULL Result *debug_first_run(const Problem *problem, const DebugRequest *request);
