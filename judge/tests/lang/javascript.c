#include "tests/lang/scenario.h"

#include <stdlib.h>
#include <sys/stat.h>

#define DOUBLES .signature = "int int", "[[[2], 4], [[5], 10]]"
#define ONE_CASE .signature = "int int", "[[[2], 4]]"

static const Scenario FORMS[] = {
    {DOUBLES, "const solution = (n) => n * 2 // and no final newline"},
    {ONE_CASE, "#!/usr/bin/env node\r\n// \xb4\xdc\xbe\xee\r\nvar solution = function (n) {\r\n"
               "return n * 2 }\r\n"},
    {ONE_CASE, "'use strict'; function solution() {}\nfunction solution(n, memo) { return n * 2 }"},
    {ONE_CASE, "export function solution(n) { return n * 2 }"},
    {ONE_CASE, "export default function twice(n) { return n ? twice(n - 1) + 2 : 0 }"},
    {ONE_CASE, "export default (n) => n * 2"},
    {ONE_CASE, "import assert, {ok as check} from 'node:assert'\nimport * as os from \"os\";\n"
               "// export it\nconst text = `\nexport const a`; export const two = 2;\n"
               "const f = (n) => { check(text.includes('export') && os.EOL); return n * two };\n"
               "export {f as solution};"},
    {ONE_CASE, "const {ok} = require('assert'); module.exports = {solution: (n) => n * 2};\n"
               "if (require.main === module) ok(false);"},
    {ONE_CASE,
     "function solution(n) { console.error(n); return n * 2 }\nconsole.log(solution(3));"},
    {DOUBLES,
     "total = 0; function solution(n) { for (i = 0; i < 2; i++) total += n; return total }"},
    {ONE_CASE, "const module = 2; let require;\n"
               "function solution(n) { process = Buffer = Number = Array = n; return n * module }"},
    {.signature = "long int",
     "[[[62], 4611686018427387905]]",
     "const solution = (n) => 2n ** BigInt(n) + 1n"},
    {.signature = "string[] long[]",
     "[[[[9007199254740991, 9007199254740992]], [\"number\", \"bigint\"]]]",
     "const solution = (numbers) => numbers.map((n) => typeof n)"},
    {.signature = "int[] int[]",
     "[[[[3, 1]], [1, 3]]]",
     "const solution = (a) => a instanceof Array && Int32Array.from(a.sort())"},
};

TEST_EACH(javascript_forms_pass, FORMS) {
    need_language("javascript");
    scenario_run("내 풀이.js", &FORMS[row]);
}

static const Scenario FAILURES[] = {
    {ONE_CASE, "function solution(n) {\n  return n +* 2\n}", "CE", {"mine.js:2", "SyntaxError"}},
    {ONE_CASE,
     "import {\nok} from 'assert'\nexport function solution(n) {\n  let n\n}",
     "CE",
     {"mine.js:4"}},
    {ONE_CASE, "function Solution(n) { return 4 }", "CE", {"function solution(p1)"}},
    {ONE_CASE, "const solution = 4", "CE", {"function solution(p1)"}},
    {ONE_CASE,
     "const at = (n) =>\n  n.a.b;\nconst solution = (n) => at(n)",
     "RE",
     {"TypeError: Cannot read", "mine.js:2:", "mine.js:3:"}},
    {ONE_CASE, "\nmissing();\nfunction solution() {}", "RE", {"ReferenceError", "at mine.js:2:"}},
    {ONE_CASE, "function solution(n) { throw {n} }", "RE", {"uncaught { n: 2 }"}},
    {ONE_CASE, "function solution(n) {}", "WA", {"undefined"}},
    {ONE_CASE, "const solution = () => '4'", "WA"},
    {ONE_CASE, "const solution = () => NaN", "WA"},
    {ONE_CASE, "const solution = async () => 4", "WA", {"a Promise"}},
    {ONE_CASE, "const solution = () => 2n ** 300n", "WA", {"64 bits"}},
    {.signature = "int[] int",
     "[[[2], [2]]]",
     "const solution = (n) => new Set([n])",
     "WA",
     {"a Set"}},
    {.signature = "int[] int",
     "[[[2], [2]]]",
     "function solution() { a = []; a[0] = a; return a }",
     "WA"},
    {ONE_CASE, "function solution() { for (let s = 'x'; ; s += s); }", "MLE"},
};

TEST_EACH(javascript_failures_are_explained, FAILURES) {
    need_language("javascript");
    scenario_run("mine.js", &FAILURES[row]);
}

static const char *const TYPES[] = {
    "int",    "long",     "double",  "bool",     "string",     "int[]",    "long[]",     "double[]",
    "bool[]", "string[]", "int[][]", "long[][]", "double[][]", "bool[][]", "string[][]",
};

TEST_EACH(javascript_values_survive, TYPES) {
    need_language("javascript");
    scenario_echo("echo.js", TYPES[row], "const solution = (value) => value");
}

TEST(javascript_starter_runs) {
    need_language("javascript");
    scenario_starter("javascript", "string", "\"\"");
}

TEST(javascript_stays_warm_in_new_realms) {
    need_language("javascript");
    scenario_warm("warm.js", "function solution(a) {\n"
                             "  if (!(a instanceof Array) || Math.seen || [].seen) return -1;\n"
                             "  Math.seen = Array.prototype.seen = true;\n"
                             "  calls = (globalThis.calls ?? 0) + 1;\n"
                             "  return a[0].valueOf() + calls;\n}");
}

TEST(javascript_says_where_time_ran_out) {
    need_language("javascript");
    scenario_timeout_signal("slow.js", "function solution(n) {\nwhile (n > 0) n |= 1;\n}",
                            "(slow.js:2:");
}

TEST(javascript_fits_200_mb_in_256_and_overflows_in_16) {
    need_language("javascript");
    scenario_memory("big.js", "const solution = (n) => n ? Array(n).fill(1)[0] : solution(n) + 1");
}

TEST(javascript_is_found_through_a_shim) {
    need_program("node");
    chmod(write_file("shim", "#!/bin/sh\nexec node \"$@\"\n"), 0755);
    setenv("JUDGE_NODE", "./shim", 1);
    scenario_run("mine.js", &FORMS[0]);
}
