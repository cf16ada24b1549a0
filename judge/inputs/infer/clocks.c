/* Narrowing a time of day to the range that an unread sentence gives. */
#include "inputs/infer/steps.h"

#include <ctype.h>
#include <string.h>

enum { HOUR = 60, DAY = 24 * HOUR };

static const char ANY_TIME[] = "<00..23>:<00..59>";

/* The number that the next two characters spell, or -1. */
static int two_digits(const char *text) {
    if (!isdigit((unsigned char)text[0]) || !isdigit((unsigned char)text[1]))
        return -1;
    return (text[0] - '0') * 10 + text[1] - '0';
}

/* True when the sentence has just two times, the earlier first. They are in minutes. */
static bool find_range(const char *sentence, int ends[2]) {
    size_t count = 0;
    for (const char *at = sentence; *at; at++) {
        int hour = two_digits(at), minute = hour >= 0 && at[2] == ':' ? two_digits(at + 3) : -1;
        if (minute < 0)
            continue;
        if (count == 2 || minute >= HOUR)
            return false;
        ends[count++] = hour * HOUR + minute;
    }
    return count == 2 && ends[0] < ends[1] && ends[1] < DAY;
}

/* A branch for each hour keeps all hours equally likely. */
static json_t *pattern_of(const int ends[2]) {
    AUTO_BUFFER pattern = {0};
    int first = ends[0] / HOUR, last = ends[1] / HOUR;
    for (int hour = first; hour <= last; hour++)
        buffer_printf(&pattern, "%c%02d:<%02d..%02d>", hour == first ? '(' : '|', hour,
                      hour == first ? ends[0] % HOUR : 0, hour == last ? ends[1] % HOUR : HOUR - 1);
    return json_sprintf("%s)", pattern.data);
}

static void narrow_clock(Draft *draft, Site site) {
    const Phrasing *phrasing = draft->phrasing;
    for (size_t i = 0; i < phrasing->unread->count; i++) {
        const char *sentence = phrasing->unread->items[i];
        int ends[2];
        if (phrasing->concerns[i] >> site.parameter & 1 &&
            phrasing_has_word(sentence, TOPIC_BETWEEN) && find_range(sentence, ends) &&
            ends[1] - ends[0] < DAY - 1 &&
            draft_offer_key(draft, site, "pattern", pattern_of(ends)))
            return;
    }
}

void infer_clocks(Draft *draft) {
    for (Site site = SITE_START; draft_next_scalars(draft, &site);) {
        const Pattern *pattern = draft_rule(draft, site)->pattern;
        if (pattern && strcmp(pattern->text, ANY_TIME) == 0)
            narrow_clock(draft, site);
    }
}
