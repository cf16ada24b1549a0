#include "lang/language.h"
#include "tests/lang/probe.h"

#define HEADERS "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
#define SIGNATURE "int* solution(int n, int values[], size_t values_len)"
#define BODY " { static int a[2]; a[0] = n; a[1] = values_len; return a; }"

static const Form FORMS[] = {
    {"a main, CRLF, and a comment that ends the file",
     HEADERS SIGNATURE BODY "\r\nint main(void) { abort(); } // 끝 \\", "AC", {0}},
    {"functions used without their headers",
     "#include <stddef.h>\n" SIGNATURE " { int *a = malloc(8); char text[] = \"ab cd\";\n"
     "  char *word = strtok(text, \" \"); a[0] = n + strlen(word) - 2; a[1] = values_len; return a; }",
     "AC", {0}},
    {"a loose comparator, and maths",
     HEADERS "#include <math.h>\nint by(int *a, int *b) { return *a - *b; }\n"
     "int *solution(int n, int *values, int count) { static int a[2];\n"
     "  qsort(values, count, sizeof(int), by); a[0] = n; a[1] = round(exp(log(count + 1))) - 1; return a; }",
     "AC", {0}},
    {"widened by a macro", HEADERS "#define int long long\n" SIGNATURE BODY "\nsigned main() {}", "AC", {0}},
    {"other element types behind an alias",
     HEADERS "typedef double real;\nstatic short *solution(long n, const real *const v, unsigned size);\n"
     "static short *solution(long n, /* in, out */ const real *const v, unsigned size) {\n"
     "  static short a[2]; a[0] = n; a[1] = size; return size && v[0] != (int)v[0] ? 0 : a; }",
     "AC", {0}},
    {"a plain inline function, and atexit",
     HEADERS "inline __attribute__((noinline)) void bye(void) { abort(); }\n" SIGNATURE
     " { static int a[2]; atexit(bye); a[0] = n; a[1] = values_len; return a; }", "AC", {0}},
    {"globals and functions named like the library's",
     "int index, link[2], y1, time; int read(int n) { return n; }\n"
     "int *solution(int n, int *v, int size) { index = size; link[0] = read(n); link[1] = index; return link; }",
     "AC", {0}},
    {"defined by a macro", HEADERS "#define ANSWER " SIGNATURE "\nANSWER" BODY, "AC", {0}},
    {"its own length", HEADERS "size_t solution_len;\n" SIGNATURE
     " { static int a[3]; a[0] = n; a[1] = values_len; solution_len = 3; return a; }",
     "WA", {"3 elements"}},
    {"NULL", HEADERS SIGNATURE " { return NULL; }", "WA", {"NULL"}},
    {"a bad pointer", HEADERS SIGNATURE " { return (int *)0x10000000000; }", "RE", {"reading the answer"}},
    {"a double free", HEADERS SIGNATURE " { void *volatile p = malloc(8); free(p); free(p); return p; }",
     "RE", {"heap corruption"}},
    {"one local array too large for the stack",
     HEADERS SIGNATURE " { volatile int big[1 << 29]; big[0] = n; return (int *)(long)big[0]; }",
     "RE", {"stack overflow"}},
    {"an array too large to load",
     HEADERS "char huge[1L << 46];\n" SIGNATURE " { return (int *)(huge + n); }", "MLE", {0}},
    {"a wrong answer after memory was refused",
     HEADERS SIGNATURE " { static int a[2] = {-1}; void *volatile p = malloc(1L << 50); return p ? p : a; }",
     "MLE", {"refused"}},
    {"a syntax error", HEADERS SIGNATURE " {\n  return n +;\n}", "CE", {"mine.c:5:", "return n +;"}},
    {"an open brace", HEADERS SIGNATURE " {\n  return 0;", "CE", {"mine.c:5:", "expected"}},
    {"an undefined function", HEADERS "int *f(void);\n" SIGNATURE " { return f(); }", "CE", {"undefined reference", "mine.c"}},
    {"no solution", "int main(void) { return 0; }", "CE", {SIGNATURE}},
    {"an empty file", "", "CE", {SIGNATURE}},
    {"no length", "int *solution(int n, int values[]) { return values; }", "CE", {SIGNATURE}},
    {"strings for numbers", "int *solution(int n, char **v, int size) { return 0; }", "CE", {SIGNATURE}},
    {"a number for an array", "int solution(int n, int *v, int size) { return 0; }", "CE", {SIGNATURE}},
    {"nothing returned", "void solution(int n, int *v, int size) {}", "CE", {SIGNATURE}},
};

TEST_EACH(c_files_as_people_write_them, FORMS) {
    probe_form("mine.c", &FORMS[row]);
}

static const char *const VALUES[SCALAR_COUNT][2] = {
    [SCALAR_INT] = {"-2147483648", "2147483647"},
    [SCALAR_LONG] = {"-9223372036854775808", "9007199254740993"},
    [SCALAR_DOUBLE] = {"0.1", "-1.5e300"},
    [SCALAR_BOOL] = {"true", "false"},
    [SCALAR_STRING] = {"'한글 😀 \\' \\\\'", "''"},
};

static const char *const ECHOES[MAX_DEPTH + 1] = {
    "%s { return (__typeof__(solution(0)))a; }",
    "size_t solution_len;\n%s { solution_len = a_len; return (void *)a; }",
    "size_t solution_rows, solution_cols;\n"
    "%s { solution_rows = a_rows; solution_cols = a_cols; return (void *)a; }"};

REGISTERED_TEST(every_type_goes_into_and_out_of_c, SCALAR_COUNT *(MAX_DEPTH + 1)) {
    Signature signature = {.returns = {row % SCALAR_COUNT, row / SCALAR_COUNT}};
    Type type = signature.returns;
    signature_add(&signature, "a", type);
    AUTO_BUFFER declaration = {0};
    AUTO_BUFFER source = {0};
    language_named("c")->write_signature(&declaration, &signature);
    buffer_printf(&source, HEADERS "%s", ECHOES[type.depth]);
    buffer_replace(&source, "%s", declaration.data);
    const char *a = VALUES[type.scalar][0], *b = VALUES[type.scalar][1];
    const char *values[MAX_DEPTH + 1][2] = {
        {a, b},
        {textf("[%s, %s]", a, b), "[]"},
        {textf("[[%s, %s], [%s, %s], [%s, %s]]", a, b, b, a, a, a), "[]"}};
    const char *const *pair = values[type.depth];
    json_t *result = ("a.c", source.data, textf("[{'name': 'a', 'type': '%s'}]", type_name(type)),
                           type_name(type),
                           textf("[{'input': [%s], 'expected': %s}, {'input': [%s], 'expected': %s}]",
                                 pair[0], pair[0], pair[1], pair[1]));
    ck_assert_str_eq(json_at(result, "verdict"), "AC");
    ck_assert_str_ne(json_at(result, "length_assumed"), "true");
    Signature read;
    ck_assert_int_eq(language_named("c")->read_signature(source.data, &read), DECLARED_TYPES);
    ck_assert(read.count == 1 && type_equal(read.parameters[0].type, type) &&
              type_equal(read.returns, type));
}

#define GRID "[{'name': 'grid', 'type': 'int[][]'}, {'name': 'words', 'type': 'string[]'}]"

TEST(c_arrays_may_lie_end_to_end_and_lengths_are_assumed) {
    json_t *result =
        ("a.c",
              "int **solution(long long grid[][2], int rows, int cols, char words[][4], int count) {\n"
              "  static int a[2], b[1], *answer[] = {a, b};\n"
              "  a[0] = grid[1][0]; a[1] = grid[rows - 1][cols - 1]; b[0] = words[1][2];\n"
              "  return answer; }",
              GRID, "int[][]",
              "[{'input': [[[1, 2], [3, -4]], ['abc', 'xyA']], 'expected': [[3, -4], [65]]},"
              " {'input': [[[1, 2], [3, 4]], ['abc', 'long']], 'expected': []}]");
    assert_case(result, 0, "AC", NULL);
    assert_case(result, 1, "RE", "does not fit");
    ck_assert_str_eq(json_at(result, "length_assumed"), "true");
    const Process *judge = JUDGE("run", "a.c", "-p", "made-up", "--input", "[[1], [2, 3]], []", "--expect", "[]");
    assert_status(judge, 3);
    assert_contains(judge->out, "`grid` has ragged rows");
}

TEST(an_answer_that_json_cannot_hold_is_wrong_and_null) {
    json_t *result = ("a.c", "char *solution(int n) { return \"\\xff\\x1b\"; }",
                           "[{'name': 'n', 'type': 'int'}]", "string", "[{'input': [0], 'expected': ''}]");
    assert_case(result, 0, "WA", "not UTF-8", "\\xff");
    ck_assert_str_eq(json_at(result, "cases.0.actual"), "null");
    result = ("b.c", "double solution(int n) { return 0.0 / n; }", "[{'name': 'n', 'type': 'int'}]",
                   "double", "[{'input': [0], 'expected': 0}]");
    assert_case(result, 0, "WA", "NaN");
}

TEST(a_c_starter_runs_whatever_its_parameters_are_called) {
    Signature signature = {.returns = {SCALAR_STRING, 0}};
    signature_add(&signature, "long", (Type){SCALAR_INT, 1});
    signature_add(&signature, "answer", (Type){SCALAR_BOOL, 0});
    AUTO_BUFFER source = {0};
    language_named("c")->write_starter(&source, &signature);
    json_t *result =
        ("a.c", source.data, "[{'name': 'long', 'type': 'int[]'}, {'name': 'answer', 'type': 'bool'}]",
              "string", "[{'input': [[1], true], 'expected': ''}]");
    assert_case(result, 0, "AC", NULL);
}
