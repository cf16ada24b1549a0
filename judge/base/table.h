/* JSON objects as tables in memory. A key is any C string, even a file name that is not UTF-8. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* Puts `key` in a set. True when it was not there yet. */
bool table_mark(json_t *set, const char *key);
/* Adds to the count at `key`, which starts at 0, and gives the sum. */
json_int_t table_count(json_t *counts, const char *key, json_int_t amount);
/* The table at `key`, which starts empty and belongs to `tables`. */
json_t *table_within(json_t *tables, const char *key);
