#include "import/arguments.h"

#include "base/text.h"
#include "import/cell.h"
#include "import/punctuation.h"
#include "import/words.h"

#include <ctype.h>
#include <string.h>

/* One way in which values may be set apart. */
typedef struct Separation {
    const char *separators;
    const char *stops; /* what ends a scalar that has no quotation marks */
    bool enclosed;     /* all the values are in one pair of brackets */
} Separation;

/* The first that fits the whole text counts. A comma is part of a value, as in 1,500, only where
 * it cannot be a separator. Spaces come last, for a row whose tabs a terminal has replaced. */
static const Separation SEPARATIONS[] = {
    {",", ",\t\n", false},
    {",", ",\t\n)]}", true},
    {"\t\n", "\t\n", false},
    {" ", "," WHITE_SPACE, false},
};

typedef struct ArgumentReader {
    const Signature *signature;
    Separation separation;
    const char *at;               /* after a failure, the fault */
    size_t order[MAX_PARAMETERS]; /* the parameter of each position */
    json_t *values[MAX_PARAMETERS];
    json_t *answer;
    size_t separators; /* how many were passed between values that have no names */
    Error error;
} ArgumentReader;

static void reader_free(ArgumentReader *reader) {
    for (size_t i = 0; i < reader->signature->count; i++)
        json_decref(reader->values[i]);
    json_decref(reader->answer);
}

static bool is_in_word(const char *text) {
    int32_t code =
        *text ? text_next(text, (size_t)(punctuation_next(text) - text), &(size_t){0}) : 0;
    bool is_hangul = (code >= 0xAC00 && code <= 0xD7A3) || (code >= 0x1100 && code <= 0x11FF);
    return is_hangul || *text == '_' || (code < 0x80 && isalnum((unsigned char)*text));
}

/* Moves past a name or a label, and returns it composed, to free. It is "" when there is none. */
static char *take_word(const char **at) {
    const char *start = *at;
    while (is_in_word(*at))
        *at = punctuation_next(*at);
    AUTO_FREE char *word = xstrndup(start, (size_t)(*at - start));
    return text_nfc(word);
}

/* The text after one of the labels and its 〉, colon or space, or NULL. */
static const char *after_label(const char *text, const char *const *labels) {
    text = punctuation_skip(text, WHITE_SPACE);
    AUTO_FREE char *word = take_word(&text);
    if (!text_is_among(word, labels) || !punctuation_is(text, ">:" WHITE_SPACE))
        return NULL;
    text = punctuation_skip(text, WHITE_SPACE);
    punctuation_take(&text, ">:");
    return punctuation_is(text, "=") ? NULL : punctuation_skip(text, WHITE_SPACE);
}

const char *arguments_after_answer_label(const char *text) {
    text = punctuation_skip(text, WHITE_SPACE);
    if (text_starts_with(text, "→ "))
        return text + strlen("→ ");
    return after_label(text, (const char *const[]){"기댓값", "expected", NULL});
}

/* The signature's count when there is no such parameter. */
static size_t find_parameter(const Signature *signature, const char *name) {
    size_t index = 0;
    while (index < signature->count && strcmp(signature->parameters[index].name, name) != 0)
        index++;
    return index;
}

/* Moves past `name =`, `name:` or `'name':`, and returns the name, to free; else NULL. A word that
 * names no parameter counts only before " = ", since a=b or 12:30 may be an unquoted string. */
static char *take_name(const char **at, const Signature *signature) {
    const char *end = *at;
    bool quoted = punctuation_take(&end, "'\"");
    AUTO_FREE char *name = take_word(&end);
    if (*name == '\0' || (quoted && !punctuation_take(&end, "'\"")))
        return NULL;
    bool is_known = signature_has(signature, name) || quoted;
    if (!is_known && (isdigit((unsigned char)*name) || !text_starts_with(end, " = ")))
        return NULL;
    end = punctuation_skip(end, " ");
    if (!punctuation_take(&end, "=:"))
        return NULL;
    *at = punctuation_skip(end, WHITE_SPACE);
    return xstrdup(name);
}

static bool starts_with_name(const char *text, const Signature *signature) {
    AUTO_FREE char *name = take_name(&text, signature);
    return name != NULL;
}

static bool append_parameters(ArgumentReader *reader) {
    AUTO_LIST names = {0};
    for (size_t i = 0; i < reader->signature->count; i++)
        list_add(&names, reader->signature->parameters[i].name);
    AUTO_FREE char *joined = list_join(&names, ", ");
    return fail_append(&reader->error, "; solution takes (%s)",
                       ". solution의 매개변수는 (%s)입니다", joined);
}

static bool fail_missing(ArgumentReader *reader, size_t parameter) {
    fail_input(&reader->error, "the value of %s is missing", "%s 값이 없습니다",
               reader->signature->parameters[parameter].name);
    return append_parameters(reader);
}

static bool read_value(ArgumentReader *reader, size_t index, const char *stops) {
    const Parameter *parameter = &reader->signature->parameters[index];
    reader->values[index] = cell_read_next(&reader->at, parameter->type, stops, &reader->error);
    return reader->values[index] || fail_at(&reader->error, "%s", parameter->name);
}

static bool read_named(ArgumentReader *reader) {
    const Signature *signature = reader->signature;
    AUTO_FREE char *stops = xasprintf("%s;", reader->separation.stops);
    for (const char *next = reader->at;; next = punctuation_skip(reader->at, ",;" WHITE_SPACE)) {
        const char *start = next;
        AUTO_FREE char *name = take_name(&next, signature);
        if (name == NULL)
            break;
        reader->at = start;
        size_t index = find_parameter(signature, name);
        if (index == signature->count) {
            fail_input(&reader->error, "there is no parameter %s", "%s 매개변수는 없습니다", name);
            return append_parameters(reader);
        }
        if (reader->values[index])
            return fail_input(&reader->error, "%s is given twice", "%s 값이 두 번 나옵니다", name);
        reader->at = next;
        bool is_string = signature->parameters[index].type.scalar == SCALAR_STRING;
        if (!read_value(reader, index, is_string ? reader->separation.stops : stops))
            return false;
    }
    for (size_t i = 0; i < signature->count; i++)
        if (!reader->values[i])
            return fail_missing(reader, i);
    return true;
}

/* Moves to the next value, if a separator comes before it. */
static bool take_separator(ArgumentReader *reader) {
    const char *separators = reader->separation.separators;
    const char *at = reader->at;
    while (!punctuation_take(&at, separators))
        if (!punctuation_take(&at, WHITE_SPACE))
            return false;
    reader->at = punctuation_skip(at, WHITE_SPACE);
    reader->separators++;
    return true;
}

static bool read_in_order(ArgumentReader *reader) {
    for (size_t i = 0; i < reader->signature->count; i++) {
        bool is_separated = i == 0 || take_separator(reader);
        reader->at = punctuation_skip(reader->at, WHITE_SPACE);
        if (*reader->at == '\0' ||
            (reader->separation.enclosed && punctuation_is(reader->at, ")]}")))
            return fail_missing(reader, reader->order[i]);
        if (!is_separated)
            return fail_input(&reader->error, "expected a comma before the value of %s",
                              "%s 값 앞에 쉼표가 와야 합니다",
                              reader->signature->parameters[reader->order[i]].name);
        if (!read_value(reader, reader->order[i], reader->separation.stops))
            return false;
    }
    return true;
}

static bool read_values(ArgumentReader *reader) {
    bool is_named = starts_with_name(reader->at, reader->signature);
    return is_named ? read_named(reader) : read_in_order(reader);
}

static bool fail_left_over(ArgumentReader *reader) {
    fail_input(&reader->error, "this is left over after the last value",
               "마지막 값 뒤에 남는 내용이 있습니다");
    return append_parameters(reader);
}

/* As in solution(1, 2) or (1, 2). Without the name, brackets around one value belong to it. */
static bool read_enclosed(ArgumentReader *reader) {
    bool is_call = text_starts_with(reader->at, "solution(");
    reader->at += is_call ? strlen("solution") : 0;
    char closer = punctuation_closer(reader->at);
    const char *first = closer ? punctuation_skip(punctuation_next(reader->at), WHITE_SPACE) : NULL;
    if (!closer ||
        (!is_call && reader->signature->count == 1 && !starts_with_name(first, reader->signature)))
        return fail_left_over(reader);
    reader->at = first;
    if (!read_values(reader))
        return false;
    reader->at = punctuation_skip(reader->at, "," WHITE_SPACE);
    if (*reader->at == '\0')
        return fail_input(&reader->error, "expected %c", "%c 기호가 와야 합니다", closer);
    return punctuation_take(&reader->at, (char[]){closer, '\0'}) || fail_left_over(reader);
}

json_t *arguments_read_answer(const char **at, Type type, Error *error) {
    *at = punctuation_skip(*at, WHITE_SPACE);
    AUTO_JSON *value = cell_read_next(at, type, "\t\n", error);
    if (value == NULL)
        return NULL;
    *at = punctuation_skip(*at, ",;" WHITE_SPACE);
    if (**at == '\0')
        return json_incref(value);
    fail_input(error, "this is left over after the answer", "답 뒤에 남는 내용이 있습니다");
    return NULL;
}

/* After the arguments may come a labelled answer on a new line, or the last cell of a row. */
static bool read_rest(ArgumentReader *reader) {
    const char *gap = punctuation_skip(reader->at, " ");
    reader->at = punctuation_skip(gap, ",;" WHITE_SPACE);
    if (*reader->at == '\0')
        return true;
    const char *answer = *gap == '\n' ? arguments_after_answer_label(gap) : NULL;
    if (answer == NULL && *gap != '\t')
        return fail_left_over(reader);
    reader->at = answer ? answer : gap;
    reader->answer = arguments_read_answer(&reader->at, reader->signature->returns, &reader->error);
    return reader->answer || fail_within(&reader->error, "the answer", "답");
}

/* Moves past a table's header row, which gives the order of the columns, if one is there. */
static void take_header(ArgumentReader *reader) {
    const Signature *signature = reader->signature;
    const char *at = reader->at;
    size_t order[MAX_PARAMETERS];
    bool seen[MAX_PARAMETERS] = {0};
    for (size_t i = 0; i < signature->count; i++) {
        AUTO_FREE char *name = take_word(&at);
        order[i] = find_parameter(signature, name);
        if (order[i] == signature->count || seen[order[i]])
            return;
        seen[order[i]] = true;
        at = punctuation_skip(at, " \t");
    }
    AUTO_FREE char *last = take_word(&at);
    at = punctuation_skip(at, " \t");
    if (*at != '\n' || (*last && !words_mean_answer(last)))
        return;
    memcpy(reader->order, order, signature->count * sizeof *order);
    reader->at = punctuation_skip(at, WHITE_SPACE);
}

static bool read_all(ArgumentReader *reader, const char *text) {
    const char *site = after_label(text, (const char *const[]){"입력값", NULL});
    const char *report = after_label(text, (const char *const[]){"input", NULL});
    reader->at = site                                                    ? site
                 : report && starts_with_name(report, reader->signature) ? report
                                                                         : text;
    reader->at = punctuation_skip(reader->at, WHITE_SPACE);
    for (size_t i = 0; i < reader->signature->count; i++)
        reader->order[i] = i;
    take_header(reader);
    /* A call must not be taken for an unquoted string. */
    if (!reader->separation.enclosed && text_starts_with(reader->at, "solution("))
        return fail_left_over(reader);
    return (reader->separation.enclosed ? read_enclosed(reader) : read_values(reader)) &&
           read_rest(reader);
}

/* When no separation fits, the error is from the one that found the most separators, and then from
 * the one that got furthest. */
json_t *arguments_read(const char *text, const Signature *signature, json_t **answer,
                       const char **fault, Error *error) {
    *answer = NULL;
    size_t most = 0;
    for (size_t i = 0; i < COUNT_OF(SEPARATIONS); i++) {
        AUTO(reader_free)
        ArgumentReader reader = {.signature = signature, .separation = SEPARATIONS[i]};
        if (read_all(&reader, text)) {
            json_t *input = json_array();
            for (size_t p = 0; p < signature->count; p++)
                json_array_append(input, reader.values[p]);
            *answer = json_incref(reader.answer);
            return input;
        }
        if (i == 0 || reader.separators > most ||
            (reader.separators == most && reader.at > *fault)) {
            most = reader.separators;
            *fault = reader.at;
            *error = reader.error;
        }
    }
    return NULL;
}
