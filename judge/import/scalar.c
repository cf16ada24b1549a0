#include "import/scalar.h"

#include "base/text.h"
#include "import/punctuation.h"
#include "import/words.h"
#include "problem/name.h"
#include "problem/value.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#define DIGITS "0123456789"

typedef struct QuotePair {
    const char *open, *close;
} QuotePair;

/* Word processors substitute curly quotation marks, and sometimes open with a closing one. */
static const QuotePair QUOTES[] = {{"\"", "\""}, {"'", "'"},   {"“", "”"},  {"”", "”"},
                                   {"‘", "’"},   {"＂", "＂"}, {"＇", "＇"}};

static const QuotePair *opening_quotes(const char *text) {
    for (size_t i = 0; i < COUNT_OF(QUOTES); i++)
        if (text_starts_with(text, QUOTES[i].open))
            return &QUOTES[i];
    return NULL;
}

bool scalar_opens_quote(const char *text) {
    return opening_quotes(text) != NULL;
}

const char *scalar_quoted_end(const char *text) {
    const QuotePair *quotes = opening_quotes(text);
    for (text += strlen(quotes->open); *text && *text != '\n'; text++) {
        if (*text == '\\' && text[1])
            text++;
        else if (text_starts_with(text, quotes->close))
            return text + strlen(quotes->close);
    }
    return NULL;
}

/* What lies between the quotation marks, to free, or NULL unless the text is quoted. */
static char *inside_quotes(const char *text) {
    const QuotePair *quotes = opening_quotes(text);
    size_t size = strlen(text);
    if (quotes == NULL || size < strlen(quotes->open) + strlen(quotes->close) ||
        !text_ends_with(text, quotes->close))
        return NULL;
    size -= strlen(quotes->open) + strlen(quotes->close);
    return xstrndup(text + strlen(quotes->open), size);
}

/* Decodes JSON's escapes, and Python's \' and \x41. NULL when there is any other. */
static json_t *unescape(const char *inner) {
    AUTO_BUFFER json = {0};
    buffer_putc(&json, '"');
    for (const char *at = inner; *at; at++) {
        if (*at == '"' || (unsigned char)*at < ' ')
            buffer_printf(&json, "\\u%04x", (unsigned)*at);
        else if (*at != '\\' || at[1] == '\0')
            buffer_putc(&json, *at);
        else if (*++at == 'x')
            buffer_puts(&json, "\\u00");
        else
            buffer_printf(&json, *at == '\'' ? "%c" : "\\%c", *at);
    }
    buffer_putc(&json, '"');
    return json_loads(buffer_text(&json), JSON_DECODE_ANY, NULL);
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
    bool is_broken = scalar_opens_quote(text) || strchr(text, '"') || *text == '[' || *text == '{';
    return is_numeric || is_nothing || is_elided || is_broken ? LITERAL_UNCLEAR : LITERAL_WORD;
}

LiteralKind scalar_kind(const char *text) {
    AUTO_FREE char *inner = inside_quotes(text);
    AUTO_JSON *number = read_number(text);
    return inner             ? LITERAL_QUOTED
           : number          ? kind_of_number(number)
           : read_bool(text) ? LITERAL_BOOL
                             : kind_of_unquoted(text);
}

/* Whether the text is more likely a slip than a string: it has half a pair of quotation marks, or
 * stands for what was left out, or is an array or several numbers. */
static bool is_doubtful_word(const char *text) {
    static const char *const MARKS[] = {"\"", "“", "”", "['", "{'", "('"};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        if (strstr(text, MARKS[i]))
            return true;
    Error ignored;
    AUTO_JSON *values = json_parse_elements(text, "", &ignored);
    const json_t *first = json_array_get(values, 0);
    return json_array_size(values) > 1 || json_is_array(first) || text_ends_with(text, "'") ||
           text_ends_with(text, "’") || text_starts_with(text, "...") ||
           text_starts_with(text, "…");
}

static json_t *read_string(const char *text, bool strict, Error *error) {
    /* Text from macOS may have its Hangul decomposed. A string in JSON's own quotation marks stays
     * as it is, because reports write values that way. */
    AUTO_FREE char *composed = *text == '"' ? xstrdup(text) : text_nfc(text);
    AUTO_FREE char *inner = inside_quotes(composed);
    json_t *value = NULL;
    if (inner)
        value = strict || *text != '"' ? unescape(inner) : json_loads(text, JSON_DECODE_ANY, NULL);
    if (value)
        return value;
    if (!strict || (!inner && !is_doubtful_word(composed)))
        return json_text_or_null(inner ? inner : composed);
    if (inner)
        fail_input(
            error, "%.60s has an escape that a string cannot hold; write a backslash as \\\\",
            "%.60s에 문자열에 쓸 수 없는 이스케이프가 있습니다. 역슬래시는 \\\\로 쓰세요", text);
    else
        fail_input(
            error, "`%.60s` is not plainly one string; if it is, put it in double quotes",
            "`%.60s` 값은 문자열 하나로 보기 어렵습니다. 문자열이 맞다면 큰따옴표로 감싸세요",
            text);
    return NULL;
}

/* A number as source code has it too: 1_000, 1L, 1LL, 1n, 0.5f. */
static json_t *read_code_number(const char *text) {
    static const char *const SUFFIXES[] = {"", "L", "l", "LL", "ll", "n", "f", "F", "d", "D", NULL};
    const char *suffix = text + strspn(text, DIGITS "+-.,_eE");
    if (!text_is_among(suffix, SUFFIXES))
        return NULL;
    AUTO_BUFFER number = {0};
    for (const char *at = text; at < suffix; at++)
        if (*at != '_' || at == text || !isdigit((unsigned char)at[1]))
            buffer_putc(&number, *at);
    return read_number(buffer_text(&number));
}

json_t *scalar_read(const char *text, Scalar scalar, bool strict, Error *error) {
    if (*text == '\0') {
        fail_input(error, "a value is missing here", "이 자리에 값이 없습니다");
        return NULL;
    }
    if (scalar == SCALAR_STRING)
        return read_string(text, strict, error);
    Type type = {scalar, 0};
    AUTO_FREE char *folded = punctuation_fold(text);
    AUTO_JSON *value = scalar == SCALAR_BOOL ? read_bool(folded) : read_code_number(folded);
    if (value)
        return value_from_json(value, type, error);
    fail_input(error, "`%.60s` is not of type %s", "`%.60s` 값은 %s 타입이 아닙니다", text,
               type_name(type));
    if (scalar_opens_quote(text))
        fail_append(error, "; write it without quotes", ". 따옴표 없이 쓰세요");
    return NULL;
}
