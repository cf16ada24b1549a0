/* Pages that cannot be judged as they are: a callback, or no examples in a table. */
#include "import/page.h"
#include "tests/harness/harness.h"

#define FOLDER "repo/kim/프로그래머스/1/900020. 세 배/"
#define HEADER "<h5>입출력 예</h5><table><tr><th>n<th>result"

static void write_problem(const char *statement, const char *solution) {
    write_file(FOLDER "README.md",
               textf("# [level 1] Kim's $HOME - 900020\n\n### 문제 설명\n\n%s", statement));
    write_file(FOLDER "a.py", solution);
}

static const struct {
    const char *statement;
    PageKind kind;
} STATEMENTS[] = {
    {"정수 n과 <code>guess</code> 함수가 매개변수로 주어집니다.", PAGE_CALLBACK},
    {"dig() 함수와 깊이가 주어집니다.</p><p>이 함수를 호출하세요.", PAGE_CALLBACK},
    {"n이 solution 함수의 매개변수로 주어집니다.", PAGE_FUNCTION},
    {"solution 함수가 받는 n이 매개변수로 주어집니다.", PAGE_FUNCTION},
    {"f 함수와 x가 매개변수로 주어집니다.", PAGE_FUNCTION},
    {"hash 함수가 다음과 같이 주어집니다. n이 매개변수로 주어집니다.", PAGE_FUNCTION},
};

TEST_EACH(a_function_among_the_parameters_is_recognised, STATEMENTS) {
    AUTO_PAGE page = {0};
    Error error;
    ck_assert(page_parse(textf("<p>%s</p>", STATEMENTS[row].statement), &page, &error));
    ck_assert_int_eq(page.kind, STATEMENTS[row].kind);
}

TEST(a_problem_with_a_callback_is_skipped_by_every_command) {
    write_problem("<p>n과 peek 함수가 주어집니다. peek 함수를 불러 답을 찾으세요.</p>" HEADER
                  "<tr><td>1<td>3</table>",
                  "def solution(n, peek): return peek(n)");
    Process *import = JUDGE("import", "repo", "--format", "json");
    assert_status(import, 0);
    AUTO_JSON *report = parse_json(import->out);
    ck_assert_str_eq(json_at(report, "problems.0.reason"), "unsupported");
    Process *run = JUDGE("run", FOLDER "a.py");
    assert_status(run, 2);
    assert_contains(run->err, "unsupported");
    AUTO_JSON *grades = parse_json(JUDGE("grade", "repo", "--format", "json")->out);
    ck_assert_str_eq(json_at(grades, "results"), "[]");
    assert_contains(json_at(grades, "skipped"), "a.py");
}

static const struct {
    const char *statement, *arguments;
    int status;
} DEAD_ENDS[] = {
    {HEADER "</table>", "run '" FOLDER "a.py'", 2},
    {HEADER "</table>", "import repo", 0},
    {"<p>n이 1이면 3을 return 합니다.</p>", "run '" FOLDER "a.py'", 2},
    {"<p>n이 1이면 3을 return 합니다.</p>", "import '" FOLDER "README.md'", 2},
};

TEST_EACH(the_advice_for_a_page_without_examples_leads_to_a_verdict, DEAD_ENDS) {
    write_problem(DEAD_ENDS[row].statement, "def solution(n): return 3 * n");
    Process *first = SHELL(textf("\"$JUDGE\" %s 2>&1", DEAD_ENDS[row].arguments));
    assert_status(first, DEAD_ENDS[row].status);
    assert_contains(first->out, row < 2 ? "`n | result`" : "`a | b | result`");
    assert_contains(SHELL(textf("\"$JUDGE\" %s --locale ko 2>&1", DEAD_ENDS[row].arguments))->out,
                    "예제를 직접 입력");
    assert_contains(first->out, "judge import --id");
    const char *command = strstr(first->out, "judge import --id");
    write_file("typed", "n | result\n1 | 3\n5 | 15\n");
    Process *import = SHELL(
        textf("judge() { \"$JUDGE\" \"$@\"; }; %.*s <typed", (int)strcspn(command, "\n"), command));
    assert_status(import, 0);
    assert_contains(import->out, "900020 Kim's $HOME");
    assert_status(JUDGE("import", "repo"), 0);
    assert_status(JUDGE("run", FOLDER "a.py"), 0);
    assert_status(JUDGE("run", write_file(FOLDER "a.py", "def solution(n): return 3")), 1);
}
