/* Reading JSON, with advice for the usual mistakes. */
#include "base/json.h"

#include "base/text.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

/* jansson's message ends with the token that it stopped at, in single quotes. */
static const struct {
    const char *tokens[3];
    Translation advice;
} MISTAKES[] = {
    {{"'''"}, {"JSON strings take double quotes", "JSON 문자열은 큰따옴표로 감싸세요"}},
    {{"'“'", "'”'", "'‘'"}, {"use straight double quotes", "곧은 큰따옴표(\")를 쓰세요"}},
    {{"'/'", "'#'"}, {"JSON has no comments", "JSON에는 주석을 쓸 수 없습니다"}},
    {{"'`'"}, {"remove the lines with ```", "``` 표시가 있는 줄을 지우세요"}},
    {{"'True'"}, {"write true", "true라고 쓰세요"}},
    {{"'False'"}, {"write false", "false라고 쓰세요"}},
    {{"'None'"}, {"write null", "null이라고 쓰세요"}},
    {{"'NaN'", "'Infinity'"},
     {"JSON has only finite numbers", "JSON에는 유한한 수만 쓸 수 있습니다"}},
    {{"'\u00A0'"},
     {"that is a no-break space; use an ordinary one",
      "줄 바꿈 없는 공백을 일반 공백으로 바꾸세요"}},
    {{"'\u3000'"},
     {"that is a full-width space; use an ordinary one", "전각 공백을 일반 공백으로 바꾸세요"}},
    {{"'\u200B'"}, {"that is a zero-width space; delete it", "폭 없는 공백을 지우세요"}},
    {{"'−'"}, {"use - for a minus sign", "음수 부호는 - 기호로 쓰세요"}},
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

/* Both texts are NULL when there is no advice. */
static Translation advice_for(const json_error_t *failure, const char *text, size_t size) {
    enum json_error_code code = json_error_code(failure);
    if (code == json_error_duplicate_key)
        return (Translation){"keep one of the two", "둘 중 하나만 남기세요"};
    if (code == json_error_premature_end_of_input)
        return (Translation){"a bracket or a quote is not closed, or the text was cut short",
                             "닫지 않은 괄호나 따옴표가 있거나, 내용이 잘렸습니다"};
    if (code == json_error_end_of_input_expected && text_ends_with(failure->text, "'{'"))
        return (Translation){"put several values in [ ], with commas between them",
                             "여러 값은 쉼표로 구분해 [ ] 안에 넣으세요"};
    if (code == json_error_numeric_overflow)
        return (Translation){"a number must fit in 64 bits", "수는 64비트 범위 안에 있어야 합니다"};
    if ((size_t)failure->position <= size && ends_in_trailing_comma(text, failure->position))
        return (Translation){"remove the comma before it", "그 앞의 쉼표를 지우세요"};
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++)
        for (size_t j = 0; j < COUNT_OF(MISTAKES[i].tokens) && MISTAKES[i].tokens[j]; j++)
            if (text_ends_with(failure->text, MISTAKES[i].tokens[j]))
                return MISTAKES[i].advice;
    if (text_starts_with(failure->text, "']' expected") ||
        text_starts_with(failure->text, "'}' expected"))
        return (Translation){"is a comma missing?", "쉼표가 빠지지 않았는지 확인하세요"};
    return (Translation){0};
}

/* jansson's messages are English only, so the Korean is worded from the error's code. */
static const char *korean_of_code(enum json_error_code code) {
    switch (code) {
    case json_error_premature_end_of_input:
        return "내용이 도중에 끊겼습니다";
    case json_error_end_of_input_expected:
        return "값이 끝난 뒤에 내용이 더 있습니다";
    case json_error_duplicate_key:
        return "키가 중복됩니다";
    case json_error_numeric_overflow:
        return "수가 너무 큽니다";
    case json_error_invalid_utf8:
        return "UTF-8이 아닌 바이트가 있습니다";
    case json_error_null_byte_in_key:
        return "키에 NUL 문자가 있습니다";
    default:
        return "문법이 맞지 않습니다";
    }
}

/* About what jansson allocates for the value that this character starts or ends. */
static size_t memory_for(char c) {
    switch (c) {
    case '{':
        return 224;
    case '[':
        return 160;
    case ':':
        return 96;
    case ',':
        return 44;
    case '"':
        return 24;
    default:
        return 0;
    }
}

/* Checks the depth, because jansson's own limit cannot be set and is high enough to overflow a
 * small stack. Adds up the memory that the values will take. */
static bool survey(const char *text, size_t size, size_t added, const char *name, size_t *memory,
                   Error *error) {
    size_t line = 1, line_start = added;
    long depth = 0;
    bool quoted = false;
    for (size_t at = 0; at < size; at++) {
        char c = text[at];
        *memory += quoted ? 1 : memory_for(c);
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
                              "%s:%zu:%zu: 괄호가 %d겹보다 깊게 중첩되어 있습니다", name, line,
                              text_length(text + line_start, at + 1 - line_start), MAX_JSON_DEPTH);
        }
    }
    return true;
}

/* The kernel refuses a mapping beyond `ulimit -v`, `ulimit -d` or the machine's memory and swap. */
static bool could_allocate(size_t bytes) {
    void *mapping = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return mapping != MAP_FAILED && munmap(mapping, bytes) == 0;
}

/* The other half is for converting the values, and for the work that they are read for. */
static bool check_memory(size_t bytes, const char *name, Error *error) {
    size_t megabytes = bytes >> 20;
    return megabytes == 0 || (megabytes < MAX_JSON_MEMORY_MB && could_allocate(2 * bytes)) ||
           fail_input(error,
                      "%s: reading it would take about %zu MB of memory, and the limit is half of "
                      "what the judge can still get, up to %d MB; make it smaller, or allow more "
                      "memory",
                      "%s: 읽는 데 메모리가 약 %zuMB 필요한데, 한도는 채점기가 더 쓸 수 있는 "
                      "메모리의 절반(최대 %dMB)입니다. 크기를 줄이거나 메모리를 늘리세요",
                      name, megabytes, MAX_JSON_MEMORY_MB);
}

/* Decoding may turn each byte into three. */
bool json_check_text_size(size_t size, const char *name, Error *error) {
    return check_memory(3 * size, name, error);
}

static bool fail_to_parse(const json_error_t *failure, const char *text, size_t size,
                          const char *name, Error *error) {
    size_t blank = 0;
    while (blank < size && is_space(text[blank]))
        blank++;
    if (blank == size)
        return fail_input(error, "%s:1:1: it is empty, where JSON was expected",
                          "%s:1:1: JSON이 있어야 하는데 비어 있습니다", name);
    const char *near = strstr(failure->text, " near '");
    const char *cause = korean_of_code(json_error_code(failure));
    AUTO_FREE char *korean =
        near ? xasprintf("%s 근처에서 %s", strchr(near, '\''), cause) : xstrdup(cause);
    fail_with(error, STATUS_BAD_INPUT, (Translation){failure->text, korean});
    Translation advice = advice_for(failure, text, size);
    if (advice.english) {
        fail_append(error, "; ", ". ");
        fail_append_with(error, advice);
    }
    return fail_within(error, "%s:%d:%d: invalid JSON", "%s:%d:%d: 잘못된 JSON입니다", name,
                       failure->line, failure->column);
}

/* The first `added` characters are not the user's, and do not count as columns. */
static json_t *parse(const char *text, size_t size, size_t added, const char *name, Error *error) {
    size_t memory = 0;
    if (!survey(text, size, added, name, &memory, error) || !check_memory(memory, name, error))
        return NULL;
    json_error_t failure;
    json_t *value = json_loadb(size ? text : "", size,
                               JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &failure);
    if (value)
        return value;
    if (failure.line == 1 && failure.column > (int)added)
        failure.column -= (int)added;
    fail_to_parse(&failure, text, size, name, error);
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
    return json_read_file_up_to(path, MAX_JSON_BYTES, error);
}

json_t *json_read_file_up_to(const char *path, size_t max_size, Error *error) {
    AUTO_BUFFER text = {0};
    struct stat status;
    size_t size = stat(path, &status) == 0 ? (size_t)status.st_size : 0;
    if ((size <= max_size && !json_check_text_size(size, path, error)) ||
        !text_read_file(path, max_size, &text, error))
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

const char *json_whole_text(const json_t *value) {
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

const char *json_string_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

long json_integer_at(const json_t *object, const char *key) {
    return (long)json_integer_value(json_object_get(object, key));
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
    fail_input(error, "unknown key \"%.100s\"", "알 수 없는 키입니다: \"%.100s\"", key);
    const char *nearest = text_nearest(key, known, names.count);
    if (nearest)
        return fail_suggest(error, nearest);
    AUTO_FREE char *all = list_join(&names, ", ");
    return fail_append(error, "; the keys here are: %s", ". 여기에 쓸 수 있는 키: %s", all);
}

bool json_check_keys(const json_t *object, const char *const *known, Error *error) {
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value)
        if (!text_is_among(key, known))
            return fail_unknown_key(key, known, error);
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

/* Not translated: these are keys. */
const char *translate_json(const json_t *text) {
    if (!json_is_object(text))
        return json_string_value(text);
    const json_t *preferred = json_object_get(text, TR("en", "ko"));
    return json_string_value(preferred ? preferred : json_object_get(text, TR("ko", "en")));
}
