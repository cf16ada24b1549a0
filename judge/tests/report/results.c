#include "report/excerpt.h"
#include "report/table.h"
#include "result/serialize.h"
#include "tests/report/samples.h"
#include "workflow/baseline.h"

#include <stdlib.h>

static const char *const ROUND_TRIPS[] = {"AC AC", "AC WA RE SKIP", "CE CE", "JE AC"};

TEST_EACH(a_result_comes_back_from_its_json, ROUND_TRIPS) {
    AUTO_RESULT *result = sample_result("김민준", "maze", ROUND_TRIPS[row]);
    result->length_assumed = true;
    list_add(&result->sandbox, "seccomp");
    AUTO_JSON *json = result_to_json(result);
    Error error;
    AUTO_RESULT *copy = result_from_json(json, &error);
    ck_assert_msg(copy != NULL, "%s", error_message(&error));
    AUTO_JSON *again = result_to_json(copy);
    ck_assert(json_equal(json, again));
    ck_assert(copy->length_assumed);
    const CaseResult *first = result_first_failure(copy);
    if (first) {
        ck_assert_int_eq(first->failure->signal, 11);
        ck_assert_uint_eq(first->failure->err.size, 3);
        ck_assert_int_eq(json_integer_value(first->failure->actual), 9007199254740993);
    }
}

#define CASE_WITH(field) "{\"name\": \"a\", \"group\": \"g\", \"verdict\": \"AC\", " field "}"

static const char *const DAMAGE[][2] = {
    {"verdict", "\"OK\""},
    {"scope", "\"some\""},
    {"passed", "9"},
    {"cases", "{}"},
    {"cases", "[1]"},
    {"groups", "[{}]"},
    {"problem", "null"},
    {"score", "1e308"},
    {"total", "9223372036854775807"},
    {"cases", "[" CASE_WITH("\"memory_kb\": 9223372036854775807") "]"},
    {"cases", "[" CASE_WITH("\"time_ms\": -1e308") "]"},
};

TEST_EACH(a_damaged_result_is_refused, DAMAGE) {
    AUTO_RESULT *result = sample_result(NULL, "maze", "AC WA");
    AUTO_JSON *json = result_to_json(result);
    json_object_set_new(json, DAMAGE[row][0], json_loads(DAMAGE[row][1], JSON_DECODE_ANY, NULL));
    Error error;
    ck_assert_ptr_null(result_from_json(json, &error));
    ck_assert_int_eq(error.status, STATUS_BAD_INPUT);
}

static const char *excerpt(const json_t *value, const json_t *other) {
    AUTO_BUFFER text = {0};
    excerpt_value(&text, value, other, 60);
    return textf("%s", buffer_text(&text));
}

TEST(a_long_array_is_cut_around_the_difference) {
    AUTO_JSON *expected = json_array();
    AUTO_JSON *actual = json_array();
    for (int i = 0; i < 1000; i++) {
        json_array_append_new(expected, json_real(i + 0.5));
        json_array_append_new(actual, json_real(i == 700 ? -1.5 : i + 0.5 + (i == 3) * 1e-9));
    }
    ck_assert_str_eq(
        excerpt(actual, expected),
        "... 697.5, 698.5, 699.5, -1.5, 701.5, 702.5, 703.5, 704.5, ... (1000 elements)");
    assert_contains(excerpt(expected, actual), "699.5, 700.5, 701.5");
    assert_contains(excerpt(expected, NULL), "[0.5, 1.5");
}

TEST(a_long_string_is_cut_between_characters) {
    AUTO_BUFFER start = {0};
    for (int i = 0; i < 200; i++)
        buffer_puts(&start, "가");
    AUTO_JSON *expected = json_string(textf("%s나%s", start.data, start.data));
    AUTO_JSON *actual = json_string(textf("%s\u00a0\u200b%s", start.data, start.data));
    assert_contains(excerpt(expected, actual), "가나가");
    assert_contains(excerpt(actual, expected), "가\\u00a0\\u200b가");
    assert_lacks(excerpt(actual, expected), "\\x");
}

TEST(long_prints_keep_their_start_and_end) {
    AUTO_BUFFER text = {0};
    const char *prints = "1\n2\n3\n4\n5\n6\n7\nabcdefghijklmnopqrstuvwxyz\n";
    excerpt_lines(&text, prints, strlen(prints), 4, 9);
    ck_assert_str_eq(text.data, "1\n2\n... 4 more lines ...\n7\nabcdef ... xyz");
}

TEST(a_score_short_of_full_never_shows_as_full) {
    Label almost = label_score(99.97, 100), full = label_score(100, 100);
    ck_assert_str_eq(almost.text, "99.9");
    ck_assert_str_eq(full.text, "100.0");
}

TEST(a_wide_table_continues_below_on_a_narrow_terminal) {
    AUTO_TABLE table = TABLE_WITH_HEADINGS("이름", "first", ">second");
    table_add(&table, TONE_PLAIN, "a");
    table_add(&table, TONE_PLAIN, "x");
    table_add_number(&table, TONE_PLAIN, "1");
    Output output = {.stream = fopen("out", "w"), .width = 14};
    table_write_text(&output, &table);
    fclose(output.stream);
    ck_assert_str_eq(read_file("out"), "이름  first\na     x\n\n이름  second\na          1\n");
}

static const struct {
    double before_ms, after_ms;
    size_t slowdowns;
    bool was_warm;
} TIMINGS[] = {{0.2, 5, 0, false},  {1000, 1400, 0, false}, {1000, 1700, 1, false},
               {0.2, 60, 1, false}, {500, 100, 0, false},   {0.2, 60, 0, true},
               {0.2, 300, 1, true}};

TEST_EACH(only_a_slowdown_beyond_noise_is_reported, TIMINGS) {
    AUTO_RESULT *before = sample_result(NULL, "maze", "AC AC");
    AUTO_RESULT *after = sample_result(NULL, "maze", "AC AC");
    before->cases[1].time_ms = TIMINGS[row].before_ms;
    before->cases[1].warm = TIMINGS[row].was_warm;
    after->cases[1].time_ms = TIMINGS[row].after_ms;
    AUTO(baseline_changes_free)
    BaselineChanges changes = baseline_compare(&(Baseline){&before, 1}, &after, 1);
    ck_assert_uint_eq(changes.solutions[0].count_of[CHANGE_SLOWDOWN], TIMINGS[row].slowdowns);
    ck_assert_uint_eq(changes.regressions, 0);
}

static const struct {
    const char *before, *after;
    size_t regressions;
} AFTER_JE[] = {
    {"JE AC", "WA AC", 1}, {"JE SKIP", "AC WA", 1}, {"WA JE", "WA WA", 1},
    {"WA JE", "WA AC", 0}, {"JE AC", "JE AC", 0},
};

TEST_EACH(a_judge_error_in_the_baseline_excuses_no_failure, AFTER_JE) {
    AUTO_RESULT *before = sample_result("kim", "maze", AFTER_JE[row].before);
    AUTO_RESULT *after = sample_result("kim", "maze", AFTER_JE[row].after);
    BaselineChanges changes =
        baseline_compare(&(Baseline){.results = &before, .count = 1}, &after, 1);
    ck_assert_uint_eq(changes.regressions, AFTER_JE[row].regressions);
    baseline_changes_free(&changes);
}

TEST(a_judge_error_is_not_explained_by_an_earlier_failure) {
    AUTO_RESULT *result = sample_result("kim", "maze", "WA JE");
    ck_assert_ptr_nonnull(result->cases[1].failure->reason);
    ck_assert_ptr_eq(result_why_undecided(result), result->cases[1].failure->reason);
}
