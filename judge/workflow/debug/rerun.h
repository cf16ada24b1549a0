/* Running a case again, in a build for debugging. */
#pragma once

#include "engine/engine.h"

/* A solution that has had its ordinary run. */
typedef struct DebugTarget {
    const Problem *problem;
    const Source *source;
    const Program *program; /* its BUILD_SANITIZED */
    Result *result;         /* of the ordinary run, up to its first failure */
} DebugTarget;

/* The case at a position in a result of this problem. */
const Case *debug_case_at(const Problem *problem, size_t index, const Group **group);

/* The limits of a case under the sanitizers, or its own in a language that has none. */
Limits rerun_limits(const DebugTarget *target, size_t index);
/* Judges one case, with a host of its own. */
void rerun_case(const DebugTarget *target, const Program *program, size_t index, Limits limits,
                Outcome *outcome);

/* TLE or MLE. */
bool is_over_limit(Verdict verdict);
