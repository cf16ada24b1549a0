/* What was submitted cannot stop, steer or read the grading of others. */
#include "tests/grade/group.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *resolved(const char *path) {
    AUTO_FREE char *full = realpath(path, NULL);
    return textf("%s", full);
}

TEST(odd_files_are_skipped_and_the_rest_is_graded) {
    group_set_up();
    write_file("outside/secret.c", TWICE_RIGHT);
    write_file("group/good/src/a.c", TWICE_RIGHT);
    write_file("group/odd/.git/config.c", TWICE_RIGHT);
    write_file("group/odd/node_modules/a.c", TWICE_RIGHT);
    write_file("group/odd/obj/Debug/a.AssemblyInfo.cs", "// Generated\n");
    write_bytes("group/odd/binary.c", "\x7f\x01\0\xff\xfe\0", 6);
    ck_assert_int_eq(truncate(write_file("group/odd/huge.c", ""), 1L << 32), 0);
    ck_assert_int_eq(mkfifo("group/odd/pipe.c", 0600), 0);
    ck_assert_int_eq(mkfifo("group/odd/README.md", 0600), 0);
    static const char *const LINKS[][2] = {
        {"src/a.c", "good/own.c"},
        {"../../outside/secret.c", "odd/out.c"},
        {"../../outside", "odd/folder"},
        {"../good/src/a.c", "odd/borrowed.c"},
        {".git/config.c", "odd/hidden.c"},
        {"loop.c", "odd/loop.c"},
        {"..", "odd/up"},
    };
    for (size_t i = 0; i < COUNT_OF(LINKS); i++)
        ck_assert_int_eq(symlink(LINKS[i][0], textf("group/%s", LINKS[i][1])), 0);

    const Process *process = GRADE("group", "-p", "twice");
    assert_status(process, 0);
    ck_assert_str_eq(group_verdicts(process), "good:twice:AC (good:twice:AC) odd:twice:CE ");
    const char *text = JUDGE("grade", "group", "-p", "twice")->out;
    assert_contains(text, "Skipped 6, symbolic link");
    assert_contains(text, "Skipped 1, not a regular file: group/odd/pipe.c");
    assert_contains(text, "Skipped 1, too large");
}

TEST(a_submitted_problem_never_replaces_the_organisers) {
    group_set_up();
    write_file("group/kim/99001. 두 배/a.c", TWICE_WRONG);
    write_file("group/kim/99001. 두 배/README.md", group_readme("두 배", "99001", -1));
    write_file("group/kim/99001. 두 배/examples.json", "[{\"input\": [1], \"expected\": -1}]");
    write_file("group/kim/99001. 두 배/problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\"}");
    const Process *process = GRADE("group");
    ck_assert_str_eq(group_verdicts(process), "kim:twice:WA ");
    ck_assert_str_eq(json_at(parse_json(process->out), "results.0.total"), "5");
}

TEST(submitted_folders_do_not_shadow_a_problem_when_grading_from_inside) {
    static const char *const FOLDERS[] = {"cases/word-ladder", "word-ladder"};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        write_file(textf("%s/examples.json", FOLDERS[i]), "[{\"input\": [1], \"expected\": -1}]");
        write_file(
            textf("%s/problem.json", FOLDERS[i]),
            "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\"}");
    }
    write_file("kim.c", TWICE_WRONG);
    const Process *process = GRADE(".", "-p", "word-ladder");
    ck_assert_str_eq(group_verdicts(process), "kim:word-ladder:CE ");
    assert_contains(process->err, "./cases lies among the submissions");
    ck_assert_str_eq(group_verdicts(GRADE(".", "-p", "./cases/word-ladder")),
                     "kim:word-ladder:AC ");
}

TEST(a_submitted_folder_does_not_supply_an_assigned_problem_that_the_judge_lacks) {
    write_file("77777/examples.json", "[{\"input\": [1], \"expected\": -1}]");
    write_file("77777/problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\"}");
    write_file("77777/reference.c", TWICE_WRONG);
    write_file("kim/77777.c", TWICE_WRONG);
    const Process *process = GRADE(".", "-p", "77777");
    ck_assert_str_eq(group_verdicts(process), "");
    ck_assert_str_eq(group_column(process, "ungraded", "user"), "kim");
    ck_assert_str_eq(group_verdicts(GRADE("kim", "-p", "77777", "--layout", "{person}.c")),
                     "77777:77777:AC ");
}

TEST(a_readme_judges_only_its_owners_file_and_is_marked) {
    group_set_up();
    write_file("group/kim/99777. 새 문제/a.c", TWICE_RIGHT);
    write_file("group/kim/99777. 새 문제/README.md", group_readme("새 문제", "99777", 2));
    write_file("group/lee/99777. 새 문제/a.c", TWICE_RIGHT);
    write_file("group/lee/99777. 새 문제/README.md", group_readme("twice", "99777", 5));
    write_file("group/oh/99777. 새 문제/a.c", TWICE_RIGHT);
    const Process *process = GRADE("group");
    ck_assert_str_eq(group_verdicts(process), "kim:99777:AC lee:99777:WA ");
    const json_t *json = parse_json(process->out);
    ck_assert_str_eq(json_at(json, "results.0.scope"), "examples");
    ck_assert_str_eq(json_at(json, "results.0.score"), "null");
    ck_assert_str_eq(json_at(json, "skipped.0.reason"), "unknown_problem");
    assert_contains(JUDGE("grade", "group")->out, "examples");
}

TEST(a_shared_readme_can_point_to_a_problem_but_supplies_no_cases) {
    group_set_up();
    write_file("group/a/README.md", group_readme("새 문제", "99777", 2));
    write_file("group/a/kim.c", "int solution(int x) { return x; }");
    write_file("group/b/README.md", group_readme("두 배", "99001", 2));
    write_file("group/b/kim.c", "int solution(int x) { return x; }");
    write_file("group/c 99777/README.md", group_readme("새 문제", "99777", 2));
    write_file("group/c 99777/kim.c", "int solution(int x) { return x; }");
    ck_assert_str_eq(group_plan(DRY_RUN("group", "--layout", "*/{person}.c")),
                     "unrecognised kim:twice unknown_problem ");
}

TEST(a_readme_is_not_read_through_a_link_or_beside_a_file_given_alone) {
    group_set_up();
    write_file("outside.md", group_readme("두 배", "99001", 2));
    write_file("group/kim/a.c", "int solution(int x) { return x; }");
    ck_assert_int_eq(symlink("../../outside.md", "group/kim/README.md"), 0);
    write_file("group/lee/a.c", "int solution(int x) { return x; }");
    write_file("group/lee/README.md", group_readme("두 배", "99001", 2));
    ck_assert_str_eq(group_plan(DRY_RUN("group")), "unrecognised lee:twice ");
    ck_assert_str_eq(group_plan(DRY_RUN("group/lee/a.c")), "unrecognised ");
}

TEST(a_readme_with_too_many_examples_supplies_none) {
    AUTO_BUFFER readme = {0};
    buffer_puts(&readme, "### 입출력 예\n\n| n | result |\n|---|---|\n");
    for (int n = 0; n < 31; n++)
        buffer_printf(&readme, "| %d | %d |\n", n, 2 * n);
    write_file("group/kim/99777/README.md", readme.data);
    write_file("group/kim/99777/a.c", TWICE_RIGHT);
    const Process *process = DRY_RUN("group");
    ck_assert_str_eq(group_plan(process), "unknown_problem ");
    assert_contains(process->out, "more than 30 examples");
}

TEST(no_submission_can_see_another) {
    group_set_up();
    const char *other = resolved(write_file("group/kim.c", TWICE_RIGHT));
    write_file("group/includes.c", textf("#include \"%s\"\n", other));
    write_file("group/nearby.c", "#include \"kim.c\"\n");
    write_file("group/opens.c",
               textf("#include <stdio.h>\n"
                     "int solution(int n) { return fopen(\"%s\", \"r\") ? 2 * n : 0; }\n",
                     other));
    ck_assert_str_eq(group_verdicts(GRADE("group", "-p", "twice")),
                     "includes:twice:CE kim:twice:AC nearby:twice:CE opens:twice:WA ");
}

TEST(no_submission_can_write_to_the_cache) {
    group_set_up();
    group_use_own_cache();
    const char *cache = resolved("cache");
    write_file("group/a.c", textf("#include <stdio.h>\n"
                                  "int solution(int n) {\n"
                                  "    return fopen(\"%s/judge/planted\", \"w\") ? 2 * n : 0;\n}\n",
                                  cache));
    ck_assert_str_eq(group_verdicts(GRADE("group", "-p", "twice")), "a:twice:WA ");
    ck_assert_int_eq(access("cache/judge", F_OK), 0);
    ck_assert_int_ne(access("cache/judge/planted", F_OK), 0);
}
