/* The parts of the HTML report, a file each. Each page_next_* gives element `index` of the
 * template's list of that name, or NULL: see Template.next. */
#pragma once

#include "report/html/values.h"

void page_add_header(json_t *values, const HtmlReport *page);
void page_find_tables(HtmlReport *page);
json_t *page_next_table(const HtmlReport *page, size_t owner, size_t index);
json_t *page_next_row(const HtmlReport *page, size_t table, size_t index);
void page_find_sections(HtmlReport *page);
json_t *page_next_section(const HtmlReport *page, size_t owner, size_t index);
json_t *page_next_heat_row(const HtmlReport *page, size_t section, size_t index);
void page_add_charts(json_t *values, const HtmlReport *page, const ProblemSection *section);
json_t *page_next_article(const HtmlReport *page, size_t owner, size_t index);
