/* Reasons are data, and read in the language of whoever asks. */
#include "report/explain.h"
#include "report/sentences.h"
#include "result/serialize.h"
#include "tests/cli/adding.h"

static const char *explained(const json_t *reason) {
    AUTO_FREE char *text = explain_reason(reason);
    return textf("%s", text);
}

static bool has_hangul(const char *text) {
    return strpbrk(text, "\xEA\xEB\xEC\xED") != NULL;
}

/* The values that a sentence names, sorted. */
static const char *placeholders(const char *sentence) {
    AUTO_LIST names = {0};
    for (const char *at = sentence; at && (at = strchr(at, '{')); at++)
        if (strncmp(at, "{s:", 3) != 0)
            list_addf(&names, "%.*s", (int)strcspn(at, "}"), at);
    list_sort(&names);
    AUTO_FREE char *joined = list_join(&names, "");
    return textf("%s", joined);
}

TEST(every_reason_has_a_documented_code_and_the_same_values_in_both_languages) {
    const char *page = read_file(repo_path("docs/reasons.md"));
    for (ReasonCode code = 0; code < REASON_COUNT; code++) {
        const Sentence *sentence = &REASON_SENTENCES[code];
        ck_assert_ptr_nonnull(reason_code_name(code));
        assert_contains(page, textf("`%s`", reason_code_name(code)));
        ck_assert_msg(sentence->plain.english && sentence->plain.korean, "%s has no sentence",
                      reason_code_name(code));
        ck_assert_str_eq(placeholders(sentence->plain.english),
                         placeholders(sentence->plain.korean));
        ck_assert_str_eq(placeholders(sentence->nested.english),
                         placeholders(sentence->nested.korean));
    }
}

TEST(a_value_is_never_taken_for_a_placeholder) {
    AUTO_JSON *reason = reason_new(REASON_EXTRA_ELEMENT, "{ss}", "element", "{element} %s {");
    ck_assert_str_eq(explained(reason), "one {element} %s { too many, in any order");
}

TEST(an_error_keeps_its_cause_in_both_languages_however_long) {
    AUTO_BUFFER trace = {0};
    while (trace.size < 50000)
        buffer_puts(&trace, "\"줄\"\n\x01");
    AUTO_JSON *cause = reason_new(REASON_STACK_OVERFLOW, "{ss}", "detail", trace.data);
    Error error;
    fail_judge(&error, "the checker failed", "체커가 실패했습니다");
    fail_because(&error, cause);
    fail_at(&error, "maze");
    AUTO_JSON *reason = reason_of_error(&error);
    assert_contains(explained(reason), "maze: the checker failed: stack overflow: the recursion");
    assert_contains(explained(reason), " … ");
    locale_set(LOCALE_KO);
    assert_contains(explained(reason), "maze: 체커가 실패했습니다: 스택 오버플로");

    fail_input(&error, "another", "다른 오류");
    AUTO_FREE char *later = explain_error(&error);
    ck_assert_str_eq(later, "다른 오류");
}

#define SOLUTION(body) "#include <stdlib.h>\nint solution(int left, int right) { " body " }\n"

static const struct {
    const char *source, *setting;
    const char *reason, *code; /* where the JSON has it, and its code */
    const char *english, *korean;
} FAILURES[] = {
    {SOLUTION("exit(7);"), "", "cases.0.reason", "exited", "exited with status 7", "(exit 7)"},
    {SOLUTION("for (volatile int i = 0;; i = !i);"), "", "cases.0.reason", "time_limit",
     "ran for more than 100 ms", "실행 시간이 100ms를 넘었습니다"},
    {SOLUTION("return *(volatile int *)0;"), "", "cases.0.reason", "null_pointer",
     "a null pointer was used", "널 포인터를 사용했습니다"},
    {"int other(void) { return 0; }\n", "", "reason", "signature_mismatch",
     "does not fit this problem", "이 문제와 맞지 않습니다"},
    {ADDING_RIGHT, "JUDGE_CC=/no/such/compiler", "reason", "judge_error", "JUDGE_CC", "JUDGE_CC"},
};

TEST_EACH(an_attempt_submitted_in_korean_reads_in_english, FAILURES) {
    adding_write();
    write_file("a.c", FAILURES[row].source);
    const json_t *submitted =
        parse_json(SHELL(textf("%s \"$JUDGE\" submit a.c -p adding --examples --time-limit 100ms "
                               "--locale ko --format json",
                               FAILURES[row].setting))
                       ->out);
    ck_assert_str_eq(json_at(submitted, textf("%s.code", FAILURES[row].reason)),
                     FAILURES[row].code);

    const char *english = JUDGE("history", "1", "--locale", "en")->out;
    assert_contains(english, FAILURES[row].english);
    ck_assert_msg(!has_hangul(strstr(english, "a.c")), "Korean in:\n%s", english);
    assert_contains(JUDGE("history", "1", "--locale", "ko")->out, FAILURES[row].korean);
    const json_t *stored = parse_json(JUDGE("history", "1", "--format", "json")->out);
    ck_assert_str_eq(json_at(stored, textf("results.0.%s", FAILURES[row].reason)),
                     json_at(submitted, FAILURES[row].reason));
}

TEST(a_stored_hint_keeps_both_languages) {
    adding_write();
    write_file("mine.json", "[{\"input\": [-1, 0], \"expected\": -1, \"hint\": \"Mind the sign.\","
                            " \"hint_ko\": \"부호를 보세요.\"}]");
    JUDGE("submit", "wrong.c", "-p", "adding", "--cases", "mine.json", "--locale", "ko");
    const json_t *english = parse_json(JUDGE("history", "1", "--format", "json")->out);
    ck_assert_str_eq(json_at(english, "results.0.cases.0.hint"), "Mind the sign.");
    ck_assert_str_eq(json_at(english, "results.0.cases.0.reason.code"), "wrong_value");
    assert_contains(JUDGE("history", "1", "--locale", "ko")->out, "부호를 보세요.");
}

TEST(a_reason_of_a_later_release_reads_as_its_message) {
    adding_write();
    json_t *json = parse_json(JUDGE("run", "wrong.c", "-p", "adding", "--format", "json")->out);
    json_object_update_new(json_array_get(json_object_get(json, "cases"), 2),
                           json_pack("{s{ss} ss}", "reason", "code", "new", "message", "Why."));
    Error error;
    AUTO_RESULT *result = result_from_json(json, &error);
    ck_assert_str_eq(explained(result->cases[2].failure->reason), "Why.");
}

TEST(a_judge_error_that_belongs_to_no_case_keeps_its_message_beside_its_reason) {
    adding_write();
    const json_t *json =
        parse_json(SHELL("JUDGE_CC=/no/such \"$JUDGE\" run right.c -p adding --format json")->out);
    assert_contains(json_at(json, "message"), "no C toolchain");
    ck_assert_str_eq(json_at(json, "message"), json_at(json, "reason.text.en"));
    ck_assert(has_hangul(json_at(json, "reason.text.ko")));
}
