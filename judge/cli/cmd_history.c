#include "base/locale.h"
#include "base/text.h"
#include "cli/attempts.h"
#include "problem/catalog.h"
#include "report/json.h"
#include "result/serialize.h"
#include "workflow/rejudge/rejudge.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct Selection {
    const Arguments *arguments;
    History *history;
    int64_t id;       /* 0 without the operand */
    Problem *problem; /* of -p, if that still exists */
    bool has_verdict;
    Verdict verdict;
    Summaries summaries; /* all but the verdict and the id is applied */
    size_t written;      /* JSON results so far */
} Selection;

static void selection_free(Selection *selection) {
    summaries_free(&selection->summaries);
    problem_free(selection->problem);
    history_release(&selection->history);
}

static bool read_options(Selection *selection, Error *error) {
    const Arguments *arguments = selection->arguments;
    if (arguments->operands.count > 0) {
        const char *word = arguments->operands.items[0];
        char *end;
        errno = 0;
        selection->id = strtoll(word, &end, 10);
        if (errno != 0 || *end != '\0' || selection->id < 1)
            return fail_input(error, "\"%s\" is not an attempt's id; to list a problem's, use -p",
                              "\"%s\" is not an attempt's id; to list a problem's, use -p", word);
    }
    const char *code = cli_flag(arguments, "verdict");
    selection->has_verdict = code != NULL;
    if (code != NULL && !verdict_parse(code, &selection->verdict))
        return fail_input(error, "--verdict: \"%s\" is none of AC, WA, TLE, MLE, RE, OLE, CE, JE",
                          "--verdict: \"%s\" is none of AC, WA, TLE, MLE, RE, OLE, CE, JE", code);
    if (cli_flag(arguments, "source") && (selection->id == 0 || cli_flag(arguments, "rejudge")))
        return fail_input(error,
                          "--source takes one attempt and no --rejudge: "
                          "`judge history ID --source`",
                          "--source takes one attempt and no --rejudge: "
                          "`judge history ID --source`");
    return true;
}

/* A problem that has gone can still be asked for by the name or title that was recorded. */
static bool list_attempts(Selection *selection, Error *error) {
    const Arguments *arguments = selection->arguments;
    AUTO_FREE char *user = attempts_user(arguments);
    const char *word = arguments->problems.count ? arguments->problems.items[0] : NULL;
    AUTO_LIST names = {0};
    Error unknown;
    if (word != NULL) {
        AUTO_FREE char *composed = text_nfc(word);
        list_add(&names, composed);
        selection->problem = problem_find(word, &unknown);
    }
    if (selection->problem != NULL) {
        list_add(&names, selection->problem->name);
        list_extend(&names, &selection->problem->aliases); /* a README's goes by its id */
    }
    HistoryFilter filter = {.user = user,
                            .language = arguments->language ? arguments->language->name : NULL,
                            .problems = word ? &names : NULL};
    if (!history_list(selection->history, filter, &selection->summaries, error))
        return false;
    bool needed = selection->id != 0 || selection->summaries.count == 0;
    if (word == NULL || selection->problem != NULL || !needed)
        return true;
    *error = unknown;
    return false;
}

static bool is_selected(const Selection *selection, const Summary *summary) {
    return !selection->has_verdict || summary->verdict == selection->verdict;
}

/* One at a time, because a history may be far larger than memory should be. */
static void write_json_result(Selection *selection, const Attempt *attempt, const Result *before) {
    FILE *stream = selection->arguments->output.stream;
    AUTO_JSON *json = report_result_json(attempt_result(attempt));
    json_object_update_new(json, attempts_fields(attempt, before));
    AUTO_BUFFER text = {0};
    json_write(&text, json);
    fprintf(stream, "%s\n%s", selection->written++ ? "," : "", text.data);
}

static void begin_json(const Selection *selection) {
    if (selection->arguments->format == FORMAT_JSON)
        fprintf(selection->arguments->output.stream, "{\"format\": %d, \"results\": [",
                RESULT_FORMAT);
}

static void end_json(const Selection *selection, bool with_progress) {
    AUTO_BUFFER text = {0};
    if (with_progress) {
        AUTO_JSON *progress = attempts_progress_to_json(&selection->summaries);
        buffer_puts(&text, ", \"progress\": ");
        json_write(&text, progress);
    }
    if (selection->arguments->format == FORMAT_JSON)
        fprintf(selection->arguments->output.stream, "]%s}\n", buffer_text(&text));
}

static Status show_one(Selection *selection) {
    const Arguments *arguments = selection->arguments;
    AUTO_ATTEMPT attempt = {0};
    Error error;
    if (!history_load(selection->history, selection->id, &attempt, &error))
        return cli_fail(&error);
    if (cli_flag(arguments, "source") != NULL) {
        attempts_write_source(&arguments->output, &attempt);
    } else if (arguments->format == FORMAT_JSON) {
        begin_json(selection);
        write_json_result(selection, &attempt, NULL);
        end_json(selection, false);
    } else {
        attempts_write_one(&arguments->output, &attempt);
    }
    return STATUS_OK;
}

static Status show_all(Selection *selection) {
    const Output *output = &selection->arguments->output;
    const Summaries *summaries = &selection->summaries;
    if (selection->arguments->format != FORMAT_JSON) {
        attempts_write_list(output, summaries, selection->has_verdict ? &selection->verdict : NULL);
        if (!selection->has_verdict)
            attempts_write_progress(output, summaries);
        return STATUS_OK;
    }
    Status status = STATUS_OK;
    begin_json(selection);
    for (size_t i = 0; i < summaries->count; i++) {
        AUTO_ATTEMPT attempt = {0};
        Error error;
        if (!is_selected(selection, &summaries->items[i]))
            continue;
        if (history_load(selection->history, summaries->items[i].id, &attempt, &error))
            write_json_result(selection, &attempt, NULL);
        else
            status = status_max(status, cli_fail(&error));
    }
    end_json(selection, true);
    return status;
}

typedef struct Tally {
    size_t rejudged, changed;
    Status status;
} Tally;

static void rejudge_one(Selection *selection, Rejudging *rejudging, int64_t id, Tally *tally) {
    AUTO_ATTEMPT attempt = {0};
    Error error;
    if (!history_load(selection->history, id, &attempt, &error) ||
        !rejudge_attempt(rejudging, &attempt, &error) ||
        !history_add_judgement(selection->history, &attempt, report_result_json, &error)) {
        fail_within(&error, "attempt %lld was not rejudged", "attempt %lld was not rejudged",
                    (long long)id);
        tally->status = status_max(tally->status, cli_fail(&error));
        return;
    }
    const Result *after = attempt_result(&attempt);
    const Result *before = attempt.judgements[attempt.judgement_count - 2].result;
    AUTO_CHANGE change = change_between(before, after);
    tally->rejudged++;
    tally->changed += change.any;
    tally->status = status_max(tally->status, verdict_status(after->verdict));
    AUTO_FREE char *lead = xasprintf(TR("Attempt %lld, %s, %s:", "제출 %lld번, %s, %s:"),
                                     (long long)id, attempt.user, after->problem);
    if (selection->arguments->format == FORMAT_JSON)
        write_json_result(selection, &attempt, before);
    else
        attempts_write_change(&selection->arguments->output, lead, before, after);
    cli_flush(selection->arguments);
}

static Status rejudge(Selection *selection) {
    const Arguments *arguments = selection->arguments;
    AUTO_REJUDGING rejudging = {.jobs = arguments->jobs,
                                .limits = arguments->limits,
                                .folder = selection->problem ? selection->problem->folder : NULL};
    Tally tally = {0};
    cli_warn_of_sandbox(arguments);
    begin_json(selection);
    if (selection->id != 0)
        rejudge_one(selection, &rejudging, selection->id, &tally);
    for (size_t i = 0; selection->id == 0 && i < selection->summaries.count; i++)
        if (is_selected(selection, &selection->summaries.items[i]))
            rejudge_one(selection, &rejudging, selection->summaries.items[i].id, &tally);
    end_json(selection, false);
    if (arguments->format != FORMAT_JSON)
        fprintf(arguments->output.stream,
                TR("Rejudged: %zu. Changed: %zu.\n", "재채점 %zu건, 바뀐 결과 %zu건.\n"),
                tally.rejudged, tally.changed);
    return tally.status;
}

Status cmd_history(const Arguments *arguments) {
    AUTO(selection_free) Selection selection = {.arguments = arguments};
    Error error;
    if (!read_options(&selection, &error))
        return cli_fail(&error);
    selection.history = history_open(arguments->database, HISTORY_EXISTING, &error);
    if (selection.history == NULL || !list_attempts(&selection, &error))
        return cli_fail(&error);
    if (cli_flag(arguments, "rejudge") != NULL)
        return rejudge(&selection);
    return selection.id != 0 ? show_one(&selection) : show_all(&selection);
}
