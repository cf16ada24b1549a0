/* A string is cut into fields, which are numbers or words, and the separators between them.
 * Strings with the same separators form a group, in which each field takes the words, and the range
 * of numbers, that it was seen to have. */
#include "inputs/infer/format.h"

#include "inputs/construct/span.h"
#include "problem/pattern.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_DIGITS = 15,
    MIN_NUMBER_BOUND = 9,
    MIN_CODES = 5, /* so many numbers with only two values can have no other */
    LAST_HOUR = 23,
    LAST_MINUTE = 59,
};

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

/* The length of the field that starts here; 0 at a separator. Signs that stand alone between spaces
 * are a word, as an operator is. */
static size_t field_length(const char *text, size_t at) {
    bool after_space = at == 0 || text[at - 1] == ' ';
    size_t chunk = strcspn(text + at, " "), signs = 0;
    while (signs < chunk && !is_word_byte(text[at + signs]))
        signs++;
    if (after_space && signs == chunk)
        return chunk;
    size_t length = text[at] == '-' && isdigit((unsigned char)text[at + 1]) &&
                    (at == 0 || !is_word_byte(text[at - 1]));
    while (is_word_byte(text[at + length]))
        length++;
    return length;
}

/* A new array of texts that alternate, from a separator to a separator. Those may be empty. */
static json_t *cut(const char *text) {
    json_t *pieces = json_array();
    size_t start = 0;
    for (size_t at = 0; text[at];) {
        size_t length = field_length(text, at);
        if (length > 0) {
            json_array_append_new(pieces, json_stringn(text + start, at - start));
            json_array_append_new(pieces, json_stringn(text + at, length));
            start = at + length;
        }
        at += MAX(length, 1);
    }
    json_array_append_new(pieces, json_string(text + start));
    return pieces;
}

static const char *piece_at(const json_t *pieces, size_t place) {
    return json_string_value(json_array_get(pieces, place));
}

static bool is_number(const char *field) {
    size_t digits = strspn(field + (*field == '-'), "0123456789");
    return digits > 0 && digits <= MAX_DIGITS && digits + (*field == '-') == strlen(field);
}

/* What one field was seen to hold. */
typedef struct Field {
    List words;
    Span numbers;
    size_t count, variety; /* of numbers, and of different ones; that is exact up to two */
    size_t digits;         /* of every number; 0 when they differ */
    bool is_padded;
} Field;

#define EMPTY_FIELD ((Field){.numbers = {INT64_MAX, INT64_MIN}})

static void field_add(Field *field, const char *text) {
    if (!is_number(text)) {
        if (!list_contains(&field->words, text))
            list_add(&field->words, text);
        return;
    }
    int64_t number = strtoll(text, NULL, 10);
    bool is_first = span_is_empty(field->numbers);
    field->digits = is_first || field->digits == strlen(text) ? strlen(text) : 0;
    field->is_padded |= text[0] == '0' && text[1];
    bool is_repeat = number == field->numbers.low || number == field->numbers.high;
    field->count++;
    field->variety += !is_repeat;
    field->numbers = (Span){MIN(field->numbers.low, number), MAX(field->numbers.high, number)};
}

static void add_numbers(Buffer *pattern, const Field *field, char before, char after) {
    Span span = field->numbers;
    bool is_clock = field->digits == 2 && span.low >= 0 && (before == ':' || after == ':');
    if (!is_clock && !field->is_padded && field->variety == 2 && field->count >= MIN_CODES) {
        buffer_printf(pattern, "%lld|%lld", (long long)span.low, (long long)span.high);
        return;
    }
    if (is_clock)
        span = (Span){0, MAX(span.high, before == ':' ? LAST_MINUTE : LAST_HOUR)};
    else if (!field->is_padded && field->digits < 4)
        span = (Span){MIN(span.low, 1), MAX(span.high, MIN_NUMBER_BOUND)};
    int width = is_clock || field->is_padded ? (int)field->digits : 0;
    buffer_printf(pattern, "<%0*lld..%0*lld>", width, (long long)span.low, width,
                  (long long)span.high);
}

/* Frees the field. `before` and `after` are the characters next to it. */
static void add_field(Buffer *pattern, Field *field, char before, char after) {
    buffer_putc(pattern, '(');
    for (size_t i = 0; i < field->words.count; i++) {
        buffer_puts(pattern, i > 0 ? "|" : "");
        pattern_add_literal(pattern, field->words.items[i]);
    }
    if (!span_is_empty(field->numbers)) {
        buffer_puts(pattern, field->words.count > 0 ? "|" : "");
        add_numbers(pattern, field, before, after);
    }
    buffer_putc(pattern, ')');
    list_free(&field->words);
}

/* The fields of some cut strings, from piece `first` on and every `step` pieces. */
static Field gather_fields(const json_t *cuts, size_t first, size_t step) {
    Field field = EMPTY_FIELD;
    for (size_t i = 0; i < json_array_size(cuts); i++)
        for (size_t at = first; at < json_array_size(json_array_get(cuts, i)); at += step)
            field_add(&field, piece_at(json_array_get(cuts, i), at));
    return field;
}

static void add_group(Buffer *pattern, const json_t *cuts) {
    const json_t *model = json_array_get(cuts, 0);
    size_t count = json_array_size(model);
    for (size_t at = 0; at < count; at += 2) {
        pattern_add_literal(pattern, piece_at(model, at));
        if (at + 1 == count)
            break;
        Field field = gather_fields(cuts, at + 1, count);
        add_field(pattern, &field, *piece_at(model, at), *piece_at(model, at + 2));
    }
}

/* A new object with an array of cut strings for each group. With `by_command`, the first word of a
 * string has to agree as well. */
static json_t *group_cuts(const json_t *cuts, bool by_command) {
    json_t *groups = json_object();
    for (size_t i = 0; i < json_array_size(cuts); i++) {
        json_t *pieces = json_array_get(cuts, i);
        AUTO_BUFFER key = {0};
        for (size_t at = 0; at < json_array_size(pieces); at += 2)
            buffer_printf(&key, "%s\n", piece_at(pieces, at));
        if (by_command && piece_at(pieces, 1) && !is_number(piece_at(pieces, 1)))
            buffer_puts(&key, piece_at(pieces, 1));
        if (!json_object_get(groups, key.data))
            json_object_set_new(groups, key.data, json_array());
        json_array_append(json_object_get(groups, key.data), pieces);
    }
    return groups;
}

/* What all the cut strings together are like. */
typedef struct FormatSurvey {
    bool only_spaces; /* single ones, between the fields */
    bool has_spaces, has_numbers, has_sign_words;
    Span fields; /* in a string */
} FormatSurvey;

static FormatSurvey survey(const json_t *cuts) {
    FormatSurvey seen = {.only_spaces = true, .fields = {INT64_MAX, 0}};
    for (size_t i = 0; i < json_array_size(cuts); i++) {
        const json_t *pieces = json_array_get(cuts, i);
        size_t count = json_array_size(pieces);
        seen.fields.low = MIN(seen.fields.low, (int64_t)count / 2);
        seen.fields.high = MAX(seen.fields.high, (int64_t)count / 2);
        for (size_t at = 0; at < count; at++) {
            const char *piece = piece_at(pieces, at);
            if (at % 2 == 0)
                seen.only_spaces &= strcmp(piece, at == 0 || at + 1 == count ? "" : " ") == 0;
            seen.has_spaces |= strchr(piece, ' ') != NULL;
            seen.has_numbers |= at % 2 && is_number(piece);
            seen.has_sign_words |= at % 2 && !is_number(piece) && !is_word_byte(*piece);
        }
    }
    return seen;
}

/* Numbers and operators may take turns. */
static void add_list(Buffer *pattern, const json_t *cuts, const FormatSurvey *seen) {
    Field odd = gather_fields(cuts, 1, 4), even = gather_fields(cuts, 3, 4);
    bool takes_turns = odd.words.count == 0 && span_is_empty(even.numbers);
    Field first = gather_fields(cuts, 1, 2), any = gather_fields(cuts, 1, 2);
    if (!span_is_empty(first.numbers)) { /* the words then act on a number before them */
        list_free(&first.words);
        first.words = (List){0};
    }
    add_field(pattern, &first, ' ', ' ');
    buffer_puts(pattern, "( ");
    add_field(pattern, takes_turns ? &even : &any, ' ', ' ');
    if (takes_turns) {
        buffer_putc(pattern, ' ');
        add_field(pattern, &odd, ' ', ' ');
    }
    buffer_puts(pattern, seen->fields.low > 1 ? ")+" : ")*");
    list_free(&odd.words);
    list_free(&even.words);
    list_free(&any.words);
}

static bool add_groups(Buffer *pattern, const json_t *cuts) {
    AUTO_JSON *groups = group_cuts(cuts, true);
    if (2 * json_object_size(groups) > json_array_size(cuts)) {
        json_decref(groups);
        groups = group_cuts(cuts, false);
    }
    if (json_object_size(groups) > 1 && 2 * json_object_size(groups) > json_array_size(cuts))
        return false;
    const char *key;
    json_t *group;
    json_object_foreach (groups, key, group) {
        buffer_puts(pattern, pattern->size > 0 ? "|" : "");
        add_group(pattern, group);
    }
    return true;
}

char *format_of_strings(const json_t *strings, bool may_grow) {
    AUTO_JSON *cuts = json_array();
    for (size_t i = 0; i < json_array_size(strings); i++)
        json_array_append_new(cuts, cut(piece_at(strings, i)));
    FormatSurvey seen = survey(cuts);
    bool is_data = seen.has_numbers || seen.has_sign_words;
    bool is_record = seen.has_spaces && json_array_size(strings) >= 4 && seen.fields.low > 1;
    if (seen.fields.high < 2 || !(is_data || is_record) || !(seen.has_numbers || seen.has_spaces))
        return NULL;
    AUTO_BUFFER pattern = {0};
    bool is_list = is_data && seen.only_spaces;
    bool has_groups = !(is_list && may_grow) && add_groups(&pattern, cuts);
    if (is_list && !has_groups)
        add_list(&pattern, cuts, &seen);
    return pattern.size > 0 ? buffer_take(&pattern) : NULL;
}
