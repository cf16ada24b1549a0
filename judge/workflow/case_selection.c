#include "workflow/case_selection.h"

#include <string.h>

/* The arguments as in a call, or all of them in one object or array as in a case file. */
static json_t *parse_input(const char *text, const Signature *signature, Error *error) {
    AUTO_JSON *values = json_parse_elements(text, "--input", error);
    if (!values) {
        fail_append(
            error, "\nWrite the arguments as JSON, inside single quotes: --input '\"abc\", [1, 2]'",
            "\n인수를 JSON으로 쓰고 작은따옴표로 감싸세요: --input '\"abc\", [1, 2]'");
        return NULL;
    }
    json_t *only = json_array_size(values) == 1 ? json_array_get(values, 0) : NULL;
    bool is_whole =
        json_is_object(only) || (signature->count > 1 && json_array_size(only) == signature->count);
    AUTO_JSON *input = input_from_json(is_whole ? only : values, signature, error);
    if (!input)
        fail_at(error, "--input");
    return json_incref(input);
}

/* The shell has usually taken the quotes off a string. */
static json_t *parse_expected(const char *text, Type type, Error *error) {
    bool is_bare = type_equal(type, (Type){SCALAR_STRING, 0}) && text[0] != '"';
    AUTO_JSON *raw =
        is_bare ? json_text(text, strlen(text)) : json_parse(text, strlen(text), "--expect", error);
    json_t *value = raw ? value_from_json(raw, type, error) : NULL;
    if (raw && !value)
        fail_at(error, "--expect");
    return value;
}

static bool add_input(Problem *problem, const char *text, const char *expect, Error *error) {
    AUTO_JSON *input = parse_input(text, &problem->signature, error);
    if (!input)
        return false;
    AUTO_JSON *expected = expect ? parse_expected(expect, problem->signature.returns, error) : NULL;
    if (expect && !expected)
        return false;
    AUTO_JSON *cases =
        json_pack("[{s:s, s:O, s:O*}]", "name", "input", "input", input, "expected", expected);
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

bool case_selection_load(const CaseSelection *selection, Problem *problem, Error *error) {
    if (!check(selection, error))
        return false;
    if ((selection->input || selection->files.count > 0) &&
        !replace_cases(selection, problem, error))
        return false;
    if (selection->examples && !problem_keep_examples(problem, error))
        return false;
    return problem_load_cases(problem, error) &&
           problem_keep_named(problem, &selection->names, error);
}
