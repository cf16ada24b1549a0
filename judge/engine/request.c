#include "engine/request.h"

#include "sandbox/protocol.h"

#include <string.h>

/* A scalar's tag, and that of an array of them. */
static const char tags[SCALAR_COUNT][2] = {[SCALAR_INT] = {'i', 'I'},
                                           [SCALAR_LONG] = {'l', 'L'},
                                           [SCALAR_DOUBLE] = {'d', 'D'},
                                           [SCALAR_BOOL] = {'b', 'a'},
                                           [SCALAR_STRING] = {'s', 'a'}};

static void put_u32(Buffer *out, size_t number) {
    uint32_t narrow = (uint32_t)number;
    buffer_add(out, &narrow, sizeof narrow);
}

static void put_count(Buffer *out, char tag, size_t count) {
    buffer_putc(out, tag);
    put_u32(out, count);
}

static void put_untagged(Buffer *out, const json_t *value, Scalar scalar) {
    if (scalar == SCALAR_STRING && !json_is_string(value)) {
        /* The solution takes as a string what was guessed to be a number: see guessed_types.h. */
        AUTO_BUFFER text = {0};
        json_write(&text, value);
        put_u32(out, text.size);
        buffer_add(out, text.data, text.size);
    } else if (scalar == SCALAR_STRING) {
        put_u32(out, json_string_length(value));
        buffer_add(out, json_string_value(value), json_string_length(value));
    } else if (scalar == SCALAR_BOOL) {
        buffer_putc(out, json_is_true(value));
    } else if (scalar == SCALAR_DOUBLE) {
        double real = json_number_value(value);
        buffer_add(out, &real, sizeof real);
    } else {
        int64_t integer = json_integer_value(value);
        buffer_add(out, &integer, scalar == SCALAR_INT ? sizeof(int32_t) : sizeof integer);
    }
}

static void put_value(Buffer *out, const json_t *value, Type type) {
    if (type.depth == 0) {
        buffer_putc(out, tags[type.scalar][0]);
        put_untagged(out, value, type.scalar);
        return;
    }
    bool packed = type.depth == 1 && type_is_number(type);
    size_t count = json_array_size(value);
    put_count(out, packed ? tags[type.scalar][1] : 'a', count);
    for (size_t i = 0; i < count; i++) {
        if (packed)
            put_untagged(out, json_array_get(value, i), type.scalar);
        else
            put_value(out, json_array_get(value, i), type_element(type));
    }
}

static void put_lengths(Buffer *out, const json_t *expected, int depth) {
    size_t rows = depth == 2 ? json_array_size(expected) : 0;
    put_count(out, 'I', 1 + rows);
    put_u32(out, json_array_size(expected));
    for (size_t i = 0; i < rows; i++)
        put_u32(out, json_array_size(json_array_get(expected, i)));
}

void request_write(Buffer *out, const Signature *signature, const json_t *input,
                   const json_t *expected) {
    buffer_resize(out, 0);
    put_count(out, RECORD_CALL, 0);
    put_count(out, 'a', signature->count);
    for (size_t i = 0; i < signature->count; i++)
        put_value(out, json_array_get(input, i), signature->parameters[i].type);
    if (expected && signature->returns.depth > 0)
        put_lengths(out, expected, signature->returns.depth);
    else
        put_count(out, 'n', 0);
    uint32_t size = (uint32_t)(out->size - RECORD_HEADER_SIZE);
    memcpy(out->data + 1, &size, sizeof size);
}

void request_mark_large(Buffer *request) {
    request->data[0] = RECORD_LARGE_CALL;
}

bool request_is_ragged(const json_t *rows) {
    for (size_t i = 1; i < json_array_size(rows); i++)
        if (json_array_size(json_array_get(rows, i)) != json_array_size(json_array_get(rows, 0)))
            return true;
    return false;
}
