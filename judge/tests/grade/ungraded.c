/* Hand-ins that the judge has no cases for. */
#include "tests/grade/group.h"
#include "workflow/grade/problem_label.h"

static const struct {
    const char *path, *label;
} LABELS[] = {
    {"week1/p12912_python_.py", "- 12912 -"},
    {"프로그래머스/1/12912.\u2005두\u2005정수\u2005사이의\u2005합/두 정수 사이의 합.py",
     "- 12912 두 정수 사이의 합"},
    {"programmers/dfs/level01.자릿수_더하기/.py", "- - 자릿수 더하기"},
    {"5월/[PGS]문자열 압축_2.cpp", "- - 문자열 압축"},
    {"Level1/_3진법_뒤집기.java", "- - 3진법 뒤집기"},
    {"BOJ/1844.maze/.py", "Baekjoon 1844 maze"},
    {"week3/boj_2018_.py", "Baekjoon 2018 -"},
    {"leetcode/258_add_digits.py", "LeetCode 258 add digits"},
    {"1회차/A팀//Solution01.java", "- - -"},
};

TEST_EACH(a_path_gives_an_unknown_problem_its_id_or_title, LABELS) {
    AUTO_PROBLEM_LABEL label = problem_label_of_path(LABELS[row].path);
    ck_assert_str_eq(textf("%s %s %s", label.site ? label.site : "-", label.id ? label.id : "-",
                           label.title ? label.title : "-"),
                     LABELS[row].label);
}

static void set_up_mixed(void) {
    group_set_up();
    write_file("group/kim/99001.c", TWICE_RIGHT);
    write_file("group/kim/99777. 새 문제/새 문제.c", TWICE_RIGHT);
    write_file("group/kim/BOJ/1000.c", TWICE_RIGHT);
    write_file("group/lee/59034.sql", "SELECT 1");
    write_file("group/lee/99001.rb", "def solution(n) n end");
    write_file("group/lee/새문제.c", "int solution(int x) { return x; }");
}

TEST(what_cannot_be_judged_is_handed_in_and_never_not_submitted) {
    set_up_mixed();
    const Process *process = GRADE("group");
    assert_status(process, 0);
    ck_assert_str_eq(group_column(process, "ungraded", "user"), "kim kim lee lee lee");
    ck_assert_str_eq(group_column(process, "ungraded", "problem"), "99777 1000 59034 twice 99777");
    ck_assert_str_eq(group_column(process, "ungraded", "reason"),
                     "unknown_problem other_site sql unjudged_language unknown_problem");
    const json_t *json = parse_json(process->out);
    ck_assert_str_eq(json_at(json, "ungraded.2.solution"), "group/lee/59034.sql");
    ck_assert_str_eq(json_at(json, "not_submitted"), "{}");
    ck_assert_str_eq(json_at(json, "problems"), "[\"twice\"]");
    ck_assert_uint_eq(json_array_size(json_object_get(json, "skipped")), 5);
    const char *csv = JUDGE("grade", "group", "--format", "csv")->out;
    assert_contains(csv, "kim,100.0,AC,,handed in,,,1,100.0,Baekjoon 1000\r\n");
    assert_contains(csv, "lee,,handed in,,handed in,,handed in,0,0.0,\r\n");
    assert_contains(JUDGE("grade", "group", "--format", "junit")->out, "handed in, not judged");
}

TEST(an_unknown_problem_in_the_assignment_stops_nothing) {
    set_up_mixed();
    write_file("group/oh/answer.c", "int solution(int x) { return x; }");
    const Process *process =
        GRADE("group", "-p", "twice", "-p", "99777", "-p", "BOJ 1000", "-p", "twise");
    assert_status(process, 2); /* for the misspelling alone */
    ck_assert_str_eq(group_verdicts(process), "kim:twice:AC ");
    ck_assert_str_eq(json_at(parse_json(process->out), "not_submitted"),
                     "{\"kim\": [\"twise\"], \"lee\": [\"Baekjoon 1000\", \"twise\"], "
                     "\"oh\": [\"twice\", \"99777\", \"Baekjoon 1000\", \"twise\"]}");
    assert_contains(process->err, "did you mean \"twice\"");
    process =
        GRADE("group", "-p", "https://school.programmers.co.kr/learn/courses/30/lessons/99777");
    assert_status(process, 0);
    ck_assert_str_eq(json_at(parse_json(process->out), "not_submitted"), "{\"oh\": [\"99777\"]}");
}

TEST(a_program_that_reads_input_is_handed_in_for_the_assigned_id_of_another_site) {
    static const char *const PATHS[] = {"ana/B1260.py", "bo/1260.py", "cy/BOJ_1260_260305.py"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++)
        write_file(textf("group/%s", PATHS[i]), "print(input())\n");
    ck_assert_str_eq(json_at(parse_json(GRADE("group", "-p", "백준 1260")->out), "not_submitted"),
                     "{}");
}
