/* One machine's part of the grading. */
#pragma once

#include "base/error.h"

/* The K-th of N, from 1. {0} is the whole, not split. */
typedef struct Shard {
    size_t index, count;
} Shard;

/* From "K/N". */
bool shard_parse(const char *text, Shard *shard, Error *error);
/* Whether the shard grades the `position`-th solution of the plan. They are dealt out in turn, so
 * that each shard gets its part of a slow problem or language. */
bool shard_takes(Shard shard, size_t position);
