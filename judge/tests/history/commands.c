/* `judge submit` and `judge history`, as a user meets them. */
#include "tests/grade/group.h"

#include <stdlib.h>
#include <unistd.h>

#define HISTORY(...) parse_json(JUDGE("history", "--format", "json", __VA_ARGS__)->out)

static Process *submit(const char *user, const char *problem, const char *source) {
    return JUDGE("submit", write_file("a.c", source), "-p", problem, "--user", user);
}

static const char *ids(const json_t *history) {
    const json_t *results = json_object_get(history, "results");
    const char *text = "";
    for (size_t i = 0; i < json_array_size(results); i++)
        text = textf("%s%s", text, json_at(json_array_get(results, i), "id"));
    return text;
}

TEST(submit_compares_with_the_same_users_last_attempt) {
    group_set_up();
    const Process *process = submit("kim", "twice", TWICE_HALF_RIGHT);
    assert_status(process, 1);
    assert_contains(process->out, "Recorded as attempt 1.");
    assert_lacks(submit("lee", "twice", TWICE_WRONG)->out, "Since");
    assert_lacks(submit("kim", "negate", NEGATE_RIGHT)->out, "Since");
    process = submit("kim", "twice", TWICE_RIGHT);
    assert_status(process, 0);
    assert_contains(process->out, "Since attempt 1: WA 50.0 → AC 100.0");
    assert_contains(process->out, "now passing (2): accuracy/ten, accuracy/fifty");

    write_file("a.c", TWICE_HALF_RIGHT);
    const json_t *json =
        parse_json(JUDGE("submit", "a.c", "-p", "twice", "--user", "kim", "--format", "json")->out);
    ck_assert_str_eq(json_at(json, "id"), "5");
    ck_assert_str_eq(json_at(json, "user"), "kim");
    ck_assert_str_eq(json_at(json, "before.id"), "4");
    ck_assert_str_eq(json_at(json, "before.broken.0"), "accuracy/ten");
}

TEST(history_filters_and_summarises) {
    static const char AWKWARD[] = "'); DROP TABLE attempt; --\033[2J";
    group_set_up();
    submit("kim", "twice", TWICE_WRONG);
    submit("kim", "twice", TWICE_RIGHT);
    submit("kim", "twice", TWICE_HALF_RIGHT);
    submit(AWKWARD, "negate", TWICE_WRONG);
    JUDGE("submit", write_file("a.c", TWICE_HALF_RIGHT), "-ptwice", "--user=lee", "--examples");
    ck_assert_str_eq(ids(HISTORY("--user", "kim")), "123");
    ck_assert_str_eq(ids(HISTORY("--user", AWKWARD)), "4");
    ck_assert_str_eq(ids(HISTORY("-p", "99002")), "4");
    ck_assert_str_eq(ids(HISTORY("--lang", "python")), "");
    ck_assert_str_eq(ids(HISTORY("--verdict", "wa", "-p", "두 배")), "13");
    ck_assert_str_eq(json_at(HISTORY("-p", "twice"), "progress"),
                     "[{\"user\": \"kim\", \"problem\": \"twice\", \"solved\": true, "
                     "\"attempts\": 3, \"best_score\": 100.0}, "
                     "{\"user\": \"lee\", \"problem\": \"twice\", \"solved\": false, "
                     "\"attempts\": 1, \"best_score\": null}]");
    const char *text = JUDGE("history")->out;
    assert_contains(text, "Solved: 1 of 3. Attempts: 5.");
    assert_contains(text, "examples only");
    assert_lacks(text, "\033");
    assert_contains(JUDGE("history", "3")->out, "Digits");
    ck_assert_str_eq(json_at(HISTORY("3"), "results.0.cases.3.actual"), "10");
}

TEST(the_source_comes_back_byte_for_byte) {
    static const char SOURCE[] = "// \xb1\xe8 \0 \r\nint solution(int n) { return 2 * n; }";
    group_set_up();
    JUDGE("submit", write_bytes("a.c", SOURCE, sizeof SOURCE - 1), "-p", "twice");
    submit("kim", "twice", "");
    const Process *process = JUDGE("history", "1", "--source");
    ck_assert_uint_eq(process->out_size, sizeof SOURCE - 1);
    ck_assert_mem_eq(process->out, SOURCE, sizeof SOURCE - 1);
    process = JUDGE("history", "2", "--source");
    assert_status(process, 0);
    ck_assert_uint_eq(process->out_size, 0);
}

static const struct {
    const char *arguments[2], *message;
} MISTAKES[] = {
    {{"7"}, "no attempt 7"},
    {{"twice"}, "use -p"},
    {{"--source"}, "history ID --source"},
    {{"--verdict", "OK"}, "none of AC"},
    {{"-p", "thrice"}, "thrice"},
    {{"--db", "."}, "not a regular file"},
};

TEST_EACH(history_explains_mistakes, MISTAKES) {
    const Process *process =
        JUDGE("history", MISTAKES[row].arguments[0], MISTAKES[row].arguments[1]);
    assert_status(process, 2);
    assert_contains(process->err, MISTAKES[row].message);
}

TEST(looking_at_no_history_creates_nothing) {
    assert_contains(JUDGE("history", "--db", "new/h.db")->out, "No attempts");
    ck_assert_int_ne(access("new", F_OK), 0);
}

TEST(any_file_name_is_a_file) {
    group_set_up();
    write_file("a.c", TWICE_RIGHT);
    static const char *const NAMES[] = {":memory:", "file:h?mode=memory", "새 폴더/h.db"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_status(JUDGE("submit", "a.c", "-p", "twice", "--db", NAMES[i]), 0);
        ck_assert_str_eq(ids(HISTORY("--db", NAMES[i])), "1");
    }
}

TEST(rejudging_shows_what_changed_and_keeps_the_old_result) {
    group_set_up();
    submit("kim", "twice", TWICE_HALF_RIGHT);
    submit("kim", "negate", NEGATE_RIGHT);
    write_file("problems/twice/accuracy.json",
               "[{\"name\": \"ten\", \"input\": [10], \"expected\": 10}]");
    const Process *process = JUDGE("history", "--rejudge");
    assert_status(process, 0);
    assert_contains(process->out, "Attempt 1, kim, twice: WA 50.0 → AC 100.0");
    assert_contains(process->out, "now passing (1): accuracy/ten");
    assert_contains(process->out, "Attempt 2, kim, negate: AC 100.0, no change");
    assert_contains(process->out, "Rejudged: 2. Changed: 1.");
    const json_t *json = HISTORY("1");
    ck_assert_str_eq(json_at(json, "results.0.verdict"), "AC");
    ck_assert_str_eq(json_at(json, "results.0.judgements.0.verdict"), "WA");
    ck_assert_str_eq(ids(HISTORY("--verdict", "AC")), "12");
    assert_contains(JUDGE("history", "1")->out, "WA 50.0 → AC 100.0");
}

TEST(a_problem_given_by_folder_is_found_again_or_its_loss_explained) {
    group_set_up();
    ck_assert_int_eq(rename("problems/twice", "mine"), 0);
    submit("kim", "./mine", TWICE_RIGHT);
    submit("kim", "negate", NEGATE_RIGHT);
    assert_contains(SHELL("cd problems && \"$JUDGE\" history --rejudge")->out, "Rejudged: 2.");

    ck_assert_int_eq(rename("mine", "moved"), 0);
    const Process *process = JUDGE("history", "--rejudge");
    assert_status(process, 2);
    assert_contains(process->err, "attempt 1 was not rejudged: its problem is no longer at");
    assert_contains(process->out, "Rejudged: 1.");
    assert_status(JUDGE("history", "1", "--rejudge", "-p", "./moved"), 0);

    ck_assert_int_eq(rename("problems", "upgraded"), 0);
    setenv("JUDGE_PATH", "upgraded", 1);
    assert_status(JUDGE("history", "2", "--rejudge"), 0);
}

TEST(an_attempt_on_a_readme_is_rejudged_on_it_until_there_are_better_cases) {
    write_file("hub/99001. 두 배/README.md", group_readme("두 배", "99001", 2));
    assert_status(JUDGE("submit", write_file("hub/99001. 두 배/두 배.c", TWICE_HALF_RIGHT)), 0);
    assert_status(SHELL("rm -r hub"), 0);
    ck_assert_str_eq(json_at(HISTORY("--rejudge"), "results.0.scope"), "examples");
    group_set_up();
    const json_t *json = HISTORY("--rejudge");
    ck_assert_str_eq(json_at(json, "results.0.verdict"), "WA");
    ck_assert_str_eq(json_at(json, "results.0.before.verdict"), "AC");
    ck_assert_str_eq(ids(HISTORY("-p", "twice")), "1");
}

TEST(a_missing_toolchain_leaves_the_old_result_standing) {
    group_set_up();
    submit("kim", "twice", TWICE_RIGHT);
    setenv("JUDGE_CC", "/nonexistent/cc", 1);
    assert_status(JUDGE("history", "--rejudge"), 3);
    ck_assert_str_eq(json_at(HISTORY("1"), "results.0.judgements.1"), "(missing)");
}

TEST(an_attempt_is_not_rejudged_on_another_problem) {
    group_set_up();
    submit("kim", "twice", TWICE_RIGHT);
    const Process *process = JUDGE("history", "1", "--rejudge", "-p", "negate");
    assert_status(process, 2);
    assert_contains(process->err, "it was made on twice, but -p names negate");
    ck_assert_str_eq(json_at(HISTORY("1"), "results.0.judgements.1"), "(missing)");
}
