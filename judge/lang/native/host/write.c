/* The answer, into the reply. */
#include "lang/native/host/channel.h"
#include "lang/native/host/numbers.h"
#include "lang/native/host/values.h"

#include <math.h>
#include <string.h>

static void put(char tag, const void *bytes, size_t size) {
    reply_put(&tag, 1);
    reply_put(bytes, size);
}

static void put_count(char tag, size_t count) {
    uint32_t narrow = (uint32_t)count;
    put(tag, &narrow, sizeof narrow);
}

void values_write_length(judge_size count) {
    put_count('a', count);
}

void values_write_integer(judge_long value) {
    bool narrow = value == (int32_t)value;
    put(narrow ? 'i' : 'l', &value, narrow ? sizeof(int32_t) : sizeof value);
}

void values_write_real(double value) {
    put('d', &value, sizeof value);
}

void values_write_bool(judge_int value) {
    char truth = value != 0;
    put('b', &truth, 1);
}

void values_write_nothing(void) {
    put_count('n', 4);
    reply_put("NULL", 4);
}

void values_write_string(const char *text, judge_size bytes) {
    put_count('s', bytes);
    reply_put(text, bytes);
}

static void write_out_of_range(const char *digits) {
    static const char code[] = CODE_MARK "number_out_of_range" VALUE_MARK;
    put_count('x', strlen(code) + strlen(digits));
    reply_put(code, strlen(code));
    reply_put(digits, strlen(digits));
}

static void write_any_integer(const void *from, judge_int layout) {
    AnyInteger integer = number_load_integer(from, layout);
    char digits[NUMBER_TEXT_BYTES];
    if (layout & judge_bools)
        values_write_bool(integer.magnitude != 0);
    else if (integer.magnitude <= (uint64_t)INT64_MAX + integer.negative)
        values_write_integer(
            (judge_long)(integer.negative ? -integer.magnitude : integer.magnitude));
    else if (layout & judge_doubles)
        values_write_real((double)integer.magnitude * (integer.negative ? -1 : 1));
    else
        write_out_of_range(number_spell_integer(digits, integer));
}

/* A real stays one wherever a double holds it, and the judge decides whether it may stand for an
 * integer. Only a long double can hold more. */
static void write_any_real(long double value, judge_int layout) {
    char digits[NUMBER_TEXT_BYTES];
    bool exact = (double)value == value || isnan(value);
    bool has_every_digit = (layout & 0xff) > sizeof(double);
    if (!(layout & judge_doubles) && has_every_digit && number_is_long(value))
        values_write_integer((judge_long)value);
    else if (exact || (layout & judge_doubles))
        values_write_real((double)value);
    else
        write_out_of_range(number_spell_real(digits, value));
}

void values_write_number(const void *from, judge_int layout) {
    if (layout & judge_integers)
        write_any_integer(from, layout);
    else
        write_any_real(number_load_real(from, layout), layout);
}
