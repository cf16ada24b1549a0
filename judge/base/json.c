/* Reading JSON, with messages that name the usual slips. */
#include "base/json.h"

#include "base/text.h"

#include <string.h>

typedef struct Slip {
    const char *found; /* what jansson's message quotes */
    const char *advice;
} Slip;

static const Slip SLIPS[] = {
    {"'''", "JSON strings take double quotes"},
    {"'“'", "use straight double quotes"},
    {"'”'", "use straight double quotes"},
    {"'‘'", "use straight double quotes"},
    {"'/'", "JSON has no comments"},
    {"'#'", "JSON has no comments"},
    {"'`'", "remove the lines with ```"},
    {"'True'", "write true"},
    {"'False'", "write false"},
    {"'None'", "write null"},
    {"'NaN'", "JSON has only finite numbers"},
    {"'Infinity'", "JSON has only finite numbers"},
    {"'\u00A0'", "that is a no-break space; use an ordinary one"},
    {"'\u3000'", "that is a full-width space; use an ordinary one"},
    {"'\u200B'", "that is a zero-width space; delete it"},
    {"'−'", "use - for a minus sign"},
};

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/* Whether the text up to `end` finishes with a comma and then a closing bracket. */
static bool ends_in_trailing_comma(const char *text, size_t end) {
    if (end == 0 || (text[end - 1] != ']' && text[end - 1] != '}'))
        return false;
    for (end--; end > 0 && is_space(text[end - 1]);)
        end--;
    return end > 0 && text[end - 1] == ',';
}

static const char *advice_for(const json_error_t *failure, const char *text, size_t size) {
    enum json_error_code code = json_error_code(failure);
    if (code == json_error_duplicate_key)
        return "keep one of the two";
    if (code == json_error_premature_end_of_input)
        return "a bracket or a quote is not closed, or the text was cut short";
    if (code == json_error_end_of_input_expected && text_ends_with(failure->text, "'{'"))
        return "put several values in [ ], with commas between them";
    if (code == json_error_numeric_overflow)
        return "a number must fit in 64 bits";
    if ((size_t)failure->position <= size && ends_in_trailing_comma(text, failure->position))
        return "remove the comma before it";
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++)
        if (text_ends_with(failure->text, SLIPS[i].found))
            return SLIPS[i].advice;
    if (text_starts_with(failure->text, "']' expected") ||
        text_starts_with(failure->text, "'}' expected"))
        return "is a comma missing?";
    return NULL;
}

/* jansson's own limit is fixed, and deep enough to strain a small stack. */
static bool check_depth(const char *text, size_t size, size_t added, const char *name,
                        Error *error) {
    size_t line = 1, line_start = added;
    long depth = 0;
    bool quoted = false;
    for (size_t at = 0; at < size; at++) {
        char c = text[at];
        if (c == '\n') {
            line++;
            line_start = at + 1;
            quoted = false;
        } else if (c == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += c == '\\';
        } else if (c == ']' || c == '}') {
            depth--;
        } else if ((c == '[' || c == '{') && ++depth > MAX_JSON_DEPTH) {
            return fail_input(error, "%s:%zu:%zu: brackets are nested more than %d deep",
                              "%s:%zu:%zu: brackets are nested more than %d deep", name, line,
                              text_length(text + line_start, at + 1 - line_start), MAX_JSON_DEPTH);
        }
    }
    return true;
}

static void explain_failure(const json_error_t *failure, const char *text, size_t size,
                            const char *name, Error *error) {
    size_t blank = 0;
    while (blank < size && is_space(text[blank]))
        blank++;
    const char *advice = advice_for(failure, text, size);
    if (blank == size)
        fail_input(error, "%s:1:1: it is empty, where JSON was expected",
                   "%s:1:1: it is empty, where JSON was expected", name);
    else
        fail_input(error, "%s:%d:%d: invalid JSON: %s%s%s", "%s:%d:%d: invalid JSON: %s%s%s", name,
                   failure->line, failure->column, failure->text, advice ? "; " : "",
                   advice ? advice : "");
}

/* The first `added` characters are not the user's, and do not count as columns. */
static json_t *parse(const char *text, size_t size, size_t added, const char *name, Error *error) {
    if (!check_depth(text, size, added, name, error))
        return NULL;
    json_error_t failure;
    json_t *value = json_loadb(size ? text : "", size,
                               JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &failure);
    if (value)
        return value;
    if (failure.line == 1 && failure.column > (int)added)
        failure.column -= (int)added;
    explain_failure(&failure, text, size, name, error);
    return NULL;
}

json_t *json_parse(const char *text, size_t size, const char *name, Error *error) {
    return parse(text, size, 0, name, error);
}

json_t *json_parse_elements(const char *text, const char *name, Error *error) {
    AUTO_FREE char *array = xasprintf("[%s]", text);
    return parse(array, strlen(array), strlen("["), name, error);
}

json_t *json_read_file(const char *path, Error *error) {
    AUTO_BUFFER text = {0};
    if (!text_read_file(path, MAX_JSON_BYTES, &text, error))
        return NULL;
    return json_parse(buffer_text(&text), text.size, path, error);
}

json_t *json_text(const char *bytes, size_t size) {
    AUTO_BUFFER valid = {0};
    text_repair(&valid, bytes, size);
    return json_stringn_nocheck(buffer_text(&valid), valid.size);
}

json_t *json_text_or_null(const char *text) {
    return text ? json_text(text, strlen(text)) : json_null();
}

json_t *json_texts(const List *texts) {
    json_t *array = json_array();
    for (size_t i = 0; i < texts->count; i++)
        json_array_append_new(array, json_text_or_null(texts->items[i]));
    return array;
}

static bool fail_unknown_key(const char *key, const char *const *known, Error *error) {
    AUTO_LIST names = {0};
    list_add_all(&names, known);
    const char *nearest = text_nearest(key, known, names.count);
    if (nearest)
        return fail_input(error, "unknown key \"%.100s\"; did you mean \"%s\"?",
                          "unknown key \"%.100s\"; did you mean \"%s\"?", key, nearest);
    AUTO_FREE char *all = list_join(&names, ", ");
    return fail_input(error, "unknown key \"%.100s\"; the keys here are: %s",
                      "unknown key \"%.100s\"; the keys here are: %s", key, all);
}

bool json_check_keys(const json_t *object, const char *const *known, Error *error) {
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value) {
        const char *const *candidate = known;
        while (*candidate && strcmp(*candidate, key) != 0)
            candidate++;
        if (!*candidate)
            return fail_unknown_key(key, known, error);
    }
    return true;
}

json_t *translation_to_json(Translation text) {
    AUTO_JSON *object = json_object();
    if (text.english && *text.english)
        json_object_set_new(object, "en", json_text_or_null(text.english));
    if (text.korean && *text.korean)
        json_object_set_new(object, "ko", json_text_or_null(text.korean));
    return json_object_size(object) > 0 ? json_incref(object) : NULL;
}

const char *translate_json(const json_t *text) {
    if (!json_is_object(text))
        return json_string_value(text);
    const json_t *preferred = json_object_get(text, TR("en", "ko"));
    return json_string_value(preferred ? preferred : json_object_get(text, TR("ko", "en")));
}
