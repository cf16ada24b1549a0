/* Which cases a command runs. */
#include "base/locale.h"
#include "base/text.h"
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WARNINGS = 5 };

/* The parser counted the bracket that was put before the user's text. */
static void uncount_bracket(Error *error) {
    static const char first_line[] = "--input:1:";
    if (!text_starts_with(error->message, first_line))
        return;
    char *rest;
    long column = strtol(error->message + strlen(first_line), &rest, 10);
    AUTO_FREE char *reason = xstrdup(rest);
    fail_input(error, "%s%ld%s", first_line, column > 1 ? column - 1 : column, reason);
}

/* The arguments as in a call, or all of them in one object or array as in a case file. */
static json_t *parse_input(const char *text, const Signature *signature, Error *error) {
    AUTO_FREE char *wrapped = xasprintf("[%s]", text);
    AUTO_JSON *values = json_parse(wrapped, strlen(wrapped), "--input", error);
    if (!values) {
        uncount_bracket(error);
        AUTO_FREE char *reason = xstrdup(error->message);
        fail_input(
            error,
            "%s\nWrite the arguments as JSON, inside single quotes: --input '\"abc\", [1, 2]'",
            reason);
        return NULL;
    }
    json_t *only = json_array_size(values) == 1 ? json_array_get(values, 0) : NULL;
    bool is_whole =
        json_is_object(only) || (signature->count > 1 && json_array_size(only) == signature->count);
    AUTO_JSON *input = input_from_json(is_whole ? only : values, signature, error);
    if (!input)
        fail_within(error, "--input");
    return json_incref(input);
}

/* The shell has usually taken the quotes off a string. */
static json_t *parse_expected(const char *text, Type type, Error *error) {
    bool is_bare = type_equal(type, (Type){SCALAR_STRING, 0}) && text[0] != '"';
    AUTO_JSON *raw =
        is_bare ? json_text(text, strlen(text)) : json_parse(text, strlen(text), "--expect", error);
    json_t *value = raw ? value_from_json(raw, type, error) : NULL;
    if (raw && !value)
        fail_within(error, "--expect");
    return value;
}

static bool add_input(Problem *problem, const char *text, const char *expect, Error *error) {
    AUTO_JSON *input = parse_input(text, &problem->signature, error);
    if (!input)
        return false;
    if (!expect && !problem->reference)
        return fail_input(error,
                          "%s has no reference to answer --input; give the answer with --expect",
                          problem->name);
    AUTO_JSON *expected = expect ? parse_expected(expect, problem->signature.returns, error) : NULL;
    if (expect && !expected)
        return false;
    AUTO_JSON *cases =
        json_pack("[{s:s, s:O, s:O*}]", "name", "input", "input", input, "expected", expected);
    return problem_add_group(problem, "input", cases, "--input", error);
}

static bool check_flags(const Arguments *arguments, Error *error) {
    AUTO_LIST inputs = {0};
    cli_flag_values(arguments, "input", &inputs);
    if (inputs.count > 1)
        return fail_input(error, "--input takes one input; put several in a file for --cases");
    if (cli_flag(arguments, "expect") && inputs.count == 0)
        return fail_input(error, "--expect gives the answer to --input, which is missing");
    if (cli_flag(arguments, "examples") && (inputs.count > 0 || cli_flag(arguments, "cases")))
        return fail_input(error, "--cases and --input replace the examples; leave out --examples");
    return true;
}

static bool replace_cases(const Arguments *arguments, Problem *problem, Error *error) {
    problem_drop_groups(problem);
    AUTO_LIST files = {0};
    cli_flag_values(arguments, "cases", &files);
    for (size_t i = 0; i < files.count; i++)
        if (!problem_add_case_file(problem, files.items[i], error))
            return false;
    const char *input = cli_flag(arguments, "input");
    return !input || add_input(problem, input, cli_flag(arguments, "expect"), error);
}

bool cli_select_cases(const Arguments *arguments, Problem *problem, Error *error) {
    if (!check_flags(arguments, error))
        return false;
    if ((cli_flag(arguments, "cases") || cli_flag(arguments, "input")) &&
        !replace_cases(arguments, problem, error))
        return false;
    if (cli_flag(arguments, "examples") && !problem_keep_examples(problem, error))
        return false;
    AUTO_LIST names = {0};
    cli_flag_values(arguments, "only", &names);
    return problem_load_cases(problem, error) && problem_keep_named(problem, &names, error);
}

bool cli_prepare(Problem *problem, Error *error) {
    AUTO_LIST illegal = {0};
    bool prepared = engine_prepare(problem, &illegal, error);
    for (size_t i = 0; i < illegal.count && i < MAX_WARNINGS; i++)
        cli_warn("%s", illegal.items[i]);
    if (illegal.count > MAX_WARNINGS)
        cli_warn(TR("%zu more cases are outside the constraints",
                    "제한사항을 벗어난 테스트가 %zu개 더 있습니다"),
                 illegal.count - MAX_WARNINGS);
    return prepared;
}
