#include "base/file.h"
#include "cli/cli.h"
#include "report/kept_list.h"

static Status list_problems(const Arguments *arguments) {
    AUTO_KEPT_PROBLEMS problems = {0};
    Error error;
    if (!kept_problems_find(&problems, &error))
        return cli_fail(&error);
    if (arguments->format == FORMAT_JSON)
        cli_write_json_new(arguments, kept_problems_to_json(&problems));
    else
        kept_problems_write(&arguments->output, &problems);
    return STATUS_OK;
}

static Status list_cases(const Arguments *arguments, KeptProblem *problem) {
    kept_problem_read_cases(problem);
    if (arguments->format == FORMAT_JSON)
        cli_write_json_new(arguments, kept_cases_to_json(problem));
    else
        kept_cases_write(&arguments->output, problem);
    return STATUS_OK;
}

static Status remove_cases(const Arguments *arguments, KeptProblem *problem) {
    AUTO_LIST names = {0};
    AUTO_LIST removed = {0};
    cli_flag_values(arguments, "remove", &names);
    Error error;
    if (!kept_problem_remove(problem, names.count > 0 ? &names : NULL, &removed, &error))
        return cli_fail(&error);
    if (arguments->format == FORMAT_JSON)
        cli_write_json_new(arguments, kept_removal_to_json(problem, &removed));
    else
        kept_removal_write(&arguments->output, problem, &removed);
    return STATUS_OK;
}

/* The operands are joined, so that a title with spaces need not be quoted. As in `run`, -p decides
 * which problem a file is for. */
static bool find_problem(const Arguments *arguments, KeptProblem *problem, Error *error) {
    AUTO_FREE char *operand = list_join(&arguments->operands, " ");
    bool is_file = file_exists(operand) || language_of_path(operand);
    AUTO_PROBLEM_REQUEST request = {0};
    if (!cli_problem_request(arguments, &request, error))
        return false;
    if (request.name && arguments->operands.count > 0 && !is_file)
        return fail_input(error, "name the problem once: as an operand, or with -p",
                          "문제는 인자나 -p 중 한 가지로만 지정하세요");
    if (!request.name && !is_file)
        request.name = operand;
    if (request.name)
        return kept_problem_find(&request, NULL, problem, error);
    AUTO_SOURCE source = {0};
    return source_read(&source, operand, arguments->language, error) &&
           kept_problem_find(&request, &source, problem, error);
}

static bool check_removal(const Arguments *arguments, bool names_problem, Error *error) {
    if (cli_flag(arguments, "remove") && cli_flag(arguments, "clear"))
        return fail_input(error, "--clear removes every case, and --remove only some; give one",
                          "--clear는 모두 지우고 --remove는 일부만 지웁니다. 하나만 쓰세요");
    return names_problem ||
           fail_input(error,
                      "name the problem whose cases are to be removed; `judge kept` lists them",
                      "테스트를 지울 문제를 지정하세요. 목록은 `judge kept`로 봅니다");
}

Status cmd_kept(const Arguments *arguments) {
    bool names_problem = arguments->operands.count > 0 || arguments->problems.count > 0;
    bool removes = cli_flag(arguments, "remove") || cli_flag(arguments, "clear");
    if (!names_problem && !removes)
        return list_problems(arguments);
    Error error;
    AUTO_KEPT_PROBLEM problem = {0};
    if ((removes && !check_removal(arguments, names_problem, &error)) ||
        !find_problem(arguments, &problem, &error))
        return cli_fail(&error);
    return removes ? remove_cases(arguments, &problem) : list_cases(arguments, &problem);
}
