#include "tests/lang/probe.h"

#include <stdlib.h>

#define STARTER "#include <string>\n#include <vector>\nusing namespace std;\n"
#define EVERYTHING "#include <bits/stdc++.h>\nusing namespace std;\n"
#define SIGNATURE "vector<int> solution(int n, vector<int> values)"
#define EXPECTED "vector<int> solution(int p1, vector<int> p2)"
#define BODY " { return {n, (int)values.size()}; }"

static const Form FORMS[] = {
    {"a main that reads cin, and state that is never reset",
     EVERYTHING "int calls;\n" SIGNATURE " { return {n + calls++, (int)values.size()}; }\n"
                "int main() { int n; while (!(cin >> n)) cin.clear(); }",
     "AC",
     {0}},
    {"no using, references, and a comment without a final newline",
     "#include <vector>\nstatic std::vector<int> solution(const int &n, std::vector<int> &values)"
     " noexcept" BODY " // 끝",
     "AC",
     {0}},
    {"widened by a macro",
     EVERYTHING "#define int long long\n" SIGNATURE BODY "\nsigned main() {}",
     "AC",
     {0}},
    {"aliases and other containers",
     EVERYTHING
     "typedef long long ll;\n"
     "deque<ll> solution(double n, const list<unsigned> &v) { return {(ll)n, (ll)v.size()}; }",
     "AC",
     {0}},
    {"a pair",
     STARTER "pair<int, size_t> solution(int n, vector<int> &&v) { return {n, v.size()}; }",
     "AC",
     {0}},
    {"globals named like the library's",
     "#include <vector>\nint index, link[2], read, y1, time, free;\n"
     "std::vector<int> solution(int n, std::vector<int> v) {\n"
     "  index = n; read = v.size(); link[1] = y1 = time = 0;\n  return {index, read + link[1]}; }",
     "AC",
     {0}},
    {"an overload and a default argument",
     STARTER "int solution(int n) { return n; }\n"
             "vector<int> solution(int n, vector<int> &values, int depth = 0)" BODY,
     "AC",
     {0}},
    {"a template",
     STARTER "template <class T> vector<T> solution(T n, const vector<T> &values)" BODY,
     "AC",
     {0}},
    {"a macro before the headers still affects them",
     "#define NDEBUG\n#include <string>\n#include <vector>\n#include <cassert>\nusing namespace "
     "std;\n" SIGNATURE " { assert(false); return {n, (int)values.size()}; }",
     "AC",
     {0}},
    {"the site's headers left out",
     "using namespace std;\nstring word;\n" SIGNATURE BODY,
     "AC",
     {0}},
    {"a header that is not included is not there",
     STARTER "map<int, int> m;\n" SIGNATURE BODY,
     "CE",
     {"mine.cpp:4:", "map"}},
    {"an open brace", STARTER SIGNATURE " {\n  return {};", "CE", {"mine.cpp:5:", "expected"}},
    {"an undefined function",
     "#include <vector>\nusing std::vector;\nint f();\n" SIGNATURE " { return {f()}; }",
     "CE",
     {"f()"}},
    {"no solution", STARTER "int main() {}", "CE", {EXPECTED}},
    {"a row for a number",
     STARTER "vector<int> solution(vector<int>, vector<int>) { return {}; }",
     "CE",
     {EXPECTED}},
    {"a string for an array",
     STARTER "string solution(int, vector<int>) { return {}; }",
     "CE",
     {EXPECTED}},
    {"an exception before the call",
     STARTER "int first = vector<int>().at(0);\n" SIGNATURE BODY,
     "RE",
     {"std::out_of_range", "mine.cpp:4"}},
};

TEST_EACH(cpp_form, FORMS) {
    probe_form("mine.cpp", &FORMS[row]);
}

TEST(cpp_failures_are_named_with_the_users_lines) {
    json_t *result = probe_counting(
        "mine.cpp",
        EVERYTHING "int parse(string text) {\n"
                   "    return stoi(text);\n"
                   "}\n"
                   "int solution(int n) {\n"
                   "    if (n == 0) return parse(\"x\");\n"
                   "    if (n == 1) throw 42;\n"
                   "    if (n == 2) return puts(vector<char>(1ull << 60, n).data());\n"
                   "    if (n == 3) thread([] { throw runtime_error(\"it's 안됨\"); }).join();\n"
                   "    ios::sync_with_stdio(false);\n"
                   "    cout << \"last words\";\n"
                   "    if (n == 4) return *(volatile int *)0;\n"
                   "    try { return vector<int>().at(n); } catch (exception &) { return n; }\n"
                   "}\n",
        6);
    assert_case(result, 0, "RE", "std::invalid_argument: stoi", "parse (mine.cpp:4)", "mine.cpp:7");
    ck_assert_str_eq(json_at(result, "cases.0.stderr"), "");
    assert_case(result, 1, "RE", "exception int", "mine.cpp:8");
    assert_case(result, 2, "MLE", NULL);
    assert_case(result, 3, "RE", "std::runtime_error: it's 안됨", "mine.cpp:10");
    assert_case(result, 4, "RE", "mine.cpp:13");
    ck_assert_str_eq(json_at(result, "cases.4.stdout"), "last words");
    assert_case(result, 5, "AC", NULL);
    ck_assert_str_eq(json_at(result, "cases.0.location.line"), "4");
}

TEST(a_damaged_heap_is_a_crash_with_its_line) {
    json_t *result = probe_counting("mine.cpp",
                                    STARTER "int solution(int n) {\n"
                                            "    volatile char *bytes = new char[5000];\n"
                                            "    for (int i = 0; i < 5064; i++) bytes[i] = -1;\n"
                                            "    for (;;) bytes = new char[5000], *bytes = n;\n"
                                            "}\n",
                                    1);
    assert_case(result, 0, "RE", "mine.cpp:7");
}

TEST(each_case_initialises_globals_and_thread_locals_once) {
    json_t *result = probe_counting(
        "mine.cpp",
        EVERYTHING "thread_local int calls;\n"
                   "int starts; map<string, int> table{{\"one\", ++starts}};\n"
                   "struct Base { virtual ~Base() {} }; struct Leaf : Base { int n = 1; };\n"
                   "int solution(int n) {\n"
                   "    assert(calls++ == 0);\n"
                   "    shared_ptr<Base> base = make_shared<Leaf>();\n"
                   "    stringstream text(to_string(n + 100));\n"
                   "    text >> n;\n"
                   "    return n - 100 + table[\"one\"]++ - dynamic_cast<Leaf &>(*base).n;\n"
                   "}\n",
        3);
    for (int i = 0; i < 3; i++)
        assert_case(result, i, "AC", NULL);
}

TEST(cpp_can_throw_under_the_sanitizers) {
    json_t *result = probe_counting(
        "mine.cpp", "int solution(int n) { try { throw n; } catch (int got) { return got; } }", 1);
    assert_case(result, 0, "AC", NULL);
    assert_status(JUDGE("debug", "mine.cpp", "-p", "./problem"), 0);
}

/* Builds of clang differ in the linker that they choose. */
TEST(clang_serves_for_c_and_cpp) {
    need_program("clang++");
    setenv("JUDGE_CC", "clang", 1);
    setenv("JUDGE_CXX", "clang++", 1);
    assert_case(probe_counting("mine.c", "int solution(int n) { return n; }", 1), 0, "AC", NULL);
    assert_case(probe_counting("mine.cpp", "int solution(int n) { return n; }", 1), 0, "AC", NULL);
}
