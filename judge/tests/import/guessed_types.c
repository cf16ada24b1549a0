/* A solution is not blamed for a type that was only guessed, nor excused where there is no doubt.
 */
#include "tests/harness/harness.h"

#define FOLDER "repo/kim/프로그래머스/1/900030. 추측/"
#define DIGITS "<tr><td>12<td>121<tr><td>3<td>31"
#define MARK "types were inferred"

static void write_readme(const char *words, const char *rows) {
    write_file(FOLDER "README.md",
               textf("# [level 1] 추측 - 900030\n\n### 문제 설명\n\n<p>%s</p><h5>입출력 예</h5>"
                     "<table><tr><th>n<th>result%s</table>",
                     words, rows));
}

static const struct {
    const char *words, *rows, *answer; /* a Python expression */
    const char *failure;               /* NULL for AC */
} ANSWERS[] = {
    {"", DIGITS, "f'{n}1'", NULL},
    {"", DIGITS, "n * 10 + 1", NULL},
    {"", DIGITS, "f'{n}2'", "returned   122"},
    {"", DIGITS, "f'{n}1.0'", MARK},
    {"", DIGITS, "f'0{n}1'", MARK},
    {"", DIGITS, "n + '1'", MARK},
    {"만든 정수를 return 하세요.", DIGITS, "f'{n}1'", MARK},
    {"", "<tr><td>\"a\"<td>1", "'1'", MARK},
    {"", "<tr><td>1<td>[1, 10]", "['1', '10']", NULL},
    {"", "<tr><td>1<td>true", "'true'", NULL},
    {"", "<tr><td>1<td>3", "3.0000000001", NULL},
    {"개수를 return 하세요.", "<tr><td>1<td>3", "3.0000000001", MARK},
};

TEST_EACH(an_untyped_answer_is_read_as_the_examples_allow, ANSWERS) {
    write_readme(ANSWERS[row].words, ANSWERS[row].rows);
    write_file(FOLDER "a.py", textf("def solution(n): return %s", ANSWERS[row].answer));
    for (int imported = 0; imported < 2; imported++) {
        Process *run = JUDGE("run", FOLDER "a.py");
        assert_status(run, ANSWERS[row].failure != NULL);
        assert_contains(run->out, ANSWERS[row].failure ? ANSWERS[row].failure : "");
        assert_status(JUDGE("import", "repo"), 0);
    }
}

static const struct {
    const char *language, *file, *source;
} TAKING_STRINGS[] = {
    {"c", "a.c",
     "#include <stdio.h>\nchar* solution(const char* n) {"
     " static char s[9]; sprintf(s, \"%s1\", n); return s; }"},
    {"cpp", "a.cpp", "#include <string>\nstd::string solution(std::string n) { return n + '1'; }"},
    {"java", "a.java", "class Solution { String solution(String n) { return n + 1; } }"},
    {"kotlin", "a.kt", "class Solution { fun solution(n: String): String = n + 1 }"},
    {"swift", "a.swift", "func solution(_ n: String) -> String { return n + \"1\" }"},
    {"javascript", "a.js", "function solution(n) { return n + '1'; }"},
    {"csharp", "a.cs", "class Solution { string solution(string n) => n + 1; }"},
    {"go", "a.go", "func solution(n string) string { return n + \"1\" }"},
};

TEST_EACH(a_solution_may_take_and_return_guessed_numbers_as_strings, TAKING_STRINGS) {
    need_language(TAKING_STRINGS[row].language);
    write_readme("", DIGITS);
    assert_contains(JUDGE("import", "repo")->out, "(int n) -> int");
    write_file(TAKING_STRINGS[row].file, TAKING_STRINGS[row].source);
    assert_status(JUDGE("run", TAKING_STRINGS[row].file, "-p", "900030"), 0);
}

TEST(every_command_accepts_the_other_reading) {
    write_readme("", DIGITS);
    assert_status(JUDGE("import", "repo"), 0);
    assert_contains(JUDGE("list", "900030", "--format", "json")->out, "\"types_inferred\": true");
    write_file(FOLDER "a.c", TAKING_STRINGS[0].source);
    write_file(FOLDER "b.py", "def solution(n): return f'{n}1'");
    assert_status(JUDGE("grade", "repo"), 0);
    assert_status(JUDGE("compare", FOLDER "a.c", FOLDER "b.py"), 0);
    write_file("c.c", "double solution(double n) { return n / 2; }");
    write_file("d.py", "def solution(n): return str(n)");
    write_file("e.c", "const char* solution(const char* n) { return n; }");
    assert_status(JUDGE("run", "c.c", "-p", "900030", "--input", "4", "--expect", "2"), 0);
    assert_status(JUDGE("stress", "e.c", "-p", "900030", "--against", "d.py", "--count", "5"), 0);
}

TEST(a_pass_in_the_other_reading_is_marked) {
    write_readme("", DIGITS);
    write_file(FOLDER "a.py", "def solution(n): return n * 10 + 1");
    assert_lacks(JUDGE("run", FOLDER "a.py")->out, "other types");
    write_file(FOLDER "a.py", "def solution(n): return f'{n}1'");
    assert_contains(JUDGE("run", FOLDER "a.py")->out, "a.py uses other types");
    for (int kept = 0; kept < 2; kept++)
        assert_contains(JUDGE("grade", "repo")->out, "a.py uses other types");
    assert_status(JUDGE("import", "repo"), 0);
    write_file(FOLDER "b.c", "int solution(double n) { return n * 10 + 1; }");
    const json_t *result =
        parse_json(JUDGE("run", textf("%sb.c", FOLDER), "--format", "json")->out);
    ck_assert_str_eq(json_at(result, "types_differ"), "true");
}

TEST(a_mismatch_says_that_the_types_were_guessed_only_if_they_were) {
    write_readme("정수 n이 주어집니다.", DIGITS);
    assert_status(JUDGE("import", "repo"), 0);
    write_file("a.c", "int solution(int n, int m) { return n; }");
    write_file("a.py", "def solution(n, m): return n");
    write_file("b.py", "def solution(n): return f'{n}1'");
    assert_contains(JUDGE("run", "a.c", "-p", "900030")->out, MARK);
    assert_contains(JUDGE("run", "a.py", "-p", "900030")->out, MARK);
    assert_status(JUDGE("import", "repo", "--signature", "(int n) -> int"), 0);
    assert_lacks(JUDGE("run", "a.c", "-p", "900030")->out, MARK);
    assert_status(JUDGE("run", "b.py", "-p", "900030"), 1);
}
