#include "report/explain.h"
#include "result/difference.h"
#include "tests/problem/folders.h"

static const struct {
    const char *expected, *actual;
    bool unordered;
    const char *difference; /* NULL when they match */
} ANSWERS[] = {
    {"9007199254740993", "9007199254740992", false, ""},
    {"0.0", "0.0000009", false, NULL},
    {"0.0", "0.0000011", false, ""},
    {"1e9", "1000000900.0", false, NULL},
    {"1e9", "1000001100.0", false, ""},
    {"true", "false", false, ""},
    {"'가나다'", "'가난다'", false, "the character at index 1 is '난', expected '나'"},
    {"'abc'", "'ab'", false, "length 2, expected 3"},
    {"[1, 2, 3, 4]", "[1, 2, 3]", false, "3 elements, expected 4"},
    {"[[1], [], [7, 8]]", "[[1], [], [5, 8]]", false, "[2][0] is 5, expected 7"},
    {"[[1], [2]]", "[[1], []]", false, "[1] has 0 elements, expected 1"},
    {"['a', 'b']", "['b', 'a']", false, "[0] is 'b', expected 'a'"},
    {"['a', 'b']", "['b', 'a']", true, NULL},
    {"[1, 1, 2]", "[1, 2, 2]", true, "one 1 is missing, in any order"},
    {"[2, 3]", "[3, 1]", true, "one 1 too many, in any order"},
    {"[[1, 2], [3]]", "[[3], [2, 1]]", true, "one [1, 2] is missing, in any order"},
    {"[[1.0, 5.0], [1.0000001, 2.0]]", "[[1.0, 2.0], [1.0000001, 5.0]]", true, NULL},
};

TEST_EACH(compares_answers_and_says_where_they_differ, ANSWERS) {
    const json_t *expected = parse_json(textf("[%s]", requoted(ANSWERS[row].expected)));
    const json_t *actual = parse_json(textf("[%s]", requoted(ANSWERS[row].actual)));
    expected = json_array_get(expected, 0);
    actual = json_array_get(actual, 0);
    Comparison comparison = {1e-6, ANSWERS[row].unordered};
    ck_assert_int_eq(value_matches(expected, actual, comparison), !ANSWERS[row].difference);
    if (!ANSWERS[row].difference)
        return;
    AUTO_JSON *reason = reason_of_difference(expected, actual, comparison);
    AUTO_FREE char *text = explain_reason(reason);
    ck_assert_str_eq(text, requoted(ANSWERS[row].difference));
}

static const struct {
    const char *type, *value, *english, *korean;
} MISMATCHES[] = {
    {"int", "true", "expected an int, found true", "int 값이어야 합니다 (실제 값: true)"},
    {"string[]", "['a', 7]", "[1]: expected a string, found 7; put it in double quotes",
     "[1]: 문자열이어야 합니다 (실제 값: 7). 큰따옴표로 감싸세요"},
    {"double[][]", "[[1], [2, '3']]",
     "[1][1]: expected a double, found '3'; write it without quotes",
     "[1][1]: double 값이어야 합니다 (실제 값: '3'). 따옴표 없이 쓰세요"},
    {"long[][]", "[[1.0], 2]", "[1]: expected an array (long[]), found 2",
     "[1]: 배열(long[])이어야 합니다 (실제 값: 2)"},
};

/* A result stores both texts, to be read later in either locale. */
TEST_EACH(a_value_of_the_wrong_type_is_described_in_both_languages, MISMATCHES) {
    json_t *values = parse_json(textf("[%s]", requoted(MISMATCHES[row].value)));
    Type type;
    ck_assert(type_parse(MISMATCHES[row].type, &type));
    for (Locale locale = LOCALE_EN; locale <= LOCALE_KO; locale++) {
        locale_set(locale);
        Error error;
        ck_assert_ptr_null(value_from_json(json_array_get(values, 0), type, &error));
        ck_assert_str_eq(error.english, requoted(MISMATCHES[row].english));
        ck_assert_str_eq(error.korean, requoted(MISMATCHES[row].korean));
    }
}
