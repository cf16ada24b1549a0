/* The tables at the top of the page. */
#include "base/locale.h"
#include "report/comparison.h"
#include "report/cross_check.h"
#include "report/gradebook_lists.h"
#include "report/gradebook_tables.h"
#include "report/html/sections.h"

enum { MAX_OPEN_WEEKS = 3, MAX_OPEN_ROWS = 30 };

/* Takes the table, unless it has only headings. */
static void add_table(HtmlReport *page, const char *title, Table table, const char *style,
                      bool is_folded) {
    if (table_rows(&table) > 1)
        *ARRAY_PUSH(page->tables, page->table_count) =
            (TitledTable){xstrdup(title), table, style, is_folded};
    else
        table_free(&table);
}

/* Not translated: classes in style.css. */
static const char *grid_style(const Gradebook *book, const BookSheet *sheet) {
    if (gradebook_takes_attendance(book, sheet))
        return sheet ? "grid attendance" : "grid attendance lead";
    return sheet ? "grid" : "grid lead";
}

static void add_gradebook(HtmlReport *page) {
    const Gradebook *book = page->book;
    add_table(page,
              gradebook_takes_attendance(book, NULL)
                  ? TR("By week: on time/late/missing", "주차별 기한 내/지각/미제출")
                  : TR("Results by person", "사람별 결과"),
              gradebook_overview(book), grid_style(book, NULL), false);
    for (size_t i = 0; gradebook_has_weeks(book) && i < book->sheet_count; i++) {
        AUTO_FREE char *title = gradebook_sheet_title(book, &book->sheets[i]);
        add_table(page, title, gradebook_sheet_table(book, &book->sheets[i]),
                  grid_style(book, &book->sheets[i]), book->sheet_count > MAX_OPEN_WEEKS);
    }
    for (size_t i = 0; i < gradebook_list_count(); i++) {
        const char *title;
        Table table = gradebook_list(book, i, &title);
        add_table(page, title, table, "", table_rows(&table) > MAX_OPEN_ROWS);
    }
    add_table(page, cross_check_heading(), cross_check_table(page->report), "", false);
}

void page_find_tables(HtmlReport *page) {
    const Report *report = page->report;
    if (report->kind == REPORT_GRADE)
        add_gradebook(page);
    else if (report->kind == REPORT_COMPARE)
        add_table(page, TR("Solutions", "풀이"), comparison_totals(report), "lead", false);
    else if (!result_is_unbuilt(report->entries[0].result))
        add_table(page, TR("Cases", "테스트"), comparison_cases(report->entries[0].result),
                  "appendix", false);
}

/* In the overview, a week's cells lead to its own table. A week without columns has none. */
static void link_weeks(const HtmlReport *page, json_t *cells) {
    const Gradebook *book = page->book;
    for (size_t i = 0, table = 1; gradebook_has_weeks(book) && i < book->sheet_count; i++)
        if (book->sheets[i].count > 0)
            page_setf(json_array_get(cells, i + 1), "anchor", "table-%zu", table++);
}

static json_t *row_to_json(const HtmlReport *page, size_t index, size_t row) {
    const Table *table = &page->tables[index].table;
    json_t *values = json_object();
    for (size_t column = 0; column < table->columns; column++) {
        const Cell *cell = table_cell(table, row, column);
        json_t *item = page_push(values, "cells");
        page_set(item, "text", cell->text);
        page_setf(item, "style", "%s%s", page_tone(cell->tone),
                  table_cell(table, 0, column)->is_number ? " number" : "");
        page_set_anchor(item, page, cell->result);
    }
    if (index == 0)
        link_weeks(page, json_object_get(values, "cells"));
    return values;
}

json_t *page_next_table(const HtmlReport *page, size_t owner, size_t index) {
    (void)owner;
    if (index >= page->table_count)
        return NULL;
    const TitledTable *table = &page->tables[index];
    json_t *values = row_to_json(page, index, 0);
    page_set(values, "title", table->title);
    page_set(values, "table_style", table->style);
    page_setf(values, "table_id", "table-%zu", index);
    json_object_set_new(values, "is_open", json_boolean(!table->is_folded));
    return values;
}

json_t *page_next_row(const HtmlReport *page, size_t table, size_t index) {
    return index + 1 < table_rows(&page->tables[table].table) ? row_to_json(page, table, index + 1)
                                                              : NULL;
}
