/* Working out person and problem. Nothing here compiles. */
#include "tests/grade/group.h"
#include "workflow/grade/layout.h"

#include <stdlib.h>

#define KIM_IN_NFD "\xe1\x84\x80\xe1\x85\xb5\xe1\x86\xb7"
#define KIM_IN_CP949 "\xb1\xe8"

static const struct {
    const char *pattern, *path, *person, *problem; /* no person: no match */
} MATCHES[] = {
    {"{person}.*", "kim.min.su.py", "kim.min.su", ""},
    {"{person}.*", "a/kim.py", NULL, NULL},
    {"**/{person}/*", "kim/a.c", "kim", ""},
    {"**/{person}/*", "x/y/kim/a.c", "kim", ""},
    {"{person}/**", "kim/x/y/a.c", "kim", ""},
    {"./w?/{person}.c", "w주/kim.c", "kim", ""},
    {"p{problem}_*_{person}.*", "P12_java_kim_minsu.java", "kim_minsu", "12"},
    {"{person}_{problem}.*", "kim_12_2.java", "kim", "12_2"},
    {"{person}/[PGS]{problem}.*", "kim/[PGS]a.cpp", "kim", "a"},
    {"{person}/[PGS]{problem}.*", "kim/Pa.cpp", NULL, NULL},
    {"{person}_{problem}.*", "_12.c", NULL, NULL},
    {"*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b{person}",
     "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", NULL, NULL},
};

TEST_EACH(a_layout_captures_names, MATCHES) {
    LayoutMatch match;
    bool matched = layout_match(MATCHES[row].pattern, MATCHES[row].path, &match);
    ck_assert_int_eq(matched, MATCHES[row].person != NULL);
    if (!matched)
        return;
    AUTO_FREE char *person = layout_text(MATCHES[row].path, match.person);
    AUTO_FREE char *problem = layout_text(MATCHES[row].path, match.problem);
    ck_assert_str_eq(person, MATCHES[row].person);
    ck_assert_str_eq(problem, MATCHES[row].problem);
}

static const struct {
    const char *layout, *paths[3], *plan;
    bool inferred; /* the default layout is wrong here */
} REAL_LAYOUTS[] = {
    {"programmers/*/{problem}/{person}.*",
     {"programmers/dfs/level03.두 배/김민수.py", "programmers/dfs/level03.두 배/이서연.py",
      "programmers/math/level01.부호반전/김민수.py"},
     "김민수:twice 이서연:twice 김민수:negate ",
     true},
    {"week*/p{problem}_*_{person}.*",
     {"week5/p99001_java_kim.java", "week5/p99001_python_lee.py", "week6/p99002_java_kim.java"},
     "kim:twice lee:twice kim:negate ",
     true},
    {"*/P{problem}_{person}.*",
     {"DFS/P99001_kim.py", "DFS/P99001_lee.py", "Greedy/P99002_kim.py"},
     "kim:twice lee:twice kim:negate ",
     true},
    {"Programmers/*/{person}_{problem}.*",
     {"Programmers/Level3/kim_99001.java", "Programmers/Level3/kim_99001_2.java",
      "Programmers/Level3/lee_부호반전_2.java"},
     "kim:twice kim:twice lee:negate ",
     true},
    {"**/{person}/*",
     {"1회차/A팀/kim/Solution01.java", "1회차/A팀/lee/Solution01.java",
      "2회차/B팀/kim/Solution01.java"},
     "kim:twice lee:twice kim:twice ",
     true},
    {"{person}/**",
     {"kim/5월/1주/[PGS]두 배.cpp", "lee/[PGS]두배.cpp", "lee/x/[PGS]부호_반전.cpp"},
     "kim:twice lee:twice lee:negate ",
     false},
    {"hall_of_fame/{person}/**",
     {"hall_of_fame/kim/a/99001.py", "hall_of_fame/kim/두배.py", "hall_of_fame/lee/b/c/negate.py"},
     "kim:twice kim:twice lee:negate ",
     true},
};

/* The files of the fifth layout name no problem, so it needs an assignment. */
static const char *plan_with(int row, const char *layout) {
    if (strstr(REAL_LAYOUTS[row].paths[0], "Solution01") != NULL)
        return group_plan(DRY_RUN("group", "--layout", layout, "-p", "twice"));
    return group_plan(DRY_RUN("group", "--layout", layout));
}

TEST_EACH(real_layouts_work_given_or_inferred, REAL_LAYOUTS) {
    group_set_up();
    for (size_t i = 0; i < COUNT_OF(REAL_LAYOUTS[row].paths); i++)
        hand_in(REAL_LAYOUTS[row].paths[i]);
    ck_assert_str_eq(plan_with(row, REAL_LAYOUTS[row].layout), REAL_LAYOUTS[row].plan);

    bool needs_problem = strstr(REAL_LAYOUTS[row].paths[0], "Solution01") != NULL;
    const Process *plain = needs_problem ? DRY_RUN("group", "-p", "twice") : DRY_RUN("group");
    ck_assert_str_eq(group_plan(plain), REAL_LAYOUTS[row].plan);
    if (!REAL_LAYOUTS[row].inferred) {
        ck_assert_str_eq(plain->err, "");
        return;
    }
    const char *inferred = json_at(parse_json(plain->out), "layouts.0");
    assert_contains(plain->err, textf("--layout '%s'", inferred));
    ck_assert_str_eq(plan_with(row, inferred), REAL_LAYOUTS[row].plan);
}

TEST(the_folder_of_one_person_is_graded_as_theirs_with_a_warning) {
    group_set_up();
    write_file("kim/week1/twice.c", TWICE_RIGHT);
    write_file("kim/week2/negate.c", NEGATE_RIGHT);
    const Process *plan = DRY_RUN("kim");
    ck_assert_str_eq(group_plan(plan), "kim:twice kim:negate ");
    assert_contains(plan->err, "give the folder above it");
    assert_lacks(plan->err, "{person}");
}

TEST(people_are_folders_or_loose_files) {
    group_set_up();
    const char *paths[] = {"20231234_박지훈.c", "99001_han.c", "kim (2).c",      "kim.c",
                           "kim_2.py",          "lee/a.c",     "oh_99002.c",     "student_1.c",
                           "student_2.c",       "이서연.py",   "최유진/최유진.c"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        hand_in(paths[i]);
    ck_assert_str_eq(group_plan(DRY_RUN("group", "-p", "twice")),
                     "20231234_박지훈:twice han:twice kim:twice kim:twice kim:twice lee:twice "
                     "not_assigned student_1:twice student_2:twice 이서연:twice 최유진:twice ");
}

TEST(one_name_in_three_encodings_is_one_person) {
    group_set_up();
    hand_in("김/99001.c");
    hand_in(KIM_IN_NFD "/\xe1\x84\x83\xe1\x85\xae \xe1\x84\x87\xe1\x85\xa2.c");
    hand_in(KIM_IN_CP949 "/negate.c");
    ck_assert_str_eq(group_plan(DRY_RUN("group")), "김:twice 김:negate 김:twice ");
    assert_contains(JUDGE("grade", "group", "--dry-run")->out, "People: 1.");
}

TEST(a_lone_repository_is_one_person) {
    group_set_up();
    hand_in("kim/프로그래머스/1/99001. 두 배/두 배.c");
    hand_in("kim/백준/Bronze/1000. A＋B/A＋B.c");
    hand_in("lee/프로그래머스/lv1/99002. 부호 반전/부호 반전.c");
    ck_assert_str_eq(group_plan(DRY_RUN("group/kim/")), "other_site kim:twice ");
    const char *both = "other_site kim:twice lee:negate ";
    ck_assert_str_eq(group_plan(DRY_RUN("group/kim", "group/lee")), both);
    ck_assert_str_eq(group_plan(DRY_RUN("group")), both);
    ck_assert_str_eq(group_plan(DRY_RUN("group", "group/kim", "./group")), both);
}

TEST(a_file_that_names_no_problem_needs_a_single_assignment) {
    group_set_up();
    hand_in("kim/answer.c");
    hand_in("kim/더 매운 맛.c");
    write_file("group/lee/answer.c", NEGATE_RIGHT);
    ck_assert_str_eq(group_plan(DRY_RUN("group", "-p", "두 배")),
                     "kim:twice not_assigned not_assigned ");
    ck_assert_str_eq(group_plan(DRY_RUN("group", "-p", "twice", "-p", "99002")),
                     "unrecognised not_assigned lee:negate ");
    ck_assert_str_eq(group_plan(DRY_RUN("group")), "unrecognised unknown_problem lee:negate ");
}

TEST(the_path_that_is_given_can_name_the_problem) {
    group_set_up();
    hand_in("99002/kim.c");
    ck_assert_str_eq(group_plan(DRY_RUN("group/99002")), "kim:negate ");
    ck_assert_str_eq(group_plan(DRY_RUN("group/99002/kim.c")), "kim:negate ");
    ck_assert_str_eq(group_plan(DRY_RUN("group")), "kim:negate ");
}

TEST(other_sites_are_skipped_even_with_a_single_assignment) {
    group_set_up();
    write_file("group/kim/Main.java", "class Main { void f() { new Scanner(System.in); } }");
    write_file("group/kim/a.py", "def solution():\n    print(input())\nsolution()\n");
    write_file("group/kim/two_sum.py", "class Solution:\n    def twoSum(self, a): pass\n");
    write_file("group/kim/b.cs", "class B { static void Main() { Console.ReadLine(); } }");
    write_file("group/kim/c.go", "func main() { fmt.Scan(&n) }");
    hand_in("kim/BOJ/1000.c");
    ck_assert_str_eq(group_plan(DRY_RUN("group", "-p", "twice")),
                     "other_site other_site other_site other_site other_site other_site ");
}

TEST(the_dry_run_shows_path_person_problem_language_and_why) {
    group_set_up();
    hand_in("kim/99001.py");
    hand_in("kim/\033[31m.txt");
    hand_in("lee/99001.c");
    const Process *process = JUDGE("grade", "group", "--dry-run", "--lang", "python");
    assert_contains(process->out, "kim     twice    python    the id 99001");
    assert_contains(process->out, "Skipped 1, not in the language of --lang: group/lee/99001.c");
    assert_lacks(process->out, "\033");
}

TEST(a_config_gives_layouts_assignment_roster_and_aliases) {
    group_set_up();
    hand_in("w1/KIM.c");
    hand_in("w1/leee.c");
    hand_in("w1/minsu_2.c");
    hand_in("stray.c");
    write_file("organiser/group.json",
               "\xef\xbb\xbf{\"layouts\": [\"w*/{person}.*\"],\r\n"
               " \"assignment\": [\"../problems/twice\"], \"roster\": [\"김민수\", \"lee\"],\r\n"
               " \"aliases\": {\"김민수\": [\"kim\", \"minsu\"]}}");
    const Process *process = DRY_RUN("group", "--config", "organiser/group.json");
    ck_assert_str_eq(group_plan(process), "no_layout 김민수:twice leee:twice 김민수:twice ");
    assert_contains(process->err, "\"leee\" is not on the roster. If that is \"lee\"");
    process = DRY_RUN("group", "--config", "organiser/group.json", "-p", "negate", "--layout",
                      "{person}.c");
    ck_assert_str_eq(group_plan(process), "stray:negate no_layout no_layout no_layout ");
}

static const struct {
    const char *config, *message;
} BAD_CONFIGS[] = {
    {"{\"roster\": [", "c.json:1"},
    {"[]", "expected an object"},
    {"{\"layout\": []}", "layouts"},
    {"{\"format\": 2}", "\"format\": 1"},
    {"{\"layouts\": [\"*/*.c\"]}", "needs {person}"},
    {"{\"layouts\": [\"{name}.c\"]}", "only {person}, {problem} and {week}"},
    {"{\"layouts\": [\"{week}/{week}/{person}\"]}", "at most once"},
    {"{\"assignment\": [\"./thrice\"]}", "thrice"},
    {"{\"assignment\": [\"42842, 43165\"]}", "several problems"},
    {"{\"timezone\": \"KST\"}", "is no time zone"},
    {"{\"timezone\": \"../../../etc/passwd\"}", "is no time zone"},
    {"{\"weeks\": {\"week1\": []}}", "must be an array"},
    {"{\"weeks\": [{\"problems\": []}]}", "\"weeks\"[0]: a week needs a \"name\""},
    {"{\"weeks\": [{\"name\": \"a\", \"deadline\": 1}]}", "deadline"},
    {"{\"weeks\": [{\"name\": \"a\", \"due\": \"2026-02-30\"}]}", "no date"},
    {"{\"weeks\": [{\"name\": \"Week 1\"}, {\"name\": \"week1\"}]}", "two weeks"},
    {"{\"roster\": [\"a\", null]}", "\"roster\"[1]"},
    {"{\"roster\": [\"a\", \"a\"]}", "twice"},
    {"{\"roster\": [\"a\"], \"aliases\": {\"b\": [\"a\"]}}", "not on the roster"},
    {"{\"aliases\": {\"a\": [\"x\"], \"b\": [\"x\"]}}", "both"},
};

TEST_EACH(a_bad_config_is_refused, BAD_CONFIGS) {
    hand_in("kim.c");
    const Process *process =
        DRY_RUN("group", "--config", write_file("c.json", BAD_CONFIGS[row].config));
    assert_status(process, 2);
    assert_contains(process->err, BAD_CONFIGS[row].message);
}

static const struct {
    const char *paths[4], *arguments, *plan;
} NAMESAKES[] = {
    {{"kim/sol.py", "lee/sol.py"}, "group/*", "kim:twice lee:twice "},
    {{"kim/sol.py", "lee/sol.c"}, "group/*/sol.*", "kim:twice lee:twice "},
    {{"1/sol.py", "11/sol.py"}, "group/*", "1:twice 11:twice "},
    {{"kim/src/sol.py", "lim/src/sol.py"}, "group/*/src", "kim:twice lim:twice "},
    {{"kim/negate.c", "kim/twice.c", "lee/negate.c", "lee/twice.c"},
     "group/* -p negate",
     "kim:negate kim:twice lee:negate lee:twice "},
    {{"all/kim.c", "all/kim.py"}, "group/all/*", "kim:twice kim:twice "},
    {{"week1/kim.c", "week1/lee.c", "week2/kim.c", "week2/lee.c"},
     "group/*",
     "kim:twice lee:twice kim:twice lee:twice "},
    {{"a/kim.c", "b/kim.c"}, "group/* --layout '{person}.*'", "kim:twice kim:twice "},
};

TEST_EACH(namesakes_under_different_paths_are_told_apart, NAMESAKES) {
    group_set_up();
    for (size_t i = 0; i < COUNT_OF(NAMESAKES[row].paths) && NAMESAKES[row].paths[i]; i++)
        hand_in(NAMESAKES[row].paths[i]);
    const char *line =
        textf("\"$JUDGE\" grade --dry-run --format json -p twice %s", NAMESAKES[row].arguments);
    ck_assert_str_eq(group_plan(SHELL(line)), NAMESAKES[row].plan);
}
