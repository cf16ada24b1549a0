#include "problem/recipe.h"

#include "problem/value.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_RECIPE_SIZE = 100 };

/* The largest that a generator in any language can take exactly. */
static const int64_t MAX_SEED = (INT64_C(1) << 53) - 1;

/* Leaves `number` alone when the key is missing. */
static bool read_integer(const json_t *object, const char *key, int64_t low, int64_t high,
                         int64_t *number, Error *error) {
    const json_t *raw = json_object_get(object, key);
    return !raw || value_read_integer(raw, low, high, number) ||
           fail_input(error, "%s: expected an integer from %lld to %lld",
                      "%s: %lld 이상 %lld 이하의 정수여야 합니다", key, (long long)low,
                      (long long)high);
}

static bool is_name(const json_t *raw) {
    return json_string_length(raw) > 0 && json_whole_text(raw);
}

static bool read_maker(const json_t *raw, Recipe *recipe, Error *error) {
    const json_t *shape = json_object_get(raw, "shape");
    const json_t *generator = json_object_get(raw, "generator");
    if (!shape == !generator)
        return fail_input(error, "give either \"shape\" or \"generator\"",
                          "\"shape\"와 \"generator\" 중 하나만 지정하세요");
    if (shape && !is_name(shape))
        return fail_input(error, "shape: expected a name, such as \"largest\"",
                          "shape: \"largest\" 같은 이름이어야 합니다");
    if (generator && !is_name(generator) && !json_is_true(generator))
        return fail_input(error, "generator: expected true, or the name of one of its shapes",
                          "generator: true 또는 생성기가 아는 모양의 이름이어야 합니다");
    recipe->shape = json_string_value(shape);
    recipe->generator = json_is_true(generator) ? "" : json_string_value(generator);
    return true;
}

static bool read_narrowing(const json_t *raw, Recipe *recipe, Error *error) {
    recipe->with = json_object_get(raw, "with");
    if (recipe->with && recipe->generator)
        return fail_input(error, "\"with\" narrows a \"shape\"; a generator cannot follow it",
                          "\"with\"는 \"shape\"에만 쓸 수 있습니다. 생성기에는 적용되지 않습니다");
    return !recipe->with || json_is_object(recipe->with) ||
           fail_input(error, "with: expected an object, by parameter name",
                      "with: 매개변수 이름을 키로 하는 객체여야 합니다");
}

static bool read_source(const json_t *raw, Recipe *recipe, Error *error) {
    static const char *const KEYS[] = {"shape", "generator", "seed", "size", "with", NULL};
    if (!json_is_object(raw))
        return fail_input(error, "expected an object such as {\"shape\": \"largest\"}",
                          "{\"shape\": \"largest\"} 같은 객체여야 합니다");
    int64_t size = MAX_RECIPE_SIZE;
    recipe->seed = 1;
    bool read = json_check_keys(raw, KEYS, error) && read_maker(raw, recipe, error) &&
                read_narrowing(raw, recipe, error) &&
                read_integer(raw, "seed", 0, MAX_SEED, &recipe->seed, error) &&
                read_integer(raw, "size", 1, MAX_RECIPE_SIZE, &size, error);
    recipe->size = (int)size;
    return read;
}

static bool read_digest(const json_t *digests, const char *key, ValueDigest *digest, Error *error) {
    const json_t *raw = json_object_get(digests, key);
    size_t length = sizeof digest->hex - 1;
    if (!raw)
        return true;
    if (json_string_length(raw) != length ||
        strspn(json_string_value(raw), "0123456789abcdef") != length)
        return fail_input(error,
                          "%s: expected %zu hex digits in lower case; remove \"digests\", and "
                          "`judge verify --pin` writes them",
                          "%s: 소문자 16진수 %zu자리여야 합니다. \"digests\"를 지우면 `judge "
                          "verify --pin`이 다시 써 줍니다",
                          key, length);
    memcpy(digest->hex, json_string_value(raw), length);
    return true;
}

static bool read_digests(const json_t *raw, CaseDigests *digests, Error *error) {
    static const char *const KEYS[] = {"input", "answer", NULL};
    if (raw && !json_is_object(raw))
        return fail_input(error, "expected an object with \"input\" and \"answer\"",
                          "\"input\"과 \"answer\"가 있는 객체여야 합니다");
    return json_check_keys(raw, KEYS, error) && read_digest(raw, "input", &digests->input, error) &&
           read_digest(raw, "answer", &digests->answer, error);
}

Recipe *recipe_read(const json_t *raw_case, Error *error) {
    Recipe *recipe = xcalloc(1, sizeof *recipe);
    recipe->source = json_incref(json_object_get(raw_case, "recipe"));
    if (!read_source(recipe->source, recipe, error))
        fail_at(error, "recipe");
    else if (!read_digests(json_object_get(raw_case, "digests"), &recipe->pinned, error))
        fail_at(error, "digests");
    else
        return recipe;
    recipe_free(recipe);
    return NULL;
}

json_t *case_digests_to_json(const CaseDigests *digests) {
    const char *input = digests->input.hex, *answer = digests->answer.hex;
    return json_pack("{ss* ss*}", "input", *input ? input : NULL, "answer",
                     *answer ? answer : NULL);
}

void recipe_write(json_t *object, const Recipe *recipe) {
    json_object_set(object, "recipe", recipe->source);
    AUTO_JSON *digests = case_digests_to_json(&recipe->pinned);
    if (json_object_size(digests) > 0)
        json_object_set(object, "digests", digests);
}

void recipe_free(Recipe *recipe) {
    if (recipe)
        json_decref(recipe->source);
    free(recipe);
}

bool recipe_is_pinned(const Recipe *recipe) {
    return recipe->pinned.input.hex[0] && recipe->pinned.answer.hex[0];
}
