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
    /* Two of word ladder's slow solutions would each spend 10 s on an accuracy case. */
    const char *folder = folder_of(PROBLEMS[row]);
    Process *verify = strcmp(PROBLEMS[row], "word-ladder") == 0
                          ? JUDGE("verify", folder, "--format", "json", "--time-limit", "500ms")
                          : JUDGE("verify", folder, "--format", "json");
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
        const json_t *hints = json_object_get(entry, "hints");
        const char *name = json_at(entry, "name");
        ck_assert_msg(json_array_size(hints) > 0, "%s: %s lacks hints", path, name);
        ck_assert_msg(!json_object_get(entry, "hint") && !json_object_get(entry, "hint_ko"),
                      "%s: %s has a hint that any failure would get", path, name);
        for (size_t j = 0; j < json_array_size(hints); j++) {
            const json_t *hint = json_array_get(hints, j);
            ck_assert_msg(json_object_get(hint, "hint") && json_object_get(hint, "hint_ko"),
                          "%s: a hint of %s lacks a language", path, name);
        }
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

TEST_EACH(only_an_efficiency_group_is_stricter_than_the_sites_ten_seconds, PROBLEMS) {
    const json_t *shown =
        parse_json(JUDGE("show", folder_of(PROBLEMS[row]), "--format", "json")->out);
    const json_t *groups = json_object_get(shown, "groups");
    ck_assert_uint_ge(json_array_size(groups), 2);
    for (size_t i = 0; i < json_array_size(groups); i++) {
        const json_t *group = json_array_get(groups, i);
        ck_assert_str_eq(json_at(group, "limits.memory_mb"), "1024");
        if (strcmp(json_at(group, "name"), "efficiency") == 0)
            ck_assert_str_ne(json_at(group, "time_ms_by_language.python"),
                             json_at(group, "time_ms_by_language.c"));
        else
            ck_assert_str_eq(json_at(group, "limits.time_ms"), "10000");
    }
}
