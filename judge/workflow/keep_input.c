#include "workflow/keep_input.h"

#include "engine/referee.h"
#include "problem/kept_file.h"

enum { SHOWN_ANSWER_BYTES = 100 };

bool keep_input_check(const CaseSelection *selection, Error *error) {
    return selection->input ||
           fail_input(error,
                      "--keep keeps the case of --input, which is missing; `judge stress --keep` "
                      "keeps one that it finds",
                      "--keep은 --input의 테스트를 보관하는데 --input이 없습니다. 반례를 찾아 "
                      "보관하려면 `judge stress --keep`을 쓰세요");
}

/* The typed input's group comes last, and is the only one without a file. */
static const Case *typed_case_of(const Problem *problem, Error *error) {
    const Group *last = &problem->groups[problem->group_count - 1];
    if (last->path)
        fail_input(error, "--only leaves out the case that --keep is to keep; drop one of the two",
                   "--keep으로 보관할 테스트가 --only 때문에 빠집니다. 둘 중 하나를 빼세요");
    else if (last->cases[0].illegal)
        fail_input(
            error,
            "the case was not kept: its input is illegal, so a right solution may fail on "
            "it. Leave out --keep to run it all the same",
            "테스트를 보관하지 않았습니다. 제한사항에 어긋난 입력이어서 올바른 풀이도 실패할 "
            "수 있습니다. 그래도 실행하려면 --keep을 빼세요");
    else
        return &last->cases[0];
    return NULL;
}

/* A mistyped answer would fail every later run of a right solution. With a checker, an answer that
 * differs may still be right. */
static void warn_if_reference_differs(const ProblemRequest *request, const Problem *problem,
                                      const Case *entry) {
    if (!request->cases.expected || !problem->reference || problem->checker)
        return;
    AUTO_REFEREE *referee = referee_new(problem);
    Error ignored;
    AUTO_JSON *answer = referee_answer(referee, entry->input, &ignored);
    if (!answer || value_matches(answer, entry->expected, problem->comparison))
        return;
    AUTO_FREE char *shown = json_excerpt(answer, SHOWN_ANSWER_BYTES);
    AUTO_FREE char *text = xasprintf(
        TR("the reference answers %s, which is not what --expect says; to keep the reference's "
           "answer, run this again without --expect",
           "기준 풀이의 답(%s)이 --expect와 다릅니다. 기준 풀이의 답을 보관하려면 --expect 없이 "
           "다시 실행하세요"),
        shown);
    setup_warn(request, text);
}

static bool prepare_and_keep(const ProblemRequest *request, Problem *problem, KeptReceipt *receipt,
                             Error *error) {
    AUTO_JSON *columns = kept_columns_of(problem);
    const Case *entry =
        setup_prepare_cases(request, problem, error) ? typed_case_of(problem, error) : NULL;
    if (!entry || !kept_add_with_columns(problem, columns, entry, receipt, error))
        return false;
    warn_if_reference_differs(request, problem, entry);
    return true;
}

Problem *keep_input(const ProblemRequest *request, const Source *source, KeptReceipt *receipt,
                    Error *error) {
    if (!keep_input_check(&request->cases, error))
        return NULL;
    Problem *problem = setup_open_problem(request, source, 1, NULL, error);
    if (problem && !prepare_and_keep(request, problem, receipt, error))
        problem_release(&problem);
    return problem;
}
