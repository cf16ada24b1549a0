/* A challenge is run and shown, and decides nothing unless --challenge is given. */
#include "tests/cli/adding.h"

/* wrong.c then fails nothing but the challenge "negative". */
static void write_problem(void) {
    adding_write();
    write_file(
        "adding/accuracy.json",
        "[{\"name\": \"negative\", \"input\": [-5, 1], \"expected\": -4, \"challenge\": true},"
        " {\"name\": \"zero\", \"input\": [0, 0], \"expected\": 0},"
        " {\"name\": \"one\", \"input\": [0, 1], \"expected\": 1}]");
}

static const json_t *run_json(const char *command, int status) {
    const Process *judge = SHELL(textf("\"$JUDGE\" %s -p adding --format json", command));
    assert_status(judge, status);
    return parse_json(judge->out);
}

TEST(a_failed_challenge_decides_neither_verdict_score_nor_status) {
    write_problem();
    const json_t *result = run_json("run wrong.c --fail-fast", 0);
    ck_assert_str_eq(json_at(result, "verdict"), "AC");
    ck_assert_str_eq(json_at(result, "score"), "100.0");
    ck_assert_str_eq(json_at(result, "passed"), "4");
    ck_assert_str_eq(json_at(result, "total"), "5");
    ck_assert_str_eq(json_at(result, "cases.1.challenge"), "true");
    ck_assert_str_eq(json_at(result, "cases.1.verdict"), "WA");
    ck_assert_str_eq(json_at(result, "cases.1.group"), "accuracy");
    ck_assert_str_eq(json_at(result, "cases.2.challenge"), "(missing)");
    ck_assert_str_eq(json_at(result, "cases.4.verdict"), "AC");
}

TEST(a_challenge_counts_when_asked_to) {
    write_problem();
    const json_t *result = run_json("run wrong.c --challenge", 1);
    ck_assert_str_eq(json_at(result, "verdict"), "WA");
    ck_assert_str_eq(json_at(result, "score"), "76.666667");
    ck_assert_str_eq(json_at(result, "cases.1.challenge"), "true");
    ck_assert_str_ne(json_at(result, "cases_fingerprint"),
                     json_at(run_json("run wrong.c", 0), "cases_fingerprint"));
}

TEST(an_ordinary_case_decides_though_a_challenge_fails_first) {
    write_problem();
    write_file("a.c",
               "int solution(int a, int b) { return a < 0 ? *(volatile int *)0 : a ? a + b : 0; }");
    const json_t *result = run_json("run a.c", 1);
    ck_assert_str_eq(json_at(result, "cases.1.verdict"), "RE");
    ck_assert_str_eq(json_at(result, "verdict"), "WA");
    ck_assert_str_eq(json_at(result, "score"), "65.0");
}

TEST(a_group_of_challenges_alone_has_no_share_of_the_score) {
    write_problem();
    write_file("adding/efficiency.json", "[{\"input\": [-9, 1], \"challenge\": true}]");
    const json_t *result = run_json("run wrong.c", 0);
    ck_assert_str_eq(json_at(result, "score"), "100.0");
    ck_assert_str_eq(json_at(result, "groups.2.full_score"), "0.0");
}

TEST(cases_weigh_the_same_when_none_that_counts_has_a_score) {
    write_problem();
    ck_assert_str_eq(json_at(run_json("run right.c --examples", 0), "groups.0.score"), "100.0");
    write_file("adding/accuracy.json", "[{\"input\": [-8, 1], \"challenge\": true}]");
    write_file("adding/efficiency.json", "[{\"input\": [-9, 1], \"challenge\": true}]");
    ck_assert_str_eq(json_at(run_json("run wrong.c", 0), "score"), "100.0");
}

TEST(debug_does_not_run_a_challenge_that_does_not_count) {
    need_language("python");
    write_problem();
    write_file("a.py", "def solution(left, right): return left + right\n");
    const json_t *result = run_json("debug a.py", 0);
    ck_assert_str_eq(json_at(result, "cases.1.verdict"), "SKIP");
    ck_assert_str_eq(json_at(result, "passed"), "4");
    ck_assert_str_eq(json_at(result, "score"), "100.0");
    ck_assert_str_eq(json_at(run_json("debug a.py --challenge", 0), "passed"), "5");
    write_file("a.py", "answer = 0\n");
    ck_assert_str_eq(json_at(run_json("debug a.py --only accuracy", 1), "verdict"), "CE");
}

static const struct {
    const char *command, *shown, *not_shown;
} VIEWS[] = {
    {"run wrong.c", "AC (accepted): 4 of 4 passed\nchallenges: 0 of 1 passed", "FAIL"},
    {"run wrong.c", "beyond what the usual right approach can do", "Next"},
    {"run wrong.c --locale ko", "도전 테스트: 0 / 1 통과", "첫 실패"},
    {"run wrong.c --only negative", "Only challenges were run", "accepted"},
    {"run wrong.c --format junit", "<skipped message=\"wrong answer (challenge)\"", "<failure"},
    {"run wrong.c --format markdown", "| negative (challenge) | WA |", "**WA**"},
    {"run wrong.c --format csv", ",negative,WA,", "SKIP"},
    {"run wrong.c --format html", "negative (challenge)", "Hardest"},
    {"compare right.c wrong.c", "accuracy/negative (challenge)", "#2 WA"},
    {"submit wrong.c >/dev/null -p adding && \"$JUDGE\" history 1", "challenges: 0 of 1", "FAIL"},
    {"submit wrong.c >/dev/null -p adding && \"$JUDGE\" history", " 4/4", "4/5"},
    {"compare right.c wrong.c --only negative", "#2 wrong.c  ran", "0/0"},
    {"grade group --strict", "AC 100.0", "WA"},
};

TEST_EACH(a_view_shows_a_failed_challenge_as_one, VIEWS) {
    write_problem();
    write_file("group/kim/adding.c", ADDING_WRONG);
    const Process *judge = SHELL(textf("\"$JUDGE\" %s -p adding", VIEWS[row].command));
    assert_status(judge, 0);
    ck_assert_msg(strstr(judge->out, VIEWS[row].shown), "%s", judge->out);
    assert_lacks(judge->out, VIEWS[row].not_shown);
}

TEST(a_challenge_is_no_regression) {
    write_problem();
    JUDGE("run", "right.c", "-p", "adding", "-o", "before.json");
    assert_status(JUDGE("compare", "wrong.c", "-p", "adding", "--baseline", "before.json"), 0);
    assert_status(
        JUDGE("compare", "wrong.c", "-p", "adding", "--baseline", "before.json", "--challenge"), 1);
}

TEST(verify_holds_the_reference_to_the_challenges_too) {
    write_problem();
    assert_status(JUDGE("verify", "adding"), 0);
    write_file("adding/reference.c", ADDING_WRONG);
    const Process *verify = JUDGE("verify", "adding");
    assert_status(verify, 1);
    assert_contains(verify->out, "accuracy/negative expects -4");
}

TEST(challenge_must_be_true_or_false) {
    adding_write();
    write_file("adding/efficiency.json", "[{\"input\": [1, 1], \"challenge\": \"yes\"}]");
    const Process *judge = JUDGE("run", "right.c", "-p", "adding");
    assert_status(judge, 2);
    assert_contains(judge->err, "challenge: expected true or false");
}
