#include "cli/choices.h"
#include "report/attempts.h"
#include "report/exam.h"
#include "report/json.h"

typedef struct HistoryView {
    const Arguments *arguments;
    bool is_json;
    JsonArrayWriter json; /* has no stream until it is opened */
    Status status;
} HistoryView;

static bool read_query(const Arguments *arguments, AttemptQuery *query, Verdict *verdict,
                       Error *error) {
    const char *code = cli_flag(arguments, "verdict");
    *query =
        (AttemptQuery){.database = arguments->database,
                       .user = cli_flag(arguments, "user"),
                       .problem = arguments->problems.count ? arguments->problems.items[0] : NULL,
                       .language = arguments->language,
                       .verdict = code ? verdict : NULL};
    const char *id = arguments->operands.count ? arguments->operands.items[0] : NULL;
    if (id && !integer_parse(id, 1, INT64_MAX, &query->id, error))
        return fail_input(error, "\"%s\" is not an attempt's id; to list a problem's, use -p",
                          "\"%s\": 제출 번호가 아닙니다. 한 문제의 제출을 보려면 -p를 쓰세요", id);
    if (code && !verdict_parse(code, verdict)) {
        AUTO_FREE char *known = choices_list(VALUE_VERDICT, ", ");
        return fail_input(error, "--verdict: \"%s\" is none of %s",
                          "--verdict: \"%s\" 대신 %s 중 하나를 쓰세요", code, known);
    }
    if (cli_flag(arguments, "source") && (query->id == 0 || cli_flag(arguments, "rejudge")))
        return fail_input(
            error, "--source takes one attempt and no --rejudge: `judge history ID --source`",
            "--source는 제출 하나에만, --rejudge 없이 씁니다: `judge history ID --source`");
    return true;
}

static void show_attempt(void *context, Attempt *attempt) {
    HistoryView *view = context;
    const Output *output = &view->arguments->output;
    bool rejudged = cli_flag(view->arguments, "rejudge") != NULL;
    if (cli_flag(view->arguments, "source")) {
        attempts_write_source(output, attempt);
    } else if (view->is_json) {
        if (!view->json.stream)
            view->json = attempts_json_open(output, NULL, NULL);
        attempts_json_add(&view->json, attempt, rejudged);
    } else {
        (rejudged ? attempts_write_rejudged : attempts_write_one)(output, attempt);
    }
    cli_flush(view->arguments);
}

static void show_error(void *context, int64_t id, Error *error) {
    HistoryView *view = context;
    (void)id;
    view->status = status_max(view->status, cli_fail(error));
}

static void rejudge(HistoryView *view, const FoundAttempts *found, AttemptVisitor visitor) {
    const Arguments *arguments = view->arguments;
    cli_warn_of_sandbox(arguments);
    if (view->is_json)
        view->json = attempts_json_open(&arguments->output, NULL, NULL);
    RejudgeTotals totals = rejudge_attempts(&(RejudgeRequest){.attempts = found,
                                                              .jobs = arguments->jobs,
                                                              .making = cli_case_making(arguments),
                                                              .limits = arguments->limits,
                                                              .stored_form = report_result_json,
                                                              .visitor = visitor,
                                                              .on_warning = cli_warn});
    view->status = status_max(view->status, totals.status);
    if (!view->is_json)
        attempts_write_rejudge_totals(&arguments->output, totals);
}

/* An exam has several problems and verdicts, so a filter other than --user leaves exams out. */
static void list(HistoryView *view, const FoundAttempts *found, const AttemptVisitor *visitor) {
    const AttemptQuery *query = &found->query;
    const Output *output = &view->arguments->output;
    AUTO_FREE char *user = query->user ? attempts_user(query->user) : NULL;
    AUTO_EXAMS exams = {0};
    Error error;
    if (!query->problem && !query->language && !query->verdict &&
        !exams_list((Examinee){query->database, user}, &exams, &error)) {
        exams_free(&exams);
        show_error(view, 0, &error);
    }
    if (view->is_json) {
        view->json = attempts_json_open(output, &found->summaries, &exams);
        attempts_visit(found, visitor);
    } else {
        attempts_write_list(output, found);
        exams_write_text(output, &exams);
    }
}

Status cmd_history(const Arguments *arguments) {
    AttemptQuery query;
    Verdict verdict;
    AUTO_FOUND_ATTEMPTS found = {0};
    Error error;
    if (!read_query(arguments, &query, &verdict, &error) || !attempts_find(&query, &found, &error))
        return cli_fail(&error);

    if (found.problem)
        cli_note_bundled_copy(found.problem);
    HistoryView view = {.arguments = arguments, .is_json = arguments->format == FORMAT_JSON};
    AttemptVisitor visitor = {show_attempt, show_error, &view};
    if (cli_flag(arguments, "rejudge")) {
        rejudge(&view, &found, visitor);
    } else if (query.id != 0) {
        attempts_visit(&found, &visitor);
    } else {
        list(&view, &found, &visitor);
    }
    if (view.json.stream)
        attempts_json_close(&view.json);
    return view.status;
}
