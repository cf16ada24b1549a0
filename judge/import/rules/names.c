#include "import/rules/names.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MIN_MISSPELT_BYTES = 6 };

/* Words that a statement uses for its only string or array, whatever that is called. */
static const char *const STRING_NAMES[] = {"str", "string", NULL};
static const char *const ARRAY_NAMES[] = {"arr", "array", NULL};

/* Whether they are equal but for case and the bytes in `ignored`. */
static bool is_alike(const char *a, const char *b, const char *ignored) {
    for (;; a++, b++) {
        a += strspn(a, ignored);
        b += strspn(b, ignored);
        if (!*a || !*b || strncasecmp(a, b, 1) != 0)
            return !*a && !*b;
    }
}

typedef enum HeadingMatch { MATCH_NAME, MATCH_LIKE_NAME, MATCH_VALUE, MATCH_ORDER } HeadingMatch;

static bool heading_matches(const Reading *reading, size_t parameter, const char *heading,
                            const char *cell, HeadingMatch match) {
    const char *name = reading->signature->parameters[parameter].name;
    if (match <= MATCH_LIKE_NAME)
        return match == MATCH_NAME ? strcmp(name, heading) == 0 : is_alike(name, heading, "_");
    const json_t *value = json_array_get(json_array_get(reading->examples, 0), parameter);
    if (match == MATCH_ORDER || !value)
        return match == MATCH_ORDER;
    AUTO_BUFFER written = {0};
    json_write(&written, value);
    return is_alike(buffer_text(&written), cell, " \"'`,");
}

void names_match(Reading *reading) {
    AUTO_LIST headings = {0};
    AUTO_LIST cells = {0};
    if (reading->table.count == 2) {
        list_split(&headings, reading->table.items[0], "|");
        list_split(&cells, reading->table.items[1], "|");
    }
    uint64_t used = 0;
    for (HeadingMatch match = MATCH_NAME; match <= MATCH_ORDER; match++)
        for (size_t column = 0; column + 1 < headings.count && column <= MAX_PARAMETERS; column++) {
            const char *at = headings.items[column] + strspn(headings.items[column], " `*");
            const char *cell = column < cells.count ? cells.items[column] : "";
            char heading[MAX_WORD_BYTES];
            if (!scan_name(&at, heading) || (match == MATCH_ORDER && !strcasecmp(heading, "no")))
                continue;
            for (size_t i = 0; i < reading->signature->count && !(used >> column & 1); i++)
                if (!*reading->names[i] && heading_matches(reading, i, heading, cell, match)) {
                    snprintf(reading->names[i], MAX_WORD_BYTES, "%s", heading);
                    used |= UINT64_C(1) << column;
                }
        }
    for (size_t i = 0; i < reading->signature->count; i++)
        if (!*reading->names[i])
            snprintf(reading->names[i], MAX_WORD_BYTES, "%s",
                     reading->signature->parameters[i].name);
}

int names_parameter(const Reading *reading, const char *name) {
    for (size_t i = 0; i < reading->signature->count; i++)
        if (strcmp(reading->names[i], name) == 0)
            return (int)i;
    return NOWHERE;
}

static int misspelt_parameter(const Reading *reading, const char *name) {
    const char *candidates[MAX_PARAMETERS];
    size_t count = reading->signature->count;
    for (size_t i = 0; i < count; i++) {
        /* The text may follow the code where the table does not. A letter or two may be chance. */
        if (is_alike(reading->names[i], name, "_") ||
            (strlen(name) > 2 && strcmp(reading->signature->parameters[i].name, name) == 0))
            return (int)i;
        candidates[i] = reading->names[i];
    }
    int found = NOWHERE, matches = 0;
    for (size_t i = 0; i < count; i++) {
        Type type = reading->signature->parameters[i].type;
        if (type.depth > 0 ? text_is_among(name, ARRAY_NAMES)
                           : type.scalar == SCALAR_STRING && text_is_among(name, STRING_NAMES)) {
            found = (int)i;
            matches++;
        }
    }
    if (matches > 0 || strlen(name) < MIN_MISSPELT_BYTES)
        return matches == 1 ? found : NOWHERE;
    const char *nearest = text_nearest(name, candidates, count);
    return nearest && strlen(nearest) >= MIN_MISSPELT_BYTES ? names_parameter(reading, nearest)
                                                            : NOWHERE;
}

/* The end of the symbol's name in the text, or NULL. Spaces do not count. */
static const char *symbol_end(const char *name, const char *at) {
    char last = '\0';
    for (; *(name = scan_spaces(name)); last = *name++)
        if (*(at = scan_spaces(at)) == *name)
            at++;
        else
            return NULL;
    return scan_is_name_byte(last) && scan_is_name_byte(*at) ? NULL : at;
}

static const Symbol *take_symbol(const Reading *reading, const char **at) {
    const char *start = scan_spaces(*at), *longest = NULL;
    const Symbol *found = NULL;
    bool quoted = *start == '"' || *start == '\'';
    for (size_t i = 0; i < reading->symbol_count; i++) {
        const char *end = symbol_end(reading->symbols[i].name, start + quoted);
        if (end && (!quoted || *end == *start) && (!longest || end > longest)) {
            longest = end;
            found = &reading->symbols[i];
        }
    }
    if (found)
        *at = longest + quoted;
    return found;
}

bool names_take(const Reading *reading, const char **at, Referents *referents,
                long double *offset) {
    char name[MAX_WORD_BYTES];
    const char *after = *at, *after_symbol = *at;
    bool named = scan_name(&after, name) || (scan_quoted(&after, name) && strlen(name) > 2);
    int parameter = named ? names_parameter(reading, name) : NOWHERE;
    const Symbol *symbol = take_symbol(reading, &after_symbol);
    if (symbol && (parameter == NOWHERE || after_symbol > after)) {
        *referents = symbol->referents;
        *offset = symbol->offset;
        *at = after_symbol;
        return true;
    }
    if (named && parameter == NOWHERE && scan_is_name_byte(*scan_spaces(*at)))
        parameter = misspelt_parameter(reading, name);
    if (parameter == NOWHERE)
        return false;
    *referents = referents_one(referent_of(parameter));
    *offset = 0;
    *at = after;
    return true;
}

uint32_t names_mentioned(const Reading *reading, const char *text) {
    uint32_t mentioned = 0;
    for (const char *at = text; *at; at++) {
        const char *after = at;
        Referents referents;
        long double offset;
        if (scan_is_name_byte(*at) && scan_starts_word(text, at) &&
            names_take(reading, &after, &referents, &offset))
            mentioned |= 1U << referents.items[0].parameter;
    }
    return mentioned;
}
