#include "import/rules/formats.h"

#include "import/rules/value_phrases.h"

#include <string.h>

#define FORM "(형식|형태|구조|꼴)"

/* The text of a bullet right under the sentence being read, if that is only a quotation. */
static bool is_quoted_below(const Reading *reading, size_t sentence, char text[MAX_WORD_BYTES]) {
    const char *at = reading->sentences[sentence].text;
    return reading->sentences[sentence].parent == reading->sentence && scan_quoted(&at, text) &&
           scan_sees(at, "#");
}

static bool take_listed_below(const Reading *reading, const char **at, List *formats) {
    char text[MAX_WORD_BYTES];
    if (!scan_take(at, "(다음|아래) (과 같은|와 같은)?" HOW_MANY "(" FORM "|명령 (어)?) 중 하나"))
        return false;
    for (size_t i = 0; i < reading->sentence_count; i++)
        if (is_quoted_below(reading, i, text))
            list_add(formats, text);
        else if (reading->sentences[i].parent == reading->sentence)
            return false;
    return formats->count > 1;
}

static bool take_time(const char **at, List *formats) {
    size_t size = strspn(*at, "HMShms12:-");
    if (size < strlen("HH:MM") || size >= MAX_WORD_BYTES)
        return false;
    list_addf(formats, "%.*s", (int)size, *at);
    *at += size;
    return true;
}

/* A row whose strings all have one format: ["mm:ss", "mm:ss"]. */
static bool take_row(const char **at, List *formats) {
    char first[MAX_WORD_BYTES], text[MAX_WORD_BYTES];
    const char *next = *at;
    if (!scan_take(&next, "[") || !scan_quoted(&next, first))
        return false;
    while (scan_take(&next, ","))
        if (!scan_quoted(&next, text) || strcmp(text, first) != 0)
            return false;
    if (!scan_take(&next, "]"))
        return false;
    list_add(formats, first);
    *at = next;
    return true;
}

bool formats_take(const Reading *reading, const char **at, List *formats) {
    char text[MAX_WORD_BYTES];
    if (take_listed_below(reading, at, formats))
        return true;
    for (const char *next = *at; formats->count < MAX_REFERENTS && scan_quoted(&next, text);) {
        list_add(formats, text);
        *at = next;
        if (!scan_take(&next, SEPARATOR))
            break;
    }
    if (formats->count == 0 && !take_time(at, formats) && !take_row(at, formats))
        return false;
    return (formats->count > 1 && scan_take(at, "(의)? " FORM "?" HOW_MANY "중 하나")) ||
           scan_sees(*at, "(의|(와|과) 같은)? " FORM);
}

/* A label is a word, or words in square brackets. */
static size_t label_size(const char *text) {
    const char *end = text;
    if (*text == '[' && scan_is_hangul(text + 1) && strchr(text, ']'))
        return strcspn(text, "]") + 1;
    while (scan_is_name_byte(*end) || (unsigned char)*end > '\x7f')
        end++;
    return (size_t)(end - text);
}

/* The texts between the fields and the fields' labels, in turn. */
static json_t *split_format(const char *format) {
    json_t *pieces = json_array();
    for (;;) {
        const char *start = format;
        while (*format && label_size(format) == 0)
            format++;
        json_array_append_new(pieces, json_text(start, (size_t)(format - start)));
        if (!*format)
            return pieces;
        json_array_append_new(pieces, json_text(format, label_size(format)));
        format += label_size(format);
    }
}

int formats_field(const Reading *reading, Referent string, const char *label) {
    int field = 0;
    for (const Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++) {
        if (fact->kind != FACT_VARIANT || !referent_equal(fact->referent, string))
            continue;
        for (size_t i = 1; i < json_array_size(fact->value); i += 2, field++)
            if (strcmp(json_string_value(json_array_get(fact->value, i)), label) == 0)
                return field;
    }
    return NOWHERE;
}

static bool add_format(Reading *reading, const Referents *strings, FactKind kind,
                       const char *format) {
    AUTO_JSON *pieces = split_format(format);
    size_t count = json_array_size(pieces) / 2;
    if (count > MAX_REFERENTS || (kind == FACT_FORMAT && count < 2))
        return false;
    for (size_t i = 0; i < strings->count; i++)
        if (!reading_add_fact(reading, kind, strings->items[i], json_incref(pieces)))
            return false;
    for (size_t at = 0; at < count; at++) {
        const char *label = json_string_value(json_array_get(pieces, 2 * at + 1));
        Referents fields = *strings;
        for (size_t i = 0; i < fields.count; i++)
            fields.items[i].field =
                kind == FACT_FORMAT ? (int)at : formats_field(reading, strings->items[i], label);
        if (label[strspn(label, "0123456789")])
            reading_bind(reading, label, &fields, 0);
    }
    return true;
}

/* Texts that are all that the examples have are values, and so are single words. */
static bool are_formats(const Reading *reading, Referent string, const List *texts) {
    AUTO_FREE char *joined = list_join(texts, "");
    AUTO_JSON *values = reading_example_values(reading, string);
    for (size_t i = 0; strchr(joined, ' ') && i < json_array_size(values); i++) {
        const char *value = json_string_value(json_array_get(values, i));
        if (value && !list_contains(texts, value))
            return true;
    }
    return false;
}

bool formats_add(Reading *reading, const Referents *owners, const List *formats) {
    Referents strings = *owners;
    for (size_t i = 0; i < strings.count; i++)
        strings.items[i] = referent_leaf(reading, strings.items[i]);
    if (formats->count == 1)
        return add_format(reading, &strings, FACT_FORMAT, formats->items[0]);
    if (!are_formats(reading, strings.items[0], formats))
        return false;
    for (size_t i = 0; i < formats->count; i++)
        if (!add_format(reading, &strings, FACT_VARIANT, formats->items[i]))
            return false;
    char text[MAX_WORD_BYTES];
    for (size_t i = 0; i < reading->sentence_count; i++)
        reading->sentences[i].listed |=
            is_quoted_below(reading, i, text) && list_contains(formats, text);
    return true;
}
