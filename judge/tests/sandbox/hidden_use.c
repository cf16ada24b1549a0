/* Disk, memory and output count against a solution even where it hides them. */
#include "tests/harness/kernel.h"
#include "tests/verdicts/actions.h"

#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *action, *verdict, *reason;
} USES[] = {
    {"deleted", "OLE", "scratch_limit"},
    {"deleted-after-main-thread", "OLE", "scratch_limit"},
    {"only-mapped", "OLE", "scratch_limit"},
    {"at-the-last-moment", "OLE", "scratch_limit"},
    {"one-file-held-thrice", "AC", "(missing)"},
    {"deleted-and-closed", "AC", "(missing)"},
    {"page-tables", "MLE", "memory_limit"},
    {"print-truncated", "OLE", "output_limit"},
    {"print-reopened", "OLE", "output_limit"},
    {"print-overwritten", "OLE", "output_limit"},
    {"print-punched", "OLE", "output_limit"},
};

#define RUN "run", "hidden.c", "-p", "actions", "-j1", "--format", "json"

static void write_problem_and_solution(void) {
    Action actions[COUNT_OF(USES)];
    for (size_t i = 0; i < COUNT_OF(USES); i++)
        actions[i] = (Action){.name = USES[i].action, .expected = 1};
    actions_write_problem(actions, COUNT_OF(actions));
    write_file("hidden.c", read_file(repo_path("judge/tests/sandbox/fixtures/hidden.c")));
}

static void assert_all_counted(const Process *judge) {
    const json_t *result = parse_json(judge->out);
    for (size_t i = 0; i < COUNT_OF(USES); i++) {
        assert_verdict(result, USES[i].action, USES[i].verdict);
        ck_assert_str_eq(action_field(result, USES[i].action, "reason.code"), USES[i].reason);
    }
    ck_assert_int_gt(strtol(action_field(result, "page-tables", "memory_kb"), NULL, 10), 128 << 10);
}

TEST(hidden_use_is_counted) {
    write_problem_and_solution();
    assert_all_counted(JUDGE(RUN));
}

/* Such a judge has the fewest rights to look into a process. */
TEST(hidden_use_is_counted_by_an_ordinary_user_without_namespaces) {
    write_problem_and_solution();
    copy_judge("own");
    kernel_take_away(LACKS_NAMESPACES);
    assert_all_counted(geteuid() == 0 ? COMMAND(AS_NOBODY, "own/judge", RUN, "--no-cache")
                                      : JUDGE(RUN));
}

/* A runtime that is executed afresh for each case has another filter than a forked one. */
TEST(deleted_files_are_counted_in_an_executed_runtime) {
    need_language("javascript");
    actions_write_problem(&(Action){.name = "deleted", .expected = 1}, 1);
    write_file("a.js", "const fs = require('fs');\n"
                       "function solution(action, text, number) {\n"
                       "  for (let i = 0; i < 2; i++) {\n"
                       "    const file = fs.openSync('gone', 'w');\n"
                       "    fs.unlinkSync('gone');\n"
                       "    fs.writeSync(file, Buffer.alloc(33 << 20));\n"
                       "  }\n"
                       "  for (;;);\n"
                       "}\n");
    assert_verdict(parse_json(JUDGE("run", "a.js", "-p", "actions", "--format", "json")->out),
                   "deleted", "OLE");
}
