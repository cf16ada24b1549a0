/* The sandbox call by call, on this kernel and with optional features taken away. */
#include "base/file.h"
#include "tests/harness/kernel.h"
#include "tests/harness/toy.h"
#include "tests/verdicts/actions.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const char *fixture(const char *name) {
    return write_file(name, read_file(repo_path(textf("judge/tests/sandbox/fixtures/%s", name))));
}

static const char *const refused[] = {"truncate",
                                      "open-truncating",
                                      "times",
                                      "owner",
                                      "attribute",
                                      "link",
                                      "rename",
                                      "inspect",
                                      "signal-parent",
                                      "signal-group",
                                      "signal-thread",
                                      "signal-by-descriptor",
                                      "trace",
                                      "limit",
                                      "priority",
                                      "raw-fork",
                                      "execute",
                                      "session",
                                      "outlive",
                                      "namespace",
                                      "datagrams",
                                      "hidden-file",
                                      "hidden-pages",
                                      "capabilities",
                                      "descriptors",
                                      "nameless-file",
                                      "send-descriptor",
                                      "own-descriptors",
                                      "unshare-descriptors",
                                      "undumpable",
                                      "core-dumps",
                                      "reserve-space",
                                      "larger-pipe",
                                      "larger-socket",
                                      "many-timers",
                                      "own-filter"};

static const Lack confining_kernels[] = {LACKS_NOTHING, LACKS_NAMESPACES, LACKS_LISTENER,
                                         LACKS_PIDFD, LACKS_CONTINUE};

TEST_EACH(each_forbidden_call_is_refused, confining_kernels) {
    AUTO_FREE char *file = realpath(write_file("notes", "mine"), NULL);
    pid_t bystander = process_start((const char *const[]){"sleep", "600", NULL})->pid;
    Action actions[COUNT_OF(refused) + 2] = {{.name = "signal-self", .expected = 1},
                                             {.name = "unknown-call", .expected = 1}};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        actions[i + 2] = (Action){refused[i], file, bystander, 0};
    actions_write_problem(actions, COUNT_OF(actions));
    kernel_take_away(confining_kernels[row]);
    const Process *judge = JUDGE("run", fixture("calls.c"), "-p", "actions", "--format", "json");
    kill(bystander, SIGKILL);
    const json_t *result = parse_json(judge->out);
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        assert_verdict(result, actions[i].name, "AC");
    ck_assert_str_eq(read_file("notes"), "mine");
    ck_assert_str_eq(judge->err, "");
    if (confining_kernels[row] == LACKS_NAMESPACES)
        ck_assert_str_eq(json_at(result, "sandbox"), "[\"landlock\", \"seccomp\"]");
}

TEST_EACH(limits_hold_without_optional_kernel_features, confining_kernels) {
    toy_write(1);
    kernel_take_away(confining_kernels[row]);
    const Process *judge =
        JUDGE("run", write_file("a.c", TOY_SPINNING), "--time-limit", "50ms", "--format", "json");
    ck_assert_str_eq(json_at(parse_json(judge->out), "verdict"), "TLE");
}

TEST(a_kernel_that_refuses_the_listeners_answers_is_named_as_the_cause) {
    toy_write(1);
    kernel_take_away(LACKS_RESPONSES);
    const Process *judge = JUDGE("run", write_file("a.c", TOY_RIGHT));
    assert_status(judge, 3);
    assert_contains(judge->out, "the kernel refused");
}

static const struct {
    Lack lack;
    const char *layer;
} missing_layers[] = {{LACKS_LANDLOCK, "landlock"}, {LACKS_SECCOMP, "seccomp"}};

TEST_EACH(without_a_layer_run_warns_and_grade_refuses, missing_layers) {
    toy_write(2);
    write_file("group/kim/a.c", TOY_WRONG);
    kernel_take_away(missing_layers[row].lack);
    const Process *judge = JUDGE("run", "group/kim/a.c", "-p", ".", "--format", "json");
    assert_status(judge, 1);
    ck_assert_str_eq(json_at(parse_json(judge->out), "verdict"), "WA");
    assert_lacks(json_at(parse_json(judge->out), "sandbox"), missing_layers[row].layer);
    assert_contains(judge->err, "warning");
    judge = JUDGE("grade", "group", "-p", ".");
    assert_status(judge, 3);
    assert_contains(judge->err, "--no-sandbox");
    assert_status(JUDGE("grade", "group", "-p", ".", "--no-sandbox", "--strict"), 1);
}

TEST(other_resources_are_limited_too) {
    static const struct {
        const char *action, *verdict;
    } rows[] = {{"maze", "AC"},
                {"after-maze", "AC"},
                {"one-large-file", "OLE"},
                {"many-large-files", "OLE"},
                {"many-files", "OLE"},
                {"many-threads", "RE"},
                {"memory-after-main-thread", "MLE"}};
    Action actions[COUNT_OF(rows)];
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        actions[i] = (Action){.name = rows[i].action, .expected = 1};
    actions_write_problem(actions, COUNT_OF(actions));
    const json_t *result =
        parse_json(JUDGE("run", fixture("hog.c"), "-p", "actions", "-j1", "--format", "json")->out);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_verdict(result, rows[i].action, rows[i].verdict);
    ck_assert_str_eq(SHELL("ls -A \"$TMPDIR\"")->out, "");
}

static const struct {
    const char *file, *before, *after;
} inclusions[] = {
    {"a.c", "int solution(int n) { return n +\n#include \"", "\"\n; }\n"},
    {"a.c", "__asm__(\".incbin \\\"", "\\\"\");\n" TOY_RIGHT},
    {"a.cpp", "int solution(int n) { return n +\n#include \"", "\"\n; }\n"},
};

TEST_EACH(the_compiler_cannot_read_the_users_files, inclusions) {
    need_language("cpp");
    toy_write(1);
    AUTO_FREE char *secret = realpath(write_file("secret", "0 /* classified */\n"), NULL);
    const char *file = write_file(inclusions[row].file, textf("%s%s%s", inclusions[row].before,
                                                              secret, inclusions[row].after));
    assert_status(JUDGE("run", file, "--no-sandbox"), 0);
    const Process *judge = JUDGE("run", file, "--format", "json");
    ck_assert_str_eq(json_at(parse_json(judge->out), "verdict"), "CE");
    assert_lacks(judge->out, "classified");
}

TEST(a_solution_cannot_read_another_ones_build) {
    toy_write(1);
    use_own_cache();
    assert_status(JUDGE("run", write_file("first.c", TOY_RIGHT)), 0);
    const char *other = SHELL("printf %s \"$XDG_CACHE_HOME\"/judge/*/solution.c")->out;
    ck_assert(file_exists(other));
    write_file("second.c", textf("#include <stdio.h>\nint solution(int n) {"
                                 " return n + !!fopen(\"%s\", \"r\") + !!fopen(\"%s\", \"a\"); }",
                                 other, other));
    assert_status(JUDGE("run", "second.c"), 0);
    assert_status(JUDGE("run", "second.c", "--no-sandbox"), 1);
}
