/* `judge stress` on large inputs, with real programs. JSON here uses ' for ". A slow solution here
 * never ends above some size, so no result depends on how fast the machine is. */
#include "base/file.h"
#include "tests/inputs/spaces.h"
#include "workflow/stress/large_input.h"

#include <stdlib.h>

/* The count keeps the search itself to small inputs. */
#define STRESS(...) JUDGE("stress", "-p", "p", "--count", "5", __VA_ARGS__)
#define STRESS_JSON(...) parse_json(STRESS("--format", "json", __VA_ARGS__)->out)
#define SPIN "for (volatile int spin = 1; spin;);"
#define BOUNDED "'length': [1, 30000], 'items': {'range': [0, 9]}"

static void write_json(const char *path, const char *text) {
    AUTO_BUFFER json = {0};
    json_write(&json, quoted_json(text));
    write_file(path, buffer_text(&json));
}

static void write_problem(const char *rules, const char *fields) {
    write_json("p/problem.json",
               textf("{'parameters': [{'name': 'a', 'type': 'int[]', %s},"
                     " {'name': 'k', 'type': 'int', 'range': [0, 2]}], 'returns': 'int',"
                     " 'limits': {'time_ms': 100, 'memory_mb': 32}%s}",
                     rules, fields));
    write_json("p/examples.json", "[{'input': [[3, 7, 5], 1], 'expected': 3}]");
}

/* A C file that returns the length, after running `flaw`. */
static const char *counting(const char *path, const char *flaw) {
    return write_file(path, textf("#include <stdlib.h>\n#include <string.h>\n"
                                  "int solution(int a[], size_t n, int k) { %s return (int)n; }\n",
                                  flaw));
}

static const struct {
    const char *flaw, *verdict, *description;
} LARGE_FLAWS[] = {
    {"if (n == 30000) " SPIN, "TLE", "a: 30,000 integers"},
    {"if (n == 30000) { static char *volatile p; p = memset(malloc(40 << 20), 1, 40 << 20); }",
     "MLE", "a: 30,000 integers"},
    /* Only one shape has these values. */
    {"int sum = 0; for (size_t i = 0; i < n; i++) sum += a[i];"
     "if (n >= 20000 && sum == 0 && k == 2) abort();",
     "RE", "a: 20,000 integers, all 0; k = 2"},
};

TEST_EACH(a_failure_on_a_large_input_is_found_alone_and_can_be_run_again, LARGE_FLAWS) {
    write_problem(BOUNDED, "");
    const char *time_ms = strcmp(LARGE_FLAWS[row].verdict, "TLE") == 0 ? "100ms" : "5s";
    json_t *report = STRESS_JSON("--time-limit", time_ms, counting("s.c", LARGE_FLAWS[row].flaw));
    ck_assert_str_eq(json_at(report, "counterexample.verdict"), LARGE_FLAWS[row].verdict);
    assert_contains(json_at(report, "counterexample.description"), LARGE_FLAWS[row].description);
    ck_assert_str_ne(json_at(report, "counterexample.input.a.19999"), "(missing)");
    ck_assert_str_eq(json_at(report, "growth.n"), "len(a)");
    Process *again = JUDGE("run", "s.c", "-p", "p", "--time-limit", time_ms, "--cases",
                           json_at(report, "counterexample.file"));
    assert_status(again, 1);
    assert_contains(again->out, LARGE_FLAWS[row].verdict);
}

TEST(a_large_input_is_described_and_not_printed) {
    write_problem(BOUNDED, "");
    Process *stress = STRESS(counting("s.c", "if (n == 30000) abort();"), "--keep");
    assert_status(stress, 1);
    assert_contains(stress->out, "  input      a: 30,000 integers");
    assert_contains(stress->err, "judge run s.c -p p --cases ");
    ck_assert_uint_lt(stress->out_size, 3000);
    assert_status(JUDGE("run", "s.c", "-p", "p"), 1);

    Process *saving = STRESS("s.c", "--save", "big.json");
    assert_lacks(saving->out, "large-inputs");
    assert_status(JUDGE("run", "s.c", "-p", "p", "--cases", "big.json"), 1);
}

TEST(a_quick_solution_is_run_at_the_bound_that_the_validator_allows) {
    write_problem(BOUNDED, ", 'validator': 'validator.c'");
    write_file("p/validator.c", "#include <stdbool.h>\n#include <stddef.h>\n"
                                "bool solution(int a[], size_t n, int k) { return n <= 500; }\n");
    json_t *report = STRESS_JSON(counting("s.c", "if (n > 500) abort();"));
    ck_assert_str_eq(json_at(report, "counterexample"), "null");
    ck_assert_str_eq(json_at(report, "growth.bound"), "30000");
    ck_assert_str_eq(json_at(report, "growth.largest"), "500");
}

TEST(a_guessed_bound_is_not_called_stated) {
    write_problem("'items': {'range': [0, 9]}", ", 'unread': []");
    Process *stress = STRESS(counting("s.c", ""));
    assert_status(stress, 0);
    assert_contains(stress->out, "the constraints bound no size that could grow");
}

TEST(a_stated_bound_that_a_guess_holds_back_is_named) {
    write_json("p/problem.json",
               "{'parameters': [{'name': 'a', 'type': 'int[]', 'length': [1, 50]},"
               " {'name': 'b', 'type': 'int[]', 'length': [1, 9000]}], 'returns': 'int',"
               " 'unread': ['a와 b의 길이는 같습니다.']}");
    write_json("p/examples.json", "[{'input': [[1, 2], [3, 4]], 'expected': 0},"
                                  " {'input': [[1, 2, 5], [3, 4, 1]], 'expected': 0},"
                                  " {'input': [[4, 2, 5, 1, 1], [3, 4, 1, 2, 2]], 'expected': 0}]");
    write_file("s.c", "#include <stddef.h>\n"
                      "int solution(int a[], size_t n, int b[], size_t m) { return 0; }\n");
    assert_contains(STRESS("s.c")->out, "allow len(b) up to 9,000, which was not tried");
    ck_assert_str_eq(json_at(STRESS_JSON("s.c"), "growth.unreached.bound"), "9000");
}

TEST(arrays_that_share_no_value_still_grow_to_the_bound) {
    write_json("p/problem.json",
               "{'parameters': [{'name': 'a', 'type': 'int[]', 'length': [1, 9000],"
               " 'items': {'range': [1, 9]}},"
               " {'name': 'b', 'type': 'int[]', 'length': [1, 900], 'unique': true, 'items': "
               "{'range': [1, 900]}},"
               " {'name': 'c', 'type': 'int[]', 'length': [1, 900], 'unique': true, 'items': "
               "{'range': [1, 900]}}],"
               " 'returns': 'int', 'unread': ['b와 c에 동시에 든 값은 없습니다.']}");
    write_json("p/examples.json", "[{'input': [[1, 1, 1, 1], [3, 1], [2, 7, 4]], 'expected': 0}]");
    write_file("s.c", "#include <stddef.h>\n"
                      "int solution(int a[], size_t n, int b[], size_t m, int c[], size_t k) {\n"
                      "    return 0;\n}\n");
    json_t *report = STRESS_JSON("s.c");
    ck_assert_str_eq(json_at(report, "growth.bound"), "9000");
    ck_assert_str_eq(json_at(report, "growth.largest"), "(missing)");
}

static const struct {
    const char *other, *verdict, *expected;
} LARGE_OTHERS[] = {
    {"", "TLE", "30000"},
    {"if (n > 20000) " SPIN, "TLE", "null"},
    {"if (n > 20000) abort();", "(missing)", "(missing)"},
};

TEST_EACH(a_slow_other_hides_no_timeout_but_one_that_crashes_does, LARGE_OTHERS) {
    write_problem(BOUNDED, "");
    json_t *report = STRESS_JSON(counting("s.c", "if (n == 30000) " SPIN), "--against",
                                 counting("other.c", LARGE_OTHERS[row].other));
    ck_assert_str_eq(json_at(report, "counterexample.verdict"), LARGE_OTHERS[row].verdict);
    ck_assert_str_eq(json_at(report, "counterexample.expected"), LARGE_OTHERS[row].expected);
}

TEST(a_pass_against_the_reference_is_not_timed) {
    write_problem(BOUNDED, ", 'reference': 'reference.c'");
    counting("p/reference.c", "");
    ck_assert_str_eq(json_at(STRESS_JSON(counting("s.c", ";")), "growth"), "null");
}

static const struct {
    const char *flaw, *challenge;
} CHALLENGE_FLAWS[] = {
    {"if (n >= 60) " SPIN, "true"},
    {"if (n >= 60) " SPIN " if (n == 3) n++;", "(missing)"}, /* it fails a case that counts */
    {"if (n > 60) " SPIN, "(missing)"},                      /* it passes the challenge */
};

TEST_EACH(a_timeout_is_a_challenge_only_for_a_solution_that_run_accepts, CHALLENGE_FLAWS) {
    write_problem("'length': 61, 'items': {'range': 0}",
                  ", 'reference': 'reference.c',"
                  " 'groups': [{'file': 'examples.json'}, {'file': 'heavy.json'}]");
    counting("p/reference.c", "");
    AUTO_BUFFER zeroes = {0};
    for (int i = 1; i < 60; i++)
        buffer_puts(&zeroes, ", 0");
    write_json("p/heavy.json",
               textf("[{'input': [[0%s], 1], 'expected': 60, 'challenge': true}]", zeroes.data));
    json_t *report =
        STRESS_JSON("--time-limit", "20ms", counting("s.c", CHALLENGE_FLAWS[row].flaw));
    ck_assert_str_eq(json_at(report, "counterexample.verdict"), "TLE");
    ck_assert_str_eq(json_at(report, "counterexample.challenge"), CHALLENGE_FLAWS[row].challenge);
}

TEST(only_the_latest_large_inputs_stay) {
    Signature signature = {0};
    signature_add(&signature, "n", (Type){SCALAR_INT, 0});
    const char *folder = textf("%s/judge/large-inputs", getenv("XDG_DATA_HOME"));
    const char *foreign = write_file(textf("%s/notes.txt", folder), "mine");
    Error error;
    for (int i = 0; i < MAX_LARGE_INPUT_FILES + 2; i++) {
        Case entry = {(char *)textf("stress-%d", i), .input = quoted_json("[1]")};
        AUTO_FREE char *path = large_input_write(&entry, &signature, &error);
        ck_assert(path && file_exists(path));
    }
    AUTO_LIST names = {0};
    ck_assert(folder_list(folder, &names, &error) && file_exists(foreign));
    ck_assert_uint_eq(names.count, MAX_LARGE_INPUT_FILES + 1);
}
