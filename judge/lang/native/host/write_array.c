/* A C answer, which is only a pointer, into the reply. It is never read past the end of its memory,
 * where that is known: the reply then holds what is there, and a W record says what is missing. */
#include "lang/native/host/channel.h"
#include "lang/native/host/extent.h"
#include "lang/native/host/values.h"

#include <stdio.h>
#include <string.h>

/* The element being written, as in [2][0]. */
typedef struct AnswerPlace {
    int depth;
    size_t row, column;
} AnswerPlace;

/* Only the first is reported. */
static void report_shortfall(const char *code_and_counts, AnswerPlace place) {
    static bool reported;
    if (reported)
        return;
    reported = true;
    char at[48] = "", message[192];
    if (place.depth > 0)
        snprintf(at, sizeof at, place.depth == 1 ? "[%zu]" : "[%zu][%zu]", place.row, place.column);
    snprintf(message, sizeof message, CODE_MARK "%s" VALUE_MARK "%s", code_and_counts, at);
    channel_send('W', message, strlen(message));
}

static void write_text(const char *text, size_t room, AnswerPlace place) {
    size_t size = room == EXTENT_UNKNOWN ? strlen(text) : strnlen(text, room);
    if (size == room) {
        char counts[64];
        snprintf(counts, sizeof counts, "unterminated_string" VALUE_MARK "%zu", room);
        report_shortfall(counts, place);
    }
    values_write_string(text, size);
}

static void write_string_at(const char *text, AnswerPlace place) {
    if (text)
        write_text(text, extent_of(text), place);
    else
        values_write_nothing();
}

/* An array as the solution returned it. */
typedef struct ReturnedArray {
    const char *start;
    size_t room; /* in bytes, or EXTENT_UNKNOWN */
    size_t element_size, count;
} ReturnedArray;

static ReturnedArray array_at(const void *start, size_t element_size, size_t count) {
    return (ReturnedArray){start, start && count > 0 ? extent_of(start) : EXTENT_UNKNOWN,
                           element_size, count};
}

/* Returns how many elements must follow. NULL counts as empty where none are expected. */
static size_t begin_array(ReturnedArray array, judge_int layout, AnswerPlace place) {
    if (!array.start && array.count > 0) {
        values_write_nothing();
        return 0;
    }
    size_t held = array.room / array.element_size;
    if (array.room != EXTENT_UNKNOWN && held < array.count) {
        char counts[96];
        snprintf(counts, sizeof counts, "%s" VALUE_MARK "%zu" VALUE_MARK "%zu" VALUE_MARK "%zd",
                 layout & judge_own_lengths ? "length_past_array" : "short_array", held, array.room,
                 (ssize_t)array.count);
        report_shortfall(counts, place);
        array.count = held;
    }
    values_write_length(array.count);
    return array.count;
}

static void write_row(ReturnedArray row, judge_int layout, AnswerPlace place) {
    size_t count = begin_array(row, layout, place);
    for (size_t i = 0; i < count; i++) {
        const void *element = row.start + i * row.element_size;
        if (layout & judge_strings)
            write_string_at(*(const char *const *)element, place.depth == 0
                                                               ? (AnswerPlace){1, i, 0}
                                                               : (AnswerPlace){2, place.row, i});
        else
            values_write_number(element, layout);
    }
}

/* The request ends with the expected answer's lengths: the outer one, then one for each row. */
static size_t assume_length(void) {
    channel_send('L', "", 0);
    return values_read_length() > 0 ? (size_t)values_read_integer() : 0;
}

void values_write_array(const void *array, judge_int layout, judge_int depth, judge_size stride,
                        judge_long rows, judge_long columns) {
    if (depth == 0) {
        write_string_at(array, (AnswerPlace){0});
        return;
    }
    bool assumed = !(layout & judge_own_lengths);
    size_t count = assumed ? assume_length() : (size_t)rows, size = layout & 0xff;
    if (depth == 1 && stride == 0) {
        write_row(array_at(array, size, count), layout, (AnswerPlace){0});
        return;
    }
    count = begin_array(array_at(array, stride ? stride : sizeof(void *), count), layout,
                        (AnswerPlace){0});
    for (size_t i = 0; i < count; i++) {
        AnswerPlace place = {1, i, 0};
        if (depth == 1) {
            write_text((const char *)array + i * stride, stride, place);
            continue;
        }
        size_t width = (size_t)(assumed ? values_read_integer() : columns);
        write_row(stride ? (ReturnedArray){(const char *)array + i * stride, stride, size, width}
                         : array_at(((const void *const *)array)[i], size, width),
                  layout, place);
    }
}
