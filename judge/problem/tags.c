#include "problem/tags.h"

#include "base/text.h"
#include "problem/name.h"
#include "problem/value.h"

#include <string.h>

static bool read_level(const json_t *raw, Tags *tags, Error *error) {
    if (!raw || json_is_null(raw))
        return true;
    int64_t level;
    if (!value_read_integer(raw, 0, MAX_LEVEL, &level))
        return fail_input(error, "level: expected a whole number from 0 to %d",
                          "level: 0 이상 %d 이하의 정수여야 합니다", MAX_LEVEL);
    tags->has_level = true;
    tags->level = (int)level;
    return true;
}

/* Words are compared by their letters and digits, so one without any could never be found. */
static bool is_word(const json_t *raw) {
    const char *text = json_whole_text(raw);
    return text && name_same(text, text);
}

static bool read_words(const json_t *object, const char *key, const char *example, List *words,
                       Error *error) {
    const json_t *raw = json_object_get(object, key);
    if (raw && !json_is_null(raw) && !json_is_array(raw))
        return fail_input(error, "%s: expected an array, such as [\"%s\"]",
                          "%s: [\"%s\"] 같은 배열이어야 합니다", key, example);
    for (size_t i = 0; i < json_array_size(raw); i++) {
        if (!is_word(json_array_get(raw, i)))
            return fail_input(error, "%s[%zu]: expected a word, such as \"%s\"",
                              "%s[%zu]: \"%s\" 같은 낱말이어야 합니다", key, i, example);
        AUTO_FREE char *word = text_nfc(json_string_value(json_array_get(raw, i)));
        list_add(words, word);
    }
    return true;
}

bool tags_read(const json_t *object, Tags *tags, Error *error) {
    return read_level(json_object_get(object, "level"), tags, error) &&
           read_words(object, "topics", "hash", &tags->topics, error) &&
           read_words(object, "collections", "kit", &tags->collections, error);
}

void tags_write(const Tags *tags, json_t *object) {
    json_object_set_new(object, "level", tags->has_level ? json_integer(tags->level) : json_null());
    json_object_set_new(object, "topics", json_texts(&tags->topics));
    json_object_set_new(object, "collections", json_texts(&tags->collections));
}

Tags tags_copy(const Tags *tags) {
    Tags copy = {.has_level = tags->has_level, .level = tags->level};
    list_extend(&copy.topics, &tags->topics);
    list_extend(&copy.collections, &tags->collections);
    return copy;
}

void tags_free(Tags *tags) {
    list_free(&tags->topics);
    list_free(&tags->collections);
    *tags = (Tags){0};
}
