/* One self-contained page. It has no script, so it reads the same in a mail preview or on paper. */

#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "report/comparison.h"
#include "report/cross_check.h"
#include "report/gradebook_tables.h"
#include "report/html/sections.h"
#include "report/html/template.h"
#include "report/writers.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TEMPLATE_BYTES = 1 << 20 };

static Buffer page_text, style_text;

/* Takes the table, unless it has only headings. */
static void add_table(HtmlReport *page, const char *title, Table table) {
    if (table_rows(&table) > 1)
        *ARRAY_PUSH(page->tables, page->table_count) = (TitledTable){title, table};
    else
        table_free(&table);
}

static void find_tables(HtmlReport *page) {
    const Report *report = page->report;
    if (report->kind == REPORT_GRADE) {
        AUTO_GRADEBOOK book = gradebook_of(report);
        add_table(page, TR("Results by person", "사람별 결과"), gradebook_overview(&book));
        add_table(page, cross_check_heading(), cross_check_table(report));
    } else if (report->kind == REPORT_COMPARE) {
        add_table(page, TR("Solutions", "풀이"), comparison_totals(report));
    } else if (!result_is_unbuilt(report->entries[0].result)) {
        add_table(page, TR("Cases", "테스트"), comparison_cases(report->entries[0].result));
    }
}

static void find_articles(HtmlReport *page) {
    const Report *report = page->report;
    for (size_t i = 0; i < report->entry_count; i++) {
        const ReportEntry *entry = &report->entries[i];
        if (report->kind == REPORT_GRADE && !verdict_is_failure(entry->result->verdict) &&
            !entry->disagreement)
            continue;
        *ARRAY_PUSH(page->articles, page->article_count) = entry;
        page_setf(page->anchors, label_printf("%p", (const void *)entry->result).text, "result-%zu",
                  i + 1);
    }
}

static void page_free(HtmlReport *page) {
    for (size_t i = 0; i < page->table_count; i++)
        table_free(&page->tables[i].table);
    for (size_t i = 0; i < page->section_count; i++) {
        free(page->sections[i].entries);
        free(page->sections[i].columns);
    }
    free(page->tables);
    free(page->sections);
    free(page->articles);
    json_decref(page->anchors);
}

static json_t *row_to_json(const HtmlReport *page, const Table *table, size_t row) {
    json_t *values = json_object();
    for (size_t column = 0; column < table->columns; column++) {
        const Cell *cell = table_cell(table, row, column);
        json_t *item = page_push(values, "cells");
        page_set(item, "text", cell->text);
        page_setf(item, "style", "%s%s", page_tone(cell->tone),
                  table_cell(table, 0, column)->is_number ? " number" : "");
        page_set_anchor(item, page, cell->result);
    }
    return values;
}

static json_t *next_table(const HtmlReport *page, size_t owner, size_t index) {
    (void)owner;
    if (index >= page->table_count)
        return NULL;
    json_t *values = row_to_json(page, &page->tables[index].table, 0);
    page_set(values, "title", page->tables[index].title);
    json_object_set_new(values, "is_appendix", json_boolean(page->report->kind == REPORT_RUN));
    return values;
}

static json_t *next_row(const HtmlReport *page, size_t owner, size_t index) {
    const Table *table = &page->tables[owner].table;
    return index + 1 < table_rows(table) ? row_to_json(page, table, index + 1) : NULL;
}

static json_t *next_item(void *context, const char *list, size_t owner, size_t index) {
    static const struct {
        const char *name;
        json_t *(*next)(const HtmlReport *page, size_t owner, size_t index);
    } lists[] = {
        {"tables", next_table},          {"rows", next_row},
        {"sections", page_next_section}, {"heat_rows", page_next_heat_row},
        {"articles", page_next_article},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (strcmp(list, lists[i].name) == 0)
            return lists[i].next(context, owner, index);
    return NULL;
}

static bool load(const char *name, Buffer *text, Error *error) {
    AUTO_FREE char *path = path_resource(name);
    return text->size > 0 || file_read(path, MAX_TEMPLATE_BYTES, text, error) ||
           fail_judge(error, "cannot read %s; build or install the judge again",
                      "%s 파일을 읽을 수 없습니다. judge를 다시 빌드하거나 설치하세요", path);
}

bool report_prepare_html(Error *error) {
    return load("report/runtime/page.html", &page_text, error) &&
           load("report/runtime/style.css", &style_text, error);
}

void report_write_html(const Output *output, const Report *report) {
    AUTO(page_free) HtmlReport page = {.report = report, .anchors = json_object()};
    find_articles(&page);
    find_tables(&page);
    page_find_sections(&page);

    AUTO_JSON *values = json_object();
    page_set(values, "css", buffer_text(&style_text));
    page_add_header(values, &page);
    template_write(&(Template){output->stream, next_item, &page}, buffer_text(&page_text), values);
}
