/* Mock exams, through the API and in the history. */
#include "tests/serve/client.h"

#include <sqlite3.h>
#include <stdlib.h>

#define BOTH "{'minutes': 30, 'problems': ['twice', '99002']}"

static const char *history_path(void) {
    return textf("%s/judge/history.db", getenv("XDG_DATA_HOME"));
}

/* Gives the first value of the first row, or 0. */
static int run_sql(const char *sql) {
    sqlite3 *connection;
    sqlite3_stmt *statement;
    ck_assert_int_eq(sqlite3_open(history_path(), &connection), SQLITE_OK);
    ck_assert_int_eq(sqlite3_prepare_v2(connection, sql, -1, &statement, NULL), SQLITE_OK);
    int value = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : 0;
    ck_assert_int_eq(sqlite3_finalize(statement), SQLITE_OK);
    sqlite3_close(connection);
    return value;
}

static void let_seconds_pass(int seconds) {
    run_sql(textf("UPDATE exam SET started_ms = started_ms - %d, focus_ms = focus_ms - %d",
                  seconds * 1000, seconds * 1000));
}

static json_t *answer_twice(int status, const char *source) {
    return api_expect(
        status, "PUT", "exams/1/answers/twice",
        textf("{'language': 'c', 'source': '%.*s'}", (int)strcspn(source, "\n"), source));
}

static json_t *judge_exam(void) {
    return json_object_get(job_wait(job_start("{'action': 'exam', 'exam': 1}")), "result");
}

static long number_at(const json_t *json, const char *path) {
    return strtol(json_at(json, path), NULL, 10);
}

TEST(an_exam_survives_a_restart_and_its_last_answers_are_judged_once) {
    server_set_up();
    job_finish("run", TWICE_RIGHT, ", 'input': '3', 'expect': '7', 'keep': true");
    assert_at(API_POST("exams", BOTH), "state", "running");
    answer_twice(200, TWICE_RIGHT);
    assert_lacks(json_at(answer_twice(200, TWICE_HALF_RIGHT), "problems"), "verdict");
    assert_at(parse_json(JUDGE("history", "--format", "json")->out), "results", "[]");
    api_expect(409, "POST", "exams", BOTH);
    api_expect(409, "POST", "jobs", "{'action': 'exam', 'exam': 1}");
    server_stop();
    let_seconds_pass(600);
    server_start();
    json_t *exam = json_array_get(json_object_get(API_GET("exams"), "exams"), 0);
    ck_assert_int_le(number_at(exam, "remaining_ms"), 20 * 60000);
    ck_assert_int_gt(number_at(exam, "remaining_ms"), 15 * 60000);

    assert_at(API_POST("exams/1/end", NULL), "state", "ended");
    answer_twice(409, TWICE_RIGHT);
    for (int round = 0; round < 2; round++) {
        exam = judge_exam();
        assert_at(exam, "state", "judged");
        assert_at(exam, "score", "50.0");
        assert_at(exam, "full_score", "200.0");
        assert_at(exam, "problems.0.attempt", "1");
        assert_at(exam, "problems.0.total", "5"); /* without the kept case */
        assert_at(exam, "problems.1.handed_in", "null");
    }
    ck_assert_int_eq(run_sql("SELECT count(*) FROM attempt"), 1);
    assert_contains(JUDGE("history")->out, "30 min: 50.0 / 200.0");
    assert_at(parse_json(JUDGE("history", "--format", "json")->out), "exams.0.problems.0.verdict",
              "WA");
    assert_lacks(JUDGE("history", "--user", "lee")->out, "Exam");
    server_stop();
}

TEST(a_running_exam_shows_only_examples_and_has_its_own_files) {
    server_set_up();
    job_finish("submit", TWICE_RIGHT, "");
    write_file("files/twice.c", TWICE_RIGHT);
    API_POST("exams", "{'minutes': 30, 'problems': ['twice']}");
    const char *const refused[][2] = {{"run", ""},
                                      {"run", ", 'only': 'accuracy'"},
                                      {"run", ", 'input': '10'"},
                                      {"run", ", 'examples': true, 'mine': true"},
                                      {"submit", ", 'examples': true"},
                                      {"stress", ""},
                                      {"debug", ""}};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        api_expect(409, "POST", "jobs", job_body(refused[i][0], TWICE_RIGHT, refused[i][1]));
    const char *const closed[] = {"problems/twice/solutions", "problems/99001/attempts",
                                  "problems/twice/cases", "attempts/1"};
    for (size_t i = 0; i < COUNT_OF(closed); i++)
        api_expect(409, "GET", closed[i], NULL);
    assert_at(job_finish("run", TWICE_HALF_RIGHT, ", 'examples': true"), "result.verdict", "AC");
    assert_at(job_finish("run", TWICE_RIGHT, ", 'input': '5', 'expect': '10'"), "result.verdict",
              "AC");
    API_GET("problems/negate/attempts");
    api_expect(404, "PUT", "exams/1/answers/negate", "{'language': 'c', 'source': ''}");

    assert_at(API_GET("problems/twice/files/c?exam=1"), "version", "");
    json_t *saved =
        api_expect(200, "PUT", "problems/twice/files/c?exam=1", "{'text': 'x', 'version': ''}");
    ck_assert_str_eq(read_file(textf("files/%s", json_at(saved, "path"))), "x");
    ck_assert_str_eq(read_file("files/twice.c"), TWICE_RIGHT);
    api_expect(404, "GET", "problems/negate/files/c?exam=1", NULL);
    api_expect(404, "GET", "problems/twice/files/c?exam=2", NULL);
    API_POST("exams/1/end", NULL);
    for (size_t i = 0; i < COUNT_OF(closed); i++)
        API_GET(closed[i]);
    server_stop();
}

TEST(time_counts_towards_the_problem_on_the_screen_until_the_deadline) {
    server_set_up();
    API_POST("exams", BOTH);
    API_POST("exams/1/focus", "{'problem': 'twice'}");
    let_seconds_pass(60);
    API_POST("exams/1/focus", "{'problem': 'twice'}");
    let_seconds_pass(1700); /* the page was closed */
    API_POST("exams/1/focus", "{'problem': '99002'}");
    let_seconds_pass(3000);
    json_t *exam = API_GET("exams/1");
    assert_at(exam, "state", "judged");
    assert_at(exam, "remaining_ms", "0");
    ck_assert_int_ge(number_at(exam, "problems.0.spent_ms"), 60000);
    ck_assert_int_lt(number_at(exam, "problems.0.spent_ms"), 90000);
    ck_assert_int_gt(number_at(exam, "problems.1.spent_ms"), 10000);
    ck_assert_int_le(number_at(exam, "problems.1.spent_ms"), 40000);
    answer_twice(409, TWICE_RIGHT);
    assert_at(API_POST("exams/1/end", NULL), "problems", json_at(exam, "problems"));
    assert_at(API_POST("exams", BOTH), "id", "2");
    server_stop();
}

TEST(an_answer_whose_problem_has_gone_waits_and_the_others_are_judged) {
    server_set_up();
    API_POST("exams", "{'minutes': 30, 'problems': ['negate', 'twice']}");
    api_expect(200, "PUT", "exams/1/answers/negate", "{'language': 'c', 'source': 'oops'}");
    answer_twice(200, TWICE_RIGHT);
    API_POST("exams/1/end", NULL);
    assert_status(COMMAND("mv", "problems/negate", "."), 0);
    ck_assert(json_is_null(judge_exam()));
    assert_at(API_GET("exams/1"), "problems.1.verdict", "AC");
    assert_status(COMMAND("mv", "negate", "problems/renamed"), 0);
    json_t *exam = judge_exam();
    assert_at(exam, "problems.0.verdict", "CE");
    assert_at(exam, "score", "100.0");
    server_stop();
}

TEST(the_judges_own_failure_costs_no_answer_its_score) {
    group_set_up();
    setenv("JUDGE_CC", "/nonexistent", true);
    server_start();
    API_POST("exams", BOTH);
    answer_twice(200, TWICE_RIGHT);
    API_POST("exams/1/end", NULL);
    assert_contains(json_at(job_wait(job_start("{'action': 'exam', 'exam': 1}")), "error"),
                    "JUDGE_CC");
    assert_at(API_GET("exams/1"), "state", "ended");
    server_stop();
    unsetenv("JUDGE_CC");
    server_start();
    assert_at(judge_exam(), "score", "100.0");
    server_stop();
}

static void tag(const char *problem, int level) {
    const char *path = textf("problems/%s/problem.json", problem);
    write_file(path,
               textf("{\"level\": %d, \"topics\": [\"toy\"], %s", level, read_file(path) + 1));
}

TEST(a_draw_takes_unsolved_problems_and_spreads_them_over_the_levels) {
    group_set_up();
    tag("twice", 1);
    tag("negate", 2);
    server_start();
    json_t *exam = API_POST("exams", "{'minutes': 5, 'draw': {'count': 3, 'levels': [3, 1, 2]}}");
    for (int i = 0; i < 3; i++) {
        const char *name = json_at(exam, textf("problems.%d.name", i));
        ck_assert_int_eq(number_at(API_GET(textf("problems/%s", name)), "level"), i + 1);
    }
    API_POST("exams/1/end", NULL);
    job_finish("submit", TWICE_RIGHT, "");
    json_t *refusal =
        api_expect(400, "POST", "exams", "{'minutes': 5, 'draw': {'count': 2, 'topics': ['toy']}}");
    assert_contains(json_at(refusal, "error"), "only 1 unsolved");
    const char *const invalid[] = {"{'minutes': 5}",
                                   "{'minutes': 0, 'problems': ['twice']}",
                                   "{'minutes': 5, 'problems': []}",
                                   "{'minutes': 5, 'draw': 3}",
                                   "{'minutes': 5, 'problems': ['twice', '99001']}",
                                   "{'minutes': 5, 'draw': {'count': 1, 'levels': [40]}}"};
    for (size_t i = 0; i < COUNT_OF(invalid); i++)
        api_expect(400, "POST", "exams", invalid[i]);
    assert_at(API_POST("exams", "{'minutes': 5, 'draw': {'count': 1, 'topics': ['toy']}}"),
              "problems.0.name", "negate");
    server_stop();
}

static const char *const VERSION_1_HISTORIES[] = {
    "judge/tests/history/fixtures/version-1.db",
    "judge/tests/released/fixtures/0.1.0/written/history.db"};

TEST_EACH(a_version_1_history_is_upgraded_whole_by_the_first_exam, VERSION_1_HISTORIES) {
    assert_status(
        COMMAND("install", "-D", "-m644", repo_path(VERSION_1_HISTORIES[row]), history_path()), 0);
    server_set_up();
    job_finish("submit", TWICE_RIGHT, "");
    json_t *before = parse_json(JUDGE("history", "--format", "json")->out);
    ck_assert_uint_ge(json_array_size(json_object_get(before, "results")), 2);
    assert_at(API_GET("exams"), "exams", "[]");
    ck_assert_int_eq(run_sql("PRAGMA user_version"), 1); /* attempts need no upgrade */

    API_POST("exams", BOTH);
    ck_assert_int_eq(run_sql("PRAGMA user_version"), 2);
    json_t *after = parse_json(JUDGE("history", "--format", "json")->out);
    ck_assert(json_equal(json_object_get(before, "results"), json_object_get(after, "results")));
    answer_twice(200, TWICE_RIGHT);
    API_POST("exams/1/end", NULL);
    assert_at(judge_exam(), "score", "100.0");
    server_stop();
}
