/* Choosing problems, importing them, and what the history adds. */
#include "history/progress.h"
#include "tests/serve/client.h"

TEST(problems_are_given_as_the_commands_give_them) {
    server_set_up();
    job_finish("submit", TWICE_RIGHT, "");
    json_t *listed = parse_json(JUDGE("list", "--user", "kim", "--format", "json")->out);
    ck_assert(json_equal(API_GET("problems"), listed));
    assert_contains(json_at(listed, "problems"), "\"solved\": true");
    ck_assert(json_equal(API_GET("problems/43163?locale=ko"),
                         parse_json(JUDGE("show", "43163", "--format=json", "--locale=ko")->out)));
    assert_at(API_GET("session?locale=ko"), "tags.0", "{\"name\": \"hash\", \"label\": \"해시\"}");
    server_stop();
}

TEST(attempts_are_kept_and_solutions_wait_until_it_is_solved) {
    server_set_up();
    write_file(
        "problems/twice/problem.json",
        "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\","
        " \"groups\": [{\"file\": \"examples.json\"}, {\"file\": \"accuracy.json\", \"score\": 1}],"
        " \"solutions\": \"known\"}");
    write_file("problems/twice/known/accepted/sum.py", "def solution(n): return n + n\n");
    write_file("problems/twice/known/wrong_answer/one.py", "def solution(n): return 1\n");
    assert_at(job_finish("submit", TWICE_HALF_RIGHT, ""), "result.id", "1");
    job_finish("submit", TWICE_RIGHT, ", 'examples': true");
    job_finish("submit", TWICE_RIGHT, ", 'user': 'lee'");
    api_expect(403, "GET", "problems/twice/solutions", NULL);
    api_expect(404, "GET", "attempts/3", NULL);
    assert_at(API_GET("progress"), "problems.twice.retry", "unsolved");

    assert_at(job_finish("submit", TWICE_RIGHT, ""), "result.before.id", "2");
    assert_at(API_GET("problems/twice/solutions"), "solutions",
              "[{\"name\": \"sum.py\", \"language\": \"python\","
              " \"source\": \"def solution(n): return n + n\\n\"}]");
    assert_at(API_GET("progress"), "problems.twice.retry", "null");
    assert_at(API_GET("problems/twice/attempts"), "attempts.0.score", "50.0");
    assert_at(API_GET("attempts/1"), "source", TWICE_HALF_RIGHT);
    server_stop();
}

/* A letter for each day's attempt: Accepted, Wrong, JE, Examples passed, or none. */
static const struct {
    const char *days;
    RetryReason reason;
} COURSES[] = {
    {"W", RETRY_UNSOLVED},
    {"WE", RETRY_UNSOLVED},
    {"WA........", RETRY_NOT},
    {"AW", RETRY_REGRESSED},
    {"AJ", RETRY_NOT},
    {"WWWA.....", RETRY_NOT},
    {"WWWA.......", RETRY_HARD_WON},
    {"WWWAA......", RETRY_HARD_WON},
    {"WWWA.......A", RETRY_NOT},
    {"AWWWA.......", RETRY_NOT},
};

TEST_EACH(a_problem_is_worth_another_try_for_a_reason, COURSES) {
    const char *days = COURSES[row].days;
    AUTO_FREE AttemptSummary *attempts = xcalloc(strlen(days), sizeof *attempts);
    AttemptSummaries summaries = {attempts, 0};
    char name[] = "a";
    for (size_t day = 0; days[day]; day++)
        if (days[day] != '.')
            attempts[summaries.count++] =
                (AttemptSummary){.time = (int64_t)day * 86400,
                                 .user = name,
                                 .problem = name,
                                 .verdict = days[day] == 'W'   ? VERDICT_WA
                                            : days[day] == 'J' ? VERDICT_JE
                                                               : VERDICT_AC,
                                 .scope = days[day] == 'E' ? SCOPE_EXAMPLES : SCOPE_FULL,
                                 .has_score = strchr("AW", days[day]) != NULL};
    size_t count;
    AUTO_FREE ProblemProgress *progress = progress_of(&summaries, &count);
    ck_assert_int_eq(progress_retry_reason(progress, (int64_t)strlen(days) * 86400),
                     COURSES[row].reason);
}

TEST(a_pasted_table_or_a_dropped_file_is_imported) {
    server_set_up();
    json_t *pasted =
        API_POST("import", "{'text': 'n\\tresult\\r\\n2\\t4', 'id': '99100', 'title': '제곱'}");
    assert_at(pasted, "problems.0.outcome", "imported");
    assert_at(API_GET("problems/99100"), "examples.0.expected", "4");
    assert_lacks(json_at(pasted, "messages"), "already");
    assert_contains(
        json_at(API_POST("import", "{'text': 'n\\tresult\\n2\\t4', 'id': '43163'}"), "messages"),
        "already has this problem as word-ladder");
    write_file("README.md", group_readme("세 배", "99101", 3));
    const char *bytes = SHELL("iconv -f UTF-8 -t UTF-16 README.md | base64 -w0")->out;
    assert_at(API_POST("import", textf("{'base64': '%s'}", bytes)), "problems.0.title", "세 배");
    assert_contains(json_at(api_expect(400, "POST", "import", "{'text': 'hello'}"), "error"),
                    "no example table");
    api_expect(400, "POST", "import", "{'base64': '***'}");
    api_expect(400, "POST", "import", "{'text': 'n\\tresult\\n2\\t4', 'id': '../x'}");
    const char *folder =
        json_at(API_POST("import", "{'text': 'n\\tresult\\n2\\t4', 'title': '../../x'}"),
                "problems.0.folder");
    assert_lacks(folder, "..");
    assert_contains(folder, "/data/judge/problems/");
    server_stop();
}
