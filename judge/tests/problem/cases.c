#include "base/parallel.h"
#include "tests/problem/folders.h"

#include <unistd.h>

#define GRID                                                                                       \
    "'parameters': [{'name': 'grid', 'type': 'int[][]'}, {'name': 'word', 'type': 'string'}], "    \
    "'returns': 'long'"

static const struct {
    const char *cases, *message;
} BAD_CASES[] = {
    {"[]", "the list of cases is empty"},
    {"{'cases': []}", "the list of cases is empty"},
    {"7", "expected {'cases': [...]}"},
    {"{'case': []}", "did you mean 'cases'?"},
    {"{'format': 2, 'cases': []}", "newer judge"},
    {"[7]", "case 1: expected an object"},
    {"[{'expected': 1}]", "case 1: 'input' is missing"},
    {"[{'name': 'x', 'input': [[], ''], 'expect': 1}]",
     "case 'x': unknown key 'expect'; did you mean 'expected'?"},
    {"[{'input': [[]]}]", "1 value given, but solution takes 2 (grid, word)"},
    {"[{'input': [[], '', 1]}]", "3 values given, but solution takes 2 (grid, word)"},
    {"[{'input': 7}]", "expected an object or an array with the parameters (grid, word)"},
    {"[{'input': {'grid': [], 'wrod': ''}}]", "did you mean 'word'?"},
    {"[{'input': {'grid': []}}]", "the parameter 'word' is missing"},
    {"[{'input': [[[1], [2, '3']], '']}]",
     "input: grid[1][1]: expected an int, found '3'; write it without quotes"},
    {"[{'input': [[[1.5]], '']}]", "grid[0][0]: expected an int, found 1.5"},
    {"[{'input': [[[2147483648]], '']}]", "grid[0][0]: 2147483648 is out of range for an int"},
    {"[{'input': [[1], '']}]", "grid[0]: expected an array (int[]), found 1"},
    {"[{'input': [[], 7]}]", "word: expected a string, found 7"},
    {"[{'input': [[], 'a\\u0000b']}]", "NUL"},
    {"[{'input': [[], ''], 'expected': true}]", "'expected': expected a long, found true"},
    {"[{'input': [[], ''], 'expected': 9007199254740993.0}]", "too large to be exact"},
    {"[{'input': [[], ''], 'expected': null}]", "leave it out"},
    {"[{'name': 'a', 'input': [[], '']}, {'name': 'a', 'input': [[], '']}]",
     "case 2: an earlier case is also named 'a'"},
};

TEST_EACH(a_bad_case_is_refused_with_its_name_and_cause, BAD_CASES) {
    write_problem("p", GRID, BAD_CASES[row].cases);
    const char *message = load_failure("p");
    assert_contains(message, "p/examples.json: ");
    assert_contains(message, requoted(BAD_CASES[row].message));
}

static const char *const SPELLINGS[] = {
    "{'cases': [{'input': {'grid': [[4]], 'word': '가'}, 'expected': 1000000000000000000}]}",
    "[{'input': [[[4.0]], '\\uac00'], 'expected': 1e18, 'name': '', 'hint': null}]",
    "{'expected': 1e18, 'input': {'word': '가', 'grid': [[4e0]]}}",
    "\xEF\xBB\xBF[\r\n{'input': [[[4]], '가'], 'expected': 1e18}\r\n]\r\n",
    "[{'input': [[[4]], '\xB0\xA1'], 'expected': 1e18}]",
};

TEST_EACH(every_spelling_of_a_case_gives_the_same_values_and_name, SPELLINGS) {
    write_problem("p", GRID, SPELLINGS[row]);
    write_problem("q", GRID, SPELLINGS[0]);
    AUTO_PROBLEM *problem = load_problem("p");
    AUTO_PROBLEM *plain = load_problem("q");
    const Case *entry = &problem->groups[0].cases[0];
    ck_assert(json_equal(entry->input, parse_json("[[[4]], \"가\"]")));
    ck_assert(json_equal(entry->expected, parse_json("1000000000000000000")));
    ck_assert_str_eq(entry->name, plain->groups[0].cases[0].name);
}

TEST(default_names_come_from_the_input_and_stay_unique) {
    write_problem("q", ONE_INT, "[{'input': [5]}]");
    AUTO_PROBLEM *alone = load_problem("q");
    const char *name = alone->groups[0].cases[0].name;
    write_problem(
        "p", ONE_INT,
        textf("[{'input': [6]}, {'input': [5]}, {'input': [5]}, {'name': '%s-2', 'input': [7]}]",
              name));
    AUTO_PROBLEM *problem = load_problem("p");
    const Case *cases = problem->groups[0].cases;
    ck_assert_str_ne(cases[0].name, name);
    ck_assert_str_eq(cases[1].name, name);
    ck_assert_str_eq(cases[2].name, textf("%s-3", name));
}

/* Both could take quadratic time: equal inputs have the same default name, and multiples of 1024
 * collide in a weak hash. */
TEST(loads_very_many_equal_cases_and_a_very_long_argument) {
    AUTO_BUFFER many = {0};
    AUTO_BUFFER numbers = {0};
    for (int i = 0; i < 100000; i++)
        buffer_printf(&many, "%c{'input': [1]}", i ? ',' : '[');
    for (int i = 0; i < 1000000; i++)
        buffer_printf(&numbers, "%c%d", i ? ',' : '[', i * 1024);
    write_problem("many", ONE_INT, textf("%s]", many.data));
    write_problem(
        "long", "'parameters': [{'name': 'a', 'type': 'int[]', 'unique': true}], 'returns': 'int'",
        textf("[{'input': [%s]]}]", numbers.data));
    AUTO_PROBLEM *first = load_problem("many");
    AUTO_PROBLEM *second = load_problem("long");
    assert_contains(first->groups[0].cases[99999].name, "-100000");
    Error error;
    ck_assert(constraints_check(&second->constraints, &second->signature,
                                second->groups[0].cases[0].input, &error));
}

TEST(an_oversized_case_file_is_refused_unread) {
    write_problem("p", ONE_INT, "[]");
    ck_assert_int_eq(truncate("p/examples.json", MAX_CASE_FILE_BYTES + 1L), 0);
    assert_contains(load_failure("p"), "128");
}

static Problem *two_groups(void) {
    write_problem("p", ONE_INT, "[{'name': 'one', 'input': [1]}, {'name': 'two', 'input': [2]}]");
    write_file("p/more.cases.json", requoted("[{'name': 'one', 'input': [3]}]"));
    return load_problem("p");
}

static const struct {
    const char *name;
    size_t groups, cases;
} SELECTIONS[] = {{"one", 2, 2}, {"more/one", 1, 1}, {"two", 1, 1}, {"examples", 1, 2}};

TEST_EACH(keeps_cases_by_name_or_group, SELECTIONS) {
    AUTO_PROBLEM *problem = two_groups();
    AUTO_LIST names = {0};
    list_add(&names, SELECTIONS[row].name);
    Error error;
    ck_assert(problem_keep_named(problem, &names, &error));
    ck_assert_uint_eq(problem->group_count, SELECTIONS[row].groups);
    ck_assert_uint_eq(problem_case_count(problem), SELECTIONS[row].cases);
    ck_assert_int_eq(problem->scope, SCOPE_PARTIAL);
}

TEST(a_misspelt_case_name_drops_nothing) {
    AUTO_PROBLEM *problem = two_groups();
    AUTO_LIST names = {0};
    LIST_ADD(&names, "one", "tow");
    Error error;
    ck_assert(!problem_keep_named(problem, &names, &error));
    assert_contains(error_message(&error), "did you mean \"two\"?");
    ck_assert(problem_keep_examples(problem, &error));
    ck_assert_uint_eq(problem_case_count(problem), 2);
    ck_assert_int_eq(problem->scope, SCOPE_EXAMPLES);
}

static const Signature SIGNATURE = {.parameters = {{.name = "n", .type = {SCALAR_INT, 0}}},
                                    .count = 1};

static bool append(const char *path, int number, Error *error) {
    char name[] = "new";
    AUTO_JSON *input = json_pack("[i]", number);
    return case_file_append(path, &(Case){.name = name, .input = input}, &SIGNATURE, error);
}

#define NEW "{'name': 'new', 'input': {'n': 9}, 'unchecked': true}"

static const struct {
    const char *before, *after;
} APPENDED[] = {
    {NULL, "{'cases': [\n  " NEW "\n]}\n"},
    {"[]", "[\n  " NEW "\n]"},
    {"{'cases': [\n  {'input':[1]}\n ], 'format': 1}",
     "{'cases': [\n  {'input':[1]},\n  " NEW "\n ], 'format': 1}"},
    {"{'input': [1]}", "{'cases': [\n{'input': [1]},\n  " NEW "\n]}\n"},
    {"{ 'input':\n  [1] }\n", "{'cases': [\n{ 'input':\n  [1] },\n  " NEW "\n]}\n"},
    {"[{'input': [9]}]", "[{'input': [9]}]"},
};

TEST_EACH(appending_keeps_what_the_file_had, APPENDED) {
    if (APPENDED[row].before)
        write_file("c.json", requoted(APPENDED[row].before));
    Error error;
    ck_assert_msg(append("c.json", 9, &error), "%s", error_message(&error));
    ck_assert_str_eq(read_file("c.json"), requoted(APPENDED[row].after));
}

TEST(appending_leaves_a_file_of_another_kind_alone) {
    Error error;
    ck_assert(!append(write_file("c.json", "[1, 2]"), 9, &error));
    ck_assert_int_eq(error.status, STATUS_BAD_INPUT);
    ck_assert_str_eq(read_file("c.json"), "[1, 2]");
}

static void append_own_number(void *context, int worker) {
    Error error;
    append(context, worker, &error);
}

TEST(writers_at_the_same_time_lose_no_case) {
    char path[] = "p/examples.json";
    write_problem("p", ONE_INT, NULL);
    parallel_run(12, append_own_number, path);
    AUTO_PROBLEM *problem = load_problem("p");
    ck_assert_uint_eq(problem_case_count(problem), 12);
}
