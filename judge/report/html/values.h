/* What the HTML report shows, and helpers to set the values that report/runtime/page.html is filled
 * with. */
#pragma once

#include "report/gradebook.h"
#include "report/table.h"

/* The results for one set of cases. They share a heat map and charts. */
typedef struct ProblemSection {
    const ReportEntry **entries;
    size_t count;
    size_t *rows; /* the entries that the heat map shows */
    size_t row_count;
    size_t *columns; /* the cases that the heat map shows */
    size_t column_count;
} ProblemSection;

typedef struct TitledTable {
    char *title;
    Table table;
    const char *style; /* its class in style.css */
    bool is_folded;    /* the reader opens it */
} TitledTable;

typedef struct HtmlReport {
    const Report *report;
    const Gradebook *book; /* for a grade report */
    TitledTable *tables;
    size_t table_count;
    ProblemSection *sections;
    size_t section_count;
    const ReportEntry **articles; /* the results that are shown in full */
    size_t article_count;
    json_t *anchors; /* of the articles, by the result's address */
} HtmlReport;

void page_set(json_t *object, const char *key, const char *text);
PRINTF_LIKE(3, 4) void page_setf(json_t *object, const char *key, const char *format, ...);
/* Appends a new object to the array `key`, and returns it. The array owns it. */
json_t *page_push(json_t *object, const char *key);
/* Sets "anchor" to the id of the result's article, or to "". */
void page_set_anchor(json_t *object, const HtmlReport *page, const Result *result);
/* Who or what a result is: the person, or else the file. */
const char *page_name_of(const Result *result);
/* Whether the page has so many problems that their sections are folded, and kept to the failures.
 */
bool page_is_large(const HtmlReport *page);
/* The class in style.css. */
const char *page_tone(Tone tone);
