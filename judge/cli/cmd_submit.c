#include "base/locale.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/attempts.h"
#include "identify/readme.h"
#include "report/json.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *login_name(void) {
    const char *name = getenv("USER");
    if (name != NULL && *name != '\0' && text_is_utf8(name, strlen(name)))
        return text_nfc(name);
    const struct passwd *account = getpwuid(getuid());
    return account ? xstrdup(account->pw_name) : xasprintf("user-%u", getuid());
}

static bool name_user(const Arguments *arguments, Attempt *attempt, Error *error) {
    attempt->user = attempts_user(arguments);
    if (attempt->user == NULL)
        attempt->user = login_name();
    return attempt->user[0] != '\0' || fail_input(error, "--user needs a name that is not empty",
                                                  "--user needs a name that is not empty");
}

/* What a later rejudging needs in order to find the problem from any folder. */
static void note_origin(Attempt *attempt, const Problem *problem, const Source *source) {
    if (problem->folder != NULL)
        attempt->folder = realpath(problem->folder, NULL);
    else
        attempt->readme = readme_read_beside(source->path);
}

static void acknowledge(const Arguments *arguments, const Attempt *attempt,
                        const Attempt *previous) {
    const Output *output = &arguments->output;
    fprintf(output->stream,
            TR("\nRecorded as attempt %lld.\n", "\n제출 %lld번으로 기록했습니다.\n"),
            (long long)attempt->id);
    if (previous->judgement_count == 0)
        return;
    AUTO_FREE char *lead =
        xasprintf(TR("Since attempt %lld:", "제출 %lld번과 비교:"), (long long)previous->id);
    attempts_write_change(output, lead, attempt_result(previous), attempt_result(attempt));
}

static void write_json(const Arguments *arguments, const Attempt *attempt,
                       const Attempt *previous) {
    const Result *before = previous->judgement_count ? attempt_result(previous) : NULL;
    AUTO_JSON *fields = attempt->id ? attempts_fields(attempt, before) : NULL;
    if (before != NULL)
        json_object_set_new(json_object_get(fields, "before"), "id", json_integer(previous->id));
    ReportEntry entry = {.result = attempt_result(attempt)};
    report_write(
        &arguments->output, FORMAT_JSON,
        &(Report){.kind = REPORT_RUN, .entries = &entry, .entry_count = 1, .extra = fields});
}

/* An id is shown only once the attempt is on the disk. */
static Status record(const Arguments *arguments, History *history, Attempt *attempt) {
    AUTO_ATTEMPT previous = {0};
    Error error;
    Status status = verdict_status(attempt_result(attempt)->verdict);
    if (!history_add_attempt(history, attempt, report_result_json, &error)) {
        fail_within(&error, "the attempt was not recorded", "the attempt was not recorded");
        status = status_max(status, cli_fail(&error));
    } else if (!history_load_previous(history, attempt, &previous, &error)) {
        cli_warn("%s", error_message(&error));
    }
    if (arguments->format == FORMAT_JSON)
        write_json(arguments, attempt, &previous);
    else if (attempt->id != 0)
        acknowledge(arguments, attempt, &previous);
    return status;
}

/* Text is shown case by case; JSON waits, because it carries the attempt's id. */
static Result *judge(const Arguments *arguments, const Problem *problem, const Source *source) {
    bool fail_fast = cli_flag(arguments, "fail-fast") != NULL;
    if (arguments->format != FORMAT_JSON)
        return cli_judge(arguments, problem, source, fail_fast);
    return engine_judge(problem, source, &(JudgeOptions){arguments->jobs, .fail_fast = fail_fast});
}

Status cmd_submit(const Arguments *arguments) {
    AUTO_ATTEMPT attempt = {0};
    AUTO_SOURCE source = {0};
    Error error;
    if (!name_user(arguments, &attempt, &error) ||
        !source_read(&source, arguments->operands.items[0], arguments->language, &error))
        return cli_fail(&error);
    AUTO_PROBLEM_REQUEST request = {0};
    if (!cli_problem_request(arguments, &request, &error))
        return cli_fail(&error);
    AUTO_PROBLEM *problem = setup_problem(&request, &source, 1, &error);
    if (!problem)
        return cli_fail(&error);
    AUTO_HISTORY *history = history_open(arguments->database, HISTORY_CREATE, &error);
    if (history == NULL)
        return cli_fail(&error);
    note_origin(&attempt, problem, &source);
    buffer_add(&attempt.source, buffer_text(&source.bytes), source.bytes.size);
    attempt_add_result(&attempt, judge(arguments, problem, &source));
    return record(arguments, history, &attempt);
}
