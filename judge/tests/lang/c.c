#include "lang/language.h"
#include "tests/lang/probe.h"

#define HEADERS "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
#define SIGNATURE "int* solution(int n, int values[], size_t values_len)"
#define EXPECTED "int* solution(int p1, int p2[], size_t p2_len)"
#define BODY " { static int a[2]; a[0] = n; a[1] = values_len; return a; }"

static const Form FORMS[] = {
    {"a main, CRLF, and a comment that ends the file",
     HEADERS SIGNATURE BODY "\r\nint main(void) { abort(); } // 끝 \\",
     "AC",
     {0}},
    {"functions used without their headers",
     "#include <stddef.h>\n" SIGNATURE " { int *a = malloc(8); char text[] = \"ab cd\";\n"
     "  char *word = strtok(text, \" \"); a[0] = n + strlen(word) - 2; a[1] = values_len; return "
     "a; }",
     "AC",
     {0}},
    {"a loose comparator, and maths",
     HEADERS "#include <math.h>\nint by(int *a, int *b) { return *a - *b; }\n"
             "int *solution(int n, int *values, int count) { static int a[2];\n"
             "  qsort(values, count, sizeof(int), by); a[0] = n; a[1] = round(exp(log(count + 1))) "
             "- 1; return a; }",
     "AC",
     {0}},
    {"widened by a macro",
     HEADERS "#define int long long\n" SIGNATURE BODY "\nsigned main() {}",
     "AC",
     {0}},
    {"other element types behind an alias",
     HEADERS
     "typedef double real;\nstatic short *solution(long n, const real *const v, unsigned size);\n"
     "static short *solution(long n, /* in, out */ const real *const v, unsigned size) {\n"
     "  static short a[2]; a[0] = n; a[1] = size; return size && v[0] != (int)v[0] ? 0 : a; }",
     "AC",
     {0}},
    {"a plain inline function, and atexit",
     HEADERS "inline __attribute__((noinline)) void bye(void) { abort(); }\n" SIGNATURE
             " { static int a[2]; atexit(bye); a[0] = n; a[1] = values_len; return a; }",
     "AC",
     {0}},
    {"a constructor that prepares each case, and a thread-local",
     HEADERS "_Thread_local int starts;\n"
             "__attribute__((constructor)) void early(void) { starts++; }\n" SIGNATURE
             " { static int a[2]; a[0] = n * starts++; a[1] = values_len; return a; }",
     "AC",
     {0}},
    {"a constructor that crashes the case, and not the host",
     HEADERS "__attribute__((constructor)) void early(void) { abort(); }\n" SIGNATURE BODY,
     "RE",
     {"aborted"}},
    {"globals and functions named like the library's",
     "int index, link[2], y1, time; int read(int n) { return n; }\n"
     "int *solution(int n, int *v, int size) { index = size; link[0] = read(n); link[1] = index; "
     "return link; }",
     "AC",
     {0}},
    {"a pointer passed straight on, beside a global named like the library's",
     "int index;\nint *solution(int n, int *v, int size) { static int a[2]; char text[] = \"0 "
     "1\";\n"
     "  a[0] = n + atoi(strtok(text, \" \")) + (atof(\"0.5\") != 0.5); a[1] = size; return a; }",
     "AC",
     {0}},
    {"an old attempt under #if 0, and a return with the wrong number of values",
     HEADERS "void f(void) { return 0; }\n" SIGNATURE BODY
             "\n#if 0\n#if 1\n#endif\nint solution(void) {}\n#endif",
     "AC",
     {0}},
    {"a message that imitates a full disk",
     "_Static_assert(0, \"No space \" \"left on device\");",
     "CE",
     {"assert"}},
    {"defined by a macro", HEADERS "#define ANSWER " SIGNATURE "\nANSWER" BODY, "AC", {0}},
    {"its own length",
     HEADERS "size_t solution_len;\n" SIGNATURE
             " { static int a[3]; a[0] = n; a[1] = values_len; solution_len = 3; return a; }",
     "WA",
     {"3 elements"}},
    {"NULL", HEADERS SIGNATURE " { return NULL; }", "WA", {"NULL"}},
    {"a bad pointer",
     HEADERS SIGNATURE " { return (int *)0x10000000000; }",
     "RE",
     {"reading the answer"}},
    {"a double free",
     HEADERS SIGNATURE " { void *volatile p = malloc(8); free(p); free(p); return p; }",
     "RE",
     {"heap corruption"}},
    {"one local array too large for the stack",
     HEADERS SIGNATURE " { volatile int big[1 << 29]; big[0] = n; return (int *)(long)big[0]; }",
     "RE",
     {"stack overflow"}},
    {"an array too large to load",
     HEADERS "char huge[1L << 46];\n" SIGNATURE " { return (int *)(huge + n); }",
     "MLE",
     {0}},
    {"a wrong answer after memory was refused",
     HEADERS SIGNATURE
     " { static int a[2] = {-1}; void *volatile p = malloc(1L << 50); return p ? p : a; }",
     "MLE",
     {"refused"}},
    {"a syntax error",
     HEADERS SIGNATURE " {\n  return n +;\n}",
     "CE",
     {"mine.c:5:", "return n +;"}},
    {"an open brace", HEADERS SIGNATURE " {\n  return 0;", "CE", {"mine.c:5:", "expected"}},
    {"an undefined function",
     HEADERS "int *f(void);\n" SIGNATURE " { return f(); }",
     "CE",
     {"undefined reference", "mine.c"}},
    {"no solution", "int main(void) { return 0; }", "CE", {EXPECTED}},
    {"an empty file", "", "CE", {EXPECTED}},
    {"no length", "int *solution(int n, int values[]) { return values; }", "CE", {EXPECTED}},
    {"strings for numbers",
     "int *solution(int n, char **v, int size) { return 0; }",
     "CE",
     {EXPECTED}},
    {"a number for an array",
     "int solution(int n, int *v, int size) { return 0; }",
     "CE",
     {EXPECTED}},
    {"nothing returned", "void solution(int n, int *v, int size) {}", "CE", {EXPECTED}},
};

TEST_EACH(c_files_as_people_write_them, FORMS) {
    probe_form("mine.c", &FORMS[row]);
}

static const char *const ECHOES[MAX_DEPTH + 1] = {
    " { return (__typeof__(solution(0)))a; }", " { solution_len = a_len; return (void *)a; }",
    " { solution_rows = a_rows; solution_cols = a_cols; return (void *)a; }"};

static const char *const VALUES[SCALAR_COUNT][2] = {
    [SCALAR_INT] = {"-2147483648", "2147483647"},
    [SCALAR_LONG] = {"-9223372036854775808", "9007199254740993"},
    [SCALAR_DOUBLE] = {"0.1", "-1.5e300"},
    [SCALAR_BOOL] = {"true", "false"},
    [SCALAR_STRING] = {"\"한글 😀 \\\" \\\\\"", "\"\""},
};

REGISTERED_TEST(every_type_goes_into_and_out_of_c, (MAX_DEPTH + 1) * SCALAR_COUNT) {
    Signature signature = {.returns = {row % SCALAR_COUNT, row / SCALAR_COUNT}};
    Type type = signature.returns;
    signature_add(&signature, "a", type);
    AUTO_BUFFER source = {0};
    buffer_puts(&source, HEADERS "size_t solution_len, solution_rows, solution_cols;\n");
    language_named("c")->write_signature(&source, &signature);
    buffer_puts(&source, ECHOES[type.depth]);
    const char *a = VALUES[type.scalar][0], *b = VALUES[type.scalar][1];
    const char *values[MAX_DEPTH + 1][2] = {
        {a, b},
        {textf("[%s, %s]", a, b), "[]"},
        {textf("[[%s, %s], [%s, %s], [%s, %s]]", a, b, b, a, a, a), "[]"}};
    const char *const *pair = values[type.depth];
    Scenario scenario = {.signature = textf("%s %s", type_name(type), type_name(type)),
                         .cases =
                             textf("[[[%s], %s], [[%s], %s]]", pair[0], pair[0], pair[1], pair[1]),
                         .source = source.data};
    ck_assert_str_ne(json_at(scenario_run("a.c", &scenario), "length_assumed"), "true");
    Signature read;
    ck_assert_int_eq(language_named("c")->read_signature(source.data, &read), DECLARED_TYPES);
    ck_assert(read.count == 1 && type_equal(read.parameters[0].type, type) &&
              type_equal(read.returns, type));
}

#define END_TO_END                                                                                 \
    "int **solution(long long grid[][2], int rows, int cols, char words[][4], int count) {\n"      \
    "  static int a[2], b[1], *answer[] = {a, b};\n"                                               \
    "  a[0] = grid[1][0]; a[1] = grid[rows - 1][cols - 1]; b[0] = words[1][2];\n"                  \
    "  return answer; }"

TEST(c_arrays_may_lie_end_to_end_and_lengths_are_assumed) {
    Scenario scenario = {.signature = "int[][] int[][] string[]",
                         .cases = "[[[[[1, 2], [3, -4]], [\"abc\", \"xyA\"]], [[3, -4], [65]]]]",
                         .source = END_TO_END};
    ck_assert_str_eq(json_at(scenario_run("a.c", &scenario), "length_assumed"), "true");
    const Process *judge =
        JUDGE("run", "a.c", "-p", "problem", "--input", "[[1], [2, 3]], []", "--expect", "[]");
    assert_status(judge, 3);
    assert_contains(judge->out, "has ragged rows");
    judge = JUDGE("run", "a.c", "-p", "problem", "--input", "[], [\"long\"]", "--expect", "[]");
    assert_status(judge, 1);
    assert_contains(judge->out, "does not fit");
}

static const Scenario BEYOND_JSON[] = {
    {.signature = "string int",
     "[[[0], \"\"]]",
     "char *solution(int n) { return \"\\xff\\x1b\"; }",
     "WA",
     {"not UTF-8", "\\xff"}},
    {.signature = "double int",
     "[[[0], 0]]",
     "double solution(int n) { return 0.0 / n; }",
     "WA",
     {"NaN"}},
};

TEST_EACH(an_answer_that_json_cannot_hold_is_wrong_and_null, BEYOND_JSON) {
    ck_assert_str_eq(json_at(scenario_run("a.c", &BEYOND_JSON[row]), "cases.0.actual"), "null");
}

static const char *const STARTERS[][2] = {{"string", "\"\""}, {"long[][]", "[]"}, {"bool", "true"}};

TEST_EACH(a_c_starter_runs, STARTERS) {
    scenario_starter("c", STARTERS[row][0], STARTERS[row][1]);
}
