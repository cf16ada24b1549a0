#include "lang/native/host/numbers.h"

#include "lang/native/host/channel.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t size_of(judge_int layout) {
    return layout & 0xff;
}

/* Not translated: C's types. */
static const char *type_name(judge_int layout) {
    static const char *const integers[][2] = {[1] = {"char", "unsigned char"},
                                              [2] = {"short", "unsigned short"},
                                              [4] = {"int", "unsigned int"},
                                              [8] = {"long long", "unsigned long long"},
                                              [16] = {"__int128", "unsigned __int128"}};
    if (layout & judge_reals)
        return size_of(layout) == sizeof(float) ? "float" : "double";
    return layout & judge_one_bit ? "bool"
                                  : integers[size_of(layout)][(layout & judge_unsigned) != 0];
}

static _Noreturn void refuse(const char *value, judge_int layout) {
    char message[128];
    snprintf(message, sizeof message,
             CODE_MARK "argument_out_of_range" VALUE_MARK "%s" VALUE_MARK "%s", value,
             type_name(layout));
    channel_fail(FAULT_EXCEPTION, message);
}

static bool integer_fits(judge_long value, judge_int layout) {
    size_t bits = layout & judge_one_bit ? 1 : 8 * size_of(layout);
    if (layout & judge_unsigned)
        return value >= 0 && (bits >= 64 || value >> bits == 0);
    return bits >= 64 || (value < 0 ? ~value : value) >> (bits - 1) == 0;
}

static void put_real(void *into, judge_int layout, long double value) {
    if (size_of(layout) == sizeof(float))
        *(float *)into = (float)value;
    else if (size_of(layout) == sizeof(double))
        *(double *)into = (double)value;
    else
        *(long double *)into = value;
}

/* The host runs only on little-endian processors, where the low bytes come first. */
static void put_integer(void *into, judge_int layout, __int128 value) {
    memcpy(into, &value, size_of(layout));
}

void number_store_integer(void *into, judge_int layout, judge_long value) {
    bool real = layout & judge_reals;
    if (real)
        put_real(into, layout, value);
    else
        put_integer(into, layout, value);
    if (real ? number_load_real(into, layout) == value : integer_fits(value, layout))
        return;
    char digits[NUMBER_TEXT_BYTES];
    refuse(number_spell_integer(digits, number_load_integer(&value, sizeof value | judge_integers)),
           layout);
}

void number_store_real(void *into, judge_int layout, double value) {
    bool fits;
    if (layout & judge_reals) {
        put_real(into, layout, value);
        long double stored = number_load_real(into, layout);
        fits = isfinite(stored) && (stored != 0 || value == 0);
    } else {
        fits = number_is_long(value) && integer_fits((judge_long)value, layout);
        put_integer(into, layout, fits ? (judge_long)value : 0);
    }
    char digits[NUMBER_TEXT_BYTES];
    if (!fits)
        refuse(number_spell_real(digits, value), layout);
}

AnyInteger number_load_integer(const void *from, judge_int layout) {
    size_t size = size_of(layout);
    bool negative = !(layout & judge_unsigned) && (((const unsigned char *)from)[size - 1] & 0x80);
    unsigned __int128 bits = negative ? -1 : 0;
    memcpy(&bits, from, size);
    return (AnyInteger){negative ? -bits : bits, negative};
}

long double number_load_real(const void *from, judge_int layout) {
    if (size_of(layout) == sizeof(float))
        return *(const float *)from;
    return size_of(layout) == sizeof(double) ? *(const double *)from : *(const long double *)from;
}

bool number_is_long(long double value) {
    return value >= -0x1p63L && value < 0x1p63L && (judge_long)value == value;
}

const char *number_spell_integer(char room[NUMBER_TEXT_BYTES], AnyInteger value) {
    char *first = &room[NUMBER_TEXT_BYTES - 1];
    *first = '\0';
    do
        *--first = (char)('0' + value.magnitude % 10);
    while (value.magnitude /= 10);
    if (value.negative)
        *--first = '-';
    return first;
}

/* With no more digits than it takes to read the same number back. */
const char *number_spell_real(char room[NUMBER_TEXT_BYTES], long double value) {
    bool is_double = (double)value == value;
    for (int digits = DBL_DIG; digits <= LDBL_DECIMAL_DIG; digits++) {
        snprintf(room, NUMBER_TEXT_BYTES, "%.*Lg", digits, value);
        if ((is_double ? strtod(room, NULL) : strtold(room, NULL)) == value)
            break;
    }
    return room;
}
