/* --input and --expect, as people type and paste them. */
#include "import/declared.h"
#include "import/typed_case.h"
#include "inputs/random.h"
#include "report/excerpt.h"
#include "tests/harness/harness.h"
#include "tests/problem/korean.h"

#define LADDER "(string begin, string target, string[] words) -> int"
#define LADDER_READ "[\"hit\", \"cog\", [\"hot\", \"dot\"]]"
#define GRID "(long n, int[][] grid) -> int[]"
#define GRID_READ "[1, [[1, 2], [3]]]"
#define PAIR "(int a, int b) -> int"
#define WORD "(string s) -> string"
#define DECOMPOSED_GA "\u1100\u1161"

typedef struct TypedSample {
    const char *signature, *input, *expect;
    const char *outcome; /* the input and the answer as JSON, or part of the error */
} TypedSample;

static const char *read_with(const Signature *signature, const char *input, const char *expect) {
    AUTO_TYPED_CASE typed = {0};
    Error error;
    if (!typed_case_read(input, expect, signature, &typed, &error))
        return textf("!%s", error_message(&error));
    AUTO_BUFFER text = {0};
    json_write(&text, typed.input);
    if (typed.expected) {
        buffer_putc(&text, ' ');
        json_write(&text, typed.expected);
    }
    return textf("%s", text.data);
}

static const char *read_sample(const TypedSample *sample) {
    DeclaredSignature declared;
    Error error;
    ck_assert(declared_parse(sample->signature, &declared, &error));
    return read_with(&declared.signature, sample->input, sample->expect);
}

static const TypedSample READABLE[] = {
    /* JSON keeps its meaning, even where a cell would be read otherwise. */
    {PAIR, "1,500", NULL, "[1, 500]"},
    {PAIR, "[1, 2]", "3.0", "[1, 2] 3"},
    {PAIR, "{\"b\": 1, \"a\": 2}", NULL, "[2, 1]"},
    {"(int[] a) -> int", "[1,500, 2,500]", NULL, "[[1, 500, 2, 500]]"},
    {WORD, "\" \u00a0，" DECOMPOSED_GA "\"", DECOMPOSED_GA,
     "[\" \u00a0，" DECOMPOSED_GA "\"] \"" DECOMPOSED_GA "\""},
    {WORD, "\"\"", " it's [1], ... ", "[\"\"] \" it's [1], ... \""},
    {WORD, "\"\"", "", "[\"\"] \"\""},
    {WORD, "\"\"", "expected value", "[\"\"] \"expected value\""},
    /* Quotation marks, or none. */
    {LADDER, "'hit', 'cog', ['hot', 'dot']", NULL, LADDER_READ},
    {LADDER, "“hit”, ‘cog’, [”hot”, “dot”,],", NULL, LADDER_READ},
    {LADDER, "hit, cog, [hot, dot]", NULL, LADDER_READ},
    {WORD, "'it\\'s \"so\"\\x21\\n'", "“a, b”", "[\"it's \\\"so\\\"!\\n\"] \"a, b\""},
    {WORD, "(()", "'x'", "[\"(()\"] \"x\""},
    {WORD, "{{2},{2,1}}", NULL, "[\"{{2},{2,1}}\"]"},
    {WORD, "Hello, world", NULL, "[\"Hello, world\"]"},
    {WORD, "a=b", NULL, "[\"a=b\"]"},
    {WORD, "input text", NULL, "[\"input text\"]"},
    {"(string s, string[] t) -> int", "007, [12, 09:30, true]", NULL,
     "[\"007\", [\"12\", \"09:30\", \"true\"]]"},
    {WORD, DECOMPOSED_GA, DECOMPOSED_GA, "[\"가\"] \"가\""},
    /* Source code. */
    {GRID, "1L, {{1,2},{3}}", "new int[]{1, 2}", GRID_READ " [1, 2]"},
    {GRID, "1LL, new int[][] {new int[]{1, 2}, {3},};", "{}", GRID_READ " []"},
    {GRID, "solution(1n, ((1, 2), (3,)))", "(4,)", GRID_READ " [4]"},
    {GRID, "(1, arrayOf(intArrayOf(1, 2), intArrayOf(3)))", "vector<int>{5}", GRID_READ " [5]"},
    {GRID, "{'grid': [[1, 2], [3]], 'n': 1}", NULL, GRID_READ},
    {LADDER, "solution(hit, cog, List.of(\"hot\", \"dot\"));", NULL, LADDER_READ},
    {"(bool[] a, double x, int n) -> bool", "[True, FALSE], 0.5f, 1_000", "True",
     "[[true, false], 0.5, 1000] true"},
    /* The site. */
    {LADDER, "\"hit\"\t\"cog\"\t[\"hot\", \"dot\"]", NULL, LADDER_READ},
    {LADDER, "\"hit\"\t\"cog\"\t[\"hot\", \"dot\"]\t4\n", NULL, LADDER_READ " 4"},
    {LADDER, "\"hit\"    \"cog\" [\"hot\", \"dot\"]", NULL, LADDER_READ},
    {PAIR, "150,000\t2\t3", "1,000", "[150000, 2] 1000"},
    {PAIR, "b\ta\tresult\r\n1\t2\t3\r\n", NULL, "[2, 1] 3"},
    {"(int n) -> int", "1,500", NULL, "[1500]"},
    {GRID, "입력값 〉\t1, [[1, 2], [3]]\n기댓값 〉\t[7]", NULL, GRID_READ " [7]"},
    {PAIR, "\u110b\u1175\u11b8\u1105\u1167\u11a8\u1100\u1161\u11b9 \u232a 1, 2", "기댓값 〉 3",
     "[1, 2] 3"},
    {GRID, "\ufeff１，\u00a0［［1，2］，\u3000［3］］", "[−1]", GRID_READ " [-1]"},
    /* The judge's reports. */
    {GRID, "grid = [[1, 2], [3]]\nn = 1", NULL, GRID_READ},
    {GRID, "  input     n = 1\n            grid = [[1, 2],\n\t[3]]\n  expected  [0]\n", NULL,
     GRID_READ " [0]"},
    {PAIR, "  a = 1\n  b = 2\n  → 3", NULL, "[1, 2] 3"},
    {PAIR, "b=2, a=1;", NULL, "[1, 2]"},
    {"(string input) -> int", "input  input = \"...\"", NULL, "[\"...\"]"},
    {"(string input) -> int", "input = \"a\"", NULL, "[\"a\"]"},
};

TEST_EACH(a_typed_case_is_read, READABLE) {
    ck_assert_str_eq(read_sample(&READABLE[row]), READABLE[row].outcome);
}

static const TypedSample UNREADABLE[] = {
    {PAIR, "1, x", NULL, "--input:1:4: b: `x` is not of type int"},
    {PAIR, "1, '2'", NULL, "without quotes"},
    {PAIR, "1L", NULL, "--input:1:3: the value of b is missing"},
    {PAIR, "1L, 2, 3", NULL, "--input:1:8: this is left over"},
    {PAIR, "1, 3000000000L", NULL, "out of range for an int"},
    {PAIR, "a = 1\nc = 2", NULL, "--input:2:1: there is no parameter c; solution takes (a, b)"},
    {PAIR, "a = 1\na = 2", NULL, "--input:2:1: a is given twice"},
    {PAIR, "b = 1", NULL, "the value of a is missing"},
    {PAIR, "1\t2\tx", NULL, "--input:1:5: the answer: `x`"},
    {PAIR, "1\t2\t3\n4\t5\t9", NULL, "--input:2:1: the answer: this is left over"},
    {PAIR, "1, 2", "three", "--expect:1:1: `three`"},
    {GRID, "1, {{1, 2], {3}}", NULL, "--input:1:10: grid: expected a comma, or }"},
    {GRID, "1, {1, 2}", NULL, "--input:1:5: grid: expected an array (int[])"},
    {GRID, "1, [[1,, 2]]", NULL, "--input:1:8: grid: a value is missing"},
    {GRID, "1, [range(5)]", NULL, "expected an array"},
    {GRID, "1, [new int[5]]", NULL, "expected an array"},
    {GRID, "1L, [[1,500, 2,500]]", NULL, "may separate thousands"},
    {LADDER, "가, 'cog, [hot]", NULL, "--input:1:4: target: the quotation mark"},
    {LADDER, "hit, cog, [hot\", dot]", NULL, "--input:1:12: words: `hot\"` is not plainly"},
    {LADDER, "hit, cog, [hot, ...]", NULL, "cut short"},
    {LADDER, "hit, cog, hot, dot", NULL, "words: expected an array"},
    {WORD, "'a', 'b'", NULL, "--input:1:6: this is left over"},
    {WORD, "1, 2", NULL, "2 values given"},
    {WORD, "[\"a\"]", NULL, "expected a string"},
    {WORD, "['a']", NULL, "not plainly one string"},
    {WORD, "'a\\d'", NULL, "escape"},
    {WORD, "'a\\u0000'", NULL, "escape"},
    {WORD, "\xff", NULL, "not UTF-8"},
    {WORD, "a", "... abc\" (900 characters)", "--expect:1:1: this value was cut short"},
};

TEST_EACH(a_broken_typed_case_says_where_and_what, UNREADABLE) {
    const char *outcome = read_sample(&UNREADABLE[row]);
    ck_assert_msg(*outcome == '!', "read as %s", outcome);
    assert_contains(outcome, UNREADABLE[row].outcome);
    locale_set(LOCALE_KO);
    assert_korean(read_sample(&UNREADABLE[row]));
}

static json_t *random_string(Random *random) {
    static const char *const PIECES[] = {"a", "7",  " ", ",", "\"", "'", "\\",     "\n",     "\t",
                                         "[", "}",  ")", "=", "가", "“", "，",     "\u00a0", "😀",
                                         ";", "\1", ":", "…", "p0", "’", "\u200b", "..."};
    AUTO_BUFFER text = {0};
    for (size_t count = random_below(random, 5); count > 0; count--)
        buffer_puts(&text, RANDOM_ENTRY(random, PIECES));
    return json_string(buffer_text(&text));
}

static json_t *random_value(Random *random, Type type) {
    if (type.depth > 0) {
        json_t *array = json_array();
        for (size_t count = random_below(random, 4); count > 0; count--)
            json_array_append_new(array, random_value(random, type_element(type)));
        return array;
    }
    int64_t most = random_chance(random, 50)    ? 999
                   : type.scalar == SCALAR_LONG ? 1L << 61
                                                : INT32_MAX;
    int64_t number = random_between(random, -most, most);
    return type.scalar == SCALAR_STRING   ? random_string(random)
           : type.scalar == SCALAR_BOOL   ? json_boolean(number % 2)
           : type.scalar == SCALAR_DOUBLE ? json_real((double)number / 7e5)
                                          : json_integer(number);
}

static Type random_type(Random *random) {
    Scalar scalar = (Scalar)random_below(random, SCALAR_COUNT);
    return (Type){scalar, (int)random_below(random, MAX_DEPTH + 1)};
}

/* Fills the signature, and returns a new input for it. */
static json_t *random_input(Random *random, Signature *signature) {
    *signature = (Signature){.returns = random_type(random)};
    json_t *input = json_array();
    for (size_t count = 1 + random_below(random, 3); signature->count < count;) {
        Type type = random_type(random);
        signature_add(signature, textf("p%zu", signature->count), type);
        json_array_append_new(input, random_value(random, type));
    }
    return input;
}

typedef struct Notation {
    const char *start, *separator, *end; /* of the arguments */
    const char *open, *comma, *close;    /* of an array */
    const char *open_quote, *close_quote;
    const char *yes, *no, *integer_suffix;
} Notation;

static const Notation NOTATIONS[] = {
    {"", ", ", "", "new T[] {", ", ", "}", "\"", "\"", "true", "false", "L"},
    {"solution(", ",", ")", "(", ",", ")", "'", "'", "True", "False", ""},
    {"", "\t", "\n", "[", ", ", "]", "“", "”", "true", "false", ""},
    {"입력값 〉\t", "，", "，", "［\u00a0", "，\n", "］", "‘", "’", "TRUE", "FALSE", ""},
};

static void write_in(Buffer *out, const json_t *value, const Notation *notation) {
    AUTO_BUFFER json = {0};
    json_write(&json, value);
    if (json_is_array(value)) {
        buffer_puts(out, notation->open);
        for (size_t i = 0; i < json_array_size(value); i++) {
            buffer_puts(out, i > 0 ? notation->comma : "");
            write_in(out, json_array_get(value, i), notation);
        }
        buffer_puts(out, notation->close);
    } else if (json_is_string(value)) {
        buffer_replace(&json, "'", "\\'");
        buffer_replace(&json, "’", "\\u2019");
        buffer_printf(out, "%s%.*s%s", notation->open_quote, (int)json.size - 2, json.data + 1,
                      notation->close_quote);
    } else if (json_is_boolean(value)) {
        buffer_puts(out, json_is_true(value) ? notation->yes : notation->no);
    } else {
        buffer_printf(out, "%s%s", json.data,
                      json_is_integer(value) ? notation->integer_suffix : "");
    }
}

static void assert_read_back(const Signature *signature, const char *text, const char *expect,
                             const json_t *input, const json_t *answer) {
    AUTO_TYPED_CASE typed = {0};
    Error error;
    ck_assert_msg(typed_case_read(text, expect, signature, &typed, &error), "%s\n%s\n%s", text,
                  expect, error.english);
    ck_assert_msg(json_equal(typed.input, input) && json_equal(typed.expected, answer), "%s\n%s",
                  text, expect);
}

TEST_EACH(a_random_case_is_read_back_from_each_notation, NOTATIONS) {
    const Notation *notation = &NOTATIONS[row];
    for (int trial = 0; trial < 1000; trial++) {
        Random random = random_at(row, trial);
        Signature signature;
        AUTO_JSON *input = random_input(&random, &signature);
        AUTO_JSON *answer = random_value(&random, signature.returns);
        AUTO_BUFFER text = {0};
        AUTO_BUFFER expect = {0};
        for (size_t i = 0; i < signature.count; i++) {
            buffer_puts(&text, i > 0 ? notation->separator : notation->start);
            write_in(&text, json_array_get(input, i), notation);
        }
        buffer_puts(&text, notation->end);
        write_in(&expect, answer, notation);
        assert_read_back(&signature, text.data, expect.data, input, answer);
    }
}

TEST(a_report_s_lines_are_read_back_in_any_order_unless_they_were_cut) {
    enum { SHOWN_BYTES = 40 };
    int cut = 0, whole = 0;
    for (int trial = 0; trial < 2000; trial++) {
        locale_set(trial % 2 ? LOCALE_KO : LOCALE_EN);
        Random random = random_at(99, trial);
        Signature signature;
        AUTO_JSON *input = random_input(&random, &signature);
        AUTO_BUFFER text = {0};
        bool is_cut = false;
        for (size_t i = 0; i < signature.count; i++) {
            size_t index = (i + (size_t)trial) % signature.count;
            AUTO_BUFFER json = {0};
            json_write(&json, json_array_get(input, index));
            is_cut |= json.size > SHOWN_BYTES;
            buffer_printf(&text, "  p%zu = ", index);
            excerpt_value(&text, json_array_get(input, index), NULL, SHOWN_BYTES);
            buffer_putc(&text, '\n');
        }
        const char *outcome = read_with(&signature, text.data, NULL);
        AUTO_BUFFER wanted = {0};
        json_write(&wanted, input);
        ck_assert_msg(strstr(outcome, is_cut ? TR("cut short", "잘려") : wanted.data), "%s\n%s",
                      text.data, outcome);
        cut += is_cut;
        whole += !is_cut;
    }
    ck_assert(cut > 100 && whole > 100);
}

TEST(a_reported_input_can_be_pasted_into_each_command) {
    write_file("p/problem.json", "{\"parameters\": [{\"name\": \"s\", \"type\": \"string\"}, "
                                 "{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\"}");
    write_file("p/examples.json", "[{\"input\": [\"a\\t\\u00a0\\\"\", 1], \"expected\": 5}]");
    write_file("wrong.py", "def solution(s, n): return 0");
    write_file("right.py", "def solution(s, n): return len(s) + n");
    const char *report = JUDGE("run", "wrong.py", "-p", "./p")->out;
    const char *start = strstr(report, "input "), *end = strstr(report, "returned ");
    ck_assert_msg(start && end > start, "%s", report);
    const char *pasted = textf("%.*s", (int)(end - start), start);
    assert_status(JUDGE("run", "right.py", "-p", "./p", "--input", pasted), 0);
    assert_status(JUDGE("run", "wrong.py", "-p", "./p", "--input", pasted), 1);
    assert_status(JUDGE("compare", "right.py", "right.py", "-p", "./p", "--input", pasted), 0);
    assert_status(JUDGE("debug", "right.py", "-p", "./p", "--input", pasted), 0);
}
