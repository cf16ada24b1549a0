#include "base/text.h"
#include "engine/source.h"
#include "tests/harness/harness.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static const struct {
    const char *bytes;
    size_t size;
    const char *text;
    bool whole;
    const char *encoding;
} SAVED[] = {
    {BYTES(""), "", true, NULL},
    {BYTES("\xEF\xBB\xBF[\"가\"]"), "[\"가\"]", true, NULL},
    {BYTES("a\r\nb\rc\n\r"), "a\nb\nc\n\n", true, NULL},
    {BYTES("\xFF\xFE[\0\x00\xAC]\0\r\0\n\0"), "[가]\n", true, "UTF-16LE"},
    {BYTES("\xFE\xFF\0[\xAC\x00\0]"), "[가]", true, "UTF-16BE"},
    {BYTES("[\0\x00\xAC]\0"), "[가]", true, "UTF-16LE"},
    {BYTES("\0[\xAC\x00\0]"), "[가]", true, "UTF-16BE"},
    {BYTES("\xFF\xFE\x3D\xD8\x00\xDE"), "😀", true, "UTF-16LE"},
    {BYTES("\xFF\xFE\0\0[\0\0\0\x00\xAC\0\0"), "[가", true, "UTF-32LE"},
    {BYTES("[\0\0\0]\0\0\0"), "[]", true, "UTF-32LE"},
    {BYTES("\0\0\0[\0\0\0]"), "[]", true, "UTF-32BE"},
    {BYTES("// \xB4\xDC\xBE\xEE \x8C\x63"), "// 단어 똠", true, "CP949"},
    /* A CP949 comment and a UTF-8 literal. As a whole it is valid CP949, which the report says. */
    {BYTES("# \xB1\xDB\n'짝수'"), "# 글\n'\uF9DE앹닔'", true, "CP949"},
    {BYTES("\uFEFF# \xB1\xDB"), "# \uFFFD\uFFFD", false, NULL},
    /* Parts of these words are valid UTF-8. */
    {BYTES("\xC2\xA6 \xB4\xEB\xB0\xA1"), "짝 대가", true, "CP949"},
    {BYTES("'짝수' \xFF"), "'짝수' \uFFFD", false, "CP949"},
    {BYTES("\x85\xC7\x9C\xCD\n\0"), "입출\n", true, "UTF-16LE"},
    {BYTES("\xC7\x85\xCD\x9C\xB8\x25\0\n"), "입출력\n", true, "UTF-16BE"},
    {BYTES("\x00\xAC\x00\xAE.\0\n\0"), "가글.\n", true, "UTF-16LE"},
    {BYTES("\xAC\x00\xAE\x00\0.\0\n"), "가글.\n", true, "UTF-16BE"},
    {BYTES("int a;\n\0"), "int a;\n", true, NULL},
    {BYTES("caf\xE9 au lait"), "caf\uFFFD au lait", false, "CP949"},
    {BYTES("\xFF\xFE[\0]"), "\uFFFD\uFFFD[", false, "UTF-16LE"},
};

TEST_EACH(decodes_text_however_it_was_saved, SAVED) {
    AUTO_BUFFER text = {0};
    ck_assert_int_eq(text_decode(SAVED[row].bytes, SAVED[row].size, &text), SAVED[row].whole);
    ck_assert_str_eq(buffer_text(&text), SAVED[row].text);
    ck_assert_pstr_eq(text_encoding(SAVED[row].bytes, SAVED[row].size), SAVED[row].encoding);
}

TEST_EACH(a_source_says_how_it_was_read, SAVED) {
    AUTO_SOURCE source;
    source_from_bytes(&source, "a.c", NULL, SAVED[row].bytes, SAVED[row].size);
    ck_assert_pstr_eq(source.encoding, SAVED[row].whole ? SAVED[row].encoding : NULL);
    ck_assert_int_eq(source.has_invalid_bytes, !SAVED[row].whole);
}

TEST(an_undecodable_file_is_refused_with_its_line) {
    AUTO_BUFFER text = {0};
    Error error;
    ck_assert(!text_read_file(write_file("a.txt", "one\ntwo\n\xE9 \n"), 100, &text, &error));
    ck_assert_int_eq(error.status, STATUS_BAD_INPUT);
    assert_contains(error_message(&error), "a.txt:3:");
}

TEST(escaping_leaves_nothing_that_a_terminal_obeys) {
    static const char RAW[] = "\x1b[2J가\t\n\r\x7f\xc2\x9b\xe2\x80\xae\xe2\x80\xac\xff\0!";
    AUTO_BUFFER line = {0};
    AUTO_BUFFER lines = {0};
    text_escape(&line, RAW, sizeof RAW - 1, false);
    text_escape(&lines, RAW, sizeof RAW - 1, true);
    ck_assert_str_eq(line.data, "\\x1b[2J가\\t\\n\\r\\x7f\\u009b\\u202e\\u202c\\xff\\x00!");
    assert_contains(lines.data, "가\t\n\\r");
}

TEST(korean_is_two_columns_wide_in_either_form) {
    const char *decomposed = "\u1103\u1161\u11AB\u110B\u1165 a";
    AUTO_FREE char *composed = text_nfc(decomposed);
    ck_assert_str_eq(composed, "단어 a");
    ck_assert_uint_eq(text_width(composed, strlen(composed)), 6);
    ck_assert_uint_eq(text_width(decomposed, strlen(decomposed)), 6);
}

static const struct {
    const char *word, *nearest;
} MISSPELT[] = {
    {"expcted", "expected"},   {"inptu", "input"}, {"Input", "input"}, {"time", "time_ms"},
    {"단어변환", "단어 변환"}, {"colour", NULL},   {"x", NULL},
};

TEST_EACH(suggests_only_a_word_that_is_near, MISSPELT) {
    static const char *const WORDS[] = {"input", "expected", "time_ms", "단어 변환"};
    ck_assert_pstr_eq(text_nearest(MISSPELT[row].word, WORDS, COUNT_OF(WORDS)),
                      MISSPELT[row].nearest);
}

TEST(composing_repairs_text_with_no_valid_character_beyond_ascii) {
    AUTO_FREE char *composed = text_nfc("a\xb1\xe8");
    ck_assert_str_eq(composed, "a\uFFFD\uFFFD");
}

static const struct {
    size_t size;
    const char *shown;
} CUTS[] = {{0, ""}, {1, "a"}, {4, "abcd"}, {8, "ab … gh"}};

TEST_EACH(only_a_text_longer_than_its_room_is_cut, CUTS) {
    AUTO_BUFFER shown = {0};
    text_cut_middle(&shown, "abcdefgh", CUTS[row].size, 4);
    ck_assert_str_eq(buffer_text(&shown), CUTS[row].shown);
}
