/* A C answer, which is only a pointer, into the reply. Nothing past the end of its memory goes in,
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

static bool reports_shortfall = true;

/* Only the first is reported. */
static void report_shortfall(const char *code_and_counts, AnswerPlace place) {
    if (!reports_shortfall)
        return;
    reports_shortfall = false;
    char at[48] = "", message[192];
    if (place.depth > 0)
        snprintf(at, sizeof at, place.depth == 1 ? "[%zu]" : "[%zu][%zu]", place.row, place.column);
    snprintf(message, sizeof message, CODE_MARK "%s" VALUE_MARK "%s", code_and_counts, at);
    channel_send('W', message, strlen(message));
}

static void write_text(const char *text, size_t room, AnswerPlace place) {
    size_t size = room == EXTENT_UNKNOWN ? strlen(text) : strnlen(text, room);
    /* The text is whole when only its '\0' lies outside. That overrun is left to `debug`. */
    if (size == room && (room == 0 || text[room] != '\0')) {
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

typedef enum LengthSource {
    LENGTH_OWN,
    LENGTH_EXPECTED, /* the request ends with the outer length, then one for each row */
    LENGTH_OF_MEMORY /* there is no expected answer */
} LengthSource;

static LengthSource choose_length_source(judge_int layout) {
    if (layout & judge_own_lengths)
        return LENGTH_OWN;
    channel_send('L', "", 0);
    return values_read_length() > 0 ? LENGTH_EXPECTED : LENGTH_OF_MEMORY;
}

enum { MAX_ELEMENTS_OF_MEMORY = 1000 };

/* The solution may have filled only a part of its array, so pointers are counted only up to the
 * first that leads nowhere. */
static size_t count_in_memory(const void *start, size_t element_size, bool holds_pointers) {
    size_t room = start ? extent_of(start) : EXTENT_UNKNOWN, count = 0;
    size_t held = room == EXTENT_UNKNOWN ? 0 : room / element_size;
    while (count < held && count < MAX_ELEMENTS_OF_MEMORY &&
           (!holds_pointers || extent_is_solutions(((const void *const *)start)[count])))
        count++;
    return count;
}

static ReturnedArray measure_array(const void *start, size_t element_size, bool holds_pointers,
                                   LengthSource source, judge_long own_length) {
    size_t count = source == LENGTH_OF_MEMORY
                       ? count_in_memory(start, element_size, holds_pointers)
                       : (size_t)(source == LENGTH_OWN ? own_length : values_read_integer());
    return array_at(start, element_size, count);
}

void values_write_array(const void *array, judge_int layout, judge_int depth, judge_size stride,
                        judge_long rows, judge_long columns) {
    if (depth == 0) {
        write_string_at(array, (AnswerPlace){0});
        return;
    }
    LengthSource source = choose_length_source(layout);
    if (source == LENGTH_OF_MEMORY) /* what is missing may lie beyond the answer's real end */
        reports_shortfall = false;
    size_t size = layout & 0xff;
    bool strings = layout & judge_strings;
    if (depth == 1 && stride == 0) {
        write_row(measure_array(array, size, strings, source, rows), layout, (AnswerPlace){0});
        return;
    }
    size_t count =
        begin_array(measure_array(array, stride ? stride : sizeof(void *), !stride, source, rows),
                    layout, (AnswerPlace){0});
    for (size_t i = 0; i < count; i++) {
        AnswerPlace place = {1, i, 0};
        if (depth == 1) {
            write_text((const char *)array + i * stride, stride, place);
            continue;
        }
        const void *start =
            stride ? (const char *)array + i * stride : ((const void *const *)array)[i];
        ReturnedArray row = measure_array(start, size, strings, source, columns);
        if (stride)
            row.room = stride;
        write_row(row, layout, place);
    }
}
