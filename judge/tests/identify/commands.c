/* Detection as `run`, `show` and `grade` report it. */
#include "tests/harness/harness.h"

#define LINK(id) "# https://school.programmers.co.kr/learn/courses/30/lessons/" id "\n"
#define MAPS "def solution(maps):\n    return 0\n"
#define PROGRAM "def solution(n):\n    return n\nprint(solution(int(input())))\n"
#define SUM "def solution(a, b):\n    return a + b\n"
#define EXAMPLES "\n### 입출력 예\n\n| a | b | result |\n|---|---|---|\n| 1 | 2 | 3 |\n"

static const char *preview(void) {
    return JUDGE("grade", "group", "--dry-run", "--layout", "{person}/**")->out;
}

/* `run` loads only the problems that the clues name, and here only the parameters name it. */
TEST(run_says_that_it_ignores_a_stale_link) {
    write_file("a.py", LINK("43162") "def solution(numbers, target):\n    return 0\n");
    const Process *run = JUDGE("run", "a.py", "--examples");
    assert_contains(run->err, "Problem: target-number");
    assert_contains(run->err, "link to lessons/43162 disagrees");
}

TEST(an_assignment_does_not_settle_a_conflict) {
    write_file("group/ana/p43163.py", LINK("43162") "def solution(x):\n    return 0\n");
    const Process *run =
        JUDGE("grade", "group", "--dry-run", "--layout", "{person}/**", "-p", "network");
    assert_contains(run->out, "its path names word-ladder but its link names network");
}

static const struct {
    const char *path, *source, *reason;
} STRANGERS[] = {
    {"group/BOJ/1844.maze/ana.py", PROGRAM, "the path names Baekjoon"},
    {"group/bo/B1844_bo.py", PROGRAM, "the path names Baekjoon"},
    {"group/codility/Count/ana.py", MAPS, "the path names Codility"},
    {"group/bo/island.py", MAPS "    maps[0].count('X')\n", "its name suggests another problem"},
};

TEST_EACH(a_file_for_something_else_is_left_out_even_with_one_assignment, STRANGERS) {
    write_file(STRANGERS[row].path, STRANGERS[row].source);
    assert_contains(preview(), STRANGERS[row].reason);
    const Process *run =
        JUDGE("grade", "group", "--dry-run", "--layout", "{person}/**", "-p", "game-map");
    assert_contains(run->out, STRANGERS[row].reason);
}

static const char *const OTHER_READMES[] = {
    "# notes\n",
    "# 공지\n입출력 예제를 꼭 돌려 보세요.\n",
    "# 다른 문제\n" LINK("99999") EXAMPLES,
};

TEST_EACH(only_the_statement_of_the_missing_problem_supplies_cases, OTHER_READMES) {
    write_file("group/ana/p12912.py", SUM);
    write_file("group/ana/README.md", OTHER_READMES[row]);
    assert_contains(preview(), "it names problem 12912, which the judge does not have");
    write_file("group/ana/README.md", "# 합\n" LINK("12912") EXAMPLES);
    assert_contains(preview(), "the examples of the README");
}

static void write_problem(const char *name, const char *title) {
    write_file(textf("cases/%s/problem.json", name),
               textf("{\"title\": \"%s\", \"parameters\": [], \"returns\": \"int\"}", title));
    write_file(textf("cases/%s/examples.json", name),
               "{\"cases\": [{\"input\": {}, \"expected\": 0}]}");
}

TEST(a_title_is_found_with_or_without_its_tag) {
    write_problem("track", "[카카오 인턴] 경주로 건설");
    write_problem("lock", "자물쇠와 열쇠");
    assert_contains(JUDGE("show", "경주로 건설")->out, "[카카오 인턴] 경주로 건설");
    assert_contains(JUDGE("show", "[2020 공채] 자물쇠와 열쇠")->out, "자물쇠와 열쇠");
    write_file("경주로_건설.py", "def solution():\n    return 0\n");
    assert_contains(JUDGE("run", "경주로_건설.py")->err, "Problem: track");
}

TEST(an_exact_title_comes_before_one_with_a_tag) {
    write_problem("first", "[1차] 셔틀버스");
    write_problem("plain", "셔틀버스");
    assert_lacks(JUDGE("show", "셔틀버스")->out, "[1차]");
    assert_contains(JUDGE("show", "[1차] 셔틀버스")->out, "[1차]");
}
