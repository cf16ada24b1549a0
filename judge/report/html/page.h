/* The values that report/runtime/page.html is filled with. Each page_next_* gives the element
 * `index` of the template's list of that name, or NULL. */
#pragma once

#include "report/table.h"

/* The results for one set of cases. */
typedef struct Sheet {
    const ReportEntry **entries;
    size_t count;
    size_t *columns; /* the cases that the heat map shows */
    size_t column_count;
} Sheet;

typedef struct Titled {
    const char *title;
    Table table;
} Titled;

typedef struct Page {
    const Report *report;
    Titled *tables;
    size_t table_count;
    Sheet *sheets;
    size_t sheet_count;
    const ReportEntry **articles; /* the results that are shown in full */
    size_t article_count;
    json_t *anchors; /* of the articles, by the result's address */
} Page;

void page_set(json_t *object, const char *key, const char *text);
PRINTF_LIKE(3, 4) void page_setf(json_t *object, const char *key, const char *format, ...);
/* Appends a new object to the array `key`, and lends it. */
json_t *page_push(json_t *object, const char *key);
/* Sets "anchor" to the id of the result's article, or to "". */
void page_set_anchor(json_t *object, const Page *page, const Result *result);
/* Who or what a result is: the person, or else the file. */
const char *page_name_of(const Result *result);
const char *page_tone(Tone tone);

void page_add_header(json_t *values, const Page *page);
void page_find_sheets(Page *page);
json_t *page_next_sheet(const Page *page, size_t owner, size_t index);
json_t *page_next_heat_row(const Page *page, size_t sheet, size_t index);
void page_add_charts(json_t *values, const Page *page, const Sheet *sheet);
json_t *page_next_article(const Page *page, size_t owner, size_t index);
