/* Finding the people without a layout. Nothing here compiles. */
#include "tests/git/repository.h"
#include "tests/grade/group.h"

#include <stdlib.h>

static const struct {
    const char *paths[8]; /* in the order of the plan */
    const char *people, *said;
} TREES[] = {
    /* Weeks, topics, sites and languages are nobody. */
    {{"programmers/난이도별/level01.모르는_문제/ana.py",
      "programmers/난이도별/level01.모르는_문제/bo.py", "programmers/난이도별/level02.두_배/ana.py",
      "programmers/난이도별/level02.두_배/bo.py"},
     "ana bo ana bo",
     "--layout '**/{person}.*'"},
    {{"java/99001_kim.java", "python/99001_lee.py", "python/99002_kim.py"},
     "kim lee kim",
     "_{person}"},
    {{"꼼수/P99001_kim.py", "꼼수/P99001_lee.py", "잔머리/P99002_kim.py", "잔머리/P99002_lee.py"},
     "kim lee kim lee",
     "_{person}"},
    {{"spring/owls/ana/99001.py", "spring/owls/ana/99002.py", "spring/owls/bo/99001.py",
      "spring/owls/bo/99002.py", "study-2nd/level3/cy/99001.py"},
     "ana ana bo bo cy",
     "{person}/*"},
    /* Several layouts in one tree. */
    {{"cy/99001.py", "di/PGS/99001.py", "hall_of_fame/ana/99001.py", "hall_of_fame/bo/99001.py"},
     "cy di ana bo",
     "--layout 'hall_of_fame/{person}/**' --layout '{person}/**'"},
    {{"Level2/kim_99002.py", "Level2/lee_99002.py", "week1/p99001_c_kim.c", "week1/p99001_c_lee.c"},
     "kim lee kim lee",
     "--layout"},
    /* Names of several words, and titles beside them. */
    {{"w1/99001_kim_jiho.py", "w1/99001_kim_minsu.py", "w2/99002_kim_jiho.py",
      "w2/99002_kim_minsu.py"},
     "kim_jiho kim_minsu kim_jiho kim_minsu",
     "{week}/*_{person}.*"},
    {{"Level1/js515_99001.py", "Level1/js515_99002.py", "Level1/js515_없는_문제_만들기.py",
      "Level1/박서연_99001.py", "Level1/박서연_없는_문제_만들기.py"},
     "js515 js515 js515 박서연 박서연",
     "{person}_*"},
    {{"members/kim/230712/압축 풀기.py", "members/kim/230712/웜홀.py", "members/kim/99001.py",
      "members/lee/99001.py"},
     "kim kim kim lee",
     "*/{person}/**"},
    {{"w1/99001/c-jaeger.py", "w1/99001/hyeon_0203.py", "w1/99002/c-jaeger.py",
      "w1/99002/hyeon_0203.py"},
     "c-jaeger hyeon_0203 c-jaeger hyeon_0203",
     "{week}"},
    {{"제1회/red/ana/Problem1.py", "제1회/red/ana/Problem2.py", "제1회/red/bo/Problem1.py",
      "제1회/red/bo/Problem2.py"},
     "ana ana bo bo",
     "{week}"},
    {{"lv1/cding-cat_99002.py", "lv1/coding-cat_99001.py", "lv1/dev-sol_99001.py",
      "lv1/dev-sol_99002.py"},
     "cding-cat coding-cat dev-sol dev-sol",
     "two people"},
    {{"w1/김민수A/99001.py", "w1/김민수B/99001.py", "w1/이서연/99001.py"},
     "김민수A 김민수B 이서연",
     "{week}"},
    {{"w1/두배김민수.py", "w1/두배이서연.py", "w2/김민수부호반전.py"},
     "김민수 이서연 김민수",
     "{week}"},
    {{"w1/student1234_99001.py", "w1/student_20231234_99001.py", "w2/student1234_99002.py",
      "w2/student_20231234_99002.py"},
     "student1234 student_20231234 student1234 student_20231234",
     "{week}"},
    /* One person, spelt in several ways. */
    {{"두_배/Ana.py", "두_배/ana .py", "두_배/ana-01.py", "두_배/ana.py", "두_배/ana_v2.py",
      "두_배/ana_두배.py", "두_배/bo.py"},
     "ana ana ana ana ana ana bo",
     "\"Ana\" = ana"},
    {{"week1/p99001_python_robin.py", "week1/p99001_python_sam.py", "week1/p99777_python_rboin.py"},
     "robin sam rboin",
     "\"rboin\" and \"robin\" are graded as two people"},
    {{"week1/p99001_python_bo,py", "week1/p99001_python_sam.py"},
     "bo sam",
     "comma before the extension"},
    /* Problems are nobody either, known or not. */
    {{"BOJ-10103.py", "PGS-99001.py", "[백준]공_넣기.py"}, "group group group", "name nobody"},
    {{"2024/99001.py", "C++/99002.cpp", "[백준]공_넣기/main.py"},
     "group group group",
     "name nobody"},
    {{"120583_lv0_숫자_게임/main.py", "120802_lv0_끝말_게임/main.py",
      "120803_lv0_나이_구하기/main.py"},
     "group group group",
     "name nobody"},
    {{"두 배/sol.py", "모르는 문제/sol.py", "부호 반전/sol.py"},
     "group group group",
     "name nobody"},
    /* Where it is unclear, it asks. */
    {{"week1/99001_kim.py", "week1/99001_lee.py", "week2/99002.py", "week2/99002_kim.py"},
     "kim lee null kim",
     "Whose files are these?"},
    {{"red/99001_ana.py", "red/99001_bo.py", "teal/99001_cy.py", "teal/99001_di.py"},
     "red red teal teal",
     "may hold several: red, teal"},
    /* The default stands, in silence. */
    {{"kim/꼼수/99001.py", "kim/잔머리/99002.py", "lee/꼼수/99001.py", "lee/잔머리/99002.py"},
     "kim kim lee lee",
     NULL},
    {{"kim/202303/불 끄기.py", "kim/202303/웜홀.py", "kim/202304/불 켜기.py", "kim/202304/웜홀.py"},
     "kim kim kim kim",
     NULL},
    {{"1조/프로그래머스/1/99001. 두 배/두 배.py", "20231234/프로그래머스/1/99001. 두 배/두 배.py",
      "A/두 배/두 배.py", "JS/프로그래머스/1/99001. 두 배/두 배.py"},
     "1조 20231234 A JS",
     NULL},
    {{"20231234/99001.py", "c/99001.py", "js/99001.py", "team1/99001.py"},
     "20231234 c js team1",
     NULL},
    {{"person999/sol.py", "student2024/sol.py", "student_20231234/sol.py", "user_1234/sol.py",
      "학생12345/sol.py"},
     "person999 student2024 student_20231234 user_1234 학생12345",
     NULL},
    {{"kim/99001_bfs.py", "kim/99001_dfs.py", "kim/week1/99002.py"}, "kim kim kim", NULL},
    /* BaekjoonHub's forms of path are one person, or one for each member's folder. */
    {{"C++/프로그래머스/1/99001. 두 배/두 배.cpp", "Python3/프로그래머스/1/99001. 두 배/두 배.py"},
     "group group",
     NULL},
    {{"solutions/Lv.1/99001. 두 배/두 배.py",
      "solutions/unrated/99777. 문자열 만들기/문자열 만들기.py"},
     "group group",
     NULL},
    {{"2025/04/프로그래머스/Lv.2/두 배/두 배.py", "2026/01/프로그래머스/2/없는 문제/없는 문제.py"},
     "group group",
     NULL},
    {{"프로그래머스/kim/1/99001. 두 배/두 배.py", "프로그래머스/lee/1/99001. 두 배/두 배.py"},
     "kim lee",
     "*/{person}/**"},
};

TEST_EACH(people_are_found_without_a_layout, TREES) {
    group_set_up();
    for (size_t i = 0; TREES[row].paths[i]; i++)
        hand_in(TREES[row].paths[i]);
    const Process *process = DRY_RUN("group");
    ck_assert_str_eq(group_column(process, "files", "person"), TREES[row].people);
    if (TREES[row].said)
        assert_contains(process->err, TREES[row].said);
    else
        ck_assert_str_eq(process->err, "");
}

TEST(a_file_of_nobody_is_not_graded) {
    group_set_up();
    hand_in("week1/99001_kim.c");
    hand_in("week1/99001_lee.c");
    hand_in("week1/99002_kim.c");
    hand_in("week1/99002.c");
    hand_in("scripts/update_readme.py");
    const Process *process = DRY_RUN("group");
    ck_assert_str_eq(group_plan(process),
                     "unrecognised kim:twice lee:twice unclear_person kim:negate ");
    ck_assert_str_eq(json_at(parse_json(process->out), "people"), "[\"kim\", \"lee\"]");
}

/* Nobody shares a problem, so the paths alone fit either reading. */
TEST(the_authors_of_commits_tell_people_from_topics) {
    group_set_up();
    repository_init("group");
    hand_in("apples/70001_fox.py");
    hand_in("pears/70002_fox.py");
    repository_commit("group", "first", 1000);
    hand_in("apples/70003_owl.py");
    hand_in("pears/70004_owl.py");
    repository_commit("group", "second", 2000);
    ck_assert_str_eq(group_column(DRY_RUN("group"), "files", "person"), "fox owl fox owl");
    assert_status(COMMAND("rm", "-rf", "group/.git"), 0);
    ck_assert_str_eq(group_column(DRY_RUN("group"), "files", "person"),
                     "apples apples pears pears");
    write_file("c.json", "{\"roster\": [\"fox\", \"owl\"]}");
    ck_assert_str_eq(group_column(DRY_RUN("group", "--config", "c.json"), "files", "person"),
                     "fox owl fox owl");
}

TEST(a_roster_neither_takes_nor_loses_the_files_of_someone_else) {
    group_set_up();
    write_file("c.json", "{\"roster\": [\"kim\", \"lee\"]}");
    hand_in("kim/99001.py");
    hand_in("leee/59034.sql");
    hand_in("newbie/99001_like_kim.py");
    const Process *process = DRY_RUN("group", "--config", "c.json");
    ck_assert_str_eq(group_column(process, "files", "person"), "kim leee newbie");
    ck_assert_str_eq(group_column(process, "files", "ungraded"), "(missing) 59034 (missing)");
    assert_contains(process->err, "\"leee\" is not on the roster");
}

TEST(an_author_may_be_called_like_a_language) {
    group_set_up();
    repository_init("group");
    hand_in("kim/99001.py");
    hand_in("ruby/99001.py");
    repository_commit("group", "ruby", 1000);
    ck_assert_str_eq(group_plan(DRY_RUN("group")), "kim:twice ruby:twice ");
}

TEST(several_authors_and_no_names_is_a_question) {
    group_set_up();
    repository_init("group");
    hand_in("week1/99001.py");
    repository_commit("group", "kim", 1000);
    hand_in("week2/99002.py");
    repository_commit("group", "lee", 2000);
    const Process *process = DRY_RUN("group");
    ck_assert_str_eq(group_plan(process), "unclear_person unclear_person ");
    assert_contains(process->err, "Whose files are these?");
}

TEST(a_date_in_a_folder_is_no_id) {
    group_set_up();
    write_file("group/230908_모의코테/ana/Q1.c", NEGATE_RIGHT);
    write_file("group/2024_1106/bo/Q1.c", NEGATE_RIGHT);
    write_file("group/250125. 없는 문제/cy/Q1.c", NEGATE_RIGHT);
    ck_assert_str_eq(group_plan(DRY_RUN("group", "--layout", "*/{person}/*")),
                     "bo:negate ana:negate unknown_problem ");
}

#define TAKES_S "def solution(s):\n    return s\n"

TEST(a_numbered_file_goes_by_a_comment_the_readme_or_the_others) {
    write_file("group/1회차/ana/Solution01.py", "# 프로그래머스 괄호 회전하기\n" TAKES_S);
    write_file("group/1회차/bo/Solution01.py", TAKES_S);
    write_file("group/1회차/cy/Solution01.py", "def solution(a, b):\n    return a\n");
    write_file("group/2회차/README.md",
               "https://www.acmicpc.net/problem/1000\n"
               "https://school.programmers.co.kr/learn/courses/30/lessons/12909\n");
    write_file("group/2회차/ana/Solution01.py", TAKES_S);
    write_file("group/2회차/ana/Solution02.py", TAKES_S);
    const Process *process = DRY_RUN("group", "--layout", "*/{person}/*");
    ck_assert_str_eq(
        group_plan(process),
        "ana:rotate-brackets bo:rotate-brackets unrecognised unrecognised ana:valid-parentheses ");
    assert_contains(process->err, "go by their number");
    ck_assert_str_eq(group_plan(DRY_RUN("group", "--layout", "*/{person}/*", "--person", "bo")),
                     "bo:rotate-brackets ");
}

static const char *random_name(unsigned *seed) {
    static const char *const PIECES[] = {
        "kim",
        "lee",
        "김민수",
        "week",
        "3",
        "주차",
        "99001",
        "12345",
        "두 배",
        ".",
        "_",
        "-",
        " ",
        "lv",
        "[",
        "]",
        "{",
        "*",
        "'",
        "\xff",
        "\u2005",
        "py",
        "BOJ",
        "a",
        "😀",
        "(2)",
        "abcdefghijklmnopqrstuvwxyz가나다라마바사아자차카타파하가나다라마바사아자차카타파하"};
    const char *name = "";
    for (int pieces = 1 + rand_r(seed) % 3; pieces > 0; pieces--)
        name = textf("%s%s", name, PIECES[(size_t)rand_r(seed) % COUNT_OF(PIECES)]);
    return name[0] == '.' ? "x" : name;
}

static const unsigned SEEDS[] = {1, 2, 3, 4};

TEST_EACH(any_paths_give_a_plan_and_layouts_that_can_be_given_back, SEEDS) {
    group_set_up();
    unsigned seed = SEEDS[row];
    for (int file = 0; file < 150; file++) {
        const char *path = textf("%s%s.py", random_name(&seed), random_name(&seed));
        for (int depth = rand_r(&seed) % 4; depth > 0; depth--)
            path = textf("%s/%s", random_name(&seed), path);
        hand_in(textf("week%d/%s", file % 3, path));
    }
    const Process *process = DRY_RUN("group");
    assert_status(process, 0);
    const json_t *plan = parse_json(process->out);
    ck_assert_uint_gt(json_array_size(json_object_get(plan, "files")), 100);
    write_file("c.json", textf("{\"layouts\": %s}", json_at(plan, "layouts")));
    assert_status(DRY_RUN("group", "--config", "c.json"), 0);
}
