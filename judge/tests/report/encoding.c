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
