#include "import/typed_case.h"

#include "base/text.h"
#include "import/arguments.h"
#include "import/cell.h"
#include "import/punctuation.h"
#include "problem/value.h"

#include <string.h>

/* Puts "<option>:<line>:<column>" before the message. Reports end a long value with dots, which
 * then explain the fault better than the reader could. */
static bool fail_in_option(Error *error, const char *option, const char *text, const char *fault) {
    AUTO_FREE char *rest = xstrndup(fault, strcspn(fault, "\n"));
    if (strstr(rest, "...") || strstr(rest, "…"))
        fail_input(error,
                   "this value was cut short at the dots, so part of it is missing; give all of "
                   "it, or run a reported case again with --only NAME",
                   "이 값은 말줄임표에서 잘려 일부가 빠져 있습니다. 값 전체를 쓰거나, 보고된 "
                   "테스트를 --only NAME으로 다시 실행하세요");
    size_t line = 1;
    const char *line_start = text;
    for (const char *at = text; at < fault; at++) {
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    return fail_at(error, "%s:%zu:%zu", option, line,
                   text_length(line_start, (size_t)(fault - line_start)) + 1);
}

static bool check_utf8(const char *text, const char *option, Error *error) {
    return text_is_utf8(text, strlen(text)) ||
           fail_input(error, "%s: the text is not UTF-8", "%s: UTF-8 텍스트가 아닙니다", option);
}

/* The arguments as in a call, or all of them in one object or array as in a case file. */
static json_t *input_of_json(json_t *values, const Signature *signature, Error *error) {
    json_t *only = json_array_size(values) == 1 ? json_array_get(values, 0) : NULL;
    bool is_whole =
        json_is_object(only) || (signature->count > 1 && json_array_size(only) == signature->count);
    return input_from_json(is_whole ? only : values, signature, error);
}

static bool read_input(const char *text, const Signature *signature, TypedCase *typed,
                       Error *error) {
    if (!check_utf8(text, "--input", error))
        return false;
    Error as_json;
    AUTO_JSON *values = json_parse_elements(text, "--input", &as_json);
    if (values && (typed->input = input_of_json(values, signature, &as_json)))
        return true;
    const char *fault;
    if ((typed->input = arguments_read(text, signature, &typed->expected, &fault, error)))
        return true;
    if (!values)
        return fail_in_option(error, "--input", text, fault);
    *error = as_json;
    return fail_at(error, "--input");
}

/* The shell has usually taken the quotes off a string, so all of the text is the string, unless it
 * is plainly a quoted one, or comes from a report. */
static bool is_bare_string(const char *text) {
    const char *value = arguments_after_answer_label(text);
    if (value && scalar_opens_quote(value))
        return false;
    if (text_starts_with(text, "... ") && strstr(text, "\" ("))
        return false;
    const char *end = scalar_opens_quote(text) ? scalar_quoted_end(text) : NULL;
    return *text != '"' && !(end && *end == '\0');
}

static json_t *read_expected(const char *text, Type type, Error *error) {
    if (type_equal(type, (Type){SCALAR_STRING, 0}) && is_bare_string(text))
        return json_text(text, strlen(text));
    if (!check_utf8(text, "--expect", error))
        return NULL;
    Error as_json;
    AUTO_JSON *raw = json_parse(text, strlen(text), "--expect", &as_json);
    if (raw) {
        json_t *value = value_from_json(raw, type, &as_json);
        if (value)
            return value;
    }
    const char *at = arguments_after_answer_label(text);
    at = at ? at : text;
    json_t *value = arguments_read_answer(&at, type, error);
    if (value == NULL && raw) {
        *error = as_json;
        fail_at(error, "--expect");
    } else if (value == NULL) {
        fail_in_option(error, "--expect", text, at);
    }
    return value;
}

static bool is_composed(const char *text) {
    AUTO_FREE char *composed = text_nfc(text);
    return strcmp(composed, text) == 0;
}

/* Whether reading the text composed its Hangul, which the answer's must then be too. */
static bool was_composed(const char *text, const json_t *input) {
    AUTO_BUFFER written = {0};
    json_write(&written, input);
    return !is_composed(text) && is_composed(buffer_text(&written));
}

bool typed_case_read(const char *input, const char *expect, const Signature *signature,
                     TypedCase *typed, Error *error) {
    if (!read_input(input, signature, typed, error))
        return false;
    if (expect == NULL)
        return true;
    AUTO_FREE char *text = was_composed(input, typed->input) ? text_nfc(expect) : xstrdup(expect);
    json_decref(typed->expected);
    typed->expected = read_expected(text, signature->returns, error);
    return typed->expected != NULL;
}

void typed_case_free(TypedCase *typed) {
    json_decref(typed->input);
    json_decref(typed->expected);
    *typed = (TypedCase){0};
}
