/* However the judge ends, nothing that it started goes on. */
#include "base/file.h"
#include "tests/harness/family.h"
#include "tests/harness/harness.h"
#include "tests/harness/kernel.h"
#include "tests/harness/toy.h"

#include <signal.h>
#include <stdlib.h>

/* Each level doubles the preprocessor's work, which ends after some minutes. */
static const char *slow_to_compile(void) {
    AUTO_BUFFER source = {0};
    buffer_puts(&source, "#define A0(x)\n");
    for (int level = 1; level <= 32; level++)
        buffer_printf(&source, "#define A%d(x) A%d(1) A%d(1)\n", level, level - 1, level - 1);
    return textf("%sA32(1)\n%s", buffer_text(&source), TOY_RIGHT);
}

static const struct {
    int signal;
    Lack lack;
    bool while_compiling;
} endings[] = {
    {SIGINT, LACKS_NOTHING, false},    {SIGTERM, LACKS_NOTHING, false},
    {SIGKILL, LACKS_NOTHING, false},   {SIGKILL, LACKS_NAMESPACES, false},
    {SIGINT, LACKS_NAMESPACES, false}, {SIGKILL, LACKS_NOTHING, true},
    {SIGKILL, LACKS_NAMESPACES, true},
};

TEST_EACH(no_process_outlives_the_judge, endings) {
    toy_write(4);
    write_file("a.c", endings[row].while_compiling ? slow_to_compile() : TOY_SPINNING);
    if (endings[row].while_compiling)
        use_own_cache();
    else
        assert_status(JUDGE("run", "a.c", "--time-limit", "1ms"), 1);
    kernel_take_away(endings[row].lack);
    Process *judge = JUDGE_START("run", "a.c", "-j2", "--time-limit", "60s");
    Family family = family_when_busy(judge->pid);
    ck_assert_uint_ge(family.count, 2);
    kill(judge->pid, endings[row].signal);
    assert_status(process_wait(judge), 128 + endings[row].signal);
    family_assert_gone(&family);
    if (endings[row].signal != SIGKILL)
        ck_assert_str_eq(SHELL("ls -A \"$TMPDIR\"")->out, "");
}

TEST(a_later_run_removes_what_a_killed_one_left) {
    toy_write(1);
    const char *left = textf("%s/judge-tmp-killed", getenv("TMPDIR"));
    write_file(textf("%s/1/file", left), "");
    const char *in_use = textf("%s/judge-tmp-running", getenv("TMPDIR"));
    write_file(textf("%s/1/file", in_use), "");
    AUTO_CLOSE int lock = folder_lock(in_use);
    ck_assert_int_ge(lock, 0);
    assert_status(JUDGE("run", write_file("a.c", TOY_RIGHT)), 0);
    ck_assert(!folder_exists(left));
    ck_assert(file_exists(textf("%s/1/file", in_use)));
}

static const Lack kernels[] = {LACKS_NOTHING, LACKS_NAMESPACES};

TEST_EACH(a_killed_host_is_the_judges_error_for_that_case_alone, kernels) {
    toy_write(2);
    write_file("a.c",
               "int solution(int n) { for (volatile int i = n; i == 0;) continue; return n; }");
    assert_status(JUDGE("run", "a.c", "--only", "n1"), 0);
    kernel_take_away(kernels[row]);
    Process *judge = JUDGE_START("run", "a.c", "-j1", "--time-limit", "60s", "--format", "json");
    Family family = family_when_busy(judge->pid);
    kill(family.members[0], SIGKILL);
    assert_status(process_wait(judge), 3);
    const json_t *result = parse_json(judge->out);
    ck_assert_str_eq(json_at(result, "cases.0.verdict"), "JE");
    assert_contains(json_at(result, "cases.0.message"), "has ended");
    ck_assert_str_eq(json_at(result, "cases.1.verdict"), "AC");
    ck_assert_str_eq(json_at(result, "score"), "null");
    family_assert_gone(&family);
}
