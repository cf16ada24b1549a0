#include "problem/hint.h"

#include <string.h>

/* `*text` is a new translation, or NULL when both keys are left out. */
static bool read_text(const json_t *raw, json_t **text, Error *error) {
    static const char *const KEYS[] = {"hint", "hint_ko"};
    const char *texts[COUNT_OF(KEYS)];
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const json_t *hint = json_object_get(raw, KEYS[i]);
        if (hint && !json_is_string(hint) && !json_is_null(hint))
            return fail_input(error, "%s: expected a string", "%s: 문자열이어야 합니다", KEYS[i]);
        texts[i] = json_string_value(hint);
    }
    *text = translation_to_json((Translation){texts[0], texts[1]});
    return true;
}

static bool is_list_of_strings(const json_t *value) {
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!json_is_string(json_array_get(value, i)))
            return false;
    return json_array_size(value) > 0;
}

static bool add_hint(const json_t *raw, json_t *hints, Error *error) {
    static const char *const KEYS[] = {"for", "hint", "hint_ko", NULL};
    json_t *failures = json_object_get(raw, "for");
    AUTO_JSON *text = NULL;
    if (!json_check_keys(raw, KEYS, error) || !read_text(raw, &text, error))
        return false;
    if (!text || !is_list_of_strings(failures))
        return fail_input(error,
                          "expected an object such as {\"for\": [\"TLE\"], \"hint\": \"...\"}",
                          "{\"for\": [\"TLE\"], \"hint\": \"...\"} 같은 객체여야 합니다");
    json_array_append_new(hints, json_pack("{sO sO}", "for", failures, "text", text));
    return true;
}

bool hints_read(const json_t *raw, Case *entry, Error *error) {
    const json_t *hints = json_object_get(raw, "hints");
    if (hints && !json_is_array(hints))
        return fail_input(error, "hints: expected an array", "hints: 배열이어야 합니다");
    entry->hints = hints ? json_array() : NULL;
    for (size_t i = 0; i < json_array_size(hints); i++)
        if (!add_hint(json_array_get(hints, i), entry->hints, error))
            return fail_at(error, "hints[%zu]", i);
    return read_text(raw, &entry->hint, error);
}

static void write_text(json_t *object, const json_t *text) {
    json_object_update_new(object, json_pack("{sO* sO*}", "hint", json_object_get(text, "en"),
                                             "hint_ko", json_object_get(text, "ko")));
}

void hints_write(json_t *object, const Case *entry) {
    write_text(object, entry->hint);
    if (!entry->hints)
        return;
    json_t *written = json_array();
    for (size_t i = 0; i < json_array_size(entry->hints); i++) {
        const json_t *hint = json_array_get(entry->hints, i);
        json_t *one = json_pack("{sO}", "for", json_object_get(hint, "for"));
        write_text(one, json_object_get(hint, "text"));
        json_array_append_new(written, one);
    }
    json_object_set_new(object, "hints", written);
}

json_t *hints_find(const Case *entry, const char *verdict, const char *reason) {
    for (size_t i = 0; i < json_array_size(entry->hints); i++) {
        const json_t *hint = json_array_get(entry->hints, i),
                     *failures = json_object_get(hint, "for");
        for (size_t j = 0; j < json_array_size(failures); j++) {
            const char *failure = json_string_value(json_array_get(failures, j));
            if (strcmp(failure, verdict) == 0 || strcmp(failure, reason) == 0)
                return json_object_get(hint, "text");
        }
    }
    return entry->hint;
}
