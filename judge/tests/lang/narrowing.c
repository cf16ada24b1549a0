/* A number that would be cut, wrapped or rounded on its way in or out fails, and is named. Most
 * answers here are what the changed value would give, so that they would pass in silence. */
#include "tests/lang/probe.h"

/* A solution is judged once, on all of its cases. */
typedef struct NarrowCase {
    const char *arguments, *expected, *verdict, *said;
} NarrowCase;

static void check(const char *path, const char *signature, const char *source,
                  const NarrowCase *cases) {
    AUTO_BUFFER pairs = {0};
    for (const NarrowCase *entry = cases; entry->arguments; entry++)
        buffer_printf(&pairs, "%s[[%s], %s]", entry == cases ? "" : ", ", entry->arguments,
                      entry->expected);
    scenario_write_problem(signature, textf("[%s]", buffer_text(&pairs)));
    const Process *judge =
        JUDGE("run", write_file(path, source), "-p", "./problem", "--format", "json");
    assert_status(judge, 1);
    for (int i = 0; cases[i].arguments; i++)
        assert_case(parse_json(judge->out), i, cases[i].verdict, cases[i].said);
}

static const char *const NATIVE_FILES[] = {"a.c", "a.cpp"};

static void need_compiler(size_t row) {
    need_language(row == 0 ? "c" : "cpp");
}

TEST_EACH(an_argument_must_fit_its_declared_type, NATIVE_FILES) {
    need_compiler(row);
    check(NATIVE_FILES[row], "int long long long long long long long long long",
          "#include <stdbool.h>\nint solution(bool a, char b, unsigned short c, const int d, "
          "unsigned e,\n"
          "  unsigned __int128 f, float g, double h, __int128 i) { return i < 0 && b < 0; }",
          (const NarrowCase[]){
              {"1, -128, 65535, -2147483648, 4294967295, 9223372036854775807, 16777216, "
               "1152921504606846976, -1",
               "1", "AC", NULL},
              {"2, 0, 0, 0, 0, 0, 0, 0, 0", "0", "RE", "argument 2 does not fit bool"},
              {"0, 128, 0, 0, 0, 0, 0, 0, 0", "0", "RE", "128 does not fit char"},
              {"0, -129, 0, 0, 0, 0, 0, 0, 0", "0", "RE", "-129 does not fit char"},
              {"0, 0, 65536, 0, 0, 0, 0, 0, 0", "0", "RE", "65536 does not fit unsigned short"},
              {"0, 0, 0, 4294967297, 0, 0, 0, 0, 0", "0", "RE", "4294967297 does not fit int"},
              {"0, 0, 0, 0, -1, 0, 0, 0, 0", "0", "RE", "-1 does not fit unsigned int"},
              {"0, 0, 0, 0, 0, -9223372036854775808, 0, 0, 0", "0", "RE",
               "-9223372036854775808 does not fit unsigned __int128"},
              {"0, 0, 0, 0, 0, 0, 16777217, 0, 0", "0", "RE", "16777217 does not fit float"},
              {"0, 0, 0, 0, 0, 0, 0, 9223372036854775807, 0", "0", "RE",
               "9223372036854775807 does not fit double"},
              {0}});
}

static const NarrowCase ELEMENTS[] = {
    {"[[1, -32768]], [0.1]", "[1]", "AC", NULL},
    {"[[1, 2], [3, 65537]], [0]", "[1]", "RE", "65537 does not fit short"},
    {"[[1]], [0, 1e300]", "[1]", "RE", "1e+300 does not fit float"},
    {"[[1]], [1e-300]", "[1]", "RE", "1e-300 does not fit float"},
    {"[[-1]], [0]", "[-1]", "WA",
     "18446744073709551615 (no signed 64-bit integer holds it) at [0]"},
    {0}};

TEST_EACH(elements_must_fit_too, NATIVE_FILES) {
    static const char *const sources[] = {
        "unsigned long long *solution(short **a, int rows, int cols, float *b, int n) {\n"
        "  static unsigned long long answer[1]; answer[0] = a[0][0]; return answer; }",
        "#include <vector>\nusing std::vector;\n"
        "vector<unsigned long long> solution(vector<vector<short>> a, vector<float> b) {\n"
        "  return {(unsigned long long)a[0][0]}; }"};
    need_compiler(row);
    check(NATIVE_FILES[row], "long[] int[][] double[]", sources[row], ELEMENTS);
}

TEST_EACH(a_wide_answer_is_not_cut, NATIVE_FILES) {
    need_compiler(row);
    check(NATIVE_FILES[row], "long long long",
          "__int128 solution(long a, long b) { return (__int128)a * b; }",
          (const NarrowCase[]){
              {"-4294967296, 2147483648", "-9223372036854775808", "AC", NULL},
              {"4294967296, 2147483648", "-9223372036854775808", "WA", "9223372036854775808 (no"},
              {"-4294967296, 4294967296", "0", "WA", "-18446744073709551616"},
              {0}});
    check(NATIVE_FILES[row], "long long double",
          "long double solution(long a, double b) { return (long double)a + b; }",
          (const NarrowCase[]){
              {"9007199254740993, 0", "9007199254740993", "AC", NULL},
              {"1000000000000000000, 1", "1000000000000000000", "WA", NULL},
              {"1000000000000000000, 0.5", "1000000000000000000", "WA", "1000000000000000000.5"},
              {0}});
}

TEST(c_takes_a_double_as_an_integer_and_a_length_only_where_they_fit) {
    AUTO_BUFFER many = {0};
    while (many.size < 256 * strlen("0,"))
        buffer_puts(&many, "0,");
    check("a.c", "double double int[]",
          "#define NUMBER 1\n#define DOUBLE 2\n"
          "unsigned long solution(int x, int *a, unsigned char n) { return x < 0 ? x : x + n; }",
          (const NarrowCase[]){
              {"2.0, [0]", "3", "AC", NULL},
              {"-1.0, []", "18446744073709551615.0", "AC", NULL},
              {"2.1, []", "2", "RE", "2.1 does not fit int"},
              {textf("0, [%s 0]", many.data), "1", "RE", "257 does not fit unsigned char"},
              {0}});
}

TEST(cpp_takes_a_double_as_an_integer_only_where_it_fits) {
    need_language("cpp");
    check("a.cpp", "int double", "int solution(int x) { return x; }",
          (const NarrowCase[]){
              {"2.0", "2", "AC", NULL}, {"2.5", "2", "RE", "2.5 does not fit int"}, {0}});
}

TEST(a_cpp_file_that_forgets_its_headers_is_checked_too) {
    need_language("cpp");
    check("a.cpp", "int long int[]", "int solution(int x, std::vector<int>) { return x; }",
          (const NarrowCase[]){{"4294967298, []", "2", "RE", "4294967298 does not fit int"}, {0}});
}

TEST(swift_names_what_does_not_fit) {
    need_language("swift");
    check("a.swift", "long[] long long[] double",
          "func solution(_ a: Int, _ b: [Double], _ c: Float) -> [UInt64] { "
          "[UInt64(truncatingIfNeeded: a)] }",
          (const NarrowCase[]){
              {"1, [9007199254740992], 0.1", "[1]", "AC", NULL},
              {"1, [9007199254740993], 0", "[1]", "RE", "9007199254740993 does not fit double"},
              {"1, [], 1e300", "[1]", "RE", "1e+300 does not fit float"},
              {"-1, [], 0", "[-1]", "WA", "18446744073709551615"},
              {0}});
}

TEST(go_names_what_does_not_fit) {
    need_language("go");
    check("a.go", "int long[] long long[] double",
          "func solution(a []int32, b uint, c []float64, d float32) int { return 1 }",
          (const NarrowCase[]){
              {"[-2147483648], 9223372036854775807, [9007199254740992], 0.1", "1", "AC", NULL},
              {"[4294967297], 0, [], 0", "1", "RE", "4294967297 does not fit int32"},
              {"[], -1, [], 0", "1", "RE", "-1 does not fit uint"},
              {"[], 0, [9007199254740993], 0", "1", "RE", "9007199254740993 does not fit float64"},
              {"[], 0, [9223372036854775807], 0", "1", "RE", "807 does not fit float64"},
              {"[], 0, [], 1e300", "1", "RE", "1e+300 does not fit float32"},
              {0}});
}
