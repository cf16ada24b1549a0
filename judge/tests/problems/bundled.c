/* The problems under cases/, and their known solutions under solution/. */
#include "base/file.h"
#include "tests/harness/harness.h"

#include <stdio.h>
#include <sys/stat.h>

enum { MAX_PROBLEM_BYTES = 1000 * 1000, MIN_ACCEPTED = 2, MIN_FLAWED = 3 };

static const char *const PROBLEMS[] = {"game-map",      "item-pickup",   "network",
                                       "puzzle-pieces", "target-number", "travel-route",
                                       "word-ladder"};

static const char *folder_of(const char *problem) {
    return repo_path(textf("cases/%s", problem));
}

static const char *file_of(const char *problem, const char *name) {
    return textf("%s/%s", folder_of(problem), name);
}

TEST(every_bundled_problem_is_tested) {
    AUTO_LIST names = {0};
    Error error;
    ck_assert(folder_list(repo_path("cases"), &names, &error));
    ck_assert_uint_eq(names.count, COUNT_OF(PROBLEMS));
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++)
        ck_assert_msg(list_contains(&names, PROBLEMS[i]), "no cases/%s", PROBLEMS[i]);
}

static size_t count_accepted(const json_t *solutions) {
    size_t accepted = 0;
    for (size_t i = 0; i < json_array_size(solutions); i++)
        accepted += strcmp(json_at(json_array_get(solutions, i), "expected"), "accepted") == 0;
    return accepted;
}

TEST_EACH(a_bundled_problem_verifies, PROBLEMS) {
    Process *verify = JUDGE("verify", folder_of(PROBLEMS[row]), "--format", "json");
    assert_status(verify, 0);
    const json_t *report = json_array_get(json_object_get(parse_json(verify->out), "problems"), 0);
    ck_assert_str_eq(json_at(report, "reference.verdict"), "AC");

    /* How near a solution comes to the time limit depends on the machine. Nothing else may warn. */
    const json_t *warnings = json_object_get(report, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        assert_contains(json_string_value(json_array_get(warnings, i)), "near the time limit");

    const json_t *solutions = json_object_get(report, "solutions");
    ck_assert_uint_ge(count_accepted(solutions), MIN_ACCEPTED);
    ck_assert_uint_ge(json_array_size(solutions) - count_accepted(solutions), MIN_FLAWED);
}

TEST_EACH(a_bundled_problem_is_under_a_megabyte, PROBLEMS) {
    AUTO_LIST names = {0};
    Error error;
    ck_assert(folder_list(folder_of(PROBLEMS[row]), &names, &error));
    off_t bytes = 0;
    for (size_t i = 0; i < names.count; i++) {
        struct stat status;
        ck_assert_int_eq(stat(file_of(PROBLEMS[row], names.items[i]), &status), 0);
        bytes += status.st_size;
    }
    ck_assert_int_lt(bytes, MAX_PROBLEM_BYTES);
}

static void assert_hinted(const char *path) {
    const json_t *cases = json_object_get(parse_json(read_file(path)), "cases");
    ck_assert_uint_gt(json_array_size(cases), 0);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i);
        ck_assert_msg(json_object_get(entry, "hint") && json_object_get(entry, "hint_ko"),
                      "%s: %s lacks a hint", path, json_at(entry, "name"));
    }
}

TEST_EACH(a_bundled_problem_speaks_both_languages, PROBLEMS) {
    const char *name = PROBLEMS[row];
    const json_t *problem = parse_json(read_file(file_of(name, "problem.json")));
    assert_contains(read_file(file_of(name, "statement.md")), json_at(problem, "url"));
    assert_contains(read_file(file_of(name, "statement.ko.md")), json_at(problem, "url"));

    const json_t *groups = json_object_get(problem, "groups");
    for (size_t i = 0; i < json_array_size(groups); i++) {
        const char *file = json_at(json_array_get(groups, i), "file");
        if (strcmp(file, "examples.json") != 0)
            assert_hinted(file_of(name, file));
    }
}

/* Each obeys the constraints, and breaks one promise that only the validator knows. */
static const struct {
    const char *problem, *broken_promise, *input;
} ILLEGAL[] = {
    {"word-ladder", "begin differs from target", "'aaa', 'aaa', ['aaa', 'aab', 'abb']"},
    {"network", "symmetric", "2, [[1,0],[1,1]]"},
    {"network", "1 on the diagonal", "2, [[1,0],[0,0]]"},
    {"game-map", "more than one cell", "[[1]]"},
    {"game-map", "open start", "[[0,1]]"},
    {"game-map", "open goal", "[[1,0]]"},
    {"travel-route", "three airports", "[['ICN','AAA'], ['AAA','ICN']]"},
    {"travel-route", "no ticket stays", "[['ICN','AAA'], ['AAA','AAA'], ['AAA','BBB']]"},
    {"travel-route", "ICN is named", "[['AAA','BBB'], ['BBB','CCC'], ['CCC','AAA']]"},
    {"travel-route", "starts at ICN", "[['AAA','ICN'], ['ICN','BBB']]"},
    {"travel-route", "one journey", "[['ICN','AAA'], ['ICN','BBB']]"},
    {"travel-route", "connected", "[['ICN','AAA'], ['BBB','CCC'], ['CCC','BBB']]"},
    {"item-pickup", "distinct points", "[[1,1,3,3]], 1, 1, 1, 1"},
    {"item-pickup", "not inland", "[[1,1,3,3]], 1, 1, 2, 2"},
    {"item-pickup", "not at sea", "[[1,1,3,3]], 4, 4, 1, 1"},
    {"item-pickup", "left of right", "[[1,1,5,5], [4,2,3,6]], 1, 1, 1, 2"},
    {"item-pickup", "no shared x", "[[1,1,3,3], [3,2,5,4]], 1, 1, 1, 2"},
    {"item-pickup", "no shared y", "[[1,1,3,3], [2,1,5,4]], 1, 1, 1, 2"},
    {"item-pickup", "none inside another", "[[1,1,5,5], [2,2,3,3]], 1, 1, 1, 2"},
    {"item-pickup", "connected", "[[1,1,2,2], [3,3,4,4]], 1, 1, 1, 2"},
    {"item-pickup", "not on a hole", "[[1,3,9,4], [2,6,8,7], [3,1,4,9], [6,2,7,8]], 1, 3, 5, 4"},
    {"puzzle-pieces", "a hole", "[[1,1,1],[1,1,1],[1,1,1]], [[1,0,0],[0,0,0],[0,0,0]]"},
    {"puzzle-pieces", "a piece", "[[0,1,1],[1,1,1],[1,1,1]], [[0,0,0],[0,0,0],[0,0,0]]"},
    {"puzzle-pieces", "small holes", "[[0,0,0],[0,0,0],[0,1,1]], [[1,0,0],[0,0,0],[0,0,0]]"},
    {"puzzle-pieces", "small pieces", "[[0,1,1],[1,1,1],[1,1,1]], [[1,1,1],[1,1,1],[1,0,0]]"},
};

TEST_EACH(a_bundled_validator_refuses_illegal_input, ILLEGAL) {
    char input[128];
    snprintf(input, sizeof input, "%s", ILLEGAL[row].input);
    for (char *quote = strchr(input, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    const char *problem = ILLEGAL[row].problem;
    const char *any_answer = strcmp(problem, "travel-route") == 0 ? "[]" : "0";
    Process *run = JUDGE("run", file_of(problem, "reference.c"), "--input", input, "--expect",
                         any_answer, "--time-limit", "100ms");
    ck_assert_msg(strstr(run->err, "the validator refuses"), "not enforced: %s\n%s",
                  ILLEGAL[row].broken_promise, run->err);
}
