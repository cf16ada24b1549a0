#include "cli/run_view.h"
#include "report/attempts.h"
#include "report/json.h"

Status cmd_submit(const Arguments *arguments) {
    Error error;
    AUTO_RUN_VIEW view;
    if (!run_view_open(&view, arguments, &error))
        return cli_fail(&error);
    SubmitRequest request = {.run = view.request,
                             .user = cli_flag(arguments, "user"),
                             .database = arguments->database,
                             .stored_form = report_result_json};
    /* Text is shown case by case. JSON waits until the end, because it carries the attempt's id. */
    if (arguments->format == FORMAT_JSON) {
        request.run.on_build = NULL;
        request.run.on_finish = NULL;
    }

    AUTO_SUBMIT_OUTCOME outcome = {0};
    Status status = submit_solution(&request, &outcome, &error) ? STATUS_OK : cli_fail(&error);
    if (outcome.attempt.judgement_count == 0)
        return status;
    attempts_write_submitted(&arguments->output, arguments->format, &outcome);
    return status_max(status, result_status(attempt_result(&outcome.attempt)));
}
