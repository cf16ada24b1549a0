/* What comes out of the sandbox; see docs/drivers.md. A solution can write anything here. */
#pragma once

#include "lang/fault.h"
#include "lang/place.h"
#include "problem/packed.h"

enum { MAX_REPLY_FRAMES = 64 };

typedef struct Reply {
    bool garbled; /* then nothing else here can be relied on */

    bool returned;
    double call_ms;
    json_t *value;    /* of any shape; NULL when JSON cannot hold it */
    bool is_expected; /* see reply_parse; there is no `value` then */
    /* When `value` is NULL: the part at fault, as a word ("None") or a reason, and its place. */
    json_t *unsupported;
    Buffer unsupported_at;
    bool length_assumed;
    json_t
        *shortfall; /* a reason: the answer's memory ended too soon, and `value` is what it held */

    Fault fault;
    Buffer message;    /* the runtime's own words, or a coded text */
    SourcePlace place; /* of the fault */
    bool allocation_refused;

    bool crashed_after_return;
    uint64_t fault_address; /* UINT64_MAX when unknown */
    uint64_t frames[MAX_REPLY_FRAMES];
    size_t frame_count;
} Reply;

/* `expected` may be NULL. A value that is just those integers is recognised without decoding it,
 * which for a million would take longer than most solutions. */
void reply_parse(const char *bytes, size_t size, const PackedIntegers *expected, Reply *reply);
void reply_free(Reply *reply);
