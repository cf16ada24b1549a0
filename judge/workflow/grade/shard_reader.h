/* Reading JSON objects piece by piece. A shard repeats a case's input for each solution that failed
 * it, so as one tree it could take gigabytes. */
#pragma once

#include "base/json.h"

#include <stdio.h>

typedef struct ShardReader {
    FILE *file;
    const char *name; /* for messages; outlives the reader */
    Buffer decoded;   /* what `file` reads from, when the original is not plain UTF-8 */
} ShardReader;

#define AUTO_SHARD_READER AUTO(shard_reader_close) ShardReader

typedef bool (*TakeResult)(void *context, const json_t *element, Error *error);

/* "-" is standard input. */
bool shard_reader_open(ShardReader *reader, const char *path, Error *error);
bool shard_reader_at_end(ShardReader *reader);
/* Reads the next object and gives it without its array "results", whose elements go to `take`
 * one at a time. NULL on failure. */
json_t *shard_reader_read_object(ShardReader *reader, TakeResult take, void *context, Error *error);
void shard_reader_close(ShardReader *reader);
