/* Jobs: their results, events, cancelling and failure. */
#include "tests/harness/family.h"
#include "tests/serve/client.h"

#include <signal.h>

static void drop_measurements(json_t *result) {
    size_t i;
    json_t *entry;
    json_array_foreach (json_object_get(result, "cases"), i, entry) {
        json_object_del(entry, "time_ms");
        json_object_del(entry, "call_ms");
        json_object_del(entry, "memory_kb");
    }
}

static const struct {
    const char *action, *source, *options, *flags;
} SAME[] = {
    {"run", TWICE_HALF_RIGHT, "", ""},
    {"run", "int solution(int n) { return x; }", "", ""},
    {"run", TWICE_WRONG, ", 'fail-fast': true, 'time-limit': '2s', 'memory_limit': 64",
     "--fail-fast --time-limit 2s --memory-limit 64"},
    {"run", TWICE_WRONG, ", 'examples': true", "--examples"},
    {"run", TWICE_WRONG, ", 'only': ['accuracy']", "--only accuracy"},
    {"run", TWICE_HALF_RIGHT, ", 'input': {'n': 30}, 'expect': 60", "--input 30 --expect 60"},
    {"debug", "int solution(int n) { int a[2] = {0}; return a[n + 1]; }", "", ""},
    {"stress", TWICE_WRONG, ", 'seed': 7, 'count': 50, 'against': 'right.c'",
     "--seed 7 --count 50 --against \"$(pwd -P)/files/right.c\""},
};

TEST_EACH(a_jobs_result_is_the_commands_json, SAME) {
    server_set_up();
    write_file("twice.c", SAME[row].source);
    write_file("files/right.c", TWICE_RIGHT);
    json_t *job = job_finish(SAME[row].action, SAME[row].source, SAME[row].options);
    const Process *command = SHELL(textf("\"$JUDGE\" %s twice.c -p twice --format json %s",
                                         SAME[row].action, SAME[row].flags));
    assert_status(command, 1);
    json_t *expected = parse_json(command->out), *actual = json_object_get(job, "result");
    drop_measurements(expected);
    drop_measurements(actual);
    assert_at(job, "state", "done");
    ck_assert_msg(json_equal(actual, expected), "%.1900s\n%.1900s", json_at(job, "result"),
                  command->out);
    server_stop();
}

TEST(cases_arrive_while_the_job_runs_and_cancelling_ends_it) {
    server_set_up();
    const char *path = job_start(job_body(
        "submit", "int solution(int n) { for (volatile int i = n; i >= 10;) {} return 2 * n; }",
        ", 'time_limit': '100s'"));
    assert_at(job_wait_for_event(path, "case"), "case.verdict", "AC");
    Family family = family_when_busy(server.process->pid);
    assert_at(API_GET(path), "state", "running");
    json_t *cancelled = api_expect(200, "DELETE", path, NULL);
    assert_at(cancelled, "state", "cancelled");
    assert_at(cancelled, "result", "null");
    family_assert_gone(&family);
    ck_assert_str_eq(SHELL("ls \"$TMPDIR\"")->out, "");
    assert_at(API_GET("problems/twice/attempts"), "attempts", "[]");
    json_t *next = job_finish("run", TWICE_RIGHT, "");
    assert_at(next, "result.verdict", "AC");
    assert_at(api_expect(200, "DELETE", textf("jobs/%s", json_at(next, "id")), NULL), "state",
              "done");
    server_stop();
}

TEST(a_worker_that_dies_leaves_the_server_standing) {
    server_set_up();
    const char *path = job_start(job_body("run", TWICE_ENDLESS, ""));
    job_wait_for_event(path, "start");
    Family family = family_when_busy(server.process->pid);
    kill(family.members[family.members[0] == server.process->pid], SIGKILL);
    json_t *job = job_wait(path);
    assert_at(job, "state", "done");
    assert_contains(json_at(job, "error"), "without an answer (status 137)");
    family_assert_gone(&family);
    assert_at(job_finish("run", TWICE_RIGHT, ""), "result.verdict", "AC");
    server_stop();
}

static const struct {
    const char *body, *message;
} INVALID[] = {
    {"", "action: expected"},
    {"[1]", "JSON object"},
    {"{'action': 'run',", "body:1:"},
    {"{'action': 'grade'}", "action: expected"},
    {"{'action': 'run'}", "problem: expected text"},
    {"{'action': 'run', 'problem': 'twice', 'language': 'sql', 'source': ''}", "use one of c,"},
    {"{'action': 'run', 'problem': 99001, 'language': 'c', 'source': 1}", "source: expected text"},
    {"{'action': 'run', 'exampels': true}", "examples"},
    {"{'action': 'run', 'time_limit': 2}", "500ms or 2s"},
    {"{'action': 'run', 'problem': 'twice', 'language': 'c', 'source': '', 'keep': true}",
     "--input"},
    {"{'action': 'stress', 'problem': 'twice', 'language': 'c', 'source': '', 'count': 0}",
     "count:"},
};

TEST(an_invalid_job_is_refused_with_its_cause) {
    server_set_up();
    for (size_t i = 0; i < COUNT_OF(INVALID); i++)
        assert_contains(json_at(api_expect(400, "POST", "jobs", INVALID[i].body), "error"),
                        INVALID[i].message);
    assert_contains(json_at(api_expect(400, "POST", "jobs?locale=ko", "[1]"), "error"), "객체");
    api_expect(404, "GET", "jobs/1", NULL);
    api_expect(405, "GET", "jobs", NULL);
    json_t *job = job_finish("run", TWICE_RIGHT, ", 'only': 'nothing'");
    assert_at(job, "result", "null");
    assert_contains(json_at(job, "error"), "no case or group is named");
    server_stop();
}

TEST(own_cases_run_with_the_examples_and_show_their_prints) {
    server_set_up();
    const char *printing =
        "#include <stdio.h>\nint solution(int n) { printf(\"<%d>\", n); return 2 * n; }";
    job_finish("run", printing, ", 'input': '21', 'expect': '42', 'keep': true");
    const char *name = json_at(API_GET("problems/twice/cases"), "cases.0.name");
    json_t *job = job_finish("run", printing, ", 'examples': true, 'mine': true, 'details': true");
    assert_at(job, "result.total", "2");
    assert_at(job, "result.cases.1.name", name);
    assert_at(job, "result.cases.1.actual", "42");
    assert_at(job, "result.cases.1.stdout", "<21>");
    assert_contains(json_at(job, "events"), "Only the examples and your kept cases");
    assert_at(api_expect(200, "DELETE", textf("problems/twice/cases/%s", name), NULL), "cases",
              "[]");
    server_stop();
}

TEST(large_results_are_forgotten_only_after_they_were_fetched) {
    server_set_up();
    const char *loud =
        "#include <stdio.h>\n"
        "char zeros[900000];\n"
        "int solution(int n) { return (int)fwrite(zeros, 1, sizeof zeros, stdout); }";
    const char *unfetched = job_start(job_body("run", loud, ""));
    size_t bytes = 0, jobs = 1;
    for (; bytes <= 8 << 20; jobs++) {
        json_t *job = job_finish("run", loud, "");
        bytes += strlen(json_at(job, "result")) + strlen(json_at(job, "events"));
        ck_assert_uint_lt(jobs, 100);
    }
    job_finish("run", loud, "");
    api_expect(404, "GET", "jobs/2", NULL);
    API_GET(textf("jobs/%zu", jobs));
    assert_at(API_GET(unfetched), "result.verdict", "WA");
    server_stop();
}

TEST(a_language_may_be_named_by_its_extension) {
    server_set_up();
    assert_at(API_GET("problems/twice/files/py"), "path", "twice.py");
    server_stop();
}

TEST(a_search_that_finds_nothing_times_the_solution_on_request) {
    server_set_up();
    write_file("problems/twice/problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\", \"range\": [1, 100]}],"
               " \"returns\": \"int\", \"reference\": \"sum.c\"}");
    write_file("problems/twice/sum.c", "int solution(int n) { return n + n; }");
    assert_at(job_finish("stress", TWICE_RIGHT, ", 'count': 5"), "result.growth", "null");
    assert_at(job_finish("stress", TWICE_RIGHT, ", 'count': 5, 'growth': true"),
              "result.growth.bound", "100");
    server_stop();
}
