#include "lang/go/toolchain.h"
#include "tests/lang/jump.h"
#include "tests/lang/probe.h"

#include <stdlib.h>

#define SIGNATURE "func solution(n int, values []int) []int"
#define RIGHT SIGNATURE " { return []int{n, len(values)} }\n"

static const Form FORMS[] = {
    {"no package clause, globals, initialisers, and names that the driver also has",
     "import \"fmt\"\nvar calls = one()\nvar reflect, answer, driver int\n"
     "func one() int { return 1 }\nfunc init() { calls++; fmt.Println(`C:\\`) }\n" SIGNATURE
     " {\n    calls++\n    return []int{n + calls - 3, len(values)}\n} // no final newline",
     "AC",
     {0}},
    {"another package, a build constraint, a main, Solution, and other number types",
     "//go:build ignore\n\n/* 풀이 */ package 문제1\ntype Count int32\nfunc main() { panic(1) }\n"
     "func (Count) solution() {}\nfunc Solution(n int64, values ...Count) (pair [2]float64) {\n"
     "    return [2]float64{float64(n), float64(len(values))}\n}\n",
     "AC",
     {0}},
    {"a directive's name in a string",
     SIGNATURE " {\n    n += int(\"//go:build\"[4] - ':')\n    return []int{n, len(values)}\n}\n",
     "AC",
     {0}},
    {"an unused import", "import \"os\"\n" RIGHT, "CE", {"mine.go:1:8: error: ", "not used"}},
    {"an unused variable",
     "package lv1\n\n" SIGNATURE " {\n    unused := 1\n    return nil\n}\n",
     "CE",
     {"mine.go:4:5: error: ", "not used"}},
    {"an open brace", SIGNATURE " {\n    return nil", "CE", {"mine.go:2:", "syntax error"}},
    {"no solution", "func solve() {}", "CE", {"mine.go", "defines no", "(p1 int, p2 []int) []int"}},
    {"too few parameters",
     "func solution(n int) []int { return nil }",
     "CE",
     {"func solution(p1 int, p2 []int) []int"}},
    {"other parameters",
     "func solution(n int, values []string) []int { return nil }",
     "CE",
     {"func solution(p1 int, p2 []int) []int"}},
    {"a package that is not the standard library's",
     "import _ \"example.com/heap\"\nimport _ \"internal/cpu\"\nimport \"C\"\n" RIGHT,
     "CE",
     {"mine.go:1:10: error: ", "mine.go:2:10: error: ", "mine.go:3:8: error: "}},
    {"a way into the runtime",
     "import _ \"unsafe\"\n//go:linkname now runtime.nanotime\nfunc now() int64\n" RIGHT,
     "CE",
     {"mine.go:3:6: error: ", "missing function body"}},
};

TEST_EACH(go_form, FORMS) {
    probe_form("mine.go", &FORMS[row]);
    if (strcmp(FORMS[row].name, "an unused variable") == 0)
        assert_jumps_to("mine.go", 4);
}

static const char *fixture(const char *name) {
    return read_file(repo_path(textf("judge/tests/lang/fixtures/%s", name)));
}

/* As probe_counting, under a memory limit that is quick to reach. */
static json_t *count_in_little_memory(const char *source, int count) {
    need_language("go");
    AUTO_BUFFER cases = {0};
    for (int n = 0; n < count; n++)
        buffer_printf(&cases, "%c[[%d], %d]", n ? ',' : '[', n, n);
    scenario_write_problem("int int", textf("%s]", cases.data));
    return parse_json(JUDGE("run", write_file("mine.go", source), "-p", "./problem",
                            "--memory-limit", "128M", "--format", "json")
                          ->out);
}

TEST(go_failures_are_named_with_the_users_lines) {
    json_t *result = count_in_little_memory(fixture("failures.go"), 12);
    assert_case(result, 0, "RE", "index out of range [5]", "(*table).pick (mine.go:14)",
                "solution (mine.go:28)");
    assert_case(result, 1, "RE", "nil pointer dereference", "mine.go:14", "mine.go:30");
    assert_case(result, 2, "RE", "panic: 안됨", "mine.go:32");
    assert_case(result, 3, "RE", "divide by zero", "mine.go:34");
    assert_case(result, 4, "RE", "deadlock", "mine.go:37");
    assert_case(result, 5, "RE", "stack overflow", "descend (mine.go:18)");
    assert_case(result, 6, "RE", "stack overflow", "descend (mine.go:18)");
    assert_case(result, 7, "MLE", "out of memory", "mine.go:44");
    assert_case(result, 8, "WA", "map[int]int");
    assert_case(result, 9, "WA", "9223372036854775808");
    assert_case(result, 10, "RE", "exit");
    assert_case(result, 11, "WA", "nil");
    static const int reported[] = {0, 3, 4, 5, 7, 10};
    for (size_t i = 0; i < COUNT_OF(reported); i++)
        ck_assert_str_eq(json_at(result, textf("cases.%d.stderr", reported[i])), "panic: before");
    ck_assert_str_eq(json_at(result, "cases.0.reason.line"), "14");
}

TEST(go_names_the_line_of_a_panic_in_an_initialiser) {
    const char *source =
        "var table []int\nvar first = table[0]\nfunc solution(n int) int { return n }";
    assert_case(probe_counting("mine.go", source, 1), 0, "RE", "index out of range", "mine.go:2");
    assert_jumps_to("mine.go", 2);
}

TEST(go_garbage_does_not_count_as_memory) {
    json_t *result = count_in_little_memory(fixture("garbage.go"), 3);
    for (int n = 0; n < 3; n++)
        assert_case(result, n, "AC", NULL);
}

TEST(go_debug_names_the_goroutine_that_ran_out_of_time) {
    need_language("go");
    scenario_timeout_signal(
        "mine.go",
        "var turns int; func spin(done chan int) {\n    for turns >= 0 { turns++ }\n}\n"
        "func solution(n int) int {\n    done := make(chan int)\n"
        "    go spin(done)\n    return <-done\n}\n",
        "spin (mine.go:2)");
}

TEST(go_has_the_features_of_its_release_or_says_that_it_is_too_old) {
    need_language("go");
    Error error;
    const GoFacts *facts = language_toolchain(language_named("go"), &error)->facts;
    const char *source = "import \"slices\"\n" SIGNATURE " {\n    slices.Sort(values)\n"
                         "    return []int{max(n, -1), len(values)}\n}\n";
    const Form accepted = {"slices", source, "AC", {0}};
    const Form refused = {"slices", source, "CE", {"mine.go:1:8: error", "too old", "< go1.21"}};
    probe_form("mine.go", facts->release >= 21 ? &accepted : &refused);
}

TEST(a_go_without_a_memory_limit_is_refused) {
    write_file("old/VERSION", "go1.18.1");
    write_file("old/pkg/tool/linux_amd64/compile", "");
    assert_status(SHELL("mkdir old/bin && cp /bin/true old/bin/go"), 0);
    setenv("JUDGE_GO", "old/bin/go", true);
    const Process *doctor = JUDGE("doctor", "--lang", "golang");
    assert_status(doctor, 3);
    assert_contains(doctor->out, "go1.18.1, and the judge needs go1.19 or later");
}

TEST(go_is_found_behind_a_shim_which_may_download_nothing) {
    need_language("go");
    Error error;
    const Toolchain *toolchain = language_toolchain(language_named("go"), &error);
    write_file("shim", textf("#!/bin/sh\n[ \"$GOTOOLCHAIN\" = local ] && exec '%s' \"$@\"\n",
                             toolchain->program));
    assert_status(COMMAND("chmod", "+x", "shim"), 0);
    setenv("JUDGE_GO", "./shim", true);
    const Process *doctor = JUDGE("doctor", "--lang", "go");
    assert_status(doctor, 0);
    assert_contains(doctor->out, ((const GoFacts *)toolchain->facts)->version);
}
