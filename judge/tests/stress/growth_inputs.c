/* Inputs of a chosen size, and their description. JSON here uses ' for ". */
#include "base/locale.h"
#include "inputs/scaled.h"
#include "report/input_summary.h"
#include "tests/inputs/rulebook.h"

#define THRESHOLD                                                                                  \
    "{'parameters': [{'name': 'k', 'type': 'int', 'range': [0, 1000000000]},"                      \
    "{'name': 'a', 'type': 'int[]', 'length': [2, 5000], 'items': {'range': [0, 9]}}]}"

static size_t stated_scales(const Rulebook *rules, Scale *scales) {
    GuessedBounds none = {.stated = &rules->constraints};
    return scales_find(&rules->signature, &rules->constraints, none, scales);
}

static json_t *scaled(const Rulebook *rules, size_t which, const char *shape, int64_t n) {
    Scale scales[MAX_SCALES];
    ck_assert_uint_gt(stated_scales(rules, scales), which);
    ScaledRequest request = {&rules->signature, &rules->constraints, scales[which], 0, n,
                             .seed = 1};
    while (strcmp(scaled_shape_name(request.shape), shape) != 0)
        request.shape++;
    return scaled_input(&request);
}

TEST(every_shape_is_legal_at_the_least_size_and_at_the_bound) {
    for (size_t i = 0; i < COUNT_OF(RULEBOOKS); i++) {
        const Rulebook *rules = rulebook_of(RULEBOOKS[i]);
        Scale scales[MAX_SCALES];
        if (stated_scales(rules, scales) == 0)
            continue;
        for (size_t shape = 0; shape < SCALED_SHAPE_COUNT; shape++) {
            AUTO_JSON *least = scaled(rules, 0, scaled_shape_name(shape), 1);
            AUTO_JSON *most = scaled(rules, 0, scaled_shape_name(shape), scales[0].span.high);
            ck_assert_msg(least && most, "%s: %s", scaled_shape_name(shape), RULEBOOKS[i]);
            assert_obeys(rules, least);
            assert_obeys(rules, most);
        }
    }
}

static const struct {
    const char *manifest, *name;
    int64_t bound;
} SCALES[] = {
    {THRESHOLD, "len(a)", 5000},
    {MATRIX, "len(m)", 30},
    {ONLY("'type': 'long', 'range': [1, 1000000000000]"), "a", 1000000000000},
    {ONLY("'type': 'string[]', 'length': [1, 5], 'items': {'length': [1, 900]}"), "len(a[0])", 900},
    /* Only with y as the scale can x be far below it. */
    {"{'parameters': [{'name': 'x', 'type': 'int', 'range': [1, 'y']},"
     "{'name': 'y', 'type': 'int', 'range': [1, 900]}]}",
     "y", 900},
    {"{'parameters': [{'name': 'y', 'type': 'int', 'range': [1, 900]},"
     "{'name': 'x', 'type': 'int', 'range': [1, 'y']}]}",
     "y", 900},
    /* A length that nothing bounds is not taken to be a scale. */
    {INTS("'items': {'range': [1, 9]}"), NULL, 0},
    {ONLY("'type': 'int'"), NULL, 0},
};

TEST_EACH(the_scale_is_the_greatest_stated_size, SCALES) {
    const Rulebook *rules = rulebook_of(SCALES[row].manifest);
    Scale scales[MAX_SCALES];
    size_t count = stated_scales(rules, scales);
    ck_assert_int_eq(count > 0, SCALES[row].name != NULL);
    if (count == 0)
        return;
    AUTO_FREE char *name = scale_name(scales, &rules->signature);
    ck_assert_str_eq(name, SCALES[row].name);
    ck_assert_int_eq(scales[0].span.high, SCALES[row].bound);
    AUTO_JSON *input = scaled(rules, 0, "random", 20);
    ck_assert_int_eq(scale_measure(scales, input), 20);
}

TEST(a_threshold_is_at_its_largest_beside_the_least_values) {
    const Rulebook *rules = rulebook_of(THRESHOLD);
    AUTO_JSON *input = scaled(rules, 0, "all-low", 3);
    ck_assert_str_eq(json_line(input), "[1000000000, [0, 0, 0]]");
    AUTO_JSON *by_value = scaled(rules, 1, "all-high", 777);
    ck_assert_str_eq(json_line(by_value), "[777, [9, 9, 9, 9, 9, 9, 9, 9]]");
}

TEST(sides_of_like_bounds_grow_in_proportion) {
    const Rulebook *rules =
        rulebook_of(ONLY("'type': 'int[][]', 'length': [1, 1000], 'items': {'length': [1, 500]}"));
    AUTO_JSON *input = scaled(rules, 0, "random", 20);
    ck_assert_uint_eq(json_array_size(element(element(input, 0), 0)), 10);
}

TEST(many_strings_share_their_total_length) {
    const char *words = ONLY("'type': 'string[]', 'length': [1, 9000], 'total_length': [1, 27000],"
                             " 'items': {'length': [1, 8000], 'alphabet': 'a-z'}");
    AUTO_JSON *input = scaled(rulebook_of(words), 0, "random", 9000);
    ck_assert_uint_eq(json_array_size(element(input, 0)), 9000);
    ck_assert_uint_eq(json_string_length(element(element(input, 0), 8999)), 3);
}

TEST(an_input_too_large_to_hold_is_not_made) {
    const char *huge = ONLY("'type': 'string[]', 'length': [1, 100000],"
                            " 'items': {'length': [1, 100000], 'alphabet': 'a-z'}");
    ck_assert_ptr_null(scaled(rulebook_of(huge), 0, "random", 100000));
    ck_assert_ptr_null(scaled(rulebook_of(INTS("'length': [1, 90000000]")), 0, "random", 90000000));
}

static const struct {
    const char *type, *value, *english, *korean;
} SUMMARIES[] = {
    {"long", "-1000000", "a = -1,000,000", "a = -1,000,000"},
    {"int[]", "[1, 2]", "a = [1, 2]", "a = [1, 2]"},
    {"int[]", "[0, 0, 0, 0, 0, 0, 0, 0, 0]", "a: 9 integers, all 0", "a: 정수 9개, 모두 0"},
    {"int[]", "[9000, 8, 7, 6, 5, 4, 4, 2, -100]", "a: 9 integers from -100 to 9,000, descending",
     "a: 정수 9개, 범위 -100~9,000, 내림차순"},
    {"int[][]", "[[1], [5, 2], [3, 3, 0]]", "a: 3 rows of 1 to 3 integers from 0 to 5",
     "a: 3행, 행마다 정수 1~3개, 범위 0~5"},
    {"string[]", "['b', 'a', 'cc', 'a', 'a', 'a', 'a', 'a']", "a: 8 strings of length 1 to 2",
     "a: 문자열 8개, 길이 1~2"},
    {"string", "'가나가나가나가나가나가나가나가나'", "a: 16 characters, each one of \"가나\"",
     "a: 16글자, 쓰인 문자 \"가나\""},
};

TEST_EACH(an_input_is_described_in_a_line, SUMMARIES) {
    const Rulebook *rules = rulebook_of(textf(ONLY("'type': '%s'"), SUMMARIES[row].type));
    json_t *input = quoted_json(textf("[%s]", SUMMARIES[row].value));
    AUTO_FREE char *english = input_summary(input, &rules->signature);
    ck_assert_str_eq(english, SUMMARIES[row].english);
    locale_set(LOCALE_KO);
    AUTO_FREE char *korean = input_summary(input, &rules->signature);
    ck_assert_str_eq(korean, SUMMARIES[row].korean);
}
