/* The digest of all that decides a verdict. It is the same on every machine. */
#include "problem/problem.h"

#include "base/file.h"

#include <endian.h>
#include <string.h>

enum { CHUNK_BYTES = 1 << 16, MAX_PROGRAM_BYTES = 4 << 20 };

/* Values are small and many, so they reach the hash in chunks. */
typedef struct Stream {
    Hash hash;
    Buffer pending;
} Stream;

static void flush(Stream *stream) {
    hash_add(&stream->hash, buffer_text(&stream->pending), stream->pending.size);
    buffer_resize(&stream->pending, 0);
}

static void add_number(Stream *stream, char tag, uint64_t number) {
    char bytes[1 + sizeof number] = {tag};
    number = htole64(number);
    memcpy(bytes + 1, &number, sizeof number);
    buffer_add(&stream->pending, bytes, sizeof bytes);
    if (stream->pending.size >= CHUNK_BYTES)
        flush(stream);
}

static void add_real(Stream *stream, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    add_number(stream, 'd', bits);
}

static void add_text(Stream *stream, const char *text) {
    size_t size = strlen(text);
    add_number(stream, 's', size);
    buffer_add(&stream->pending, text, size);
}

static void add_value(Stream *stream, const json_t *value) {
    if (json_is_integer(value))
        add_number(stream, 'i', (uint64_t)json_integer_value(value));
    else if (json_is_real(value))
        add_real(stream, json_real_value(value));
    else if (json_is_string(value))
        add_text(stream, json_string_value(value));
    else if (json_is_array(value))
        add_number(stream, 'a', json_array_size(value));
    else
        add_number(stream, value ? 'b' : 'n', json_is_true(value));
    for (size_t i = 0, count = json_array_size(value); i < count; i++)
        add_value(stream, json_array_get(value, i));
}

/* A program that cannot be read fails the run itself, with its own message. */
static void add_program(Stream *stream, const char *path) {
    AUTO_BUFFER content = {0};
    Error ignored;
    if (path)
        file_read(path, MAX_PROGRAM_BYTES, &content, &ignored);
    add_number(stream, 'p', content.size);
    buffer_add(&stream->pending, buffer_text(&content), content.size);
}

/* Returns whether every case has its expected answer. */
static bool add_group(Stream *stream, const Group *group) {
    bool answered = true;
    add_text(stream, group->name);
    add_real(stream, group->score);
    add_number(stream, 'l', (uint64_t)group->limits.time_ms);
    add_number(stream, 'l', (uint64_t)group->limits.memory_mb);
    add_number(stream, 'l', (uint64_t)group->limits.output_kb);
    add_number(stream, 'g', group->case_count);
    for (size_t i = 0; i < group->case_count; i++) {
        add_text(stream, group->cases[i].name);
        add_value(stream, group->cases[i].input);
        add_value(stream, group->cases[i].expected);
        answered = answered && group->cases[i].expected;
    }
    return answered;
}

Digest problem_fingerprint(const Problem *problem) {
    Stream stream = {0};
    hash_begin(&stream.hash);
    for (size_t i = 0; i < problem->signature.count; i++)
        add_text(&stream, type_name(problem->signature.parameters[i].type));
    add_text(&stream, type_name(problem->signature.returns));
    add_real(&stream, problem->comparison.tolerance);
    add_number(&stream, 'u', problem->comparison.unordered);
    add_program(&stream, problem->checker);
    bool answered = true;
    for (size_t i = 0; i < problem->group_count; i++)
        answered = add_group(&stream, &problem->groups[i]) && answered;
    add_program(&stream, answered ? NULL : problem->reference);
    flush(&stream);
    buffer_free(&stream.pending);
    return hash_end(&stream.hash);
}
