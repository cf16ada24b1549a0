#include "import/cell.h"

#include "base/text.h"
#include "import/words.h"
#include "problem/name.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#define DIGITS "0123456789"

typedef struct QuotePair {
    const char *open, *close;
} QuotePair;

/* Word processors substitute curly quotation marks, and sometimes open with a closing one. */
static const QuotePair QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"‘", "’"}};

static const QuotePair *opening_quotes(const char *text) {
    for (size_t i = 0; i < COUNT_OF(QUOTES); i++)
        if (text_starts_with(text, QUOTES[i].open))
            return &QUOTES[i];
    return NULL;
}

/* NULL unless the text is quoted. JSON's escapes are decoded, but if the text is no valid JSON
 * string, it is all taken literally. */
static json_t *read_quoted(const char *text) {
    const QuotePair *quotes = opening_quotes(text);
    size_t size = strlen(text);
    if (quotes == NULL || size < strlen(quotes->open) + strlen(quotes->close) ||
        !text_ends_with(text, quotes->close))
        return NULL;
    const char *inner = text + strlen(quotes->open);
    size -= strlen(quotes->open) + strlen(quotes->close);
    AUTO_FREE char *json = xasprintf("\"%.*s\"", (int)size, inner);
    json_t *value = json_loads(json, JSON_DECODE_ANY, NULL);
    return value ? value : json_text(inner, size);
}

/* Whether the digits are set in threes, as in 1,234,567 and 1,234.5. */
static bool has_thousands(const char *digits) {
    size_t size = strspn(digits, DIGITS);
    if (size == 0 || size > 3 || digits[0] == '0' || digits[size] != ',')
        return false;
    for (digits += size; *digits == ','; digits += 4)
        if (strspn(digits + 1, DIGITS) != 3)
            return false;
    return !strchr(digits, ',');
}

static json_t *read_number(const char *text) {
    AUTO_BUFFER number = {0};
    buffer_puts(&number, text + (text[0] == '+' && isdigit((unsigned char)text[1])));
    buffer_replace(&number, "−", "-");
    buffer_replace(&number, "–", "-");
    const char *digits = buffer_text(&number) + (*buffer_text(&number) == '-');
    if (!isdigit((unsigned char)*digits))
        return NULL;
    if (has_thousands(digits))
        buffer_replace(&number, ",", "");
    return json_loads(buffer_text(&number), JSON_DECODE_ANY, NULL);
}

static json_t *read_bool(const char *text) {
    if (strcasecmp(text, "true") == 0)
        return json_true();
    return strcasecmp(text, "false") == 0 ? json_false() : NULL;
}

static LiteralKind kind_of_number(const json_t *number) {
    if (json_is_real(number))
        return LITERAL_DECIMAL;
    json_int_t value = json_integer_value(number);
    return value < INT32_MIN || value > INT32_MAX ? LITERAL_LONG : LITERAL_INTEGER;
}

static LiteralKind kind_of_unquoted(const char *text) {
    if (name_is_digits(text) && *text == '0')
        return LITERAL_PADDED;
    bool is_numeric = strpbrk(text, DIGITS) && text[strspn(text, DIGITS " ,.+-^'")] == '\0';
    bool is_nothing = words_match(text, (const char *const[]){"null", "none", "nan", "na", NULL});
    bool is_elided = strcmp(text, "...") == 0 || strcmp(text, "…") == 0;
    bool is_broken = opening_quotes(text) || strchr(text, '"') || *text == '[' || *text == '{';
    return is_numeric || is_nothing || is_elided || is_broken ? LITERAL_UNCLEAR : LITERAL_WORD;
}

static json_t *convert_number(json_t *number, Scalar scalar) {
    double real = json_number_value(number);
    if (scalar == SCALAR_DOUBLE)
        return json_real(real);
    if (json_is_real(number) && (real != floor(real) || fabs(real) > 0x1p53))
        return NULL;
    json_int_t value = json_is_real(number) ? (json_int_t)real : json_integer_value(number);
    bool fits = scalar == SCALAR_LONG || (value >= INT32_MIN && value <= INT32_MAX);
    return fits ? json_integer(value) : NULL;
}

static json_t *read_scalar(const char *text, Scalar scalar, unsigned *literals) {
    if (*text == '\0')
        return NULL;
    AUTO_JSON *quoted = read_quoted(text);
    AUTO_JSON *number = read_number(text);
    json_t *boolean = read_bool(text);
    *literals |= quoted    ? LITERAL_QUOTED
                 : number  ? kind_of_number(number)
                 : boolean ? LITERAL_BOOL
                           : kind_of_unquoted(text);
    if (scalar == SCALAR_STRING)
        return quoted ? json_incref(quoted) : json_text(text, strlen(text));
    if (scalar == SCALAR_BOOL)
        return boolean;
    return number ? convert_number(number, scalar) : NULL;
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " ");
}

/* Where an array's element ends: at a comma or bracket that is outside its quotation marks. */
static const char *element_end(const char *text) {
    const QuotePair *quotes = opening_quotes(text);
    if (quotes == NULL)
        return text + strcspn(text, ",[]");
    for (text += strlen(quotes->open); *text; text++) {
        if (*text == '\\' && text[1])
            text++;
        else if (text_starts_with(text, quotes->close))
            return text + strlen(quotes->close);
    }
    return text;
}

static json_t *read_array(const char **cursor, Type type, unsigned *literals);

static json_t *read_element(const char **cursor, Type type, unsigned *literals) {
    if (type.depth > 0)
        return read_array(cursor, type, literals);
    const char *start = *cursor;
    *cursor = element_end(start);
    AUTO_FREE char *text = words_tidy(start, (size_t)(*cursor - start));
    return read_scalar(text, type.scalar, literals);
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

static json_t *read_array(const char **cursor, Type type, unsigned *literals) {
    const char *start = *cursor;
    if (*start != '[')
        return NULL;
    AUTO_JSON *array = json_array();
    const char *at = skip_spaces(start + 1);
    while (*at != ']') {
        json_t *element = read_element(&at, type_element(type), literals);
        if (element == NULL)
            return NULL;
        json_array_append_new(array, element);
        at = skip_spaces(at);
        if (*at == ',')
            at = skip_spaces(at + 1);
        else if (*at != ']')
            return NULL;
    }
    if (type.depth == 1 && may_hide_thousands(start, at))
        return NULL;
    *cursor = at + 1;
    return json_incref(array);
}

json_t *cell_read(const char *text, Type type, unsigned *literals) {
    if (type.depth == 0)
        return read_scalar(text, type.scalar, literals);
    AUTO_JSON *array = read_array(&text, type, literals);
    return *text == '\0' ? json_incref(array) : NULL;
}

int cell_depth(const char *text) {
    int depth = 0;
    for (; *text == '['; text = skip_spaces(text + 1))
        depth++;
    return depth;
}
