/* A report says when a source was not read as UTF-8. */
#include "tests/cli/adding.h"

#define CP949_COMMENT "// \xB4\xF5\xC7\xCF\xB1\xE2\n"
#define SAID "kim/a.c is not UTF-8, and was read as CP949."

static const char *const COMMANDS[] = {
    "run study/kim/a.c",
    "run study/kim/a.c --format markdown",
    "run study/kim/a.c --format html",
    "compare study/kim/a.c right.c",
    "debug study/kim/a.c",
    "stress study/kim/a.c --count 5",
    "stress right.c --against study/kim/a.c --count 5",
    "grade study",
    "grade study --format html",
    "submit study/kim/a.c -p adding >/dev/null; \"$JUDGE\" history 1",
};

TEST_EACH(a_source_in_cp949_is_named, COMMANDS) {
    adding_write();
    write_file("study/kim/a.c", CP949_COMMENT ADDING_RIGHT);
    const Process *process = SHELL(textf("\"$JUDGE\" %s -p adding", COMMANDS[row]));
    assert_status(process, 0);
    assert_contains(process->out, SAID);
}

static const char *const VIEWS_OF_A_FAILURE[] = {
    "run study/kim/a.c",
    "run study/kim/a.c --format json",
    "run study/kim/a.c --format csv",
    "run study/kim/a.c --format junit",
    "submit study/kim/a.c",
    "submit study/kim/a.c -p word >/dev/null; \"$JUDGE\" history 1 --rejudge",
    "debug study/kim/a.c",
    "debug study/kim/a.c --format json",
    "stress study/kim/a.c --against word/right.c",
    "compare study --format csv",
    "compare study --format markdown",
    "grade study --format csv",
    "grade study --format junit",
    "grade study --format markdown",
};

/* The comment makes the whole file CP949, so its UTF-8 string is read as other characters. */
TEST_EACH(a_failure_from_mixed_encodings_names_the_encoding, VIEWS_OF_A_FAILURE) {
    write_file("word/problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"string\"}");
    write_file("word/examples.json", "[{\"input\": [2], \"expected\": \"짝수\"}]");
    const char *right = "char *solution(int n) { return \"짝수\"; }\n";
    write_file("word/right.c", right);
    write_file("study/kim/a.c", textf(CP949_COMMENT "%s", right));
    const Process *process = SHELL(textf("\"$JUDGE\" %s -p word", VIEWS_OF_A_FAILURE[row]));
    assert_contains(process->out, "WA");
    assert_contains(process->out, "CP949");
}

TEST(the_encoding_is_in_the_json_and_beside_a_compile_error) {
    adding_write();
    write_file("kim/a.c", CP949_COMMENT ADDING_BROKEN);
    assert_contains(JUDGE("run", "kim/a.c", "-p", "adding")->out, SAID);
    const json_t *json = parse_json(JUDGE("run", "kim/a.c", "-padding", "--format=json")->out);
    ck_assert_str_eq(json_at(json, "encoding"), "CP949");
    ck_assert_str_eq(json_at(json, "invalid_bytes"), "(missing)");

    json = parse_json(JUDGE("run", "right.c", "-padding", "--format=json")->out);
    ck_assert_str_eq(json_at(json, "encoding"), "(missing)");
}

TEST(replaced_bytes_are_reported) {
    adding_write();
    const Process *process = JUDGE("run", write_file("a.c", "// \xFF\n" ADDING_RIGHT), "-padding");
    assert_status(process, 0);
    assert_contains(process->out, "some of its bytes were invalid and replaced");
}

TEST(stress_has_the_encoding_in_its_json_and_beside_a_compile_error) {
    adding_write();
    write_file("kim/a.c", CP949_COMMENT ADDING_BROKEN);
    assert_contains(JUDGE("stress", "kim/a.c", "-padding")->err, SAID);
    const json_t *json = parse_json(JUDGE("stress", "kim/a.c", "-padding", "--format=json")->out);
    ck_assert_str_eq(json_at(json, "encoding"), "CP949");
    ck_assert_str_eq(json_at(json, "invalid_bytes"), "(missing)");

    write_file("a.c", "// \xFF\n" ADDING_RIGHT);
    json = parse_json(JUDGE("stress", "a.c", "-padding", "--count=5", "--format=json")->out);
    ck_assert_str_eq(json_at(json, "encoding"), "(missing)");
    ck_assert_str_eq(json_at(json, "invalid_bytes"), "true");
}
