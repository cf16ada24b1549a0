#include "report/document.h"

#include "base/locale.h"
#include "report/comparison.h"
#include "report/cross_check.h"
#include "report/details.h"
#include "report/gradebook_lists.h"
#include "report/gradebook_tables.h"

void document_lines(const Output *output, const DocumentStyle *style, const List *lines) {
    if (lines->count == 0)
        return;
    fputc('\n', output->stream);
    style->lines(output, lines);
}

void document_section(const Output *output, const DocumentStyle *style, const char *heading,
                      const Table *table) {
    if (table_rows(table) < 2)
        return;
    fputc('\n', output->stream);
    if (heading)
        style->heading(output, heading);
    style->table(output, table);
}

static void write_disagreement(const Output *output, const DocumentStyle *style,
                               const ReportEntry *entry) {
    const Result *result = entry->result;
    AUTO_FREE char *heading =
        xasprintf("%s, %s: %s %s", result->user, wording_problem(result->problem, result->title),
                  result->solution, disagreement_summary(entry->disagreement).text);
    AUTO_DETAILS details = disagreement_details(entry->disagreement);
    fputc('\n', output->stream);
    style->heading(output, heading);
    style->details(output, &details);
}

static void write_cross_checks(const Output *output, const DocumentStyle *style,
                               const Report *report) {
    AUTO_TABLE table = cross_check_table(report);
    document_section(output, style, cross_check_heading(), &table);
    AUTO_LIST notes = {0};
    cross_check_notes(report, &notes);
    document_lines(output, style, &notes);
    for (size_t i = 0; i < report->entry_count; i++)
        if (report->entries[i].disagreement)
            write_disagreement(output, style, &report->entries[i]);
}

static void write_gradebook(const Output *output, const DocumentStyle *style,
                            const Report *report) {
    AUTO_GRADEBOOK book = gradebook_of(report);
    AUTO_TABLE overview = gradebook_overview(&book);
    if (report->people.count > 0 || book.column_count > 0)
        style->table(output, &overview);
    for (size_t i = 0; gradebook_has_weeks(&book) && i < book.sheet_count; i++) {
        AUTO_FREE char *heading = gradebook_sheet_title(&book, &book.sheets[i]);
        AUTO_TABLE table = gradebook_sheet_table(&book, &book.sheets[i]);
        document_section(output, style, heading, &table);
    }
    AUTO_LIST legend = {0};
    gradebook_caveats(&book, &legend);
    document_lines(output, style, &legend);

    for (size_t i = 0; i < gradebook_list_count(); i++) {
        const char *heading;
        AUTO_TABLE table = gradebook_list(&book, i, &heading);
        document_section(output, style, heading, &table);
    }
    AUTO_TABLE unjudged = gradebook_unjudged(&book);
    document_section(output, style, TR("Not judged", "채점하지 못한 파일"), &unjudged);
    write_cross_checks(output, style, report);
}

static void add_remarks(const Report *report, List *remarks) {
    AUTO_LIST caveats = {0};
    for (size_t i = 0; i < report->entry_count; i++) {
        const Result *result = report->entries[i].result;
        wording_caveats(result, &caveats);
        if (!verdict_is_failure(result->verdict))
            continue;
        const CaseResult *first = result_is_unbuilt(result) ? NULL : result_first_failure(result);
        AUTO_FREE char *reason = details_result_reason(result);
        list_addf(remarks, "#%zu %s%s%s: %s", i + 1, verdict_code(result->verdict),
                  first ? " " : "", first ? first->name : "", reason);
    }
    list_extend(remarks, &caveats);
}

static void write_comparison(const Output *output, const DocumentStyle *style,
                             const Report *report) {
    const Result *first = report->entries[0].result;
    style->heading(output, wording_problem(first->problem, first->title));
    size_t left_out;
    AUTO_TABLE grid = comparison_grid(report, &left_out);
    if (table_rows(&grid) > 1)
        style->table(output, &grid);
    AUTO_TABLE totals = comparison_totals(report);
    document_section(output, style, NULL, &totals);

    AUTO_LIST remarks = {0};
    add_remarks(report, &remarks);
    if (left_out > 0)
        list_addf(&remarks,
                  TR("%zu cases that no solution fails are left out of the grid.",
                     "아무도 틀리지 않은 테스트 %zu개는 표에서 뺐습니다."),
                  left_out);
    document_lines(output, style, &remarks);
}

void document_write(const Output *output, const DocumentStyle *style, const Report *report) {
    if (report->kind == REPORT_GRADE)
        write_gradebook(output, style, report);
    else if (report->entry_count > 0)
        write_comparison(output, style, report);
    document_lines(output, style, &report->notes);
}
