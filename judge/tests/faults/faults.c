/* With something going wrong around it, the judge gives the right verdict or a clear error. */
#include "base/file.h"
#include "tests/harness/harness.h"
#include "tests/harness/toy.h"

#include <signal.h>
#include <stdlib.h>

/* The first case passes and the second is wrong. */
static void set_up(void) {
    toy_write(2);
    write_file("a.c", "int solution(int n) { return n * 2; }\n");
    use_own_cache();
}

static bool is_right(const Process *judge) {
    if (judge->status != 1)
        return false;
    const json_t *result = parse_json(judge->out);
    return strcmp(json_at(result, "cases.0.verdict"), "AC") == 0 &&
           strcmp(json_at(result, "cases.1.verdict"), "WA") == 0;
}

static void assert_right_or_clear(const Process *judge, const char *fault) {
    bool explained = strstr(judge->err, "judge: ") || strstr(judge->out, "\"JE\"");
    ck_assert_msg(is_right(judge) || ((judge->status == 2 || judge->status == 3) && explained),
                  "%s: status %d\n%.1500s\n%.1500s", fault, judge->status, judge->out, judge->err);
}

#define RUN "\"$JUDGE\" run a.c -j1 --format json"
#define assert_right(judge)                                                                        \
    ck_assert_msg(is_right(judge), "%.1500s\n%.1500s", (judge)->out, (judge)->err)

TEST(each_allocation_may_fail) {
    set_up();
    assert_status(COMMAND("gcc", "-shared", "-fPIC", "-o", "failing_malloc.so",
                          repo_path("judge/tests/faults/fixtures/failing_malloc.c")),
                  0);
    const Process *judge = SHELL(RUN);
    assert_right(judge);
    setenv("ASAN_OPTIONS",
           textf("%s:verify_asan_link_order=0:detect_leaks=0", getenv("ASAN_OPTIONS")), true);
    int number = 0;
    do {
        judge =
            SHELL(textf("FAILING_ALLOCATION=%d LD_PRELOAD=./failing_malloc.so exec " RUN, number));
        assert_right_or_clear(judge, textf("allocation %d", number++));
    } while (strstr(judge->err, "[refused]"));
    ck_assert_int_gt(number, 100);
    assert_right(judge);
}

TEST(few_descriptors_never_change_a_verdict) {
    set_up();
    const Process *judge = NULL;
    for (int limit = 5; limit <= 32; limit++) {
        /* The first runs have to compile, and must leave no false compile error in the cache. */
        judge = SHELL(textf("ulimit -n %d && exec " RUN, limit));
        assert_right_or_clear(judge, textf("%d descriptors", limit));
    }
    assert_right(judge);
}

static const char *const homes[] = {
    "env -u HOME -u XDG_CACHE_HOME -u XDG_DATA_HOME ",
    "env -u XDG_CACHE_HOME -u XDG_DATA_HOME HOME=/proc/missing ",
    "env -u XDG_CACHE_HOME -u XDG_DATA_HOME HOME=/sys ",
    "env XDG_CACHE_HOME=\"$PWD/a.c\" TMPDIR=/missing ",
};

TEST_EACH(a_missing_or_read_only_home_does_no_harm, homes) {
    set_up();
    const Process *judge = SHELL(textf("%s" RUN, homes[row]));
    assert_right(judge);
}

static const char *const damages[] = {
    ": >\"$entry/solution.so\"",
    "printf xxxx | dd of=\"$entry/solution.so\" bs=1 seek=900 conv=notrunc",
    "rm \"$entry/solution.so\"",
    "printf -- - >\"$entry/.report\"",
    "rm \"$entry/.seal\"",
    "rm -r \"$entry\" && echo file >\"$entry\"",
    "echo nonsense >\"$entry/../ledger\" && rm -r \"$entry\"",
};

TEST_EACH(a_damaged_cache_entry_is_built_again, damages) {
    set_up();
    const Process *judge = SHELL(RUN);
    assert_right(judge);
    assert_status(SHELL(textf("entry=$(dirname \"$XDG_CACHE_HOME\"/judge/*/solution.so) && %s",
                              damages[row])),
                  0);
    judge = SHELL(RUN);
    assert_right(judge);
}

TEST(a_full_disk_is_never_the_solutions_fault) {
    set_up();
    if (SHELL("mkdir small && unshare -Urm mount -t tmpfs none small")->status != 0)
        skip_test("a small file system needs user namespaces");
    bool was_full = false;
    for (int kilobytes = 4; kilobytes <= 64; kilobytes += 4) {
        const Process *judge =
            COMMAND("unshare", "-Urm", "sh", "-c",
                    textf("mount -t tmpfs -o size=%dk none small && TMPDIR=$PWD/small "
                          "XDG_CACHE_HOME=$PWD/small exec " RUN,
                          kilobytes));
        assert_right_or_clear(judge, textf("%d KB of disk", kilobytes));
        was_full |= judge->status == 3;
    }
    ck_assert(was_full);
}

TEST(a_closed_output_ends_the_run_and_cleans_up) {
    toy_write(3000);
    write_file("a.c", TOY_RIGHT);
    const Process *shell = SHELL("{ \"$JUDGE\" run a.c; echo $? >status; } | head -c 1");
    assert_status(shell, 0);
    ck_assert_int_ge(strtol(read_file("status"), NULL, 10), 3);
    ck_assert_str_eq(SHELL("ls -A \"$TMPDIR\"")->out, "");
}

TEST(concurrent_runs_share_one_build) {
    set_up();
    Process *judges[8];
    for (size_t i = 0; i < COUNT_OF(judges); i++)
        judges[i] = JUDGE_START("run", "a.c", "--format", "json");
    for (size_t i = 0; i < COUNT_OF(judges); i++) {
        process_wait(judges[i]);
        assert_right(judges[i]);
    }
    ck_assert_str_eq(SHELL("ls \"$XDG_CACHE_HOME\"/judge/*/solution.so | wc -l")->out, "1\n");
}

/* 40 descriptors are too few for two sandboxes on each of two workers. */
TEST(finding_the_line_of_a_crash_takes_no_descriptors_from_the_cases) {
    use_own_cache();
    toy_write(400);
    write_file("a.c",
               "#include <stdlib.h>\nint solution(int n) { if (n % 10) return n; abort(); }\n");
    const Process *judge = SHELL("ulimit -n 40 && exec \"$JUDGE\" run a.c -j2 --format json");
    assert_status(judge, 1);
    assert_lacks(judge->out, "\"JE\"");
    assert_contains(judge->out, "\"location\"");
}

/* With 40 descriptors, one leaked for each case would soon show. */
TEST(ten_thousand_cases_beside_busy_loops_change_and_leak_nothing) {
    enum { CASES = 10000 };
    toy_write(CASES);
    write_file("a.c", "#include <stdio.h>\n#include <stdlib.h>\nint solution(int n) {\n"
                      "    if (n % 100 == 1) abort();\n"
                      "    if (n % 100 == 2) return fopen(\"left\", \"wx\") ? n : -1;\n"
                      "    return n + (n % 100 == 3);\n}\n");
    const char *const busy[] = {"timeout", "500", "sh", "-c", "while :; do :; done", NULL};
    const Process *loops[] = {process_start(busy), process_start(busy)};
    const Process *judge =
        SHELL("ulimit -n 40 && exec \"$JUDGE\" run a.c -j2 --time-limit 200ms --format json");
    for (size_t i = 0; i < COUNT_OF(loops); i++)
        kill(loops[i]->pid, SIGTERM);
    const json_t *cases = json_object_get(parse_json(judge->out), "cases");
    ck_assert_uint_eq(json_array_size(cases), CASES);
    for (size_t n = 0; n < CASES; n++)
        ck_assert_str_eq(json_at(json_array_get(cases, n), "verdict"), n % 100 == 1   ? "RE"
                                                                       : n % 100 == 3 ? "WA"
                                                                                      : "AC");
    ck_assert_str_eq(SHELL("ls -A \"$TMPDIR\"")->out, "");
    ck_assert_str_eq(SHELL("find /proc/[0-9]*/cwd -maxdepth 0 -lname \"$TMPDIR/*\"")->out, "");
}
