/* The constraints of a statement reach the user: through `import`, beside a README, and on a
 * problem that was imported without them. */
#include "base/text.h"
#include "tests/problem/folders.h"
#include "tests/problem/korean.h"

#define FOLDER "out/900031-상자-쌓기"
#define UNREAD "상자의 무게를 모두 곱하면 완전제곱수가 됩니다."
#define BOUNDS                                                                                     \
    "<li>1 ≤ <code>boxes</code>의 길이 ≤ 10<sup>3</sup></li><li>extra는 100 미만의 "    \
    "자연수입니다.</li>"
#define TOO_LARGE "[1, 4], 100"

static const char *write_readme(const char *items) {
    write_file("hub/s.py", "def solution(boxes, extra):\n    return sum(boxes) + extra\n");
    return write_file(
        "hub/README.md",
        textf("# [level 1] 상자 쌓기 - 900031\n\n### 문제 설명\n\n<p>무게를 더하세요.</p>\n"
              "<h5>제한사항</h5><ul>%s</ul>\n<h5>입출력 예</h5><table>"
              "<tr><th>boxes</th><th>extra</th><th>result</th></tr>"
              "<tr><td>[2, 8]</td><td>5</td><td>15</td></tr></table>\n",
              items));
}

static Process *import(const char *items) {
    Process *process = JUDGE("import", write_readme(items), "--into", "out");
    assert_status(process, 0);
    return process;
}

static json_t *shown(void) {
    return parse_json(JUDGE("show", FOLDER, "--format", "json")->out);
}

/* Leaves the folder as release 0.1.0 wrote it, but for `extra_rule`. */
static const char *import_without_constraints(const char *extra_rule) {
    import(BOUNDS "<li>" UNREAD "</li>");
    return read_file(write_file(
        FOLDER "/problem.json",
        textf("{\"format\": 1, \"parameters\": [{\"name\": \"boxes\", \"type\": \"int[]\"},"
              " {\"name\": \"extra\", \"type\": \"int\"%s}], \"returns\": \"int\"}",
              extra_rule)));
}

TEST(import_writes_what_it_read_and_what_it_did_not) {
    Process *process = import(BOUNDS "<li>" UNREAD "</li>");
    assert_contains(process->out, "unread sentences: 1");
    assert_contains(process->err, "judge show");
    json_t *manifest = parse_json(read_file(FOLDER "/problem.json"));
    ck_assert_str_eq(json_at(manifest, "parameters.0.length.1"), "1000");
    ck_assert_str_eq(json_at(manifest, "parameters.1.range.1"), "99");
    ck_assert_str_eq(json_at(manifest, "unread.0"), UNREAD);
    assert_contains(import(BOUNDS "<li>" UNREAD "</li>")->out, "1 unchanged");
}

TEST(show_gives_the_unread_sentences_and_how_to_add_them) {
    import(BOUNDS "<li>" UNREAD "</li>");
    const char *text = JUDGE("show", FOLDER)->out;
    assert_contains(text, "extra: 1 to 99");
    assert_contains(text, "Unread     " UNREAD);
    assert_contains(text, "To add a rule, edit " FOLDER "/problem.json");
    ck_assert_str_eq(json_at(shown(), "unread.0"), UNREAD);

    text = SHELL("LC_ALL=ko_KR.UTF-8 \"$JUDGE\" show " FOLDER)->out;
    assert_contains(text, "읽지 못함  " UNREAD);
    assert_contains(text, "규칙을 추가하려면");
}

TEST(show_says_when_nothing_was_left_unread) {
    assert_lacks(import(BOUNDS)->out, "unread");
    const char *text = JUDGE("show", FOLDER)->out;
    assert_contains(text, "no sentence was left unread");
    assert_lacks(text, "To add a rule");
}

TEST(a_rule_that_an_example_breaks_is_dropped_and_reported) {
    import("<li>1 ≤ boxes의 길이 ≤ 7</li><li>10 ≤ extra ≤ 20</li>");
    assert_contains(json_at(shown(), "unread.0"), "10 ≤ extra ≤ 20");
    Process *run = JUDGE("run", "hub/s.py", "-p", FOLDER);
    assert_status(run, 0);
    assert_lacks(run->err, "must be");
}

TEST(a_run_beside_a_readme_knows_its_constraints) {
    write_readme(BOUNDS);
    assert_contains(JUDGE("run", "hub/s.py", "--input", TOO_LARGE)->err, "must be 1 to 99");
    assert_lacks(JUDGE("run", "hub/s.py", "--input", "[1, 4], 99")->err, "must be");
}

TEST(an_inferred_int_becomes_a_long_where_its_bound_needs_one) {
    import("<li>1 ≤ boxes의 원소 ≤ extra ≤ 7,000,000,000</li><li>1 ≤ boxes의 길이 ≤ 9</li>");
    ck_assert_str_eq(json_at(parse_json(read_file(FOLDER "/problem.json")), "parameters.1.type"),
                     "long");
    Process *run = JUDGE("run", "hub/s.py", "--input", "[1], 7000000000");
    assert_lacks(run->err, "must be");
    assert_contains(run->out, "7000000001");
}

#define ONLY_HIGH_ENDS "<li>boxes의 길이는 6 이하입니다.</li><li>extra ≤ 20</li>"

TEST(a_low_end_that_is_not_stated_is_neither_shown_nor_enforced) {
    import(ONLY_HIGH_ENDS);
    assert_contains(JUDGE("show", FOLDER)->out, "extra: at most 20");
    assert_lacks(JUDGE("run", "hub/s.py", "--input", "[], 0")->err, "must");
    assert_contains(JUDGE("run", "hub/s.py", "--input", "[], 21")->err, "must be at most 20");
}

TEST(stress_takes_a_low_end_that_is_not_stated_from_the_examples) {
    import(ONLY_HIGH_ENDS);
    write_file("picky.py", "def solution(boxes, extra):\n    assert boxes and extra > 0\n"
                           "    return sum(boxes) + extra\n");
    assert_status(
        JUDGE("stress", "picky.py", "-p", FOLDER, "--against", "hub/s.py", "--count", "60"), 0);
}

TEST(an_earlier_import_is_read_when_it_is_used_and_stays_as_it_is) {
    const char *before = import_without_constraints("");
    assert_contains(JUDGE("run", "hub/s.py", "-p", FOLDER, "--input", TOO_LARGE)->err,
                    "must be 1 to 99");
    ck_assert_str_eq(json_at(shown(), "unread.0"), UNREAD);
    assert_contains(JUDGE("show", FOLDER)->out, "does not hold what was read");
    ck_assert_str_eq(read_file(FOLDER "/problem.json"), before);
}

TEST(rules_that_the_user_wrote_into_an_earlier_import_stand) {
    import_without_constraints(", \"range\": [1, 500]");
    assert_lacks(JUDGE("run", "hub/s.py", "-p", FOLDER, "--input", TOO_LARGE)->err, "must be");
    ck_assert_str_eq(json_at(shown(), "unread.0"), "(missing)");
}

TEST(an_unread_sentence_cannot_steer_the_terminal) {
    write_file("p/problem.json",
               "{\"parameters\": [], \"returns\": \"int\", \"unread\": [\"a\\u001b[2Jb\"]}");
    const char *text = JUDGE("show", "./p")->out;
    assert_contains(text, "[2Jb");
    assert_lacks(text, "\033");
}

static const char *const NOT_SENTENCES[] = {"\"text\"", "[1]", "[\"\"]", "null"};

TEST_EACH(unread_must_be_a_list_of_sentences, NOT_SENTENCES) {
    write_file("p/problem.json", textf("{\"parameters\": [], \"returns\": \"int\", \"unread\": %s}",
                                       NOT_SENTENCES[row]));
    Process *show = JUDGE("show", "./p");
    assert_status(show, 2);
    assert_contains(show->err, "unread");
}
