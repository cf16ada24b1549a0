/* Reading `solution` from Java, Kotlin, C# and JavaScript. */
#include "lang/language.h"
#include "tests/harness/harness.h"

static const struct {
    const char *language, *source;
    const char *read; /* with types, without, or NULL for nothing */
} DECLARATIONS[] = {
    {"java", "class Solution { public int solution(String a, String[] b) {} }",
     "int: string a, string[] b"},
    {"java", "class A { static long[][] solution(final int a[], int[] b[]) throws E {} }",
     "long[][]: int[] a, int[][] b"},
    {"java", "class A { @Override public List<List<Integer>> solution(double x, boolean y) {} }",
     "int[][]: double x, bool y"},
    {"java",
     "/* int solution(int no) {} */ class A { void m() { solution(1); }\n"
     "int solution(int a, int depth) {} public int solution(int a) {} }",
     "int: int a"},
    {"java", "class A { public List solution(int[] arr) {} }", "arr"},
    {"java", "class A { int solution(Map<String, Integer> m, int n) {} }", "m, n"},
    {"java", "class Main { public static void main(String[] a) {} }", NULL},
    {"java", "class A { int solution(int a", NULL},
    {"kotlin", "class Solution { fun solution(a: Array<IntArray>, b: Long,): Array<String> {} }",
     "string[]: int[][] a, long b"},
    {"kotlin", "fun solution(`in`: Array<Array<String>>, n: Int = 0): List<Int> = listOf(n)",
     "int[]: string[][] in"},
    {"kotlin", "class Solution { fun solution(s: String) = s.length }", "s"},
    {"kotlin", "fun main() { solution(1) }", NULL},
    {"kotlin", "fun solution(", NULL},
    {"csharp", "public class Solution { public int[,] solution(string[,] a, long[][] b) {} }",
     "int[][]: string[][] a, long[][] b"},
    {"csharp",
     "class A { [Pure(1, 2)] static List<int[]> Solution(IList<bool> @in, int n = 0) => null; }",
     "int[][]: bool[] in"},
    {"csharp",
     "class Solution { public Solution(int no) {} object o = new Solution(1) {};\n"
     "string s = @\"\\\"; string t = @\"\"\"\npublic int solution(int no) {}\";\n"
     "#region public int solution(int no) {}\n"
     "int solution(int a, int depth) {} public double solution(Int64 a) {} }",
     "double: long a"},
    {"csharp", "class A { int solution(Dictionary<string, int> m, int[,,] n) {} }", "m, n"},
    {"csharp", "class A { static void Main() { new Solution().solution(1); } }", NULL},
    {"csharp", "class A { int solution(int a, @\"", NULL},
    {"javascript", "function solution(begin, target, words) {}", "begin, target, words"},
    {"javascript", "export const solution = (a, [x, y], memo = {}) => a", "a, arg2"},
    {"javascript", "function solution({k = 1}, [x, y] = [0, 0]) {}", "arg1"},
    {"javascript", "let solution = n => n", "n"},
    {"javascript",
     "function solution(a) { function solution(c) {} }\nvar solution = function (b) {}", "b"},
    {"javascript", "const solution = (...all) => 0", NULL},
    {"javascript", "console.log(`function solution(a) {}`, solution == (1))", NULL},
};

TEST_EACH(managed_declarations_are_read, DECLARATIONS) {
    Signature signature;
    SignatureDetail declared = language_named(DECLARATIONS[row].language)
                                   ->read_signature(DECLARATIONS[row].source, &signature);
    if (!DECLARATIONS[row].read) {
        ck_assert_int_eq(declared, DECLARED_NOTHING);
        return;
    }
    ck_assert_int_ne(declared, DECLARED_NOTHING);
    AUTO_BUFFER read = {0};
    if (declared == DECLARED_TYPES)
        buffer_printf(&read, "%s: ", type_name(signature.returns));
    for (size_t i = 0; i < signature.count; i++) {
        buffer_puts(&read, i ? ", " : "");
        if (declared == DECLARED_TYPES)
            buffer_printf(&read, "%s ", type_name(signature.parameters[i].type));
        buffer_puts(&read, signature.parameters[i].name);
    }
    ck_assert_str_eq(buffer_text(&read), DECLARATIONS[row].read);
}

static const char *const TYPED[] = {"java", "kotlin", "csharp"};

TEST_EACH(managed_starters_read_back_for_every_type, TYPED) {
    const Language *language = language_named(TYPED[row]);
    for (int i = 0; i < SCALAR_COUNT * (MAX_DEPTH + 1); i++) {
        Signature written = {.returns = {i % SCALAR_COUNT, i / SCALAR_COUNT}}, read;
        signature_add(&written, "value", written.returns);
        AUTO_BUFFER starter = {0};
        language->write_starter(&starter, &written);
        ck_assert_int_eq(language->read_signature(buffer_text(&starter), &read), DECLARED_TYPES);
        ck_assert(type_equal(read.returns, written.returns));
        ck_assert(type_equal(read.parameters[0].type, written.returns));
    }
}
