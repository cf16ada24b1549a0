#include "engine/failure.h"

/* An answer this many values longer than twice the expected one is not kept for the report. */
enum { MAX_SURPLUS_VALUES = 100000 };

static size_t count_values(const json_t *value) {
    size_t count = 1;
    for (size_t i = 0; i < json_array_size(value); i++)
        count += count_values(json_array_get(value, i));
    return count;
}

Failure *failure_of(const Problem *problem, const Case *entry, json_t *hint, Outcome *outcome) {
    Failure *failure = xmalloc(sizeof *failure);
    *failure = (Failure){.input = input_to_object(entry->input, &problem->signature),
                         .expected = json_incref(entry->expected),
                         .reason = outcome->reason,
                         .hint = json_incref(hint),
                         .signal = outcome->signal,
                         .out = outcome->out,
                         .err = outcome->err};
    if (count_values(outcome->actual) <= 2 * count_values(entry->expected) + MAX_SURPLUS_VALUES)
        failure->actual = json_incref(outcome->actual);
    outcome->reason = NULL;
    outcome->out = outcome->err = (Buffer){0};
    return failure;
}
