#include "import/rules/string_rules.h"

#include "import/rules/formats.h"
#include "problem/pattern.h"
#include <math.h>
#include <string.h>

enum { ASCII_COUNT = 128, MIN_RUN = 4 };

typedef struct CharacterSet {
    bool has[ASCII_COUNT];
} CharacterSet;

static void remove_characters(CharacterSet *set, const char *characters, bool others) {
    for (int c = 1; c < ASCII_COUNT; c++)
        set->has[c] = set->has[c] && (strchr(characters, c) != NULL) == others;
}

/* The text of each fact of that kind in turn, then NULL. `*next` is 0 at first. */
static const char *next_text(Reading *reading, FactKind kind, Referent string, size_t *next) {
    while (*next < reading->fact_count) {
        const Fact *fact = &reading->facts[(*next)++];
        if (fact->kind == kind && bounds_fact_applies(fact, string))
            return json_string_value(fact->value);
    }
    return NULL;
}

static void mark(Reading *reading, FactKind kind, Referent string) {
    for (Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++)
        fact->expressed |= fact->kind == kind && bounds_fact_applies(fact, string);
}

static bool find_alphabet(Reading *reading, Referent string, CharacterSet *set) {
    bool found = false;
    for (int c = 0; c < ASCII_COUNT; c++)
        set->has[c] = c > 0;
    const char *characters;
    for (size_t next = 0; (characters = next_text(reading, FACT_ALPHABET, string, &next));) {
        remove_characters(set, characters, true);
        found = true;
    }
    for (size_t next = 0; (characters = next_text(reading, FACT_LACKS, string, &next));)
        remove_characters(set, characters, false);
    return found;
}

static bool is_alphanumeric(int c) {
    return c != '_' && c < ASCII_COUNT && scan_is_name_byte((char)c);
}

/* As `alphabet` writes it, or else as a pattern does between its brackets. */
static void write_set(Buffer *out, const CharacterSet *set, bool escaped) {
    for (int c = 1; c < ASCII_COUNT; c++) {
        if (!set->has[c] || c == '-')
            continue;
        int last = c;
        while (is_alphanumeric(c) && is_alphanumeric(last + 1) && set->has[last + 1])
            last++;
        if (escaped && strchr("\\[]^", c))
            buffer_putc(out, '\\');
        buffer_putc(out, (char)c);
        if (last - c + 1 >= MIN_RUN) {
            buffer_printf(out, "-%c", last);
            c = last;
        }
    }
    buffer_puts(out, set->has['-'] ? "-" : "");
}

static void write_class(Buffer *out, const CharacterSet *set, const char *after) {
    buffer_putc(out, '[');
    write_set(out, set, true);
    buffer_printf(out, "]%s", after);
}

static bool write_choices(Reading *reading, Referent field, Buffer *pattern) {
    for (Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++) {
        const json_t *choices = json_object_get(fact->value, "one_of");
        if (fact->kind != FACT_RULE || !bounds_fact_applies(fact, field) || !json_is_array(choices))
            continue;
        for (size_t i = 0; i < json_array_size(choices); i++) {
            buffer_putc(pattern, i ? '|' : '(');
            pattern_add_literal(pattern, json_string_value(json_array_get(choices, i)));
        }
        buffer_putc(pattern, ')');
        return fact->expressed = true;
    }
    return false;
}

static bool is_closed(const Bounded *bounded) {
    return bounded && !isinf(bounded->numbers[SIDE_LOW]) && !isinf(bounded->numbers[SIDE_HIGH]);
}

/* Hours, minutes and seconds have two digits, and their usual range unless another is stated. */
static bool write_field(Bounds *bounds, Referent field, const char *label, Buffer *pattern) {
    const Bounded *range = bounds_find(bounds, field);
    const Bounded *length = bounds_find(bounds, referent_length(field));
    bool is_hour = scan_is(label, "HH|hh|H1|H2");
    bool is_time = is_hour || scan_is(label, "MM|mm|M1|M2|SS|ss|S1|S2");
    CharacterSet set;
    if (write_choices(bounds->reading, field, pattern))
        return true;
    if (is_closed(range)) {
        buffer_printf(pattern, "<%0*.0Lf..%.0Lf>", is_time || scan_is(label, "DD|dd") ? 2 : 1,
                      range->numbers[SIDE_LOW], range->numbers[SIDE_HIGH]);
    } else if (is_time) {
        buffer_puts(pattern, is_hour ? "<00..23>" : "<00..59>");
    } else if (is_closed(length) && find_alphabet(bounds->reading, field, &set)) {
        write_class(pattern, &set, "");
        buffer_printf(pattern, "{%.0Lf,%.0Lf}", length->numbers[SIDE_LOW],
                      length->numbers[SIDE_HIGH]);
        mark(bounds->reading, FACT_ALPHABET, field);
    } else {
        return false;
    }
    return true;
}

static bool write_format(Bounds *bounds, Referent string, Buffer *pattern) {
    Fact *format = reading_find_fact(bounds->reading, FACT_FORMAT, string);
    for (size_t i = 0; format && i < json_array_size(format->value); i++) {
        const char *piece = json_string_value(json_array_get(format->value, i));
        string.field = (int)i / 2;
        if (i % 2 == 0)
            pattern_add_literal(pattern, piece);
        else if (!write_field(bounds, string, piece, pattern))
            return false;
    }
    string.field = NOWHERE;
    Reading *reading = bounds->reading;
    for (Fact *fact = format; fact && fact < reading->facts + reading->fact_count; fact++)
        fact->expressed |= fact->kind == FACT_FORMAT && bounds_fact_applies(fact, string) &&
                           json_equal(fact->value, format->value);
    return format;
}

static bool has_facts(const Reading *reading, Referent field) {
    for (const Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++)
        if (fact->referent.parameter == field.parameter && fact->referent.field == field.field)
            return true;
    return false;
}

/* A number stands for itself, and so does a first word of which nothing is said: a command. */
static bool write_variant(Bounds *bounds, Referent string, const json_t *pieces, Buffer *pattern) {
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        const char *piece = json_string_value(json_array_get(pieces, i));
        Referent field = string;
        field.field = formats_field(bounds->reading, string, piece);
        if (i % 2 == 0 || !piece[strspn(piece, "0123456789")] ||
            (i == 1 && !has_facts(bounds->reading, field)))
            pattern_add_literal(pattern, piece);
        else if (!write_field(bounds, field, piece, pattern))
            return false;
    }
    return true;
}

static bool write_variants(Bounds *bounds, Referent string, Buffer *pattern) {
    for (size_t i = 0; i < bounds->reading->fact_count; i++) {
        const Fact *fact = &bounds->reading->facts[i];
        if (fact->kind != FACT_VARIANT || !referent_equal(fact->referent, string))
            continue;
        buffer_puts(pattern, pattern->size ? "|" : "");
        if (!write_variant(bounds, string, fact->value, pattern))
            return false;
    }
    mark(bounds->reading, FACT_VARIANT, string);
    return true;
}

static bool write_number_list(Bounds *bounds, Referent string, Buffer *pattern) {
    AUTO_BUFFER number = {0};
    Referent field = string;
    field.field = 0;
    if (!write_field(bounds, field, "", &number))
        return false;
    buffer_printf(pattern, "%s( %s)*", number.data, number.data);
    mark(bounds->reading, FACT_NUMBER_LIST, string);
    return true;
}

static bool write_fields(Bounds *bounds, Referent string, Buffer *pattern) {
    if (reading_find_fact(bounds->reading, FACT_VARIANT, string))
        return write_variants(bounds, string, pattern);
    if (reading_find_fact(bounds->reading, FACT_NUMBER_LIST, string))
        return write_number_list(bounds, string, pattern);
    return write_format(bounds, string, pattern);
}

static bool has_spacing(Reading *reading, Referent string, const char *where) {
    const char *text;
    for (size_t next = 0; (text = next_text(reading, FACT_SPACING, string, &next));)
        if (strcmp(text, where) == 0)
            return true;
    return false;
}

/* Words with spaces between them. */
static bool write_words(Reading *reading, Referent string, CharacterSet set, Buffer *pattern) {
    bool ends = has_spacing(reading, string, "ends"), runs = has_spacing(reading, string, "runs");
    if (!ends && !runs)
        return false;
    mark(reading, FACT_SPACING, string);
    if (!set.has[' '])
        return false;
    set.has[' '] = false;
    write_class(pattern, &set, runs ? "+( " : "+( +");
    write_class(pattern, &set, "+)*");
    return true;
}

/* One rule on single characters. A string's only pattern has no room for a second. */
static bool write_characters(Reading *reading, Referent string, const CharacterSet *set,
                             Buffer *pattern) {
    for (FactKind kind = FACT_FIRST; kind <= FACT_HOLDS; kind++) {
        size_t next = 0;
        const char *characters = next_text(reading, kind, string, &next), *same = characters;
        if (!characters)
            continue;
        CharacterSet some = *set;
        remove_characters(&some, characters, kind == FACT_HOLDS);
        if (kind == FACT_NUMERAL) {
            pattern_add_literal(pattern, characters);
            buffer_putc(pattern, '|');
        }
        if (kind == FACT_HOLDS)
            write_class(pattern, set, "*");
        write_class(pattern, &some, "");
        write_class(pattern, set, "*");
        for (; same; same = next_text(reading, kind, string, &next))
            reading->facts[next - 1].expressed = strcmp(same, characters) == 0;
        return true;
    }
    return false;
}

void string_rules_add(Bounds *bounds, Referent string, json_t *rule) {
    Reading *reading = bounds->reading;
    CharacterSet set;
    bool has_alphabet = find_alphabet(reading, string, &set);
    if (has_alphabet) {
        AUTO_BUFFER alphabet = {0};
        write_set(&alphabet, &set, false);
        json_object_set_new(rule, "alphabet", json_string(buffer_text(&alphabet)));
        mark(reading, FACT_ALPHABET, string);
        mark(reading, FACT_LACKS, string);
    }
    AUTO_BUFFER format = {0};
    AUTO_BUFFER pattern = {0};
    if (json_object_get(rule, "pattern"))
        return;
    if (write_fields(bounds, string, &format))
        json_object_set_new(rule, "pattern", json_string(buffer_text(&format)));
    else if (has_alphabet && (write_words(reading, string, set, &pattern) ||
                              write_characters(reading, string, &set, &pattern)))
        json_object_set_new(rule, "pattern", json_string(buffer_text(&pattern)));
}
