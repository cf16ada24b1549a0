#include "inputs/infer/landmark.h"

#include "inputs/space.h"

#include <sys/param.h>

static Landmark *add_landmark(Landmarks *landmarks, Site site, const Interval *bounds) {
    Landmark *landmark = &landmarks->items[landmarks->count++];
    *landmark = (Landmark){.parameter = site.parameter, site, !interval_lacks_high(bounds)};
    return landmark;
}

static void add_row_size(const Draft *draft, size_t parameter, Landmarks *landmarks) {
    Site rows = {parameter, .level = 1};
    const Interval *length = &draft_rule(draft, rows)->length;
    if (!length->present || !interval_is_tied(*length) || length->low.kind != BOUND_SIZE ||
        length->low.integer != 0)
        return;
    Landmark *landmark = add_landmark(landmarks, rows, length);
    snprintf(landmark->text, sizeof landmark->text, "%s",
             draft->constraints.sizes[length->low.index].name);
}

void landmarks_list(const Draft *draft, Landmarks *landmarks) {
    landmarks->count = 0;
    for (size_t i = 0; i < draft->signature->count; i++) {
        const Parameter *parameter = &draft->signature->parameters[i];
        Site site = {.parameter = i};
        const Constraint *rule = draft_rule(draft, site);
        bool is_integer = draft_is_integer(draft, site);
        if (!is_integer && parameter->type.depth == 0 && parameter->type.scalar != SCALAR_STRING)
            continue;
        Landmark *landmark =
            add_landmark(landmarks, site, is_integer ? &rule->range : &rule->length);
        snprintf(landmark->text, sizeof landmark->text, is_integer ? "%s" : "len(%s)",
                 parameter->name);
        if (parameter->type.depth > 0)
            add_row_size(draft, i, landmarks);
    }
}

int64_t landmark_value(const Draft *draft, const Landmark *landmark, size_t example) {
    AUTO_JSON *nodes = site_nodes(json_array_get(draft->trees, example), landmark->site);
    return node_amount(json_array_get(nodes, 0));
}

json_t *landmark_bound(const Landmark *landmark, int offset) {
    if (offset == 0)
        return json_string(landmark->text);
    return json_sprintf("%s %c %d", landmark->text, offset < 0 ? '-' : '+', abs(offset));
}

bool interval_lacks_low(const Interval *interval) {
    const Bound *low = &interval->low;
    return !interval->present ||
           (low->kind == BOUND_NUMBER && (low->integer == INT32_MIN || low->integer == INT64_MIN));
}

bool interval_lacks_high(const Interval *interval) {
    const Bound *high = &interval->high;
    return !interval->present || (high->kind == BOUND_NUMBER &&
                                  (high->integer == INT32_MAX || high->integer == INT64_MAX));
}

/* The sentence may say "less than", so the number itself is left out unless an example has it. */
Span narrow_by_unread(const Draft *draft, size_t parameter, Span seen, Span guess) {
    AUTO_DICTIONARY mentioned = {0};
    phrasing_add_unread(draft->phrasing, parameter, &mentioned);
    for (size_t i = 0; i < json_array_size(mentioned.numbers); i++) {
        int64_t number = json_integer_value(json_array_get(mentioned.numbers, i));
        if (number >= seen.high)
            guess.high = MIN(guess.high, MAX(number - 1, seen.high));
        if (number <= seen.low && number > 1)
            guess.low = MAX(guess.low, MIN(number + 1, seen.low));
    }
    if (draft->is_cautious && draft_has_unread_about(draft, parameter))
        guess.high = seen.high;
    return guess;
}
