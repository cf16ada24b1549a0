/* A result that the machine may have caused is judged again. */
#include "tests/grade/group.h"

#include <stdlib.h>

static void set_up(const char *path, const char *source) {
    group_set_up();
    group_use_own_cache();
    write_file(path, source);
}

static bool is_resumed(const char *verdicts) {
    const Process *process = GRADE("group", "-p", "twice", "--time-limit", "100ms");
    ck_assert_str_eq(group_verdicts(process), verdicts);
    return strstr(process->err, "Kept 1 of 1") != NULL;
}

static const char *verdicts(void) {
    return group_verdicts(GRADE("group", "-p", "twice"));
}

TEST(installing_or_removing_a_package_changes_the_grades) {
    need_language("python");
    set_up("group/a.py", "from doubling import twice as solution\n");
    write_file("group/b.py", "try:\n    from doubling import twice as solution\n"
                             "except ImportError:\n    solution = lambda n: 0\n");
    assert_status(SHELL("python3 -m venv --without-pip venv"), 0);
    AUTO_FREE char *venv = realpath("venv", NULL);
    setenv("JUDGE_PYTHON", textf("%s/bin/python3", venv), true);
    ck_assert_str_eq(verdicts(), "a:twice:RE b:twice:WA ");
    assert_status(SHELL("cd venv/lib/python*/site-packages && "
                        "echo 'def twice(n): return 2 * n' >doubling.py"),
                  0);
    ck_assert_str_eq(verdicts(), "a:twice:AC b:twice:AC ");
    assert_status(SHELL("rm venv/lib/python*/site-packages/doubling.py"), 0);
    ck_assert_str_eq(verdicts(), "a:twice:RE b:twice:WA ");
}

static const struct {
    const char *source, *verdicts;
} unsure[] = {
    {"#include <stdlib.h>\nint solution(int n) { abort(); }", "a:twice:RE "},
    {"#include <stdlib.h>\nvoid *volatile p;\n"
     "int solution(int n) { p = malloc((size_t)1 << 50); return 0; }",
     "a:twice:MLE "},
};

TEST_EACH(a_crash_or_a_refused_allocation_is_never_kept, unsure) {
    set_up("group/a.c", unsure[row].source);
    for (int i = 0; i < 3; i++)
        ck_assert(!is_resumed(unsure[row].verdicts));
}

TEST(a_timeout_is_kept_once_it_has_happened_twice) {
    set_up("group/a.c", "int solution(volatile int n) { while (n == 10) continue; return 2 * n; }");
    ck_assert(!is_resumed("a:twice:TLE "));
    ck_assert(!is_resumed("a:twice:TLE "));
    ck_assert(is_resumed("a:twice:TLE "));
}

TEST(an_answer_given_under_a_lower_ulimit_is_not_used_without_it) {
    set_up("group/a.c", "#include <signal.h>\n#include <unistd.h>\n#include <fcntl.h>\n"
                        "int solution(int n) { signal(SIGXFSZ, SIG_IGN);\n"
                        "    int file = creat(\"notes\", 0600);\n"
                        "    return pwrite(file, \"\", 1, 8 << 20) == 1 ? 2 * n : -1; }");
    const Process *limited = SHELL("ulimit -f 4000 && exec \"$JUDGE\" grade group -p twice "
                                   "--format json");
    ck_assert_str_eq(group_verdicts(limited), "a:twice:WA ");
    ck_assert_str_eq(verdicts(), "a:twice:AC ");
}

TEST(a_challenge_that_times_out_is_kept_at_once) {
    set_up("group/a.c", "int solution(volatile int n) { while (n == 7) continue; return 2 * n; }");
    write_file("problems/twice/accuracy.json",
               "[{\"input\": [1], \"expected\": 2},"
               " {\"input\": [7], \"expected\": 14, \"challenge\": true}]");
    ck_assert(!is_resumed("a:twice:AC "));
    ck_assert(is_resumed("a:twice:AC "));
}

static void write_guessed_problem(const char *inferred, const char *statement) {
    write_file("guessed/problem.json",
               textf("{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], "
                     "\"returns\": \"int\", \"types_inferred\": %s}",
                     inferred));
    write_file("guessed/examples.json", "[{\"input\": [1], \"expected\": 1}]");
    write_file("guessed/statement.md", statement);
}

static const struct {
    const char *inferred, *statement;
} settled[] = {{"false", "n을 return"}, {"true", "개수를 return"}};

TEST_EACH(a_pass_on_guessed_types_is_not_used_once_they_are_settled, settled) {
    need_language("python");
    set_up("group/a.py", "def solution(n): return str(n)\n");
    write_guessed_problem("true", "n을 return");
    ck_assert_str_eq(group_verdicts(GRADE("group", "-p", "./guessed")), "a:guessed:AC ");
    write_guessed_problem(settled[row].inferred, settled[row].statement);
    ck_assert_str_eq(group_verdicts(GRADE("group", "-p", "./guessed")), "a:guessed:WA ");
}
