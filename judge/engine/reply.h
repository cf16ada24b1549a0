/* What comes out of the sandbox; see docs/drivers.md. A solution can write anything here. */
#pragma once

#include "problem/value.h"

enum { MAX_REPLY_FRAMES = 64 };

typedef struct Reply {
    bool garbled; /* then nothing else here can be relied on */

    bool returned;
    double call_ms;
    json_t *value; /* of any shape; NULL when JSON cannot hold it */
    Buffer oddity; /* then what it held instead: "None", "NaN at [2]" */
    bool length_assumed;

    char fault; /* its kind, or 0 */
    Buffer message;
    bool allocation_refused;

    bool crashed_after_return;
    uint64_t fault_address; /* UINT64_MAX when unknown */
    uint64_t frames[MAX_REPLY_FRAMES];
    size_t frame_count;
} Reply;

void reply_parse(const char *bytes, size_t size, Reply *reply);
void reply_free(Reply *reply);
