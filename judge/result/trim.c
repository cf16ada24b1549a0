#include "result/trim.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    NODE_BYTES = 64,        /* about what jansson spends on a value */
    MIN_MESSAGE_BYTES = 96, /* so that every failure keeps a readable reason */
    SMALL_CASE_BYTES = 1024,
};

static size_t value_bytes(const json_t *value) {
    size_t bytes = NODE_BYTES + json_string_length(value);
    for (size_t i = 0; i < json_array_size(value); i++)
        bytes += value_bytes(json_array_get(value, i));
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)value, key, member)
        bytes += value_bytes(member);
    return bytes;
}

static void spend(size_t *left, size_t bytes) {
    *left -= bytes < *left ? bytes : *left;
}

static void trim_text(char **text, size_t room, size_t *left) {
    size_t size = *text ? strlen(*text) : 0;
    if (size > room) {
        Buffer cut = {0};
        text_cut_middle(&cut, *text, size, room);
        free(*text);
        *text = buffer_take(&cut);
    }
    spend(left, size < room ? size : room);
}

/* Takes at most a quarter of what is left, so that later failures get some too. */
static void trim_prints(Buffer *prints, size_t *left) {
    size_t room = *left / 4 < MIN_MESSAGE_BYTES ? 0 : *left / 4;
    if (prints->size > room) {
        Buffer cut = {0};
        if (room > 0)
            text_cut_middle(&cut, prints->data, prints->size, room);
        buffer_free(prints);
        *prints = cut;
    }
    spend(left, prints->size);
}

/* Whether something of this size is kept: when it is within `allowance`, or else takes at most half
 * of what is left. */
static bool admit(size_t bytes, size_t allowance, size_t *left) {
    if (bytes > allowance && bytes > *left / 2)
        return false;
    spend(left, bytes > allowance ? bytes : 0);
    return true;
}

static void drop(json_t **value) {
    json_decref(*value);
    *value = NULL;
}

static void trim_failure(Failure *failure, size_t answer_allowance, size_t *left) {
    spend(left, reason_trim(failure->reason, MIN_MESSAGE_BYTES + *left / 4));
    if (!admit(value_bytes(failure->actual), answer_allowance, left)) {
        drop(&failure->actual);
        json_object_set_new(failure->reason, "actual_omitted", json_true());
    }
    trim_prints(&failure->out, left);
    trim_prints(&failure->err, left);
}

void failure_trim(Failure *failure, size_t budget) {
    trim_failure(failure, 2 * value_bytes(failure->expected), &budget);
}

void result_trim(Result *result, size_t budget) {
    size_t left = budget;
    trim_text(&result->compiler_output, result->verdict == VERDICT_CE ? left : left / 4, &left);
    spend(&left, reason_trim(result->reason, left));
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].failure != NULL)
            trim_failure(result->cases[i].failure, (size_t)2 * NODE_BYTES, &left);
}

void result_trim_cases(Result *result, size_t budget) {
    for (size_t i = 0; i < result->case_count; i++) {
        Failure *failure = result->cases[i].failure;
        if (failure == NULL || admit(value_bytes(failure->input) + value_bytes(failure->expected),
                                     SMALL_CASE_BYTES, &budget))
            continue;
        drop(&failure->input);
        drop(&failure->expected);
        json_object_set_new(failure->reason, "case_omitted", json_true());
    }
}
