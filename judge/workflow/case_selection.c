#include "workflow/case_selection.h"

#include "base/file.h"
#include "import/typed_case.h"
#include "problem/group.h"
#include "problem/kept.h"
#include "problem/replaced_import.h"

#include <stdlib.h>

#define INPUT_NAME "input"

/* New content for a case file, with the one case of --input; or NULL. */
static json_t *read_input(const CaseSelection *selection, const Signature *signature,
                          Error *error) {
    AUTO_TYPED_CASE typed = {0};
    if (!typed_case_read(selection->input, selection->expected, signature, &typed, error))
        return NULL;
    return json_pack("[{s:s, s:O, s:O*}]", "name", INPUT_NAME, "input", typed.input, "expected",
                     typed.expected);
}

/* Here and in add_file, what does not fit the problem may have been written for the import that it
 * replaced. If it does not fit that either, the first error stands. */
static bool add_input(const CaseSelection *selection, Problem *problem, Error *error) {
    AUTO_JSON *cases = read_input(selection, &problem->signature, error);
    if (cases)
        return problem_add_group(problem, INPUT_NAME, cases, "--input", error);
    AUTO_REPLACED_IMPORT replaced = {0};
    Error ignored;
    return replaced_import_find(problem, &replaced) &&
           (cases = read_input(selection, &replaced.signature, &ignored)) != NULL &&
           replaced_import_add_group(&replaced, problem, INPUT_NAME, cases, NULL);
}

static bool add_file(const char *path, Problem *problem, Error *error) {
    if (problem_add_case_file(problem, path, error))
        return true;
    AUTO_REPLACED_IMPORT replaced = {0};
    if (!file_exists(path) || !replaced_import_find(problem, &replaced))
        return false;
    Error ignored;
    AUTO_JSON *cases = json_read_file_up_to(path, MAX_CASE_FILE_BYTES, &ignored);
    AUTO_FREE char *name = group_name_of_file(path);
    return cases && replaced_import_add_group(&replaced, problem, name, cases, path);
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
        if (!add_file(selection->files.items[i], problem, error))
            return false;
    return !selection->input || add_input(selection, problem, error);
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
    bool wants_kept = selection->examples ? selection->kept == KEPT_WITH_EXAMPLES_TOO
                                          : selection->kept != KEPT_NEVER;
    if (wants_kept && !problem->has_users_cases)
        kept_load(problem, warnings);
    return problem_keep_named(problem, &selection->names, error);
}
