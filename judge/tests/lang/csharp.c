/* Each build costs a start of mcs, so most programs here check many things. */
#include "lang/csharp/bodies.h"
#include "tests/lang/scenario.h"

#include <stdlib.h>
#include <sys/stat.h>

#define ONE_CASE .signature = "int int", "[[[2], 4]]"

static const Scenario FORMS[] = {
    {.signature = "int int",
     "[[[2], 4], [[5], 10]]",
     "// \xb4\xdc\xbe\xee\r\nusing System; using System.Linq; using System.Numerics;\r\n"
     "class Solution { static int total; static void Main() { Environment.Exit(1); }\r\n"
     "int solution(long n) => 0; int solution(int n, int m) => n * m;\r\n"
     "public long solution(int n) { Console.WriteLine(n);\r\n"
     "return total += (int)new BigInteger(Enumerable.Repeat(n, 2).Sum()); } }"},
    {ONE_CASE, "namespace 연습.Week1 { static class 단어_변환 {\n"
               "static decimal Solution(long n, int by = 2) => n * by; } }"},
    {ONE_CASE, "abstract class Base<T> { protected int solution(int n) => n * Two;\n"
               "public abstract int Two { get; } }\n"
               "class Old { public int solution(int n) => 0; }\n"
               "class Outer { class Solution : Base<string> { Solution() {}\n"
               "public override int Two => 2; } }"},
    {.signature = "long[][] long[] int[][] int[][]",
     "[[[[3, 1], [[5], [6, 7]], [[8, 9]]], [[1, 3], [7, 9]]]]",
     "using System.Collections.Generic; public class Solution {\n"
     "public List<IEnumerable<int>> solution(List<int> a, IList<long[]> b, long[,] c) {\n"
     "a.Sort(); var q = new Queue<int>(new[] { (int)b[1][1], (int)c[0, 1] });\n"
     "return new List<IEnumerable<int>> { a, q }; } }"},
};

TEST_EACH(csharp_forms_pass, FORMS) {
    need_language("csharp");
    scenario_run("내 풀이.cs", &FORMS[row]);
}

static const Scenario BUILD_FAILURES[] = {
    {ONE_CASE,
     "class Solution {\n\tint solution(int n) => 없음;\n}",
     "CE",
     {"Mine.cs:2:25: error: CS0103", "\n    int solution(int n) => 없음;\n"},
     2},
    {ONE_CASE,
     "class Solution { int solution(string[,] n) => 4; void solution(int n) {} }\n"
     "class Other { Other(int n) {} int solution(int n) => 4; }",
     "CE",
     {"int solution(string[,])", "needs a constructor", "public int solution(int p1)"}},
};

TEST_EACH(csharp_build_failures_are_explained, BUILD_FAILURES) {
    need_language("csharp");
    scenario_run("Mine.cs", &BUILD_FAILURES[row]);
}

/* A case of fixtures/failures.cs. Where a line there ends in its name, the failure lies on it. */
static const struct {
    const char *how, *verdict, *says;
} FAILURES[] = {
    {"index", "RE", "IndexOutOfRangeException"},
    {"library", "RE", "KeyNotFoundException"},
    {"lambda", "RE", "at Solution.solution (Mine.cs:"},
    {"lazy", "RE", "at Solution.Shares (Mine.cs:"},
    {"initialiser", "RE", "FormatException"},
    {"thread", "RE", "NullReferenceException"},
    {"recursion", "RE", "stack overflow"},
    {"allocating", "RE", "stack overflow"},
    {"array", "MLE", "OutOfMemoryException"},
    {"links", "MLE", "OutOfMemoryException"},
    {"unreadable", "RE", "exception"},
    {"abort", "RE", "aborted"},
    {"null", "WA", "null"},
    {"instance", "WA", "an instance of Link"},
    {"huge", "WA", "18446744073709551616"},
    {"cycle", "WA", "nested"},
    {"big-one", "AC", ""},
};

static long marked_line(const char *source, const char *name) {
    const char *mark = strstr(source, textf("// %s\n", name));
    long line = mark != NULL;
    for (; mark && source < mark; source++)
        line += *source == '\n';
    return line;
}

TEST(csharp_failures_name_the_users_own_lines) {
    need_language("csharp");
    AUTO_LIST cases = {0};
    for (size_t i = 0; i < COUNT_OF(FAILURES); i++)
        list_addf(&cases, "[[\"%s\"], 1]", FAILURES[i].how);
    AUTO_FREE char *joined = list_join(&cases, ",");
    scenario_write_problem("int string", textf("[%s]", joined));
    const char *source = read_file(repo_path("judge/tests/lang/fixtures/failures.cs"));
    Process *judge = JUDGE("run", write_file("Mine.cs", source), "-p", "./problem",
                           "--memory-limit", "16M", "--format", "json");
    const json_t *results = json_object_get(parse_json(judge->out), "cases");
    for (size_t i = 0; i < COUNT_OF(FAILURES); i++) {
        const json_t *result = json_array_get(results, i);
        const char *how = FAILURES[i].how, *message = json_at(result, "message");
        ck_assert_msg(strcmp(json_at(result, "verdict"), FAILURES[i].verdict) == 0, "%s: %s", how,
                      message);
        assert_contains(message, FAILURES[i].says);
        long line = marked_line(source, how);
        ck_assert_msg(!line || strtol(json_at(result, "reason.line"), NULL, 10) == line,
                      "%s: not on line %ld: %s", how, line, message);
        if (strcmp(FAILURES[i].verdict, "AC") != 0)
            assert_contains(json_at(result, "stdout"), "so far");
    }
    assert_lacks(judge->out, "Judge.Driver");
    assert_lacks(judge->out, "Stacktrace");
}

static const struct {
    const char *source, *expanded; /* NULL when it stays as it is */
} BODIES[] = {
    {"int[] F(int n) =>\n G(x => { return \";\"; }); void H() => n++;",
     "int[] F(int n) { return \n G(x => { return \";\"; }); } void H() {  n++; }"},
    {"(int, int) F() => throw e; // int G() => 1;",
     "(int, int) F() {  throw e; } // int G() => 1;"},
    {"Func<int> F() { if (a) return () => 1; f = (x) => x; }", NULL},
    {"int F() => (1;", NULL},
    {"int F() =>", NULL},
};

TEST_EACH(csharp_expression_bodies_become_blocks, BODIES) {
    const char *source = BODIES[row].source, *expected = BODIES[row].expanded;
    AUTO_BUFFER expanded = {0};
    ck_assert_int_eq(csharp_expand_bodies(source, &expanded), expected != NULL);
    ck_assert_str_eq(buffer_text(&expanded), expected ? expected : source);
}

TEST(csharp_refuses_an_argument_that_its_type_cannot_hold) {
    need_language("csharp");
    json_t *result = scenario_run(
        "a.cs",
        &(Scenario){
            .signature = "int int[][] long long long double",
            "[[[[[1], [2, 3]], 0, 0, 0, 0], 1], [[[], 3000000000, 0, 0, 0], 1],"
            " [[[], 0, -1, 0, 0], 1], [[[], 0, 0, 9007199254740993, 0], 1],"
            " [[[], 0, 0, 0, 1e300], 1], [[[[], []], 1, 1, 1, 0.1], 1]]",
            "class Solution { int solution(int[,] rows, int a, uint b, double c, float d) => 1; }",
            "RE",
            {"`rows` has rows of different lengths", "declare it as int[][]"}});
    assert_contains(json_at(result, "cases.1.message"), "3000000000 does not fit in an int");
    assert_contains(json_at(result, "cases.2.message"), "-1 does not fit uint");
    assert_contains(json_at(result, "cases.3.message"), "9007199254740993 does not fit double");
    assert_contains(json_at(result, "cases.4.message"), "does not fit float");
    ck_assert_str_eq(json_at(result, "cases.5.verdict"), "AC");
}

static const struct {
    const char *type, *a, *b;
} VALUES[] = {
    {"int", "-2147483648", "2147483647"},
    {"long", "-9223372036854775808", "9007199254740993"},
    {"double", "0.1", "-1.5e300"},
    {"bool", "true", "false"},
    {"string", "\"단어 😀\"", "\"\\\"q\\\" \\\\ \\n\""},
};

/* The first argument chooses what comes back: the grid, or the others as ragged rows. */
TEST_EACH(csharp_values_survive_in_every_shape, VALUES) {
    need_language("csharp");
    const char *type = VALUES[row].type, *a = VALUES[row].a, *b = VALUES[row].b;
    const char *grid = textf("[[%s, %s], [%s, %s], [%s, %s]]", a, b, b, b, b, a);
    const char *rest = textf("%s, [%s, %s], [[], [%s]], %s", a, b, a, b, grid);
    AUTO_BUFFER source = {0};
    buffer_puts(&source, "class Solution { object solution(bool wantsGrid, T one, T[] row,\n"
                         "T[][] rows, T[,] grid) => wantsGrid ? (object)grid :\n"
                         "new object[] { new object[] { one }, row, rows[0], rows[1] }; }");
    buffer_replace(&source, "T", type);
    scenario_run("a.cs", &(Scenario){.signature = textf("%s[][] bool %s %s[] %s[][] %s[][]", type,
                                                        type, type, type, type),
                                     textf("[[[true, %s], %s], [[true, %s, [], [], []], []],"
                                           " [[false, %s], [[%s], [%s, %s], [], [%s]]]]",
                                           rest, grid, a, rest, a, b, a, b),
                                     source.data});
}

TEST(csharp_starter_runs) {
    need_language("csharp");
    scenario_starter("csharp", "long[][]", "[]");
}

TEST(csharp_starter_has_jagged_arrays_only_where_the_cases_are_ragged) {
    scenario_write_problem("int[][] int[][] string[][]",
                           "[[[[[1]], [[\"a\"]]], []], [[[[1], []], [[], []]], [[1], []]]]");
    assert_status(JUDGE("new", "./problem", "a.cs"), 0);
    assert_contains(read_file("a.cs"), "public int[][] solution(int[][] p1, string[,] p2)");
    need_language("csharp");
    Process *judge = JUDGE("run", "a.cs", "-p", "./problem", "--format", "json");
    ck_assert_str_eq(json_at(parse_json(judge->out), "cases.0.verdict"), "AC");
    ck_assert_str_eq(json_at(parse_json(judge->out), "cases.1.verdict"), "WA");
}

TEST(csharp_stays_warm_in_new_copies_of_the_assembly) {
    need_language("csharp");
    scenario_warm("Warm.cs",
                  "class Solution { static int calls; int solution(int[] a) => a[0] + ++calls; }");
}

TEST(csharp_says_where_time_ran_out) {
    need_language("csharp");
    scenario_timeout_signal(
        "Slow.cs", "class Solution { int solution(int n) {\nwhile (n > 0) n |= 1;\nreturn n; } }",
        "Solution.solution (Slow.cs:2)");
}

TEST(csharp_fits_200_mb_in_256_and_overflows_in_16) {
    need_language("csharp");
    scenario_memory("Big.cs", "class Solution { int solution(int n) =>\n"
                              "n > 0 ? new long[n].Length / n : solution(n) + 1; }");
}

TEST(csharp_is_found_through_a_shim) {
    need_language("csharp");
    need_program("mono");
    chmod(write_file("shim", "#!/bin/sh\nexec mono \"$@\"\n"), 0755);
    setenv("JUDGE_MONO", "./shim", 1);
    scenario_run("Mine.cs", &FORMS[1]);
}

TEST(mono_without_its_compiler_is_refused) {
    chmod(write_file("mono/bin/mono", "not a script"), 0755);
    write_file("mono/lib/mono/4.5/mscorlib.dll", "");
    setenv("JUDGE_MONO", "mono/bin/mono", 1);
    scenario_write_problem("int int", "[[[2], 4]]");
    Process *judge = JUDGE("run", write_file("Mine.cs", FORMS[1].source), "-p", "./problem");
    assert_status(judge, 3);
    assert_contains(judge->err, "mcs.exe is missing");
    assert_contains(judge->err, "apt install mono-mcs");
}

TEST(a_csharp_compile_error_quotes_its_own_line_and_no_other) {
    need_language("csharp");
    json_t *result = scenario_run(
        "Mine.cs",
        &(Scenario){
            ONE_CASE,
            .source =
                "class Solution {\n  int solution(int n) {\n    return n.Size;\n  } // after\n}",
            .verdict = "CE"});
    const char *output = json_at(result, "compiler_output");
    assert_contains(output, "\n    return n.Size;\n");
    assert_lacks(output, "after");
    assert_lacks(output, ".dll");
    assert_lacks(output, "C# 8");
}

static const char *const NEWER_STATEMENTS[] = {"int Twice(int a) { return 2 * a; }",
                                               "n = n switch { 1 => 2, _ => 4 };",
                                               "object a = new();",
                                               "n = \"ab\"[^1];",
                                               "var a = \"ab\"[1..];",
                                               "int[] a = [1, 2];",
                                               "var a = new PriorityQueue<int, int>();"};

TEST_EACH(newer_csharp_gets_a_note_that_mono_lacks_it, NEWER_STATEMENTS) {
    need_language("csharp");
    const char *source =
        textf("class Solution { int solution(int n) { %s return 4; } }", NEWER_STATEMENTS[row]);
    json_t *result =
        scenario_run("Mine.cs", &(Scenario){ONE_CASE, .source = source, .verdict = "CE"});
    assert_contains(json_at(result, "compiler_output"), "no syntax from C# 8 on");
}
