#include "import/cell.h"

#include "base/text.h"
#include "import/punctuation.h"
#include "import/words.h"

#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef struct CellReader {
    const char *at; /* after a failure, the fault */
    bool strict;    /* see scalar_read */
    unsigned literals;
    Error *error;
} CellReader;

static json_t *read_scalar(CellReader *reader, const char *end, Scalar scalar) {
    size_t size = (size_t)(end - reader->at);
    AUTO_FREE char *text =
        scalar_opens_quote(reader->at) ? xstrndup(reader->at, size) : words_tidy(reader->at, size);
    json_t *value = scalar_read(text, scalar, reader->strict, reader->error);
    if (value) {
        reader->literals |= scalar_kind(text);
        reader->at = end;
    }
    return value;
}

/* In a page's unquoted string, full-width punctuation is text. */
static const char *unquoted_end(const CellReader *reader, Scalar scalar, const char *stops) {
    const char *end = reader->at;
    if (scalar == SCALAR_STRING && !reader->strict)
        return end + strcspn(end, stops);
    /* Within brackets of its own, as in f(a, b), only the end of a line or a cell stops it. */
    for (int open = 0; *end && !punctuation_is(end, open > 0 ? "\t\n" : stops);) {
        open += punctuation_closer(end) ? 1 : open > 0 && punctuation_is(end, ")]}") ? -1 : 0;
        end = punctuation_next(end);
    }
    return end;
}

static json_t *read_array(CellReader *reader, Type type);

static json_t *read_value(CellReader *reader, Type type, const char *stops) {
    if (type.depth > 0)
        return read_array(reader, type);
    const char *end = scalar_opens_quote(reader->at) ? scalar_quoted_end(reader->at)
                                                     : unquoted_end(reader, type.scalar, stops);
    if (end)
        return read_scalar(reader, end, type.scalar);
    fail_input(reader->error, "the quotation mark here is never closed",
               "여기서 연 따옴표가 닫히지 않았습니다");
    return NULL;
}

/* Whether every comma without a space could be a thousands separator, as in [1,500, 2,500], which
 * may hold two numbers or four. */
static bool may_hide_thousands(const char *row, const char *end) {
    size_t spaced = 0, unspaced = 0;
    for (const char *at = row; at < end; at++) {
        if (!strchr(DIGITS "[], -", *at))
            return false;
        if (*at == ',' && at[1] != ' ' && strspn(at + 1, DIGITS) != 3)
            return false;
        spaced += *at == ',' && at[1] == ' ';
        unspaced += *at == ',' && at[1] != ' ';
    }
    return spaced > 0 && unspaced > 1;
}

/* The text after what source code puts before an array's elements, such as `new int[]`. */
static const char *skip_constructor(const char *text) {
    static const char *const CALLS[] = {"arrayOf",       "intArrayOf",     "longArrayOf",
                                        "doubleArrayOf", "booleanArrayOf", "listOf",
                                        "List.of",       "Arrays.asList",  NULL};
    const char *end = text + strspn(text, LETTERS ".");
    AUTO_FREE char *word = xstrndup(text, (size_t)(end - text));
    if (text_is_among(word, CALLS))
        return end;
    if (!text_is_among(word, (const char *const[]){"new", "vector", "std", NULL}))
        return text;
    end = punctuation_skip(end, LETTERS DIGITS "[]<>:" WHITE_SPACE);
    return punctuation_is(end, "{") ? end : text;
}

static bool read_elements(CellReader *reader, Type type, char closer, json_t *array) {
    const char stops[] = {',', '[', ']', '\n', closer, '\0'};
    for (;;) {
        reader->at = punctuation_skip(reader->at, WHITE_SPACE);
        if (*reader->at == '\0' || punctuation_at(reader->at) == closer)
            break;
        json_t *element = read_value(reader, type, stops);
        if (element == NULL)
            return false;
        json_array_append_new(array, element);
        reader->at = punctuation_skip(reader->at, WHITE_SPACE);
        if (!punctuation_take(&reader->at, ","))
            break;
    }
    return punctuation_at(reader->at) == closer ||
           fail_input(reader->error, "expected a comma, or %c to close the array",
                      "쉼표나, 배열을 닫는 %c 기호가 와야 합니다", closer);
}

static json_t *read_array(CellReader *reader, Type type) {
    const char *start = skip_constructor(reader->at);
    char closer = punctuation_closer(start);
    if (!closer) {
        fail_input(reader->error, "expected an array (%s) in brackets",
                   "괄호로 감싼 배열(%s)이 와야 합니다", type_name(type));
        return NULL;
    }
    AUTO_JSON *array = json_array();
    reader->at = punctuation_next(start);
    if (!read_elements(reader, type_element(type), closer, array))
        return NULL;
    if (type.depth == 1 && may_hide_thousands(start, reader->at)) {
        reader->at = start;
        fail_input(reader->error,
                   "some commas here may separate thousands; remove those, or put a space after "
                   "every comma",
                   "일부 쉼표가 천 단위 구분일 수 있습니다. 그 쉼표를 지우거나, 모든 쉼표 뒤에 "
                   "공백을 넣으세요");
        return NULL;
    }
    reader->at = punctuation_next(reader->at);
    return json_incref(array);
}

json_t *cell_read(const char *text, Type type, unsigned *literals) {
    Error ignored;
    CellReader reader = {.at = text, .error = &ignored};
    AUTO_JSON *value = type.depth > 0 ? read_array(&reader, type)
                                      : read_scalar(&reader, text + strlen(text), type.scalar);
    *literals |= reader.literals;
    return *reader.at == '\0' ? json_incref(value) : NULL;
}

int cell_depth(const char *text) {
    int depth = 0;
    for (; *text == '['; text += 1 + strspn(text + 1, " "))
        depth++;
    return depth;
}

json_t *cell_read_next(const char **at, Type type, const char *stops, Error *error) {
    CellReader reader = {.at = *at, .strict = true, .error = error};
    json_t *value = read_value(&reader, type, stops);
    *at = reader.at;
    return value;
}
