#include "cli/cli.h"
#include "report/problem_list.h"

Status cmd_list(const Arguments *arguments) {
    AUTO_FREE char *words = list_join(&arguments->operands, " ");
    AUTO_PROBLEM_LIST list = browse_list(&(ListRequest){.words = words});
    if (arguments->format == FORMAT_JSON)
        cli_write_json_new(arguments, problem_list_to_json(&list));
    else if (list.count > 0)
        problem_list_write_text(&arguments->output, &list);
    else
        cli_note(TR("No such problem was found; `judge import` adds problems.",
                    "해당하는 문제가 없습니다. `judge import`로 문제를 추가할 수 있습니다."));
    for (size_t i = 0; i < list.catalog.broken_count; i++)
        cli_warn(error_message(&list.catalog.broken[i]));
    return list.catalog.broken_count > 0 ? STATUS_BAD_INPUT : STATUS_OK;
}
