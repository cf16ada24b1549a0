#include "base/json.h"
#include "tests/harness/harness.h"

static const struct {
    const char *text, *place, *advice;
} BROKEN[] = {
    {"", "f:1:1:", "empty"},
    {"[1,\n 2,\n]", "f:3:1:", "remove the comma"},
    {"{\"a\": 1,}", "f:1:9:", "remove the comma"},
    {"{\"a\": 1,\n \"a\": 2}", "f:2:4:", "duplicate"},
    {"['a']", "f:1:2:", "double quotes"},
    {"[“a”]", "f:1:2:", "straight double quotes"},
    {"[True]", "f:1:5:", "write true"},
    {"[1, // one\n2]", "f:1:5:", "no comments"},
    {"```json\n[]", "f:1:1:", "remove the lines"},
    {"{}\n{}", "f:2:1:", "put several values"},
    {"[1 2]", "f:1:4:", "comma missing"},
    {"[[1], [2", "f:1:8:", "not closed"},
    {"[9223372036854775808]", "f:1:20:", "64 bits"},
};

TEST_EACH(broken_json_is_refused_with_its_place_and_advice, BROKEN) {
    Error error;
    ck_assert_ptr_null(json_parse(BROKEN[row].text, strlen(BROKEN[row].text), "f", &error));
    ck_assert_int_eq(error.status, STATUS_BAD_INPUT);
    assert_contains(error_message(&error), BROKEN[row].place);
    assert_contains(error_message(&error), BROKEN[row].advice);
}

TEST_EACH(broken_json_is_refused_in_korean_too, BROKEN) {
    static const char *const ENGLISH[] = {"near", "invalid", "expected", "the ", "use ", "write"};
    Error error;
    ck_assert_ptr_null(json_parse(BROKEN[row].text, strlen(BROKEN[row].text), "f", &error));
    assert_contains(error.korean, BROKEN[row].place);
    for (size_t i = 0; i < COUNT_OF(ENGLISH); i++)
        assert_lacks(error.korean, ENGLISH[i]);
}

TEST(a_json_error_quotes_its_token_in_both_languages) {
    Error error;
    ck_assert_ptr_null(json_parse("[True]", 6, "f", &error));
    ck_assert_str_eq(error.english, "f:1:5: invalid JSON: invalid token near 'True'; write true");
    ck_assert_str_eq(
        error.korean,
        "f:1:5: 잘못된 JSON입니다: 'True' 근처에서 문법이 맞지 않습니다. true라고 쓰세요");
}

TEST(depth_is_limited_but_brackets_in_strings_are_not_depth) {
    char text[4096] = "";
    memset(text, '[', sizeof text - 1);
    Error error;
    ck_assert_ptr_null(json_parse(text, strlen(text), "f", &error));
    assert_contains(error_message(&error), "f:1:65: brackets are nested more than 64 deep");
    const char *quoted = textf("\"\\\"%s\"", text);
    AUTO_JSON *string = json_parse(quoted, strlen(quoted), "f", &error);
    ck_assert_uint_eq(json_string_length(string), sizeof text);
}

static const char *const WRITTEN[] = {
    "[0.1, 100.0, 1e+100, -2.5e-07, 0.30000000000000004]",
    "[9223372036854775807, -9223372036854775808]",
    "{\"가\": [true, false, null], \"b\": {}}",
    "\"\\\"\\\\\\n\\u0000\\u001b\\u009b\\u202e😀\"",
};

TEST_EACH(writes_back_what_it_read, WRITTEN) {
    Error error;
    AUTO_JSON *value = json_parse(WRITTEN[row], strlen(WRITTEN[row]), "f", &error);
    AUTO_BUFFER text = {0};
    json_write(&text, value);
    ck_assert_str_eq(text.data, WRITTEN[row]);
}

TEST(an_excerpt_ends_between_characters) {
    AUTO_FREE char *excerpt = json_excerpt(parse_json("[\"가나다라\", 1]"), 9);
    ck_assert_str_eq(excerpt, "[\"가나...");
}

TEST(any_bytes_make_a_string) {
    AUTO_JSON *string = json_text("a\xff\xea\xb0", 4);
    ck_assert_str_eq(json_string_value(string), "a\uFFFD\uFFFD\uFFFD");
}
