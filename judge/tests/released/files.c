/* The files that a release wrote still open, and mean what they meant. */
#include "tests/released/releases.h"

#define DB "--db=written/history.db"
#define RIGHT "solutions/accepted/right.c"
#define WRONG "solutions/wrong_answer/wrong.c"
#define SHARDS "written/shard-1.json", "written/shard-2.json"

static json_t *json_of(const Process *judge, int status) {
    assert_status(judge, status);
    return parse_json(judge->out);
}

static json_t *written(const char *name) {
    return parse_json(read_file(textf("written/%s", name)));
}

/* Fails unless `now` has every value of `then` in the same place. Objects may have gained keys. */
static void assert_kept(json_t *then, json_t *now, const char *path) {
    ck_assert_msg(now != NULL, "%s is gone", path);
    if (json_is_object(then) && json_is_object(now)) {
        const char *key;
        json_t *member;
        json_object_foreach (then, key, member) {
            assert_kept(member, json_object_get(now, key), textf("%s.%s", path, key));
        }
    } else if (json_array_size(then) > 0 && json_array_size(then) == json_array_size(now)) {
        for (size_t i = 0; i < json_array_size(then); i++)
            assert_kept(json_array_get(then, i), json_array_get(now, i), textf("%s.%zu", path, i));
    } else {
        ck_assert_msg(json_equal(then, now), "%s was %.1500s\nand is %.1500s", path,
                      json_at(then, ""), json_at(now, ""));
    }
}

static size_t attempt_count(void) {
    size_t count = json_array_size(json_object_get(written("history.json"), "results"));
    ck_assert_uint_gt(count, 0);
    return count;
}

/* The text report has the first line of each stored hint, message and compiler output. */
static void assert_shows_stored_text(const char *report, const json_t *object) {
    static const char *const keys[] = {"hint", "message", "compiler_output"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *text = json_string_value(json_object_get(object, keys[i]));
        if (text)
            assert_contains(report, textf("%.*s", (int)strcspn(text, "\n"), text));
    }
    const json_t *cases = json_object_get(object, "cases");
    for (size_t i = 0; i < json_array_size(cases); i++)
        assert_shows_stored_text(report, json_array_get(cases, i));
}

static void assert_attempt_kept(size_t number, const char *locale) {
    const char *id = textf("%zu", number), *name = textf("attempt-%zu.json", number);
    json_t *then = written(name);
    assert_kept(then, json_of(JUDGE("history", DB, id, locale, "--format=json"), 0), name);
    const Process *shown = JUDGE("history", DB, id, locale);
    assert_status(shown, 0);
    assert_shows_stored_text(shown->out, json_array_get(json_object_get(then, "results"), 0));
    ck_assert_str_eq(JUDGE("history", DB, id, "--source")->out,
                     read_file(json_at(then, "results.0.solution")));
}

TEST_EACH(a_released_history_opens_whole, RELEASES) {
    release_copy(RELEASES[row]);
    assert_kept(written("history.json"), json_of(JUDGE("history", DB, "--format=json"), 0),
                "history.json");
    for (size_t number = 1, count = attempt_count(); number <= count; number++) {
        assert_attempt_kept(number, "--locale=en");
        assert_attempt_kept(number, "--locale=ko");
    }
}

TEST_EACH(a_released_history_takes_a_new_attempt, RELEASES) {
    release_copy(RELEASES[row]);
    json_t *attempt =
        json_of(JUDGE("submit", DB, "--user=kim", "-p", "total", WRONG, "--format=json"), 1);
    ck_assert_str_eq(json_at(attempt, "id"), textf("%zu", attempt_count() + 1));
    ck_assert_str_eq(json_at(attempt, "before.id"), "2");
    ck_assert_str_eq(json_at(attempt, "before.broken"), "[\"accuracy/negative\"]");
    assert_status(JUDGE("history", DB, json_at(attempt, "id")), 0);
    for (size_t number = 1, count = attempt_count(); number <= count; number++)
        assert_attempt_kept(number, "--locale=en");
}

/* The fingerprint must stay too, or every old attempt would seem to have had other cases. */
TEST_EACH(a_released_history_is_rejudged_to_the_same_results, RELEASES) {
    static const char *const keys[] = {"id", "verdict", "score", "passed", "cases_fingerprint"};
    release_copy(RELEASES[row]);
    json_t *then = written("history.json");
    json_t *now = json_of(JUDGE("history", DB, "--rejudge", "--format=json"), 1);
    for (size_t i = 0, count = attempt_count(); i < count; i++) {
        for (size_t key = 0; key < COUNT_OF(keys); key++) {
            const char *path = textf("results.%zu.%s", i, keys[key]);
            ck_assert_str_eq(json_at(now, path), json_at(then, path));
        }
        ck_assert_str_eq(json_at(now, textf("results.%zu.before.changed", i)), "false");
    }
    now = json_of(JUDGE("history", DB, "1", "--format=json"), 0);
    ck_assert_str_eq(json_at(now, "results.0.judgements.1"),
                     json_at(then, "results.0.judgements.1"));
    ck_assert_str_eq(json_at(now, "results.0.judgements.2.verdict"), "WA");
}

TEST_EACH(a_released_import_runs_and_is_known_to_be_unedited, RELEASES) {
    release_copy(RELEASES[row]);
    assert_status(SHELL("mkdir -p \"$XDG_DATA_HOME/judge\" && "
                        "mv written/problems \"$XDG_DATA_HOME/judge\""),
                  0);
    json_t *result =
        json_of(JUDGE("run", "-p", "두 배", "twice_with_length.c", "--format=json"), 0);
    ck_assert_str_eq(json_at(result, "problem"), "twice");
    ck_assert_str_eq(json_at(result, "passed"), "2");
    assert_contains(JUDGE("show", "900002")->out, "각 수를 두 배");

    assert_status(SHELL("sed -i 's/500/600/; s/1000/1200/' hub/900002/README.md"), 0);
    result = json_of(JUDGE("import", "hub", "--format=json"), 0);
    ck_assert_str_eq(json_at(result, "problems.0.outcome"), "updated");
}

TEST_EACH(a_released_case_file_runs_and_takes_more_cases, RELEASES) {
    const char *file = "written/saved.cases.json";
    release_copy(RELEASES[row]);
    json_t *result =
        json_of(JUDGE("run", "-p", "total", WRONG, "--cases", file, "--format=json"), 1);
    assert_kept(json_object_get(written("saved.cases.json"), "cases"),
                json_object_get(result, "cases"), file);

    assert_status(JUDGE("stress", "-p", "total", "faulty/crashes.c", "--save", file), 1);
    result = json_of(JUDGE("run", "-p", "total", RIGHT, "--cases", file, "--format=json"), 0);
    ck_assert_str_eq(json_at(result, "passed"), "2");
}

static json_t *compare_with_baseline(int status) {
    return json_of(JUDGE("compare", "-p", "total", "solutions", "--baseline=written/baseline.json",
                         "--format=json"),
                   status);
}

TEST_EACH(a_released_baseline_tells_new_failures_from_old, RELEASES) {
    release_copy(RELEASES[row]);
    json_t *report = compare_with_baseline(0);
    ck_assert_str_eq(json_at(report, "regressions"), "[]");
    ck_assert_str_eq(json_at(report, "fixes"), "[]");

    const char *right = read_file(RIGHT);
    write_file(RIGHT, read_file(WRONG));
    write_file(WRONG, right);
    report = compare_with_baseline(1);
    ck_assert_str_eq(json_at(report, "regressions.0.solution"), RIGHT);
    ck_assert_str_eq(json_at(report, "regressions.0.case"), "accuracy/negative");
    ck_assert_str_eq(json_at(report, "fixes.0.solution"), WRONG);
}

TEST_EACH(released_shards_merge_into_the_same_gradebook, RELEASES) {
    release_copy(RELEASES[row]);
    assert_status(SHELL("rm -r cases group"), 0); /* shards hold all that a merge needs */
    assert_kept(written("gradebook.json"),
                json_of(JUDGE("grade", "--merge", SHARDS, "--format=json"), 0), "gradebook.json");
    ck_assert_str_eq(JUDGE("grade", "--merge", SHARDS, "--format=csv")->out,
                     read_file("written/gradebook.csv"));
    assert_status(JUDGE("grade", "--merge", SHARDS, "--strict"), 1);
    const char *page = JUDGE("grade", "--merge", SHARDS, "--format=html")->out;
    assert_contains(page, "abort");
    assert_contains(page, "is missing or does not fit");
}
