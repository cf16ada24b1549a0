#include "tests/lang/scenario.h"

#include <stdlib.h>
#include <sys/stat.h>

#define DOUBLES .signature = "int int", "[[[2], 4], [[5], 10]]"
#define ONE_CASE .signature = "int int", "[[[2], 4]]"

static const Scenario FORMS[] = {
    {DOUBLES, "// \xb4\xdc\xbe\xee\r\npublic class Solution {\r\nstatic int total;\r\n"
              "static int solution(int n) { System.out.println(n); return total += n * 2; }\r\n"
              "public static void main(String[] a) { System.exit(1); }\r\n}"},
    {ONE_CASE, "package 연습.week1;\npublic class 단어_변환 { private 단어_변환() {}\n"
               "private long solution(long n) { return new Helper().twice(n); } }\n"
               "class Helper { long twice(long n) { return n * 2; } }"},
    {ONE_CASE,
     "package judge; public class Driver { int two = 2; int solution(int n) { return 0; }\n"
     "class Solution { int solution(long n) { return 0; }\n"
     "int solution(int n, int m) { return n * m; }\n"
     "public int solution(int n) { return solution(n, two); } } }"},
    {ONE_CASE,
     "abstract class Base { int solution(int n) { return n * two(); } abstract int two(); }\n"
     "class Main { static class Solution extends Base {\n"
     "int two() { return new java.awt.Point(2, 0).x; } } }"},
    {.signature = "long[] long[] int[][]",
     "[[[[3, 1], [[5], [6, 7]]], [1, 3, 7]]]",
     "import java.util.*; class Solution { public Stack<Integer> solution(int a[], List<long[]> b) "
     "{\n"
     "Arrays.sort(a); Stack<Integer> s = new Stack<>(); for (int n : a) s.push(n);\n"
     "s.push((int) b.get(1)[1]); return s; } }"},
    {.signature = "string[] string",
     "[[[\"한글\"], [\"한\", \"글\"]]]",
     "import java.util.*; class Solution { public List solution(String s) {\n"
     "List l = new ArrayList(); l.add('한'); l.add(new StringBuilder(s).deleteCharAt(0)); return "
     "l; } }"},
};

TEST_EACH(java_forms_pass, FORMS) {
    need_language("java");
    scenario_run("내 풀이.java", &FORMS[row]);
}

static const Scenario FAILURES[] = {
    {ONE_CASE,
     "class Solution {\n  int solution(int n) { return 없음; }\n}",
     "CE",
     {"Mine.java:2", "없음"},
     2},
    {ONE_CASE,
     "class Solution { int answer(int n) { return 4; } }",
     "CE",
     {"public int solution(int p1)"}},
    {ONE_CASE,
     "class Solution { int solution(String n) { return 4; } void solution(int n) {} }\n"
     "class Other { Other(int n) {} int solution(int n) { return 4; } }",
     "CE",
     {"int solution(String)", "needs a constructor", "public int solution(int p1)"}},
    {ONE_CASE,
     "class Solution {\n  int at(int n) { return java.util.List.of(1).get(n); }\n"
     "  int solution(int n) { return at(n); }\n}",
     "RE",
     {"IndexOutOfBoundsException: Index", "Solution.at (Mine.java:2)", "(Mine.java:3)"},
     2},
    {ONE_CASE,
     "class Solution {\n  static int z = 1 / \"\".length();\n  int solution(int n) { return z; "
     "}\n}",
     "RE",
     {"ArithmeticException: / by zero", "Mine.java:2"},
     2},
    {.signature = "long long",
     "[[[3000000000], 0]]",
     "class Solution { int solution(int n) { return 0; } }",
     "RE",
     {"3000000000 does not fit in an int"}},
    {.signature = "int[] int",
     "[[[2], []]]",
     "class Solution { int[] solution(int n) { return null; } }",
     "WA",
     {"null"}},
};

TEST_EACH(java_failures_are_explained, FAILURES) {
    need_language("java");
    scenario_run("Mine.java", &FAILURES[row]);
}

/* Each scalar alone and in rows, which takes every path that one row would. */
static const struct {
    const char *name, *spelling;
} TYPES[] = {
    {"int", "int"},
    {"long", "long"},
    {"double", "double"},
    {"bool", "boolean"},
    {"string", "String"},
    {"int[][]", "int[][]"},
    {"long[][]", "long[][]"},
    {"double[][]", "double[][]"},
    {"bool[][]", "boolean[][]"},
    {"string[][]", "String[][]"},
    {"long[]", "java.util.Deque<Long>"},
};

TEST_EACH(java_values_survive, TYPES) {
    need_language("java");
    const char *type = TYPES[row].spelling;
    scenario_echo("Echo.java", TYPES[row].name,
                  textf("class Solution { public %s solution(%s v) { return v; } }", type, type));
}

TEST(java_starter_runs) {
    need_language("java");
    scenario_starter("java", "long[][]", "[]");
}

TEST(java_stays_warm_in_new_class_loaders) {
    need_language("java");
    scenario_warm("Warm.java", "class Solution { static int calls;\n"
                               "int solution(int[] a) { return a[0] + ++calls; } }");
}

TEST(java_says_where_time_ran_out) {
    need_language("java");
    scenario_timeout_signal(
        "Slow.java", "class Solution { int solution(int n) {\nwhile (n > 0) n |= 1;\nreturn n; } }",
        "(Slow.java:2)");
}

TEST(java_fits_200_mb_in_256_and_overflows_in_16) {
    need_language("java");
    scenario_memory("Big.java", "class Solution { int solution(int n) {\n"
                                "return n > 0 ? new long[n].length / n : solution(n) + 1; } }");
}

TEST(java_is_found_through_a_shim) {
    need_program("javac");
    chmod(write_file("shim", "#!/bin/sh\nexec javac \"$@\"\n"), 0755);
    setenv("JUDGE_JAVAC", "./shim", 1);
    scenario_run("Mine.java", &FORMS[0]);
}

TEST(java_home_with_an_old_jdk_is_refused) {
    chmod(write_file("jdk/bin/javac", "not a script"), 0755);
    write_file("jdk/release", "JAVA_VERSION=\"1.8.0_402\"\n");
    scenario_write_problem("int int", "[[[2], 4]]");
    write_file("Mine.java", FORMS[0].source);
    Process *judge = SHELL("JUDGE_JAVAC= JAVA_HOME=$PWD/jdk \"$JUDGE\" run Mine.java -p ./problem");
    assert_status(judge, 3);
    assert_contains(judge->err, "1.8.0_402");
    assert_contains(judge->err, "default-jdk");
}
