#include "tests/lang/jump.h"
#include "tests/lang/probe.h"

#define SIGNATURE "func solution(_ n:Int, _ values:[Int]) -> [Int]"

static const Form FORMS[] = {
    {"Foundation, globals, top-level statements and types named like the library's",
     "import Foundation\nstruct Array {}\nvar calls = 0\nlet one = Int(sqrt(1.0))\ncalls += one\n"
     "private " SIGNATURE " {\n    calls += 1\n"
     "    let words = values.map { String(format: \"%d,\", $0) }.joined()\n"
     "    return [n + calls - 2, words.components(separatedBy: \",\").count - 1]\n}\n"
     "print(\"loaded\") // no final newline",
     "AC",
     {0}},
    {"Int64 for Int, labels, a default argument, an overload, and Foundation not imported",
     "func solution(n: Int64, of values: [Int64], depth: Int = 0) throws -> [Int64]? {\n"
     "    [solution(n: n), Int64(NSArray(array: values).count)]\n}\nfunc solution(n: Int64) -> "
     "Int64 { n }",
     "AC",
     {0}},
    {"an open brace", SIGNATURE " {\n    return []", "CE", {"mine.swift:2:", "expected '}'"}},
    {"other parameters",
     "func solution(_ n: String, _ values: [Int]) -> [Int] { [] }",
     "CE",
     {"func solution(_ p1:Int, _ p2:[Int]) -> [Int]"}},
};

TEST_EACH(swift_form, FORMS) {
    probe_form("mine.swift", &FORMS[row]);
    if (strcmp(FORMS[row].name, "an open brace") == 0)
        assert_jumps_to("mine.swift", 2);
}

TEST(swift_failures_are_named_with_the_users_lines) {
    json_t *result = probe_counting(
        "mine.swift",
        "enum Trouble: Error { case lost }\n"
        "var table = [1]\n"
        "func pick(_ n: Int) -> Int {\n"
        "    return table[n + 5]\n"
        "}\n"
        "func solution(_ n: Int) throws -> Int? {\n"
        "    print(\"before\", terminator: \"\")\n"
        "    if n == 0 { return pick(n) }\n"
        "    if n == 1 { return Int.max + n }\n"
        "    if n == 2 { return Int(\"x\\(n)\")! }\n"
        "    if n == 3 { fatalError(\"안됨\") }\n"
        "    if n == 4 { throw Trouble.lost }\n"
        "    if n == 5 { table = [Int](repeating: n, count: 1 << 50); return table[n] }\n"
        "    return nil\n"
        "}\n",
        7);
    assert_case(result, 0, "RE", "Fatal error: Index out of range", "pick (mine.swift:4)");
    ck_assert_str_eq(json_at(result, "cases.0.stdout"), "before");
    assert_case(result, 1, "RE", "arithmetic overflow", "mine.swift:9");
    assert_case(result, 2, "RE", "found nil", "mine.swift:10");
    assert_case(result, 3, "RE", "Fatal error: 안됨", "mine.swift:11");
    assert_case(result, 4, "RE", "Trouble: lost");
    assert_case(result, 5, "MLE", NULL);
    assert_case(result, 6, "WA", NULL);
    assert_jumps_to("mine.swift", 4);
}
