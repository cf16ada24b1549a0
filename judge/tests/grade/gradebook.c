/* Judging a group: cells, exit status and resuming. */
#include "tests/grade/group.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

TEST(the_best_file_counts_and_not_handed_in_is_not_failed) {
    group_set_up();
    write_file("group/kim/99001.c", TWICE_WRONG);
    write_file("group/kim/99001_2.c", TWICE_HALF_RIGHT);
    write_file("group/kim/99001_3.c", "int solution(");
    write_file("group/lee/negate.c", NEGATE_RIGHT);
    write_file("group/oh/notes.txt", "");
    const Process *process = GRADE("group", "-p", "twice", "-p", "negate");
    assert_status(process, 0);
    ck_assert_str_eq(group_verdicts(process),
                     "(kim:twice:WA) kim:twice:WA (kim:twice:CE) lee:negate:AC ");
    const json_t *json = parse_json(process->out);
    ck_assert_str_eq(json_at(json, "not_submitted"),
                     "{\"kim\": [\"negate\"], \"lee\": [\"twice\"], "
                     "\"oh\": [\"twice\", \"negate\"]}");
    ck_assert_str_eq(json_at(json, "results.1.score"), "50.0");
    ck_assert_str_eq(json_at(json, "results.1.cases.3.input.n"), "10");
    ck_assert_str_eq(json_at(json, "results.1.cases.3.expected"), "20");
    ck_assert_str_eq(json_at(json, "results.1.cases.3.actual"), "10");
    ck_assert_str_eq(json_at(json, "results.1.cases.3.hint"), "Digits");
    const char *text = JUDGE("grade", "group", "--locale", "ko")->out;
    assert_contains(text, "미제출");
    assert_contains(text, "group/kim/99001_3.c");
}

TEST(failures_give_status_1_only_when_strict_and_counted) {
    group_set_up();
    write_file("group/kim.c", TWICE_WRONG);
    assert_status(GRADE("group", "-p", "twice"), 0);
    assert_status(GRADE("group", "-p", "twice", "--strict"), 1);
    write_file("group/kim_2.c", TWICE_RIGHT);
    assert_status(GRADE("group", "-p", "twice", "--strict"), 0);
}

TEST(troubles_raise_the_status_but_the_rest_is_graded) {
    group_set_up();
    write_file("group/kim/twice.c", TWICE_RIGHT);
    const Process *process = GRADE("nowhere", "group");
    assert_status(process, 2);
    assert_contains(process->err, "nowhere");
    ck_assert_str_eq(group_verdicts(process), "kim:twice:AC ");

    write_file("group/kim/negate.c", NEGATE_RIGHT);
    write_file("problems/negate/accuracy.json", "[");
    process = GRADE("group");
    assert_status(process, 2);
    assert_contains(process->err, "accuracy.json");
    ck_assert_str_eq(group_verdicts(process), "kim:twice:AC ");
    ck_assert_str_eq(GRADE("group", "-p", "negate")->out, "");

    write_file("group/lee/twice.py", "def solution(n):\n    return 2 * n\n");
    setenv("JUDGE_PYTHON", "/nonexistent/python3", 1);
    process = GRADE("group", "-p", "twice");
    assert_status(process, 3);
    ck_assert_str_eq(group_verdicts(process), "kim:twice:AC lee:twice:JE ");
}

TEST(verdicts_do_not_depend_on_jobs_or_load) {
    group_set_up();
    group_use_own_cache();
    write_file("group/a.c", TWICE_RIGHT);
    write_file("group/b.c",
               "int solution(int n) { for (volatile int i = n; i == 3;); return 2*n; }");
    write_file("group/c.c", "int solution(int n) { return *(volatile int *)0; }");
    write_file("group/d.c", TWICE_HALF_RIGHT);
    static const char EXPECTED[] = "a:twice:AC b:twice:TLE c:twice:RE d:twice:WA ";
    ck_assert_str_eq(group_verdicts(GRADE("group", "-ptwice", "--time-limit", "50ms", "-j1")),
                     EXPECTED);
    Process *busy[2];
    for (size_t i = 0; i < COUNT_OF(busy); i++)
        busy[i] = process_start((const char *const[]){
            "sh", "-c", "i=0; while [ $i -lt 9000000 ]; do i=$((i + 1)); done", NULL});
    /* Under another path, so that no result is resumed. */
    const Process *loaded = GRADE("./group", "-ptwice", "--time-limit", "50ms", "-j2");
    for (size_t i = 0; i < COUNT_OF(busy); i++) {
        kill(busy[i]->pid, SIGKILL);
        process_wait(busy[i]);
    }
    assert_lacks(loaded->err, "earlier run");
    ck_assert_str_eq(group_verdicts(loaded), EXPECTED);
}

static bool two_results_are_kept(void) {
    return strtol(SHELL("ls cache/judge/*/result.json | grep -vc draft")->out, NULL, 10) >= 2;
}

TEST(an_interrupted_run_resumes) {
    group_set_up();
    group_use_own_cache();
    write_file("group/a.c", TWICE_RIGHT);
    write_file("group/b.c", TWICE_HALF_RIGHT);
    write_file("group/c.c", "#include <unistd.h>\nint solution(int n) { return sleep(600); }");
    Process *first = JUDGE_START("grade", "group", "-p", "twice", "-j1");
    while (!two_results_are_kept())
        usleep(100 * 1000);
    kill(first->pid, SIGKILL);
    assert_status(process_wait(first), 128 + SIGKILL);

    write_file("group/c.c", TWICE_RIGHT);
    const Process *second = GRADE("group", "-p", "twice");
    assert_contains(second->err, "Kept 2 of 3 results");
    ck_assert_str_eq(group_verdicts(second), "a:twice:AC b:twice:WA c:twice:AC ");
    const Process *third = GRADE("group", "-p", "twice");
    assert_contains(third->err, "Kept 3 of 3 results");
    ck_assert_str_eq(third->out, second->out);
}

TEST(a_stale_result_is_never_resumed) {
    group_set_up();
    group_use_own_cache();
    write_file("group/a.c", TWICE_RIGHT);
    ck_assert_str_eq(group_verdicts(GRADE("group", "-p", "twice")), "a:twice:AC ");
    static const char *const CHANGES[] = {"--no-cache", "--no-sandbox", "--time-limit=1s",
                                          "--memory-limit=99M"};
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++)
        assert_lacks(GRADE("group", "-p", "twice", CHANGES[i])->err, "--no-cache");
    assert_contains(GRADE("group", "-p", "twice")->err, "--no-cache");

    assert_status(SHELL("sed -i s/AC/WA/ cache/judge/*/result.json"), 0);
    ck_assert_str_eq(group_verdicts(GRADE("group", "-p", "twice")), "a:twice:AC ");
    write_file("problems/twice/examples.json", "[{\"input\": [1], \"expected\": -1}]");
    ck_assert_str_eq(group_verdicts(GRADE("group", "-p", "twice")), "a:twice:WA ");
    write_file("group/a.c", TWICE_WRONG);
    const json_t *json = parse_json(GRADE("group", "-p", "twice")->out);
    ck_assert_str_eq(json_at(json, "results.0.cases.0.verdict"), "AC");
}

TEST(a_resumed_result_reads_in_the_readers_locale) {
    group_set_up_failures_with_words();
    group_use_own_cache();
    write_file("group/d/twice.c", "int solution(int n) { for (;;) __builtin_puts(\"more\"); }");
    const Process *english = GRADE("group");
    const Process *resumed = GRADE("group", "--locale", "ko");
    assert_contains(resumed->err, "결과 1/4개");
    assert_contains(group_failure_texts(resumed), "자릿수");
    ck_assert_str_ne(group_failure_texts(resumed), group_failure_texts(english));
    ck_assert_str_eq(group_failure_texts(resumed),
                     group_failure_texts(GRADE("group", "--locale", "ko", "--no-cache")));
}

TEST(the_warning_for_a_reference_that_fails_says_how_it_failed) {
    group_set_up();
    write_file("group/kim/twice.c", TWICE_RIGHT);
    write_file("group/kim/crashing.c", TWICE_RIGHT);
    write_file("problems/crashing/problem.json",
               "{\"returns\": \"int\", \"parameters\": [{\"name\": \"x\", \"type\": \"int\"}],"
               " \"reference\": \"reference.c\"}");
    write_file("problems/crashing/examples.json", "[{\"input\": [1]}]");
    write_file("problems/crashing/reference.c",
               "#include <stdlib.h>\nint solution(int x) { exit(42); }\n");
    const Process *process = GRADE("group");
    ck_assert_str_eq(group_verdicts(process), "kim:twice:AC ");
    assert_contains(process->err, "warning: ");
    assert_contains(process->err, "status 42");
}

TEST(progress_on_a_terminal_shows_the_time_left) {
    need_program("script");
    group_set_up();
    write_file("group/a.c", TWICE_RIGHT);
    write_file("group/b.c", TWICE_WRONG);
    group_use_own_cache();
    setenv("TERM", "xterm", 1);
    const Process *process = SHELL("script -qec '\"$JUDGE\" grade group -p twice -j1' /dev/null");
    assert_contains(process->out, "Grading 0/2");
    assert_contains(process->out, "Grading 1/2, about ");
}

TEST(a_gradebook_of_nobody_has_no_table) {
    group_set_up();
    write_file("group/notes.txt", "");
    const Process *grade = JUDGE("grade", "group");
    assert_contains(grade->err, "Nothing was graded");
    assert_contains(grade->out, "notes.txt");
    assert_lacks(grade->out, "solved by");
}

TEST(a_problem_whose_folder_is_named_in_cp949_has_its_results) {
    group_set_up();
    assert_status(COMMAND("mv", "problems/twice", "\xb1\xe8"), 0);
    write_file("group/kim.c", TWICE_RIGHT);
    const Process *process = JUDGE("grade", "group", "-p", "./\xb1\xe8", "--format", "csv");
    assert_status(process, 0);
    assert_contains(process->out, ",AC");
}
