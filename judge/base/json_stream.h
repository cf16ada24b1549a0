/* Writes a JSON object whose last field is an array too long to build as one tree. */
#pragma once

#include "base/json.h"

#include <stdio.h>

typedef struct JsonArrayWriter {
    FILE *stream;
    const char *indent; /* put before each element, which starts a line */
    size_t count;
} JsonArrayWriter;

/* Writes the fields of `head`, and opens the array `key`. */
JsonArrayWriter json_array_writer_open(FILE *stream, const json_t *head, const char *key,
                                       const char *indent);
/* Starts the next element, which the caller then writes to the stream. */
void json_array_writer_next(JsonArrayWriter *writer);
void json_array_writer_add(JsonArrayWriter *writer, const json_t *element);
/* Closes the array and the object. */
void json_array_writer_close(JsonArrayWriter *writer);
