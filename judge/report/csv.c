/* RFC 4180, for spreadsheets: a gradebook for grade, otherwise a row for each case. */
#include "base/locale.h"
#include "base/text.h"
#include "report/details.h"
#include "report/gradebook.h"
#include "report/writers.h"
#include "result/serialize.h"

#include <string.h>

/* Without it Excel reads the file in the system's code page. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define ROW_END "\r\n"

static bool reads_as_formula(const char *text) {
    static const char *const starts[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " ");
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (text_starts_with(text, starts[i]))
            return true;
    return false;
}

/* A field and what follows it. Semicolons are quoted too, since some locales split on them. */
static void write_text(FILE *stream, const char *text, const char *after) {
    AUTO_BUFFER field = {0};
    buffer_puts(&field, reads_as_formula(text) ? "'" : "");
    text_escape(&field, text, strlen(text), false);
    const char *quote = strpbrk(buffer_text(&field), "\",;") ? "\"" : "";
    buffer_replace(&field, "\"", "\"\"");
    fprintf(stream, "%s%s%s%s", quote, buffer_text(&field), quote, after);
}

/* A table has no room for notes, so this follows each failure that the encoding might explain. */
static Label encoding_mark(const Result *result, bool failed) {
    if (failed && result->has_invalid_bytes)
        return label_printf(TR(" (invalid bytes replaced)", " (잘못된 바이트를 바꿈)"));
    if (failed && result->encoding)
        return label_printf(TR(" (read as %s)", " (%s 인코딩으로 읽음)"), result->encoding);
    return (Label){0};
}

static void write_case(FILE *stream, const Result *result, const CaseResult *entry) {
    bool unbuilt = result_is_unbuilt(result);
    write_text(stream, result->problem, ",");
    write_text(stream, result->solution, ",");
    write_text(stream, result->language, ",");
    write_text(stream, scope_name(result->scope), ",");
    write_text(stream, result->groups[entry->group].name, ",");
    write_text(stream, entry->name, ",");
    write_text(stream, verdict_code(unbuilt ? result->verdict : entry->verdict), ",");
    if (entry->verdict == VERDICT_SKIP)
        fputs(",,,", stream);
    else
        fprintf(stream, "%.3f,%.3f,%ld,", entry->time_ms, entry->call_ms, entry->memory_kb);
    bool failed = verdict_is_failure(entry->verdict) && entry->failure;
    AUTO_FREE char *reason = unbuilt            ? details_result_reason(result)
                             : failed           ? details_reason(entry->failure)
                             : entry->unchecked ? xstrdup(TR("unchecked", "확인하지 못함"))
                                                : NULL;
    AUTO_FREE char *message =
        xasprintf("%s%s%s", reason ? reason : "", failed ? wording_challenge_mark(entry) : "",
                  encoding_mark(result, failed || unbuilt).text);
    write_text(stream, message, ROW_END);
}

static void write_cases(FILE *stream, const Report *report) {
    fputs("problem,solution,language,scope,group,case,verdict,time_ms,call_ms,memory_kb,"
          "message" ROW_END,
          stream);
    for (size_t i = 0; i < report->entry_count; i++) {
        const Result *result = report->entries[i].result;
        for (size_t j = 0; j < result->case_count; j++)
            write_case(stream, result, &result->cases[j]);
    }
}

/* Score and verdict stand apart, so that the scores can be summed. */
static void write_cell(FILE *stream, const Result *result) {
    if (!result) {
        fprintf(stream, ",%s,", wording_not_submitted());
        return;
    }
    if (result->has_score)
        fputs(label_score(result->score, full_score_of(result)).text, stream);
    fprintf(stream, ",%s%s%s%s,", verdict_code(result->verdict),
            result->scope == SCOPE_EXAMPLES ? TR(" (examples only)", " (예제만)") : "",
            result_rests_on_length(result) ? TR(" (length assumed)", " (길이 가정)") : "",
            encoding_mark(result, verdict_is_failure(result->verdict)).text);
}

/* The last column under --cross-check: the problems where the file that counts has a disagreement.
 */
static void write_disagreements(FILE *stream, const Gradebook *book, size_t person) {
    const Report *report = book->report;
    AUTO_LIST names = {0};
    for (size_t i = 0; i < report->problems.count; i++) {
        const ReportEntry *entry = gradebook_entry(book, person, i);
        if (entry && entry->disagreement)
            list_add(&names, wording_problem(report->problems.items[i], report->titles.items[i]));
    }
    AUTO_FREE char *text = list_join(&names, ", ");
    write_text(stream, text, ROW_END);
}

static void write_gradebook(FILE *stream, const Report *report) {
    write_text(stream, TR("person", "이름"), ",");
    for (size_t i = 0; i < report->problems.count; i++) {
        const char *name = wording_problem(report->problems.items[i], report->titles.items[i]);
        AUTO_FREE char *verdict = xasprintf(TR("%s verdict", "%s 결과"), name);
        write_text(stream, name, ",");
        write_text(stream, verdict, ",");
    }
    bool cross_checked = report->cross_check_count > 0;
    const char *after_total = cross_checked ? "," : ROW_END;
    fprintf(stream, "%s%s", TR("solved,total", "해결,합계"), after_total);
    if (cross_checked)
        write_text(stream, TR("disagreements", "불일치"), ROW_END);

    AUTO_GRADEBOOK book = gradebook_of(report);
    for (size_t person = 0; person < report->people.count; person++) {
        write_text(stream, report->people.items[person], ",");
        for (size_t problem = 0; problem < report->problems.count; problem++)
            write_cell(stream, gradebook_cell(&book, person, problem));
        PersonTotals totals = gradebook_totals(&book, person);
        fprintf(stream, "%zu,%.1f%s", totals.solved, totals.score, after_total);
        if (cross_checked)
            write_disagreements(stream, &book, person);
    }
}

void report_write_csv(const Output *output, const Report *report) {
    fputs(BYTE_ORDER_MARK, output->stream);
    if (report->kind == REPORT_GRADE)
        write_gradebook(output->stream, report);
    else
        write_cases(output->stream, report);
}
