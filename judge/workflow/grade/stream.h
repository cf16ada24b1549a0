/* Reading JSON objects piece by piece. A shard repeats a case's input for each solution that failed
 * it, so as one tree it could take gigabytes. */
#pragma once

#include "base/json.h"

#include <stdio.h>

typedef struct Stream {
    FILE *file;
    const char *name;
    Buffer decoded; /* behind `file`, when the original is not plain UTF-8 */
} Stream;

#define AUTO_STREAM AUTO(stream_close) Stream

/* "-" is standard input. */
bool stream_open(Stream *stream, const char *path, Error *error);
bool stream_at_end(Stream *stream);
/* Reads the next object and gives it without the array called `key`, whose elements go to `take`
 * one at a time. NULL on failure. */
json_t *stream_read_object(Stream *stream, const char *key,
                           bool (*take)(void *context, const json_t *element, Error *error),
                           void *context, Error *error);
void stream_close(Stream *stream);
