/* Reading `solution` from the text of C++, Python, Swift and Go files. */
#include "lang/cpp/prelude.h"
#include "lang/language.h"
#include "tests/harness/harness.h"

static const struct {
    const char *language, *source, *declared;
} DECLARATIONS[] = {
    {"cpp", "#include <vector>\nusing namespace std;\nint solution(string a, vector<string> b) {}",
     "string a, string[] b -> int"},
    {"cpp", "static std::vector<long long> solution(const std::vector<std::vector<bool>>& a)\n{}",
     "bool[][] a -> long[]"},
    {"cpp",
     "#define ll long long\ntypedef vector<ll> V;\nusing G = vector<V>;\nV solution(G g, ll) {}",
     "long[][] g, long arg2 -> long[]"},
    {"cpp",
     "int solution(int); // int solution(bool x) {}\nauto solution(int n, int d = 0) -> double {}"
     "\nint main() { if (solution(1)) {} }",
     "int n -> double"},
    {"cpp", "int solution(Point p, int a[]) {}", "p, a"},
    {"cpp", "typedef B A; typedef A B; int solution(A a) {}", "a"},
    {"cpp", "int solution(int n", "nothing"},
    {"python",
     "def solution(a):\n  pass\ndef solution(n: int, xs: dict[int, int], memo={}):\n"
     "  def solution(inner): pass\n'''\ndef solution(quoted):\n'''",
     "n, xs"},
    {"python", "def solution(a: Annotated[int, Field(gt=0)], /, b): pass", "a, b"},
    {"python", "solution = lambda a, b: a + b", "a, b"},
    {"python", "def solution(*args): pass", "nothing"},
    {"python", "# def solution(a):", "nothing"},
    {"swift", "func solution(_ a:[[Int]], _ b: Int64, c d: Array<String>) -> [Bool] {}",
     "int[][] a, long b, string[] d -> bool[]"},
    {"swift",
     "func solution(at i: Int) {}\nfunc solution(_ `in`: Double, _ k: Int = 0) throws -> String {}",
     "double in -> string"},
    {"swift", "func solution(_ a: [Int: Int]) -> Int {}", "a"},
    {"swift", "struct S { func solution(_ a: Int) -> Int {} }", "nothing"},
    {"go", "func solution(a, b [][]int, c int64, _ float64, d ...string,\n) (seen []bool) {}",
     "int[][] a, int[][] b, long c, double arg4, string[] d -> bool[]"},
    {"go", "var s = `\\`\nfunc Solution(n int) string {}\nvar t = `func solution(x int) int {}`",
     "int n -> string"},
    {"go", "func Solution(s string) int {}\nfunc solution(n int) (int) {}", "int n -> int"},
    {"go", "func solution(a, b map[int]int, c [3]int) int {}", "a, b, c"},
    {"go", "func solution(n int) (int, error) {}", "n"},
    {"go", "func (s S) solution(n int) int {}", "nothing"},
};

TEST_EACH(a_declaration_is_read, DECLARATIONS) {
    Signature signature;
    const Language *language = language_named(DECLARATIONS[row].language);
    SignatureDetail declared = language->read_signature(DECLARATIONS[row].source, &signature);
    AUTO_BUFFER text = {0};
    for (size_t i = 0; declared != DECLARED_NOTHING && i < signature.count; i++) {
        buffer_puts(&text, i ? ", " : "");
        if (declared == DECLARED_TYPES)
            buffer_printf(&text, "%s ", type_name(signature.parameters[i].type));
        buffer_puts(&text, signature.parameters[i].name);
    }
    if (declared == DECLARED_TYPES)
        buffer_printf(&text, " -> %s", type_name(signature.returns));
    ck_assert_str_eq(declared == DECLARED_NOTHING ? "nothing" : buffer_text(&text),
                     DECLARATIONS[row].declared);
}

TEST_EACH(a_file_cut_anywhere_is_read_safely, DECLARATIONS) {
    const Language *language = language_named(DECLARATIONS[row].language);
    for (size_t size = 0; size < strlen(DECLARATIONS[row].source); size++) {
        AUTO_FREE char *source = xstrndup(DECLARATIONS[row].source, size);
        Signature signature;
        SignatureDetail declared = language->read_signature(source, &signature);
        ck_assert(declared == DECLARED_NOTHING || strcasestr(source, "solution"));
        ck_assert_ptr_null(prelude_choose(source));
    }
}

static const struct {
    const char *source, *prelude;
} PRELUDES[] = {
    {"#include <bits/stdc++.h>", "everything.hpp"},
    {"// 풀이\n#include<stdio.h>\n# include \"bits/stdc++.h\" /* all */\n#define N 1",
     "everything.hpp"},
    {"#include <vector>\n#include <map>\n#include <string>\nint n;", "starter.hpp"},
    {"#include <string>\n#include <vector>\n#define NDEBUG\n#include <bits/stdc++.h>",
     "starter.hpp"},
    {"#include <vector>\nint n;", NULL},
    {"#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>", NULL},
    {"#pragma GCC optimize(\"O3\")\n#include <bits/stdc++.h>", NULL},
    {"#if 0\n#include <bits/stdc++.h>\n#endif", NULL},
    {"#include <curses.h>\n#include <bits/stdc++.h>", NULL},
    {"// #include <bits/stdc++.h>", NULL},
    {"// joined \\\n#include <bits/stdc++.h>", NULL},
};

TEST_EACH(headers_are_precompiled_only_where_nothing_could_affect_them, PRELUDES) {
    ck_assert_pstr_eq(prelude_choose(PRELUDES[row].source), PRELUDES[row].prelude);
}
