#include "cli/cli.h"
#include "problem/catalog.h"
#include "report/import.h"

#include <unistd.h>

typedef struct ImportView {
    const Output *output;
    json_t *problems; /* collects them for JSON; NULL for text */
} ImportView;

static void show_problem(void *context, const ImportedProblem *problem) {
    const ImportView *view = context;
    if (problem->outcome == IMPORT_FAILED) {
        Error error = import_locate_failure(problem);
        cli_fail(&error);
    }
    if (view->problems)
        json_array_append_new(view->problems, import_problem_to_json(problem));
    else
        import_write_problem(view->output, problem);
}

static bool check_request(const ImportRequest *request, const List *operands, Error *error) {
    if (request->into == NULL || *request->into == '\0')
        return fail_input(error, "there is nowhere to keep problems; give --into DIR",
                          "문제를 저장할 곳이 없습니다. --into DIR을 지정하세요");
    if (operands->count == 0 && !request->id && !request->title && isatty(STDIN_FILENO))
        return fail_input(error,
                          "give a saved page, a README or a repository; or --id and --title, "
                          "to paste an example table",
                          "저장한 페이지, README 또는 저장소를 지정하세요. 입출력 예 표를 붙여 "
                          "넣으려면 --id와 --title을 지정하세요");
    return true;
}

Status cmd_import(const Arguments *arguments) {
    AUTO_FREE char *default_folder = catalog_imported_folder();
    const char *into = cli_flag(arguments, "into");
    AUTO_LIST paths = {0};
    list_extend(&paths, &arguments->operands);
    if (paths.count == 0)
        list_add(&paths, "-");
    AUTO_JSON *problems = arguments->format == FORMAT_JSON ? json_array() : NULL;
    ImportRequest request = {.paths = &paths,
                             .input = STDIN_FILENO,
                             .into = into ? into : default_folder,
                             .signature = cli_flag(arguments, "signature"),
                             .id = cli_flag(arguments, "id"),
                             .title = cli_flag(arguments, "title"),
                             .on_problem = show_problem,
                             .context = &(ImportView){&arguments->output, problems}};
    Error error;
    if (!check_request(&request, &arguments->operands, &error))
        return cli_fail(&error);
    if (list_contains(&paths, "-") && isatty(STDIN_FILENO))
        cli_note("%s", TR("Paste the example table, then press Enter and Ctrl-D.",
                          "입출력 예 표를 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요."));

    AUTO_IMPORT_SUMMARY summary = {0};
    if (!import_run(&request, &summary, &error))
        return cli_fail(&error);
    if (problems) {
        cli_write_json_new(arguments, import_to_json(request.into, &summary, problems));
        return summary.status;
    }
    import_write_summary(&arguments->output, &summary);
    AUTO_LIST advice = {0};
    import_advice(&summary, &advice);
    for (size_t i = 0; i < advice.count; i++)
        cli_note("%s", advice.items[i]);
    return summary.status;
}
