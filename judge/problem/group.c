/* Reading case files. */
#include "problem/group.h"

#include "base/path.h"
#include "base/text.h"
#include "problem/hint.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAME_BYTES = 200 };

bool check_format_version(const json_t *object, Error *error) {
    const json_t *format = json_object_get(object, "format");
    if (json_number_value(format) > FORMAT_VERSION)
        return fail_input(
            error,
            "its format is %g, but this judge reads only format %d; "
            "install a newer judge",
            "형식이 %g인데, 이 채점기는 형식 %d만 읽습니다. 더 새로운 채점기를 설치하세요",
            json_number_value(format), FORMAT_VERSION);
    if (format && json_number_value(format) != FORMAT_VERSION)
        return fail_input(error, "format: expected the number %d", "format: 숫자 %d이어야 합니다",
                          FORMAT_VERSION);
    return true;
}

bool is_left_out(const json_t *value) {
    return !value || json_is_null(value) ||
           (json_is_string(value) && json_string_length(value) == 0);
}

bool read_flag(const json_t *object, const char *key, bool *flag, Error *error) {
    const json_t *raw = json_object_get(object, key);
    *flag = json_is_true(raw);
    return !raw || json_is_boolean(raw) ||
           fail_input(error, "%s: expected true or false", "%s: true 또는 false여야 합니다", key);
}

char *group_name_of_file(const char *path) {
    static const char *const SUFFIXES[] = {".json", ".cases"};
    char *name = text_nfc(path_name(path));
    for (size_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        size_t size = strlen(name), suffix = strlen(SUFFIXES[i]);
        if (size > suffix && strcasecmp(name + size - suffix, SUFFIXES[i]) == 0)
            name[size - suffix] = '\0';
    }
    return name;
}

static bool read_name(const json_t *raw, Case *entry, Error *error) {
    if (is_left_out(raw))
        return true;
    if (json_is_integer(raw)) {
        entry->name = json_excerpt(raw, MAX_NAME_BYTES);
        return true;
    }
    const char *name = json_string_value(raw);
    if (!name || !name[0] || json_string_length(raw) > MAX_NAME_BYTES)
        return fail_input(error, "name: expected a string of 1 to %d bytes",
                          "name: 1~%d바이트의 문자열이어야 합니다", MAX_NAME_BYTES);
    entry->name = text_nfc(name);
    return true;
}

bool case_read_labels(const json_t *raw, Case *entry, Error *error) {
    return read_name(json_object_get(raw, "name"), entry, error) && hints_read(raw, entry, error) &&
           read_flag(raw, "challenge", &entry->challenge, error) &&
           read_flag(raw, "unchecked", &entry->unchecked, error);
}

static bool read_input(json_t *raw, const Signature *signature, Case *entry, Error *error) {
    json_t *input = json_object_get(raw, "input"), *recipe = json_object_get(raw, "recipe");
    if (input && recipe)
        return fail_input(error, "it has both \"input\" and \"recipe\"; keep one",
                          "\"input\"과 \"recipe\"가 둘 다 있습니다. 하나만 남기세요");
    if (recipe)
        return (entry->recipe = recipe_read(raw, error)) != NULL;
    if (!input)
        return fail_input(error, "\"input\" is missing", "\"input\"이 없습니다");
    if (json_object_get(raw, "digests"))
        return fail_input(error, "\"digests\" pin a \"recipe\", and it has none; remove them",
                          "\"digests\"는 \"recipe\"가 있을 때만 씁니다. 이 키를 지우세요");
    entry->input = input_from_json(input, signature, error);
    return entry->input || fail_at(error, "input");
}

bool case_read(json_t *raw, const Signature *signature, Case *entry, Error *error) {
    static const char *const KEYS[] = {"name",    "input",     "expected",  "hint",
                                       "hint_ko", "hints",     "challenge", "recipe",
                                       "digests", "unchecked", NULL};
    if (!json_is_object(raw))
        return fail_input(error, "expected an object such as {\"input\": [...], \"expected\": ...}",
                          "{\"input\": [...], \"expected\": ...} 같은 객체여야 합니다");
    if (!case_read_labels(raw, entry, error) || !json_check_keys(raw, KEYS, error) ||
        !read_input(raw, signature, entry, error))
        return false;
    json_t *expected = json_object_get(raw, "expected");
    if (entry->unchecked && (expected || entry->recipe))
        return fail_input(error, "it has both \"unchecked\" and \"%s\"; keep one",
                          "\"unchecked\"와 \"%s\" 키가 둘 다 있습니다. 하나만 남기세요",
                          expected ? "expected" : "recipe");
    if (json_is_null(expected))
        return fail_input(
            error, "\"expected\" is null; leave it out for the reference to supply",
            "\"expected\"가 null입니다. 기준 풀이로 기댓값을 구하려면 이 키를 빼세요");
    entry->expected = expected ? value_from_json(expected, signature->returns, error) : NULL;
    return !expected || entry->expected || fail_at(error, "\"expected\"");
}

static uint32_t hash_of_case(const Case *entry) {
    if (!entry->recipe)
        return (uint32_t)value_hash(entry->input);
    AUTO_FREE char *text = json_dumps(entry->recipe->source, JSON_COMPACT | JSON_SORT_KEYS);
    AUTO_JSON *string = json_text_or_null(text);
    return (uint32_t)value_hash(string);
}

/* Equal inputs get the suffixes -2, -3 and so on. `taken` maps each name in use to its last suffix,
 * so that naming many equal inputs takes linear time. */
static char *default_name(const Case *entry, json_t *taken) {
    char *name = xasprintf("case-%08" PRIx32, hash_of_case(entry));
    json_t *uses = json_object_get(taken, name);
    size_t stem = strlen(name);
    while (json_object_get(taken, name)) {
        json_integer_set(uses, json_integer_value(uses) + 1);
        char *numbered = xasprintf("%.*s-%lld", (int)stem, name, json_integer_value(uses));
        free(name);
        name = numbered;
    }
    json_object_set_new_nocheck(taken, name, json_integer(1));
    return name;
}

static bool name_cases(Group *group, Error *error) {
    AUTO_JSON *taken = json_object();
    for (size_t i = 0; i < group->case_count; i++) {
        const char *name = group->cases[i].name;
        if (name && json_object_get(taken, name))
            return fail_input(
                error, "case %zu: an earlier case is also named \"%s\"; rename one",
                "테스트 %zu: 앞에도 이름이 \"%s\"인 테스트가 있습니다. 한쪽 이름을 바꾸세요", i + 1,
                name);
        if (name)
            json_object_set_new_nocheck(taken, name, json_integer(1));
    }
    for (size_t i = 0; i < group->case_count; i++)
        if (!group->cases[i].name)
            group->cases[i].name = default_name(&group->cases[i], taken);
    return true;
}

bool is_single_case(const json_t *content) {
    return json_object_get(content, "input") || json_object_get(content, "recipe");
}

/* A new reference to the array of cases, or NULL. */
static json_t *cases_of(json_t *content, Error *error) {
    static const char *const KEYS[] = {"cases", "format", NULL};
    if (json_is_array(content))
        return json_incref(content);
    json_t *cases = json_object_get(content, "cases");
    if (!cases && is_single_case(content))
        return json_pack("[O]", content);
    if (!check_format_version(content, error) || !json_check_keys(content, KEYS, error))
        return NULL;
    if (json_is_array(cases))
        return json_incref(cases);
    fail_input(error, "expected {\"cases\": [...]}, or an array of cases",
               "{\"cases\": [...]} 또는 테스트의 배열이어야 합니다");
    return NULL;
}

static bool read_cases(Group *group, const json_t *cases, const Signature *signature,
                       Error *error) {

    for (size_t i = 0; i < json_array_size(cases); i++) {
        Case *entry = ARRAY_PUSH(group->cases, group->case_count);
        if (case_read(json_array_get(cases, i), signature, entry, error))
            continue;
        return entry->name ? fail_within(error, "case \"%s\"", "테스트 \"%s\"", entry->name)
                           : fail_within(error, "case %zu", "테스트 %zu", i + 1);
    }
    return name_cases(group, error);
}

void group_drop_cases(Group *group) {
    for (size_t i = 0; i < group->case_count; i++)
        case_free(&group->cases[i]);
    free(group->cases);
    group->cases = NULL;
    group->case_count = 0;
}

bool group_read_cases(Group *group, json_t *content, const Signature *signature, Error *error) {
    AUTO_JSON *cases = cases_of(content, error);
    if (cases && read_cases(group, cases, signature, error))
        return true;
    group_drop_cases(group);
    return false;
}

void group_free(Group *group) {
    group_drop_cases(group);
    free(group->name);
    free(group->path);
    free(group->kept_key);
    json_decref(group->time_factors);
}

bool fail_in_case(const Group *group, const Case *entry, Error *error) {
    if (!group->path && group->case_count == 1 && strcmp(entry->name, "input") == 0)
        return fail_at(error, "--input");
    return fail_within(error, "%s: case \"%s\"", "%s: 테스트 \"%s\"",
                       group->path ? group->path : group->name, entry->name);
}

const char *group_korean_name(const char *name) {
    static const struct {
        const char *name, *korean;
    } GROUPS[] = {{EXAMPLES_GROUP, "예제"}, {"accuracy", "정확성"}, {EFFICIENCY_GROUP, "효율성"}};
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++)
        if (strcmp(name, GROUPS[i].name) == 0)
            return GROUPS[i].korean;
    return name;
}
