/* RFC 4180, for spreadsheets: a gradebook for grade, otherwise a row for each case. */
#include "base/locale.h"
#include "base/text.h"
#include "report/details.h"
#include "report/gradebook_tables.h"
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
static void write_cell(FILE *stream, const Gradebook *book, size_t person, size_t column) {
    const BookCell *cell = gradebook_cell(book, person, column);
    const Result *result = cell->counted ? cell->counted->result : NULL;
    if (result && result->has_score)
        fputs(label_score(result->score, full_score_of(result)).text, stream);
    fputc(',', stream);
    if (result)
        fprintf(stream, "%s%s%s%s", verdict_code(result->verdict),
                result->scope == SCOPE_EXAMPLES ? TR(" (examples only)", " (예제만)") : "",
                result_rests_on_length(result) ? TR(" (length assumed)", " (길이 가정)") : "",
                encoding_mark(result, verdict_is_failure(result->verdict)).text);
    else if (cell->ungraded)
        fputs(gradebook_handed_in_word(), stream);
    else if (gradebook_is_missing(book, person, column))
        fputs(wording_not_submitted(), stream);
    fprintf(stream, "%s,", gradebook_timing_mark(cell));
}

static char *column_name(const BookColumn *column) {
    const char *problem = wording_problem(column->problem, column->title);
    return column->week ? xasprintf("%s %s", column->week->name, problem) : xstrdup(problem);
}

/* After a comma. */
static void write_list(FILE *stream, const List *names) {
    AUTO_FREE char *text = list_join(names, ", ");
    fputc(',', stream);
    write_text(stream, text, "");
}

/* The problems where the file that counts has a disagreement. */
static void write_disagreements(FILE *stream, const Gradebook *book, size_t person) {
    AUTO_LIST names = {0};
    for (size_t i = 0; i < book->column_count; i++) {
        const ReportEntry *entry = gradebook_cell(book, person, i)->counted;
        AUTO_FREE char *name = entry && entry->disagreement ? column_name(&book->columns[i]) : NULL;
        if (name)
            list_add(&names, name);
    }
    write_list(stream, &names);
}

static void write_heading(FILE *stream, const char *name, const char *what) {
    AUTO_FREE char *heading = xasprintf("%s %s", name, what);
    write_text(stream, heading, "");
}

static void write_headings(FILE *stream, const Gradebook *book) {
    write_text(stream, TR("person", "이름"), ",");
    for (size_t i = 0; i < book->column_count; i++) {
        AUTO_FREE char *name = column_name(&book->columns[i]);
        write_text(stream, name, ",");
        write_heading(stream, name, TR("verdict", "결과"));
        fputc(',', stream);
    }
    fputs(TR("solved,total", "해결,합계"), stream);
    for (size_t i = 0; i < book->sheet_count; i++) {
        for (size_t n = 0;
             n < ATTENDANCE_COUNTS && gradebook_takes_attendance(book, &book->sheets[i]); n++) {
            fputc(',', stream);
            write_heading(stream, book->sheets[i].week->name, gradebook_attendance_word(n));
        }
    }
    if (book->listed_count > 0)
        fprintf(stream, ",%s", TR("also handed in", "그 밖의 제출"));
    if (book->report->cross_check_count > 0)
        fprintf(stream, ",%s", TR("disagreements", "불일치"));
    fputs(ROW_END, stream);
}

static void write_person(FILE *stream, const Gradebook *book, size_t person) {
    write_text(stream, book->report->people.items[person], ",");
    for (size_t column = 0; column < book->column_count; column++)
        write_cell(stream, book, person, column);
    PersonTotals totals = gradebook_totals(book, person, NULL);
    fprintf(stream, "%zu,%.1f", totals.solved, totals.score);
    for (size_t i = 0; i < book->sheet_count; i++) {
        totals = gradebook_totals(book, person, &book->sheets[i]);
        if (gradebook_takes_attendance(book, &book->sheets[i]))
            fprintf(stream, ",%zu,%zu,%zu", totals.on_time, totals.late, totals.missing);
    }
    AUTO_LIST listed = {0};
    gradebook_name_listed(book, person, &listed);
    if (book->listed_count > 0)
        write_list(stream, &listed);
    if (book->report->cross_check_count > 0)
        write_disagreements(stream, book, person);
    fputs(ROW_END, stream);
}

static void write_gradebook(FILE *stream, const Report *report) {
    AUTO_GRADEBOOK book = gradebook_of(report);
    write_headings(stream, &book);
    for (size_t person = 0; person < report->people.count; person++)
        write_person(stream, &book, person);
}

void report_write_csv(const Output *output, const Report *report) {
    fputs(BYTE_ORDER_MARK, output->stream);
    if (report->kind == REPORT_GRADE)
        write_gradebook(output->stream, report);
    else
        write_cases(output->stream, report);
}
