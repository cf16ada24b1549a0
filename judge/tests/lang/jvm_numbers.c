/* The JVM's driver rounds no number in silence. */
#include "tests/lang/probe.h"

TEST(a_jvm_answer_of_any_number_class_keeps_its_digits) {
    need_language("java");
    const char *source =
        "import java.math.*;\n"
        "class Solution { Object solution(int n) {\n"
        "    long odd = 1000000000000000001L;\n"
        "    if (n == 0) return new java.util.concurrent.atomic.AtomicLong(odd);\n"
        "    return n == 1 ? new BigDecimal(odd + \".00\") : BigInteger.ONE.shiftLeft(64); } }";
    json_t *result = scenario_run(
        "a.java", &(Scenario){.signature = "long int",
                              .cases = "[[[0], 1000000000000000001], [[1], 1000000000000000001],"
                                       " [[2], 0]]",
                              .source = source,
                              .verdict = "WA"});
    assert_case(result, 0, "AC", NULL);
    assert_case(result, 1, "AC", NULL);
    assert_case(result, 2, "WA", "18446744073709551616");
}

TEST(a_jvm_argument_that_its_declared_type_would_change_is_named) {
    need_language("java");
    json_t *result = scenario_run(
        "a.java",
        &(Scenario){.signature = "int long double",
                    .cases = "[[[9007199254740992, 0.1], 1], [[9007199254740993, 0.1], 1],"
                             " [[1, 1e300], 1]]",
                    .source = "class A { int solution(double a, float b) { return 1; } }",
                    .verdict = "RE"});
    assert_case(result, 0, "AC", NULL);
    assert_case(result, 1, "RE", "9007199254740993 does not fit double");
    assert_case(result, 2, "RE", "does not fit float");
}
