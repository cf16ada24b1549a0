#include "report/feedback.h"

#include "base/locale.h"
#include "report/feedback_file.h"
#include "report/grade_skips.h"
#include "report/gradebook_tables.h"
#include "report/hand_in_wording.h"
#include "report/print.h"

static Table files_table(const Report *report) {
    const Schedule *schedule = &report->schedule;
    const char *headings[] = {
        schedule->count ? TR("week", "주차") : NULL, TR("problem", "문제"), TR("result", "결과"),
        schedule->timezone ? gradebook_handed_in_word() : NULL, TR("file", "파일")};
    Table table = {0};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (headings[i])
            table_add(&table, TONE_STRONG, headings[i]);
    table_end_row(&table);
    return table;
}

static void begin_row(Table *table, const Report *report, const char *week, const char *problem) {
    if (report->schedule.count > 0)
        table_add(table, TONE_PLAIN, week ? week : "-");
    table_add(table, TONE_PLAIN, problem);
}

static void end_row(Table *table, const Report *report, const HandIn *hand_in, const char *path) {
    if (report->schedule.timezone)
        table_add(table, hand_in->is_late ? TONE_WARNING : TONE_PLAIN,
                  label_hand_in(hand_in, report->schedule.timezone).text);
    table_add(table, TONE_PLAIN, path);
}

static void add_ungraded(Table *table, const Report *report, const UngradedFile *file) {
    AUTO_FREE char *problem =
        xasprintf("%s%s%s", file->site ? file->site : "", file->site ? " " : "",
                  wording_problem(file->problem, file->site ? NULL : file->title));
    AUTO_FREE char *text = xasprintf(TR("handed in, not judged: %s", "제출로만 기록: %s"),
                                     grade_ungraded_text(file->reason));
    begin_row(table, report, file->hand_in.week, problem);
    table_add(table, TONE_PLAIN, text);
    end_row(table, report, &file->hand_in, file->solution);
}

static void add_results(Table *table, const Report *report, bool accepted) {
    for (size_t i = 0; i < report->entry_count; i++) {
        const ReportEntry *entry = &report->entries[i];
        const Result *result = entry->result;
        if ((result->verdict == VERDICT_AC) != accepted)
            continue;
        begin_row(table, report, entry->hand_in.week,
                  wording_problem(result->problem, result->title));
        gradebook_add_result(table, entry, entry->superseded ? TR(" (superseded)", " (제외)") : "");
        end_row(table, report, &entry->hand_in, result->solution);
    }
}

/* Failures come first, so that they stay when the table has to be cut. */
static Table make_table(const Gradebook *book) {
    const Report *report = book->report;
    Table table = files_table(report);
    add_results(&table, report, false);
    add_results(&table, report, true);
    for (size_t i = 0; i < book->column_count; i++) {
        const BookColumn *column = &book->columns[i];
        if (!gradebook_is_missing(book, 0, i))
            continue;
        begin_row(&table, report, column->week ? column->week->name : NULL,
                  wording_problem(column->problem, column->title));
        table_add(&table, TONE_QUIET, wording_not_submitted());
        end_row(&table, report, &(HandIn){0}, "-");
    }
    for (size_t i = 0; i < report->ungraded_count; i++)
        add_ungraded(&table, report, &report->ungraded[i]);
    return table;
}

/* What has been written so far, against the style's limit. */
typedef struct FeedbackPage {
    const Output *output;
    const DocumentStyle *style;
    size_t room;
} FeedbackPage;

/* Closes the block's stream, and passes its text on if it takes no more than `share` of the room.
 */
static bool add_if_fits(FeedbackPage *page, Output block, const Buffer *text, size_t share) {
    fclose(block.stream);
    if (text->size > page->room / share)
        return false;
    page->room -= text->size;
    fputs(buffer_text(text), page->output->stream);
    return true;
}

static Output open_block(const FeedbackPage *page, Buffer *text) {
    Output block = print_to_buffer(text, page->output->color);
    block.width = page->output->width;
    return block;
}

/* Leaves at least half of the room to the failures. Returns how many rows it left out. */
static size_t write_table(FeedbackPage *page, const Table *whole) {
    for (size_t rows = table_rows(whole); rows > 1; rows = rows * 3 / 4) {
        AUTO_BUFFER text = {0};
        Output block = open_block(page, &text);
        page->style->table(&block, &(Table){whole->cells, rows * whole->columns, whole->columns});
        if (add_if_fits(page, block, &text, 2))
            return table_rows(whole) - rows;
    }
    return table_rows(whole) - 1;
}

/* Returns how many files it left out. */
static size_t write_files(FeedbackPage *page, const Report *report) {
    size_t left_out = 0;
    for (const ReportEntry *entry = report->entries; entry < report->entries + report->entry_count;
         entry++) {
        bool fails = verdict_is_failure(entry->result->verdict);
        /* In a pull request, a new try that fails deserves its answer even beside a better one. */
        if (!entry->disagreement && (!fails || (entry->superseded && !report->is_partial)))
            continue;
        AUTO_BUFFER text = {0};
        Output block = open_block(page, &text);
        feedback_write_file(&block, page->style, entry);
        left_out += !add_if_fits(page, block, &text, 1);
    }
    return left_out;
}

static void add_summary(const Gradebook *book, List *lines) {
    PersonTotals totals = gradebook_totals(book, 0, NULL);
    if (totals.handed_in == 0)
        list_add(lines, book->report->is_partial
                            ? TR("No solution has changed.", "바뀐 풀이가 없습니다.")
                            : TR("Nothing is handed in.", "제출한 파일이 없습니다."));
    else
        list_addf(lines,
                  TR("Handed in: %zu. Solved: %s.", "제출한 문제는 %zu개, 해결한 문제는 %s입니다."),
                  totals.handed_in, gradebook_solved(totals).text);
    if (gradebook_takes_attendance(book, NULL))
        list_addf(
            lines,
            TR("On time: %zu. Late: %zu. Missing: %zu.", "기한 내 %zu, 지각 %zu, 미제출 %zu."),
            totals.on_time, totals.late, totals.missing);
}

static void write_notes(FeedbackPage *page, const Gradebook *book) {
    AUTO_LIST lines = {0};
    gradebook_result_caveats(book->report, &lines);
    wording_commit_dates(&book->report->schedule, &lines);
    list_extend(&lines, &book->report->notes);
    AUTO_BUFFER text = {0};
    Output block = open_block(page, &text);
    document_lines(&block, page->style, &lines);
    add_if_fits(page, block, &text, 1);
}

void feedback_write(const Output *output, const DocumentStyle *style, const Report *report) {
    AUTO_GRADEBOOK book = gradebook_of(report);
    FeedbackPage page = {output, style,
                         style->max_feedback_bytes ? style->max_feedback_bytes : SIZE_MAX};
    AUTO_FREE char *heading =
        xasprintf(TR("Feedback for %s", "%s 님의 채점 결과"), report->people.items[0]);
    AUTO_LIST summary = {0};
    add_summary(&book, &summary);
    style->heading(output, heading);
    style->lines(output, &summary);
    AUTO_TABLE table = make_table(&book);
    if (table_rows(&table) > 1)
        fputc('\n', output->stream);
    size_t rows = write_table(&page, &table), files = write_files(&page, report);
    write_notes(&page, &book);
    AUTO_LIST cut = {0};
    if (rows + files > 0)
        list_addf(&cut,
                  TR("To fit in a comment, this leaves out %zu rows and %zu failures. --format "
                     "text has them all.",
                     "댓글에 들어가도록 표의 %zu행과 실패 %zu건을 뺐습니다. 전체는 --format text로 "
                     "보세요."),
                  rows, files);
    document_lines(output, style, &cut);
}
