#include "workflow/case_selection.h"

#include "import/typed_case.h"
#include "problem/kept.h"

static bool add_input(Problem *problem, const char *text, const char *expect, Error *error) {
    AUTO_TYPED_CASE typed = {0};
    if (!typed_case_read(text, expect, &problem->signature, &typed, error))
        return false;
    AUTO_JSON *cases = json_pack("[{s:s, s:O, s:O*}]", "name", "input", "input", typed.input,
                                 "expected", typed.expected);
    return problem_add_group(problem, "input", cases, "--input", error);
}

static bool check(const CaseSelection *selection, Error *error) {
    if (selection->expected && !selection->input)
        return fail_input(error, "--expect gives the answer to --input, which is missing",
                          "--expect는 --input의 답인데 --input이 없습니다");
    if (selection->examples && (selection->input || selection->files.count > 0))
        return fail_input(error, "--cases and --input replace the examples; leave out --examples",
                          "--cases와 --input은 예제를 대신하므로 --examples는 빼세요");
    return true;
}

static bool replace_cases(const CaseSelection *selection, Problem *problem, Error *error) {
    problem_drop_groups(problem);
    for (size_t i = 0; i < selection->files.count; i++)
        if (!problem_add_case_file(problem, selection->files.items[i], error))
            return false;
    return !selection->input || add_input(problem, selection->input, selection->expected, error);
}

bool case_selection_load(const CaseSelection *selection, Problem *problem, List *warnings,
                         Error *error) {
    if (!check(selection, error))
        return false;
    if ((selection->input || selection->files.count > 0) &&
        !replace_cases(selection, problem, error))
        return false;
    if (selection->examples && !problem_keep_examples(problem, error))
        return false;
    if (!problem_load_cases(problem, error))
        return false;
    if (!selection->examples && !problem->has_users_cases)
        kept_load(problem, warnings);
    return problem_keep_named(problem, &selection->names, error);
}
