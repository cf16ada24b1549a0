/* For each problem: the heat map, and the cases that most solutions failed. */
#include "base/locale.h"
#include "report/html/sections.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COLUMNS = 200, MAX_HARD_CASES = 8, MAX_ROWS_WITH_TIMES = 200 };

static bool have_same_cases(const Result *a, const Result *b) {
    return a->case_count == b->case_count && strcmp(a->problem, b->problem) == 0 &&
           strcmp(a->cases_fingerprint.hex, b->cases_fingerprint.hex) == 0;
}

static size_t count_failing(const ProblemSection *section, size_t index) {
    size_t count = 0;
    for (size_t i = 0; i < section->count; i++)
        count += result_fails_at(section->entries[i]->result,
                                 &section->entries[i]->result->cases[index]);
    return count;
}

static void choose_columns(ProblemSection *section) {
    size_t cases = section->row_count > 0 ? section->entries[0]->result->case_count : 0;
    for (size_t i = 0; i < cases && section->column_count < MAX_COLUMNS; i++)
        if (cases <= MAX_COLUMNS || count_failing(section, i) > 0)
            *ARRAY_PUSH(section->columns, section->column_count) = i;
}

static void add_to_section(HtmlReport *page, const ReportEntry *entry) {
    size_t at = 0;
    while (at < page->section_count &&
           !have_same_cases(page->sections[at].entries[0]->result, entry->result))
        at++;
    ProblemSection *section = at < page->section_count
                                  ? &page->sections[at]
                                  : ARRAY_PUSH(page->sections, page->section_count);
    *ARRAY_PUSH(section->entries, section->count) = entry;
}

/* The gradebook's order. */
static int by_problem(const void *first, const void *second, void *context) {
    const Gradebook *book = context;
    const ReportEntry *a = ((const ProblemSection *)first)->entries[0],
                      *b = ((const ProblemSection *)second)->entries[0];
    for (size_t i = 0; i < book->column_count; i++) {
        bool is_a = strcmp(book->columns[i].problem, a->result->problem) == 0;
        bool is_b = strcmp(book->columns[i].problem, b->result->problem) == 0;
        if (is_a != is_b)
            return is_a ? -1 : 1;
    }
    return a < b ? -1 : 1;
}

void page_find_sections(HtmlReport *page) {
    const Report *report = page->report;
    for (size_t i = 0; i < report->entry_count; i++)
        if (!report->entries[i].superseded)
            add_to_section(page, &report->entries[i]);
    if (page->section_count > 1)
        qsort_r(page->sections, page->section_count, sizeof(ProblemSection), by_problem,
                (void *)page->book);
    for (size_t i = 0; i < page->section_count; i++) {
        ProblemSection *section = &page->sections[i];
        for (size_t e = 0; e < section->count; e++)
            if (!page_is_large(page) || section->entries[e]->result->verdict != VERDICT_AC)
                *ARRAY_PUSH(section->rows, section->row_count) = e;
        choose_columns(section);
    }
}

static void add_columns(json_t *values, const ProblemSection *section) {
    const Result *result = section->entries[0]->result;
    json_t *band = NULL;
    for (size_t i = 0, span = 0; i < section->column_count; i++) {
        const CaseResult *entry = &result->cases[section->columns[i]];
        if (i == 0 || entry->group != result->cases[section->columns[i - 1]].group) {
            band = page_push(values, "bands");
            page_set(band, "name", wording_group(result->groups[entry->group].name));
            span = 0;
        }
        page_setf(band, "span", "%zu", ++span);
        page_set(page_push(values, "columns"), "name", entry->name);
    }
    json_object_set_new(values, "has_heat_map", json_boolean(section->column_count > 0));
    if (section->row_count < section->count)
        page_set(values, "row_note",
                 TR("Only the solutions that fail are shown.", "실패한 풀이만 보입니다."));
    if (section->column_count < result->case_count)
        page_setf(values, "heat_note",
                  TR("Showing %zu failing cases of %zu cases in all.",
                     "실패가 있는 테스트 %zu개만 보입니다(전체 %zu개)."),
                  section->column_count, result->case_count);
}

typedef struct CaseFailures {
    size_t index, failing;
} CaseFailures;

static int by_failing(const void *first, const void *second) {
    const CaseFailures *a = first, *b = second;
    if (a->failing != b->failing)
        return a->failing > b->failing ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

static const char *hint_of(const ProblemSection *section, size_t index) {
    for (size_t i = 0; i < section->count; i++) {
        const Failure *failure = section->entries[i]->result->cases[index].failure;
        if (failure && failure->hint)
            return translate_json(failure->hint);
    }
    return "";
}

static void add_hard_cases(json_t *values, const ProblemSection *section) {
    const Result *result = section->entries[0]->result;
    AUTO_FREE CaseFailures *by_case = xcalloc(result->case_count + 1, sizeof *by_case);
    for (size_t i = 0; i < result->case_count; i++)
        by_case[i] = (CaseFailures){i, count_failing(section, i)};
    qsort(by_case, result->case_count, sizeof *by_case, by_failing);
    for (size_t i = 0; i < MAX_HARD_CASES && by_case[i].failing > 0; i++) {
        json_t *item = page_push(values, "hard_cases");
        page_set(item, "name", result->cases[by_case[i].index].name);
        page_set(item, "hint", hint_of(section, by_case[i].index));
        page_setf(item, "count", "%zu / %zu", by_case[i].failing, section->count);
        page_setf(item, "percent", "%.0f",
                  100.0 * (double)by_case[i].failing / (double)section->count);
    }
    json_object_set_new(values, "has_hard_cases", json_boolean(by_case[0].failing > 0));
}

json_t *page_next_section(const HtmlReport *page, size_t owner, size_t index) {
    (void)owner;
    if (index >= page->section_count)
        return NULL;
    const ProblemSection *section = &page->sections[index];
    const Result *first = section->entries[0]->result;
    json_t *values = json_object();
    if (page->report->kind == REPORT_GRADE)
        page_setf(values, "problem", "%s%s", wording_problem(first->problem, first->title),
                  first->scope == SCOPE_EXAMPLES ? TR(" (examples only)", " (예제만)") : "");
    size_t accepted = 0;
    for (size_t i = 0; i < section->count; i++)
        accepted += section->entries[i]->result->verdict == VERDICT_AC;
    page_setf(values, "tally", TR("%zu of %zu pass", "%zu/%zu 통과"), accepted, section->count);
    json_object_set_new(values, "is_open", json_boolean(!page_is_large(page)));
    add_columns(values, section);
    if (page->report->kind != REPORT_RUN)
        add_hard_cases(values, section);
    page_add_charts(values, page, section);
    return values;
}

/* A passing case is darker the more of its time limit it used. */
static const char *heat_of(const Result *result, const CaseResult *entry) {
    if (verdict_is_failure(entry->verdict) && !result_counts_case(result, entry))
        return verdict_code(VERDICT_SKIP);
    if (entry->verdict != VERDICT_AC)
        return verdict_code(result_is_unbuilt(result) ? result->verdict : entry->verdict);
    double share = entry->time_ms / (double)result->groups[entry->group].limits.time_ms;
    return share >= 0.5 ? "AC3" : share >= 0.1 ? "AC2" : share >= 0.01 ? "AC1" : "AC";
}

json_t *page_next_heat_row(const HtmlReport *page, size_t section_index, size_t index) {
    const ProblemSection *section = &page->sections[section_index];
    if (index >= section->row_count)
        return NULL;
    const Result *result = section->entries[section->rows[index]]->result;
    json_t *values = json_object();
    page_set(values, "name", page_name_of(result));
    page_set_anchor(values, page, result);
    for (size_t i = 0; i < section->column_count; i++) {
        const CaseResult *entry = &result->cases[section->columns[i]];
        json_t *spot = page_push(values, "spots");
        page_set(spot, "heat", heat_of(result, entry));
        if (verdict_is_failure(entry->verdict) ||
            (entry->verdict == VERDICT_AC && !page_is_large(page) &&
             section->count <= MAX_ROWS_WITH_TIMES))
            page_setf(spot, "tip", "%s%s: %s, %s, %s", entry->name, wording_challenge_mark(entry),
                      verdict_code(entry->verdict), label_time(entry->time_ms).text,
                      label_memory(entry->memory_kb).text);
    }
    return values;
}
