#include "base/table.h"

bool table_mark(json_t *set, const char *key) {
    return !json_object_get(set, key) && json_object_set_new_nocheck(set, key, json_true()) == 0;
}

json_int_t table_count(json_t *counts, const char *key, json_int_t amount) {
    json_int_t sum = json_integer_value(json_object_get(counts, key)) + amount;
    json_object_set_new_nocheck(counts, key, json_integer(sum));
    return sum;
}

json_t *table_within(json_t *tables, const char *key) {
    if (json_object_get(tables, key) == NULL)
        json_object_set_new_nocheck(tables, key, json_object());
    return json_object_get(tables, key);
}
