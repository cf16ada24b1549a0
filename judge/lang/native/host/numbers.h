/* Numbers in the types that a solution declares. A layout is as in runtime/bridge.h. */
#pragma once

#include "lang/native/runtime/bridge.h"

#include <stdbool.h>

enum { NUMBER_TEXT_BYTES = 48 };

/* These fail the case, naming the value, when the type cannot hold it. Only a real that is stored
 * in a float may be rounded. */
void number_store_integer(void *into, judge_int layout, judge_long value);
void number_store_real(void *into, judge_int layout, double value);

/* Holds the values of both __int128 and unsigned __int128. */
typedef struct AnyInteger {
    unsigned __int128 magnitude;
    bool negative;
} AnyInteger;

AnyInteger number_load_integer(const void *from, judge_int layout);
long double number_load_real(const void *from, judge_int layout);
/* Whether it is a whole number in the range of a judge_long. */
bool number_is_long(long double value);

/* These return a text within `room`. */
const char *number_spell_integer(char room[NUMBER_TEXT_BYTES], AnyInteger value);
const char *number_spell_real(char room[NUMBER_TEXT_BYTES], long double value);
