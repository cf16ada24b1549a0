#include "report/statement_rules.h"

#include "base/path.h"
#include "problem/manifest.h"

/* Not translated: it is JSON. */
#define EXAMPLE_RULE "\"length\": [1, 100], \"items\": {\"range\": [0, 9]}, \"unique\": true"

static void add_origin(const Problem *problem, List *lines) {
    if (problem->unread.count > 0)
        list_add(lines, TR("Inputs are not checked against the unread sentences, so `judge stress` "
                           "may show an illegal one.",
                           "읽지 못한 문장은 검사하지 못하므로 `judge stress`가 올바르지 않은 "
                           "입력을 보여 줄 수 있습니다."));
    else if (problem->constraints.stated)
        list_add(lines, TR("The rules under Input were read from the statement, and no sentence "
                           "was left unread.",
                           "입력 규칙은 문제 설명에서 읽은 것이며, 읽지 못한 문장은 없습니다."));
    else
        list_add(lines, TR("No rule was found in the statement, so `judge stress` guesses from the "
                           "examples.",
                           "문제 설명에서 규칙을 찾지 못해 `judge stress`는 예제를 보고 "
                           "추측합니다."));
}

static void add_how_to_write(const Problem *problem, List *lines) {
    AUTO_FREE char *path = path_join(problem->folder, MANIFEST_NAME);
    list_addf(lines, TR("To add a rule, edit %s", "규칙을 추가하려면 이 파일을 고치세요: %s"),
              path);
    list_addf(lines, TR("  beside a parameter's type: %s", "  매개변수의 type 옆에: %s"),
              EXAMPLE_RULE);
    list_add(lines, TR("  for any other rule: \"validator\": \"valid.py\", whose `solution` says "
                       "whether an input is legal",
                       "  그 밖의 규칙: \"validator\": \"valid.py\" (입력이 올바른지를 반환하는 "
                       "`solution`)"));
    if (problem->unread.count > 0)
        list_add(lines, TR("Then remove its sentence from \"unread\". docs/constraints.md lists "
                           "every key.",
                           "그런 다음 그 문장을 \"unread\"에서 지우세요. 모든 키는 "
                           "docs/constraints.md에 있습니다."));
}

void statement_rules_advice(const ProblemDetails *details, List *lines) {
    const Problem *problem = details->problem;
    if (!problem->constraints_from_statement)
        return;
    add_origin(problem, lines);
    if (problem->constraints.stated && problem->unread.count == 0)
        return;
    if (details->constraints_unsaved)
        list_add(lines, TR("Its problem.json does not hold what was read yet. To keep that, import "
                           "its page again before you edit.",
                           "읽은 내용이 아직 problem.json에 없습니다. 그 내용을 유지하려면 고치기 "
                           "전에 페이지를 다시 가져오세요."));
    add_how_to_write(problem, lines);
}
