/* From what was measured and what came back to a verdict and its reason. */
#pragma once

#include "engine/reply.h"
#include "result/result.h"
#include "sandbox/sandbox.h"

typedef struct Evidence {
    const ProcessResult *run;
    const Reply *reply;
    Limits limits;
    long allowance_mb;
    Type returns;
} Evidence;

/* AC here means only a value of the right type, and `actual` is then that value in the type's form.
 * `reason` and `actual` become new references, or NULL. */
Verdict verdict_decide(const Evidence *evidence, json_t **reason, json_t **actual);
