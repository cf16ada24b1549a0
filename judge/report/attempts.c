#include "report/attempts.h"

#include "base/text.h"
#include "history/progress.h"
#include "report/exam.h"
#include "report/json.h"
#include "report/print.h"
#include "report/table.h"
#include "result/serialize.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { CASES_NAMED = 5 };

static Label label_date(int64_t seconds, bool for_json) {
    Label label = {"?"};
    time_t moment = (time_t)seconds;
    struct tm fields;
    if (for_json && gmtime_r(&moment, &fields) != NULL)
        strftime(label.text, sizeof label.text, "%Y-%m-%dT%H:%M:%SZ", &fields);
    else if (localtime_r(&moment, &fields) != NULL)
        strftime(label.text, sizeof label.text, "%Y-%m-%d %H:%M", &fields);
    return label;
}

static json_t *outline_to_json(const Result *result) {
    return json_pack("{s:s, s:o, s:I, s:I, s:s}", "verdict", verdict_code(result->verdict), "score",
                     score_to_json(result->has_score, result->score), "passed",
                     (json_int_t)result->passed, "total", (json_int_t)result->total,
                     "cases_fingerprint", result->cases_fingerprint.hex);
}

static json_t *change_to_json(const Result *before, const Result *after) {
    AUTO_RESULT_CHANGE change = result_change_between(before, after);
    json_t *json = outline_to_json(before);
    json_object_set_new(json, "changed", json_boolean(change.any));
    json_object_set_new(json, "fixed", json_texts(&change.fixed));
    json_object_set_new(json, "broken", json_texts(&change.broken));
    return json;
}

/* A new object: what an attempt adds to its result's JSON. `before`, which may be NULL, is the
 * result to compare it with. */
static json_t *attempt_fields(const Attempt *attempt, const Result *before) {
    json_t *judgements = json_array();
    for (size_t i = 0; i < attempt->judgement_count; i++) {
        json_t *outline = outline_to_json(attempt->judgements[i].result);
        json_object_set_new(outline, "time",
                            json_string(label_date(attempt->judgements[i].time, true).text));
        json_array_append_new(judgements, outline);
    }
    return json_pack("{s:I, s:s, s:o, s:o*}", "id", (json_int_t)attempt->id, "time",
                     label_date(attempt->judgements[0].time, true).text, "judgements", judgements,
                     "before", before ? change_to_json(before, attempt_result(attempt)) : NULL);
}

static void write_cases(const Output *output, Tone tone, const char *heading, const List *names) {
    if (names->count == 0)
        return;
    print_text(output, tone, "  %s (%zu):", heading, names->count);
    for (size_t i = 0; i < names->count && i < CASES_NAMED; i++)
        print_text(output, TONE_PLAIN, "%s %s", i ? "," : "", names->items[i]);
    print_line(output, TONE_PLAIN, "%s", names->count > CASES_NAMED ? ", …" : "");
}

/* Ends a line with "WA 70.0 → AC 100.0", then writes the cases that changed. */
static void write_change(const Output *output, const Result *before, const Result *after) {
    AUTO_RESULT_CHANGE change = result_change_between(before, after);
    Label was = label_result(before), is = label_result(after);
    bool changed = change.any || strcmp(was.text, is.text) != 0;
    print_text(output, wording_tone(before->verdict), "%s", was.text);
    print_text(output, TONE_PLAIN, "%s", changed ? " → " : TR(", no change", ", 변화 없음"));
    if (changed)
        print_text(output, wording_tone(after->verdict), "%s", is.text);
    print_line(output, TONE_QUIET, "%s",
               change.same_cases ? ""
                                 : TR(" (on other cases or limits)", " (테스트나 제한이 다름)"));
    write_cases(output, TONE_GOOD, TR("now passing", "새로 통과"), &change.fixed);
    write_cases(output, TONE_BAD, TR("now failing", "새로 실패"), &change.broken);
}

/* A new object: what a submit adds to its result's JSON. NULL when it was not recorded. */
static json_t *submitted_fields(const Attempt *attempt, const Attempt *previous) {
    const Result *before = previous->judgement_count ? attempt_result(previous) : NULL;
    json_t *fields = attempt->id ? attempt_fields(attempt, before) : NULL;
    if (before)
        json_object_set_new(json_object_get(fields, "before"), "id", json_integer(previous->id));
    return fields;
}

json_t *attempts_submitted_to_json(const SubmitOutcome *outcome) {
    json_t *json = report_result_json(attempt_result(&outcome->attempt));
    json_object_update_new(json, submitted_fields(&outcome->attempt, &outcome->previous));
    return json;
}

static void write_submitted_json(const Output *output, const Attempt *attempt,
                                 const Attempt *previous) {
    AUTO_JSON *fields = submitted_fields(attempt, previous);
    ReportEntry entry = {.result = attempt_result(attempt)};
    report_write(
        output, FORMAT_JSON,
        &(Report){.kind = REPORT_RUN, .entries = &entry, .entry_count = 1, .extra = fields});
}

void attempts_write_submitted(const Output *output, Format format, const SubmitOutcome *outcome) {
    const Attempt *attempt = &outcome->attempt, *previous = &outcome->previous;
    if (format == FORMAT_JSON) {
        write_submitted_json(output, attempt, previous);
        return;
    }
    if (attempt->id != 0)
        fprintf(output->stream,
                TR("\nRecorded as attempt %lld.\n", "\n제출 %lld번으로 기록했습니다.\n"),
                (long long)attempt->id);
    if (previous->judgement_count > 0) {
        print_text(output, TONE_PLAIN, TR("Since attempt %lld: ", "제출 %lld번과 비교: "),
                   (long long)previous->id);
        write_change(output, attempt_result(previous), attempt_result(attempt));
    }
}

void attempts_write_rejudged(const Output *output, const Attempt *attempt) {
    const Result *after = attempt_result(attempt);
    print_text(output, TONE_PLAIN, TR("Attempt %lld, %s, %s: ", "제출 %lld번, %s, %s: "),
               (long long)attempt->id, attempt->user, after->problem);
    write_change(output, attempt_result_before(attempt), after);
    AUTO_LIST caveats = {0};
    wording_encoding(after->solution, after->encoding, after->has_invalid_bytes, &caveats);
    print_lines(output, &caveats);
}

void attempts_write_rejudge_totals(const Output *output, RejudgeTotals totals) {
    fprintf(output->stream,
            TR("Rejudged: %zu. Changed: %zu.\n", "재채점 %zu건, 바뀐 결과 %zu건.\n"),
            totals.rejudged, totals.changed);
}

void attempts_write_one(const Output *output, const Attempt *attempt) {
    print_line(output, TONE_STRONG, TR("Attempt %lld by %s, %s", "제출 %lld번: %s, %s"),
               (long long)attempt->id, attempt->user,
               label_date(attempt->judgements[0].time, false).text);
    for (size_t i = 1; i < attempt->judgement_count; i++) {
        const Judgement *judgement = &attempt->judgements[i];
        print_text(output, TONE_PLAIN, TR("Rejudged %s: ", "재채점 %s: "),
                   label_date(judgement->time, false).text);
        write_change(output, judgement[-1].result, judgement->result);
    }
    report_write_result(output, FORMAT_TEXT, attempt_result(attempt), NULL);
}

void attempts_write_source(const Output *output, const Attempt *attempt) {
    const Buffer *bytes = &attempt->source;
    AUTO_BUFFER text = {0};
    AUTO_BUFFER escaped = {0};
    if (isatty(fileno(output->stream))) {
        text_decode(buffer_text(bytes), bytes->size, &text);
        text_escape(&escaped, buffer_text(&text), text.size, true);
        bytes = &escaped;
    }
    fwrite(buffer_text(bytes), 1, bytes->size, output->stream);
}

static Label label_notes(const AttemptSummary *summary) {
    const char *scope = summary->scope == SCOPE_EXAMPLES ? TR("examples only", "예제만")
                        : summary->scope == SCOPE_PARTIAL ? TR("some cases only", "일부 테스트만")
                                                          : "";
    return label_printf("%s%s%s", scope, *scope && summary->rejudged ? ", " : "",
                        summary->rejudged ? TR("rejudged", "재채점됨") : "");
}

static void add_score(Table *table, bool has_score, double score) {
    table_add_number(table, TONE_PLAIN, has_score ? label_score(score, 100).text : "-");
}

static void add_summary(Table *table, const AttemptSummary *summary) {
    table_add_number(table, TONE_PLAIN, label_printf("%lld", (long long)summary->id).text);
    table_add(table, TONE_QUIET, label_date(summary->time, false).text);
    table_add(table, TONE_PLAIN, summary->user);
    table_add(table, TONE_PLAIN, wording_problem(summary->problem, summary->title));
    table_add(table, TONE_PLAIN, summary->language);
    table_add(table, wording_tone(summary->verdict), verdict_code(summary->verdict));
    add_score(table, summary->has_score, summary->score);
    table_add_number(table, TONE_PLAIN,
                     label_printf("%zu/%zu", summary->passed, summary->total).text);
    table_add(table, TONE_QUIET, label_notes(summary).text);
}

static void write_summaries(const Output *output, const AttemptSummaries *summaries,
                            const Verdict *verdict) {
    AUTO_TABLE table =
        TABLE_WITH_HEADINGS(TR(">Id", ">번호"), TR("When", "시각"), TR("User", "사용자"),
                            TR("Problem", "문제"), TR("Language", "언어"), TR("Verdict", "결과"),
                            TR(">Score", ">점수"), TR(">Passed", ">통과"), "");
    for (size_t i = 0; i < summaries->count; i++)
        if (verdict == NULL || summaries->items[i].verdict == *verdict)
            add_summary(&table, &summaries->items[i]);
    if (table_rows(&table) > 1)
        table_write_text(&(Output){output->stream, output->color, .width = 0}, &table);
    else
        fputs(TR("No attempts to show. `judge submit FILE` records one.\n",
                 "보여 줄 제출이 없습니다. `judge submit FILE`로 기록할 수 있습니다.\n"),
              output->stream);
}

static void add_progress(Table *table, const ProblemProgress *progress) {
    table_add(table, TONE_PLAIN, progress->latest->user);
    table_add(table, TONE_PLAIN,
              wording_problem(progress->latest->problem, progress->latest->title));
    if (progress->solved)
        table_add(table, TONE_GOOD, TR("yes", "해결"));
    else if (progress->passed_examples)
        table_add(table, TONE_WARNING, TR("examples only", "예제만"));
    else
        table_add(table, TONE_BAD, TR("no", "미해결"));
    table_add_number(table, TONE_PLAIN, label_printf("%zu", progress->attempts).text);
    add_score(table, progress->has_score, progress->best_score);
}

static void write_progress(const Output *output, const AttemptSummaries *summaries) {
    size_t count, solved = 0;
    AUTO_FREE ProblemProgress *all = progress_of(summaries, &count);
    if (count == 0)
        return;
    AUTO_TABLE table =
        TABLE_WITH_HEADINGS(TR("User", "사용자"), TR("Problem", "문제"), TR("Solved", "상태"),
                            TR(">Attempts", ">제출"), TR(">Best", ">최고 점수"));
    for (size_t i = 0; i < count; i++) {
        add_progress(&table, &all[i]);
        solved += all[i].solved;
    }
    fputc('\n', output->stream);
    table_write_text(output, &table);
    fprintf(output->stream,
            TR("\nSolved: %zu of %zu. Attempts: %zu.\n", "\n해결 %zu/%zu, 제출 %zu회.\n"), solved,
            count, summaries->count);
}

void attempts_write_list(const Output *output, const FoundAttempts *found) {
    write_summaries(output, &found->summaries, found->query.verdict);
    if (!found->query.verdict)
        write_progress(output, &found->summaries);
}

static json_t *progress_to_json(const AttemptSummaries *summaries) {
    size_t count;
    AUTO_FREE ProblemProgress *all = progress_of(summaries, &count);
    json_t *array = json_array();
    for (const ProblemProgress *progress = all; progress < all + count; progress++) {
        const AttemptSummary *latest = progress->latest;
        json_array_append_new(
            array,
            json_pack("{s:o, s:o, s:b, s:I, s:o}", "user", json_text_or_null(latest->user),
                      "problem", json_text_or_null(latest->problem), "solved", progress->solved,
                      "attempts", (json_int_t)progress->attempts, "best_score",
                      score_to_json(progress->has_score, progress->best_score)));
    }
    return array;
}

JsonArrayWriter attempts_json_open(const Output *output, const AttemptSummaries *summaries,
                                   const Exams *exams) {
    AUTO_JSON *head = json_pack("{si so* so*}", "format", RESULT_FORMAT, "progress",
                                summaries ? progress_to_json(summaries) : NULL, "exams",
                                exams ? exams_to_json(exams) : NULL);
    return json_array_writer_open(output->stream, head, "results", "");
}

void attempts_json_add(JsonArrayWriter *writer, const Attempt *attempt, bool rejudged) {
    AUTO_JSON *json = report_result_json(attempt_result(attempt));
    json_object_update_new(
        json, attempt_fields(attempt, rejudged ? attempt_result_before(attempt) : NULL));
    json_array_writer_add(writer, json);
}

void attempts_json_close(JsonArrayWriter *writer) {
    json_array_writer_close(writer);
    fputc('\n', writer->stream);
}
