/* One self-contained page. It has no script, so it reads the same in a mail preview or on paper. */

#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "report/html/sections.h"
#include "report/html/template.h"
#include "report/writers.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TEMPLATE_BYTES = 1 << 20 };

static Buffer page_text, style_text;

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
    for (size_t i = 0; i < page->table_count; i++) {
        free(page->tables[i].title);
        table_free(&page->tables[i].table);
    }
    for (size_t i = 0; i < page->section_count; i++) {
        free(page->sections[i].entries);
        free(page->sections[i].rows);
        free(page->sections[i].columns);
    }
    free(page->tables);
    free(page->sections);
    free(page->articles);
    json_decref(page->anchors);
}

static json_t *next_item(void *context, const char *list, size_t owner, size_t index) {
    static const struct {
        const char *name;
        json_t *(*next)(const HtmlReport *page, size_t owner, size_t index);
    } lists[] = {
        {"tables", page_next_table},     {"rows", page_next_row},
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
    AUTO_GRADEBOOK book = gradebook_of(report);
    AUTO(page_free) HtmlReport page = {.report = report, .book = &book, .anchors = json_object()};
    find_articles(&page);
    page_find_tables(&page);
    page_find_sections(&page);

    AUTO_JSON *values = json_object();
    page_set(values, "css", buffer_text(&style_text));
    page_add_header(values, &page);
    template_write(&(Template){output->stream, next_item, &page}, buffer_text(&page_text), values);
}
