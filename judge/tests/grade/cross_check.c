/* grade --cross-check: who votes, and what each dissenter gets. */
#include "tests/grade/cross_group.h"

#include <stdlib.h>

#define CROSS(...) GRADE("--cross-check", "--count", "60", __VA_ARGS__)

TEST(each_dissenter_gets_its_own_shrunk_input_and_keeps_its_verdict) {
    need_language("python");
    need_language("javascript");
    cross_set_up("");
    write_file("group/ahn/largest.c", LARGEST_C);
    write_file("group/bae/largest.py", LARGEST_PYTHON);
    write_file("group/cho/largest.js", "const solution = a => Math.max(...a);\n");
    write_file("group/do/largest.c", LARGEST_FROM_ZERO);
    write_file("group/eun/largest.py", "def solution(a):\n    return max(a[0], a[1], *a)\n");
    const Process *process = CROSS("group", "--strict", "-j", "1");
    assert_status(process, 0);
    ck_assert_str_eq(group_verdicts(process), group_verdicts(GRADE("group")));
    ck_assert_str_eq(cross_dissenters(process), "do:WA eun:RE ");
    const json_t *json = parse_json(process->out);
    ck_assert_str_eq(json_at(json, "results.3.counterexample.input"), "{\"a\": [-1]}");
    ck_assert_str_eq(json_at(json, "results.3.counterexample.expected"), "-1");
    ck_assert_str_eq(json_at(json, "results.3.counterexample.actual"), "0");
    ck_assert_str_eq(json_at(json, "results.3.counterexample.agreed"),
                     "[\"ahn\", \"bae\", \"cho\"]");
    ck_assert_str_eq(json_at(json, "results.3.counterexample.others"), "[\"eun\"]");
    ck_assert_str_eq(json_at(json, "results.3.counterexample.maybe_illegal"), "false");
    ck_assert_str_eq(json_at(json, "results.4.counterexample.input"), "{\"a\": [0]}");
    assert_contains(json_at(json, "results.4.counterexample.message"), "IndexError");
    ck_assert_str_eq(json_at(json, "cross_check.0.tried"), "60");
    ck_assert_str_eq(json_at(json, "cross_check.0.disagreements"), "2");
}

/* The second run resumes the first one's results, so even the times have to agree. Other tests
 * grade the same files, and must not put their results in between. */
TEST(two_of_three_are_a_majority_at_any_number_of_jobs_and_when_resumed) {
    group_use_own_cache();
    cross_set_up_three("");
    const Process *first = CROSS("group", "-j", "1"), *second = CROSS("group", "-j", "4");
    ck_assert_str_eq(cross_dissenters(first), "cho:WA ");
    assert_contains(second->err, "Kept 3 of 3");
    ck_assert_str_eq(first->out, second->out);
    const Process *plain = GRADE("group");
    assert_lacks(plain->out, "counterexample");
    assert_lacks(plain->out, "cross_check");
}

TEST(copies_and_second_files_are_checked_and_do_not_vote) {
    cross_set_up_three("");
    write_file("group/cho/largest_2.c", "/* again */\n" LARGEST_FROM_ZERO);
    write_file("group/do/largest.c", "\n" LARGEST_FROM_ZERO "  \n");
    const Process *process = CROSS("group");
    ck_assert_str_eq(cross_dissenters(process), "cho:WA cho:WA do:WA ");
    const json_t *json = parse_json(process->out);
    ck_assert_str_eq(json_at(json, "cross_check.0.files.3.role"), "second_file");
    ck_assert_str_eq(json_at(json, "cross_check.0.files.4.role"), "copy");
    ck_assert_str_eq(json_at(json, "results.4.counterexample.agreed"), "[\"ahn\", \"bae\"]");
}

TEST(a_tie_blames_nobody_and_shows_who_said_what) {
    cross_set_up_three("");
    write_file("group/do/largest.c", "/* my own */\n" LARGEST_FROM_ZERO);
    const Process *process = CROSS("group");
    ck_assert_str_eq(cross_dissenters(process), "");
    const json_t *json = parse_json(process->out);
    ck_assert_str_eq(json_at(json, "cross_check.0.split.answers.0.people"), "[\"ahn\", \"bae\"]");
    ck_assert_str_eq(json_at(json, "cross_check.0.split.answers.1"),
                     "{\"answer\": 0, \"people\": [\"cho\", \"do\"]}");
    assert_contains(JUDGE("grade", "group", "--cross-check", "--count", "60")->out, "  cho, do: 0");
}

TEST(an_input_on_which_most_crash_blames_nobody) {
    cross_set_up("");
    write_file("group/ahn/largest.c", LARGEST_C);
    write_file("group/bae/largest.c", LARGEST_UNLESS("a_len == 1", "abort()"));
    write_file("group/cho/largest.c", LARGEST_UNLESS("a_len < 2", "abort()"));
    const Process *process = CROSS("group");
    ck_assert_str_eq(cross_dissenters(process), "");
    const json_t *json = parse_json(process->out);
    ck_assert_str_ne(json_at(json, "cross_check.0.undecided"), "0");
    ck_assert_str_eq(json_at(json, "cross_check.0.split"), "null");
}

TEST(nobody_is_blamed_where_nearly_all_inputs_seem_illegal) {
    cross_set_up(", \"unread\": [\"It starts with 3.\"]");
    write_file("group/ahn/largest.c", LARGEST_UNLESS("a[0] != 3", "abort()"));
    write_file("group/bae/largest.c", LARGEST_UNLESS("3 != a[0]", "abort()"));
    write_file("group/cho/largest.c", LARGEST_UNLESS("a_len != 2", "return 0"));
    const Process *process = CROSS("group");
    ck_assert_str_eq(json_at(parse_json(process->out), "cross_check.0.skipped"), "illegal_inputs");
    assert_lacks(process->out, "counterexample");
}

TEST(a_solution_that_hangs_where_the_majority_answers_is_a_dissenter) {
    cross_set_up_three("");
    write_file("group/cho/largest.c", LARGEST_UNLESS("a_len == 1", "for (volatile int i;; i = 0)"));
    ck_assert_str_eq(cross_dissenters(CROSS("group", "--time-limit", "100ms")), "cho:TLE ");
}

#define SIGNS_C(test)                                                                              \
    "#include <stdlib.h>\nint *solution(int a[], size_t a_len) {\n"                                \
    "    int *r = calloc(a_len, sizeof *r);\n"                                                     \
    "    for (size_t i = 0; i < a_len; i++) r[i] = " test ";\n    return r;\n}\n"

TEST(c_arrays_without_a_length_take_it_from_another_answer) {
    need_language("python");
    cross_write_problem("signs", "int[]", "[1, 0]", "");
    write_file("group/ahn/signs.c", SIGNS_C("a[i] > 0"));
    write_file("group/bae/signs.c", SIGNS_C("a[i] >= 1"));
    write_file("group/cho/signs.c", SIGNS_C("a[i] >= 0"));
    ck_assert_str_eq(json_at(parse_json(CROSS("group")->out), "cross_check.0.skipped"),
                     "no_lengths");
    write_file("group/do/signs.py", "def solution(a):\n    return [int(x > 0) for x in a]\n");
    ck_assert_str_eq(cross_dissenters(CROSS("group")), "cho:WA ");

    write_file("group/cho/signs.c", SIGNS_C("0 < a[i]"));
    write_file("group/do/signs.py", "def solution(a):\n    return [int(x >= 0) for x in a]\n");
    const Process *process = CROSS("group");
    ck_assert_str_eq(cross_dissenters(process), "do:WA ");
    ck_assert_str_eq(json_at(parse_json(process->out), "results.3.counterexample.length_assumed"),
                     "true");
}

TEST(a_group_larger_than_a_jury_is_polled_whole) {
    cross_set_up("");
    for (int i = 10; i < 42; i++)
        write_file(textf("group/p%d/largest.c", i), textf("/* %d */\n" LARGEST_C, i));
    write_file("group/ahn/largest.c", LARGEST_FROM_ZERO);
    const Process *process = GRADE("group", "--cross-check", "--count", "12");
    ck_assert_str_eq(cross_dissenters(process), "ahn:WA ");
    ck_assert_str_eq(json_at(parse_json(process->out), "results.0.counterexample.agreed.31"),
                     "p41");
}

TEST(problems_that_are_not_cross_checked_say_why) {
    group_set_up();
    cross_set_up_three("");
    write_file("group/ahn/twice.c", TWICE_RIGHT);
    write_file("group/bae/largest_2.c", LARGEST_FROM_ZERO);
    write_file("group/cho/largest.c", "int solution(int a[], unsigned long a_len) { return 0; }\n");
    const json_t *json = parse_json(CROSS("group", "-p", "twice", "-p", "largest")->out);
    ck_assert_str_eq(json_at(json, "cross_check.0.skipped"), "has_cases");
    ck_assert_str_eq(json_at(json, "cross_check.1.skipped"), "too_few_people");

    for (const char *const *person = (const char *const[]){"ahn", "bae", "cho", NULL}; *person;
         person++)
        write_file(textf("same/%s/largest.c", *person), LARGEST_C);
    ck_assert_str_eq(json_at(parse_json(CROSS("same")->out), "cross_check.0.skipped"),
                     "too_few_voters");
    ck_assert_str_eq(
        json_at(parse_json(DRY_RUN("group", "--cross-check")->out), "cross_check_candidates"),
        "[\"largest\"]");
}

TEST(cross_check_refuses_shards_and_its_options_need_it) {
    cross_set_up_three("");
    static const char *const WRONG[][3] = {
        {"--cross-check", "--shard=1/2", "neither --shard nor --merge"},
        {"--cross-check", "--count=0", "--count"},
        {"--strict", "--seed=2", "--seed needs --cross-check"},
        {"--cross-check", "--merge", "neither --shard nor --merge"},
    };
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        const Process *process = JUDGE("grade", "group", WRONG[i][0], WRONG[i][1]);
        assert_status(process, 2);
        assert_contains(process->err, WRONG[i][2]);
    }
}

TEST(kept_cases_never_enter_a_cross_check) {
    cross_set_up_three("");
    JUDGE("run", "group/ahn/largest.c", "-p", "largest", "--input", "[5]", "--expect", "6",
          "--keep");
    assert_status(JUDGE("run", "group/ahn/largest.c", "-p", "largest"), 1);
    const Process *process = CROSS("group");
    ck_assert_str_eq(cross_dissenters(process), "cho:WA ");
    assert_lacks(process->out, "mine");
}

static void hand_in_with_readme(const char *person, const char *name, const char *source,
                                const char *range, int answer) {
    write_file(textf("group/%s/99003. 가장 큰 수 찾기/%s", person, name), source);
    write_file(textf("group/%s/99003. 가장 큰 수 찾기/README.md", person),
               cross_readme(range, answer));
}

TEST(the_readme_that_most_people_have_sets_the_examples_and_constraints) {
    need_language("python");
    hand_in_with_readme("ahn", "a.py", "def solution(a):\n    return 7\n", "-9 ≤ a의 원소 ≤ 9", 7);
    hand_in_with_readme("bae", "a.py", LARGEST_PYTHON, "-9 ≤ a의 원소 ≤ 9", 3);
    hand_in_with_readme("cho", "a.c", LARGEST_C, "-5 ≤ a의 원소 ≤ 5", 3);
    hand_in_with_readme("do", "a.c", LARGEST_FROM_ZERO, "-5 ≤ a의 원소 ≤ 5", 3);
    hand_in_with_readme("eun", "a.py", "def solution(a):\n    return min(5, max(a))\n",
                        "-5 ≤ a의 원소 ≤ 5", 3);
    const Process *process = CROSS("group");
    ck_assert_str_eq(cross_dissenters(process), "do:WA ");
    const json_t *json = parse_json(process->out);
    ck_assert_str_eq(json_at(json, "cross_check.0.readme_of"), "cho");
    ck_assert_str_eq(json_at(json, "cross_check.0.files.0.role"), "left_out");
    ck_assert_str_eq(json_at(json, "results.0.verdict"), "AC");
    ck_assert_str_eq(json_at(json, "results.3.counterexample.maybe_illegal"), "true");
    assert_contains(json_at(json, "results.3.counterexample.unread"), CROSS_UNREAD_SENTENCE);
}

TEST(an_import_without_constraints_gets_those_of_its_statement) {
    write_file("page/README.md", cross_readme("0 ≤ a의 원소 ≤ 5", 3));
    assert_status(JUDGE("import", "page/README.md"), 0);
    AUTO_JSON *manifest =
        json_pack("{ss s[s] ss s[{ss ss}]}", "title", "가장 큰 수 찾기", "aliases", "99003",
                  "returns", "int", "parameters", "name", "a", "type", "int[]");
    const char *path =
        textf("%s/judge/problems/99003-가장-큰-수-찾기/problem.json", getenv("XDG_DATA_HOME"));
    ck_assert_int_eq(json_dump_file(manifest, path, 0), 0);
    write_file("group/ahn/99003.c", LARGEST_C);
    write_file("group/bae/99003.c", LARGEST_FROM_ZERO);
    write_file("group/cho/99003.c", LARGEST_UNLESS("a_len == 1 && a[0] == 5", "return 4"));
    const Process *process = CROSS("group");
    ck_assert_str_eq(cross_dissenters(process), "cho:WA ");
    assert_contains(json_at(parse_json(process->out), "results.2.counterexample.unread"),
                    CROSS_UNREAD_SENTENCE);
}
