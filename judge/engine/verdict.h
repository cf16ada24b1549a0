/* From what was measured and what came back to a verdict, with its reason in plain words. */
#pragma once

#include "engine/reply.h"
#include "result/result.h"
#include "sandbox/sandbox.h"

typedef struct Evidence {
    const Run *run;
    const Reply *reply;
    Limits limits;
    long allowance_mb;
    Type returns;
} Evidence;

/* Appends the reason, unless the verdict is AC, which here means a value of the right type: then
 * `actual` is that value in the type's form. It is a new reference or NULL in any case. */
Verdict verdict_decide(const Evidence *evidence, Buffer *reason, json_t **actual);
