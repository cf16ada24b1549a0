#include "report/input_summary.h"

#include "base/text.h"
#include "problem/constraint.h"

#include <string.h>
#include <sys/param.h>

enum { SHOWN_BYTES = 40, SHOWN_ITEMS = 8, SHOWN_LETTERS = 6 };

static const Translation ELEMENT_NAMES[SCALAR_COUNT] = {
    [SCALAR_INT] = {"integers", "정수"},     [SCALAR_LONG] = {"integers", "정수"},
    [SCALAR_DOUBLE] = {"numbers", "실수"},   [SCALAR_BOOL] = {"booleans", "불리언"},
    [SCALAR_STRING] = {"strings", "문자열"},
};

/* The least and greatest of some sizes or values. */
typedef struct Extremes {
    int64_t shortest, longest;
    const json_t *least, *greatest;
    size_t count;
} Extremes;

Label label_grouped(int64_t number) {
    Label digits = label_printf("%lld", (long long)number), grouped = {""};
    size_t count = strlen(digits.text), first = number < 0, size = 0;
    for (size_t i = 0; i < count; i++) {
        if (i > first && (count - i) % 3 == 0)
            grouped.text[size++] = ',';
        grouped.text[size++] = digits.text[i];
    }
    return grouped;
}

static Label label_value(const json_t *value) {
    if (json_is_integer(value))
        return label_grouped(json_integer_value(value));
    AUTO_FREE char *text = json_excerpt(value, SHOWN_BYTES);
    return label_printf("%s", text);
}

static Label label_lengths(const Extremes *extremes) {
    if (extremes->shortest == extremes->longest)
        return label_grouped(extremes->longest);
    return label_printf("%s%s%s", label_grouped(extremes->shortest).text,
                        locale_is_korean() ? "~" : " to ", label_grouped(extremes->longest).text);
}

/* Takes in the values that lie `depth` levels inside `value`. */
static void survey(Extremes *extremes, const json_t *value, int depth) {
    for (size_t i = 0; depth > 0 && i < json_array_size(value); i++)
        survey(extremes, json_array_get(value, i), depth - 1);
    if (depth > 0)
        return;
    int64_t length = (int64_t)constraint_length_of(value);
    if (extremes->count++ == 0)
        *extremes = (Extremes){length, length, value, value, 1};
    extremes->shortest = MIN(extremes->shortest, length);
    extremes->longest = MAX(extremes->longest, length);
    if (constraint_compare(value, extremes->least) < 0)
        extremes->least = value;
    if (constraint_compare(value, extremes->greatest) > 0)
        extremes->greatest = value;
}

static void add_values(Buffer *line, const json_t *array, Type type) {
    Extremes values = {0};
    survey(&values, array, type.depth);
    if (values.count == 0)
        return;
    if (type.scalar == SCALAR_STRING)
        buffer_printf(line, TR(" of length %s", ", 길이 %s"), label_lengths(&values).text);
    if (json_equal(values.least, values.greatest))
        buffer_printf(line, TR(", all %s", ", 모두 %s"), label_value(values.least).text);
    else if (type_is_number(type))
        buffer_printf(line, TR(" from %s to %s", ", 범위 %s~%s"), label_value(values.least).text,
                      label_value(values.greatest).text);
}

static void add_order(Buffer *line, const json_t *array, bool has_rows) {
    bool rises = false, falls = false;
    for (size_t i = 1; i < json_array_size(array) && !(rises && falls); i++) {
        int order = constraint_compare(json_array_get(array, i - 1), json_array_get(array, i));
        rises |= order < 0;
        falls |= order > 0;
    }
    if (rises != falls && !has_rows)
        buffer_puts(line,
                    rises ? TR(", ascending", ", 오름차순") : TR(", descending", ", 내림차순"));
}

static void add_array(Buffer *line, const json_t *array, Type type) {
    const char *elements = translate(ELEMENT_NAMES[type.scalar]);
    Label count = label_grouped((int64_t)json_array_size(array));
    if (type.depth == 1) {
        buffer_printf(line, TR("%1$s %2$s", "%2$s %1$s개"), count.text, elements);
    } else {
        Extremes rows = {0};
        survey(&rows, array, 1);
        buffer_printf(line, TR("%1$s rows of %2$s %3$s", "%1$s행, 행마다 %3$s %2$s개"), count.text,
                      label_lengths(&rows).text, elements);
    }
    add_values(line, array, type);
    add_order(line, array, type.depth > 1);
}

/* Names the string's letters where it has only a few, and otherwise shows how it starts. */
static void add_string(Buffer *line, const json_t *string) {
    const char *text = json_string_value(string);
    size_t size = json_string_length(string), count = 0;
    int32_t seen[SHOWN_LETTERS + 1];
    AUTO_BUFFER letters = {0};
    for (size_t at = 0; at < size && count <= SHOWN_LETTERS;) {
        int32_t letter = text_next(text, size, &at);
        size_t known = 0;
        while (known < count && seen[known] != letter)
            known++;
        if (known == count)
            text_put(&letters, seen[count++] = letter);
    }
    AUTO_JSON *quoted = json_text(letters.data, letters.size);
    buffer_printf(line, TR("%s characters", "%s글자"),
                  label_grouped((int64_t)text_length(text, size)).text);
    if (count == 1)
        buffer_printf(line, TR(", all %s", ", 모두 %s"), label_value(quoted).text);
    else if (count <= SHOWN_LETTERS)
        buffer_printf(line, TR(", each one of %s", ", 쓰인 문자 %s"), label_value(quoted).text);
    else
        buffer_printf(line, TR(", starting %s", ", 앞부분 %s"), label_value(string).text);
}

static bool is_short(const json_t *value) {
    ValueExtent extent = value_extent(value);
    if (extent.numbers + extent.arrays + extent.strings > SHOWN_ITEMS ||
        extent.string_bytes > SHOWN_BYTES)
        return false;
    AUTO_BUFFER text = {0};
    json_write(&text, value);
    return text.size <= SHOWN_BYTES;
}

char *input_summary(const json_t *input, const Signature *signature) {
    Buffer line = {0};
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        const json_t *value = json_array_get(input, i);
        buffer_printf(&line, "%s%s", i > 0 ? "; " : "", parameter->name);
        if (is_short(value)) {
            buffer_printf(&line, " = %s", label_value(value).text);
            continue;
        }
        buffer_puts(&line, ": ");
        if (json_is_array(value))
            add_array(&line, value, parameter->type);
        else
            add_string(&line, value);
    }
    return buffer_take(&line);
}
