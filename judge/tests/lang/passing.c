/* Passing values is not charged, and a solution cannot hide its work there. */
#include "engine/runner.h"
#include "tests/lang/scenario.h"

enum { MANY = 200000 };

/* Each `burn()` uses 150 ms of CPU time. That is more than this limit, and less than the judge
 * allows for passing MANY pairs. */
enum { BURNING_LIMIT_MS = 75 };
#define PYTHON_BURN                                                                                \
    "import os, threading, time\n"                                                                 \
    "def burn():\n"                                                                                \
    "    end = time.process_time() + 0.15\n"                                                       \
    "    while time.process_time() < end: pass\n"                                                  \
    "def pause(): os.write(3, b'P\\0\\0\\0\\0'); os.read(3, 1)\n"
#define JS_BURN                                                                                    \
    "const used = () => process.cpuUsage().user + process.cpuUsage().system;\n"                    \
    "function burn() { for (const end = used() + 150000; used() < end;); }\n"
#define JAVA_BURN                                                                                  \
    "static void burn() {\n"                                                                       \
    "    var clock = java.lang.management.ManagementFactory.getThreadMXBean();\n"                  \
    "    long end = clock.getCurrentThreadCpuTime() + 150000000;\n"                                \
    "    while (clock.getCurrentThreadCpuTime() < end);\n"                                         \
    "}\n"
#define CSHARP_BURN                                                                                \
    "[System.Runtime.InteropServices.DllImport(\"libc\")] static extern long clock();\n"           \
    "static bool Burn() { for (long end = clock() + 150000; clock() < end;); return true; }\n"
#define C_BURN                                                                                     \
    "#include <time.h>\n"                                                                          \
    "static void burn(void) {\n"                                                                   \
    "    for (clock_t end = clock() + CLOCKS_PER_SEC * 15 / 100; clock() < end;);\n"               \
    "}\n"
#define GO_BURN                                                                                    \
    "import \"syscall\"\n"                                                                         \
    "func used() int64 {\n"                                                                        \
    "    var usage syscall.Rusage\n"                                                               \
    "    syscall.Getrusage(syscall.RUSAGE_SELF, &usage)\n"                                         \
    "    return usage.Utime.Nano() + usage.Stime.Nano()\n"                                         \
    "}\n"                                                                                          \
    "func burn() int { for end := used() + 150e6; used() < end; {}; return 0 }\n"
#define GO_ECHO "func solution(a [][]int) [][]int { return a }\n"
#define C_ECHO "int **solution(int **a, long rows, long columns) { return a; }\n"
#define CPP_ROWS "#include <vector>\nusing Rows = std::vector<std::vector<int>>;\n"

static const Type PAIRS = {SCALAR_INT, 2}, NUMBERS = {SCALAR_INT, 1}, WORDS = {SCALAR_STRING, 1};

static json_t *make_array(Type type, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(array, type.depth == 2                ? json_pack("[ii]", i, -i)
                                     : type.scalar == SCALAR_STRING ? json_sprintf("말%d", i)
                                                                    : json_integer(i));
    return array;
}

static Program *build(const char *file, const char *text, Type parameter, Type returns) {
    need_language(language_of_path(file)->name);
    Error error;
    AUTO_SOURCE source = {0};
    ck_assert(source_read(&source, write_file(file, text), NULL, &error));
    Signature signature = {.returns = returns};
    signature_add(&signature, "a", parameter);
    Program *program = program_build(&source, &signature, BUILD_PLAIN, &error);
    ck_assert_msg(program != NULL, "%s", error_message(&error));
    ck_assert_msg(program_compiled(program), "%s", program_compiler_output(program));
    return program;
}

static void check_call(Runner *runner, json_t *argument, const json_t *expected, long limit_ms,
                       Verdict verdict) {
    AUTO_JSON *input = json_pack("[O]", argument);
    AUTO_OUTCOME outcome = {0};
    runner_call(runner, input, expected, (Limits){limit_ms, 512, 64}, &outcome);
    ck_assert_msg(outcome.verdict == verdict, "%s in %g ms: %s", verdict_code(outcome.verdict),
                  outcome.time_ms, outcome.reason ? json_at(outcome.reason, "code") : "");
    ck_assert(verdict != VERDICT_AC || json_equal(outcome.actual, expected));
}

/* Each limit is below what the passing takes. */
static const struct {
    const char *file;
    const Type *type;
    int count;
    long limit_ms;
    const char *source;
} ECHOES[] = {
    {"a.py", &PAIRS, MANY, 20, "def solution(a): return a"},
    {"a.py", &NUMBERS, 3 * MANY, 20, "def solution(a): return a"},
    {"a.py", &WORDS, MANY, 20, "def solution(a): return a"},
    {"a.js", &PAIRS, MANY, 50, "const solution = (a) => a"},
    {"a.java", &WORDS, MANY, 75, "class Solution { String[] solution(String[] a) { return a; } }"},
    {"a.kt", &PAIRS, MANY, 75, "fun solution(a: Array<IntArray>) = a"},
    {"a.cs", &WORDS, 2 * MANY, 20, "class Solution { string[] solution(string[] a) => a; }"},
    {"a.c", &PAIRS, MANY, 10, C_ECHO},
    {"a.cpp", &PAIRS, MANY, 10, CPP_ROWS "Rows solution(Rows a) { return a; }"},
    {"a.swift", &PAIRS, MANY, 20, "func solution(_ a: [[Int]]) -> [[Int]] { a }"},
    {"a.go", &PAIRS, MANY, 10, GO_ECHO},
    {"a.go", &WORDS, MANY, 10, "func solution(a []string) []string { return a }"},
};

TEST_EACH(passing_large_values_is_not_charged, ECHOES) {
    Type type = *ECHOES[row].type;
    AUTO_PROGRAM *program = build(ECHOES[row].file, ECHOES[row].source, type, type);
    AUTO_RUNNER *runner = runner_new(program, RUNNER_FRESH);
    AUTO_JSON *value = make_array(type, ECHOES[row].count);
    check_call(runner, value, value, ECHOES[row].limit_ms, VERDICT_AC);
}

TEST(a_warm_process_passes_large_and_small_values_in_turn) {
    AUTO_PROGRAM *program = build("a.js", "const solution = (a) => a", PAIRS, PAIRS);
    AUTO_RUNNER *runner = runner_new(program, RUNNER_SCREENING);
    AUTO_JSON *large = make_array(PAIRS, MANY);
    AUTO_JSON *small = make_array(PAIRS, 2);
    check_call(runner, small, small, 10000, VERDICT_AC);
    check_call(runner, large, large, 50, VERDICT_AC);
    check_call(runner, small, small, 10000, VERDICT_AC);
}

TEST(a_large_answer_to_a_small_input_is_not_charged) {
    AUTO_PROGRAM *program = build("a.py", "def solution(a): return a * 400000", PAIRS, PAIRS);
    AUTO_RUNNER *runner = runner_new(program, RUNNER_FRESH);
    AUTO_JSON *one = make_array(PAIRS, 1);
    AUTO_JSON *expected = json_array();
    while (json_array_size(expected) < 400000)
        json_array_extend(expected, one);
    check_call(runner, one, expected, 30, VERDICT_AC);
}

/* Each returns its argument, of `count` pairs, and works outside the call. */
static const struct {
    const char *file;
    int count;
    const char *source;
} HIDERS[] = {
    /* While loading, after a large input has been read. */
    {"a.py", MANY, PYTHON_BURN "burn()\ndef solution(a): return a"},
    {"a.js", MANY, JS_BURN "burn(); const solution = (a) => a"},
    {"a.java", MANY,
     "class Solution {" JAVA_BURN "static { burn(); } int[][] solution(int[][] a) { return a; } }"},
    {"a.cs", MANY,
     "class Solution {" CSHARP_BURN
     "static bool early = Burn(); int[,] solution(int[,] a) => a; }"},
    {"a.c", MANY, C_BURN "__attribute__((constructor)) void early(void) { burn(); }\n" C_ECHO},
    {"a.go", MANY, GO_BURN "var early = burn()\n" GO_ECHO},

    /* In a lazy part of a large answer. */
    {"a.py", MANY,
     PYTHON_BURN "class Lazy(list):\n    def __iter__(self): burn(); return super().__iter__()\n"
                 "def solution(a): a[0] = Lazy(a[0]); return a"},
    {"a.js", MANY,
     JS_BURN "function solution(a) {\n"
             "    Object.defineProperty(a[0], 1, {get() { burn(); return 0; }}); return a; }"},
    {"a.js", MANY,
     JS_BURN
     "function solution(a) {\n"
     "    a[0] = new Proxy(a[0], {get(row, key) { key === '1' && burn(); return row[key]; }});"
     "    return a; }"},
    {"a.js", MANY,
     JS_BURN
     "function solution(a) {\n"
     "    delete a[0][1]; Object.setPrototypeOf(a[0], new Proxy([], {get: () => burn() ?? 0}));"
     "    return a; }"},
    {"a.java", MANY,
     "import java.util.*;\nclass Solution {" JAVA_BURN "List<int[]> solution(int[][] a) {\n"
     "    return Collections.unmodifiableList(new AbstractList<int[]>() {\n"
     "        public int size() { return a.length; }\n"
     "        public int[] get(int i) { if (i == 0) burn(); return a[i]; } }); } }"},
    {"a.cs", MANY,
     "using System.Linq;\nclass Solution {" CSHARP_BURN
     "object solution(int[][] a) => a.Where((row, i) => i != 1000 || Burn()); }"},
    {"a.cpp", MANY,
     C_BURN CPP_ROWS "struct Lazy : Rows { ~Lazy() { burn(); } };\n"
                     "Lazy solution(Rows a) { return Lazy{std::move(a)}; }"},
    {"a.cpp", MANY,
     C_BURN CPP_ROWS
     "#include <ranges>\n"
     "std::vector<int> row(int i) { if (i == 0) burn(); return {i, -i}; }\n"
     "auto solution(Rows a) {\n"
     "    return std::views::iota(0, (int)a.size()) | std::views::transform(&row); }"},
    {"a.swift", MANY,
     "import Foundation\n"
     "struct Lazy: JudgeAnswer {\n"
     "    let rows: [[Int]]\n"
     "    func judgeWrite() {\n"
     "        let end = clock() + 150_000\n"
     "        while clock() < end {}\n"
     "        rows.judgeWrite() } }\n"
     "func solution(_ a: [[Int]]) -> Lazy { Lazy(rows: a) }"},

    /* Behind a forged pause. Padding the reply makes no room for it. */
    {"a.py", 1, PYTHON_BURN "def solution(a): pause(); burn(); return a"},
    {"a.py", 1,
     PYTHON_BURN "def solution(a):\n"
                 "    pause(); burn()\n"
                 "    with open(3, 'wb', closefd=False) as channel:\n"
                 "        channel.write(b'T\\0\\0\\x40\\0' + bytes(1 << 22))\n"
                 "    return a"},
    {"a.py", 1, PYTHON_BURN "def solution(a):\n    pause()\n    while True: pass"},
    {"a.py", 1, PYTHON_BURN "def solution(a): pause(); time.sleep(1000)"},
    {"a.c", 1,
     "#include <unistd.h>\n" C_BURN "__attribute__((constructor)) void early(void) {\n"
     "    char ack; write(3, \"P\\0\\0\\0\", 5); read(3, &ack, 1); burn(); }\n" C_ECHO},

    /* In the driver's own pause: in a function of the driver's, or in a thread. */
    {"a.py", 2000,
     PYTHON_BURN "import judge_answer\nsend = judge_answer.send\n"
                 "judge_answer.send = lambda *record: (burn(), send(*record))\n"
                 "def solution(a): return a"},
    {"a.py", 2000,
     PYTHON_BURN "import judge_answer\nsend = judge_answer.send\n"
                 "def late(*record):\n"
                 "    send(*record); worker = threading.Thread(target=burn)\n"
                 "    worker.start(); worker.join()\n"
                 "judge_answer.send = late\n"
                 "def solution(a): return a"},
};

TEST_EACH(work_outside_the_call_is_charged, HIDERS) {
    AUTO_PROGRAM *program = build(HIDERS[row].file, HIDERS[row].source, PAIRS, PAIRS);
    AUTO_RUNNER *runner = runner_new(program, RUNNER_FRESH);
    AUTO_JSON *value = make_array(PAIRS, HIDERS[row].count);
    check_call(runner, value, value, BURNING_LIMIT_MS, VERDICT_TLE);
}

TEST(a_large_input_makes_no_room_for_hidden_work) {
    AUTO_PROGRAM *program =
        build("a.py", PYTHON_BURN "def solution(a): pause(); burn(); return []", PAIRS, PAIRS);
    AUTO_RUNNER *runner = runner_new(program, RUNNER_FRESH);
    AUTO_JSON *value = make_array(PAIRS, MANY);
    /* Nor does the expected answer, when another comes. */
    check_call(runner, value, value, BURNING_LIMIT_MS, VERDICT_TLE);
}

/* Python writes rows, and arrays of one type, in bulk. */
static const struct {
    const char *returns, *value, *expected, *says;
} BULK[] = {
    {"string[]", "['a\\0b', 'c']", "[\"a\", \"b\", \"c\"]", "\\u0000"},
    {"string[][]", "[['a'], ['b', '\\ud800']]", "[]", "[1][1]"},
    {"double[][]", "[[1.0], [], [2.0, float('nan')]]", "[]", "[2][1]"},
    {"long[][]", "[[1], (2, 2**300)]", "[]", "[1][1]"},
    {"long[]", "[2**53 + 1] + [0.0] * 2000", "[]", "9007199254740993"},
};

TEST_EACH(a_python_answer_written_in_bulk_keeps_each_value_and_its_place, BULK) {
    need_language("python");
    scenario_write_problem(textf("%s int", BULK[row].returns),
                           textf("[[[1], %s]]", BULK[row].expected));
    write_file("a.py", textf("def solution(n): return %s", BULK[row].value));
    Process *run = JUDGE("run", "a.py", "-p", "./problem", "--format", "json");
    assert_status(run, 1);
    assert_contains(run->out, BULK[row].says);
}

TEST(python_reads_rows_that_only_look_equal) {
    need_language("python");
    /* As many bytes as three rows of two. */
    const char *rows = "[[1, 2], [3], [4, 5, 6]]";
    scenario_run("a.py", &(Scenario){.signature = "int[][] int[][]",
                                     .cases = textf("[[[%s], %s]]", rows, rows),
                                     .source = "def solution(a): return a"});
}
