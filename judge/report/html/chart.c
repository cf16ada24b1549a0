/* Bars of time and memory: one for each solution, or for each case of a lone solution. */
#include "base/locale.h"
#include "report/html/sections.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_SOLUTION_BARS = 40, MAX_CASE_BARS = 10, MAX_FOLDED_BARS = 5 };

typedef struct Bar {
    const char *name;
    Verdict verdict;
    double value;
    size_t order;
} Bar;

typedef struct Bars {
    Bar *items;
    size_t count;
} Bars;

typedef enum ChartMeasure { MEASURE_TIME, MEASURE_MEMORY } ChartMeasure;

static void add_bar(Bars *bars, const char *name, Verdict verdict, double value) {
    Bar bar = {name, verdict, value, bars->count};
    *ARRAY_PUSH(bars->items, bars->count) = bar;
}

static void measure_cases(Bars *bars, const Result *result, ChartMeasure measure) {
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *entry = &result->cases[i];
        if (entry->verdict != VERDICT_SKIP)
            add_bar(bars, entry->name, entry->verdict,
                    measure == MEASURE_TIME ? entry->time_ms : (double)entry->memory_kb);
    }
}

static void measure_solutions(Bars *bars, const ProblemSection *section, ChartMeasure measure) {
    for (size_t i = 0; i < section->count; i++) {
        const Result *result = section->entries[i]->result;
        ResultUsage usage = result_usage(result);
        if (usage.slowest)
            add_bar(bars, page_name_of(result), result->verdict,
                    measure == MEASURE_TIME ? usage.slowest->time_ms : (double)usage.peak_kb);
    }
}

static int by_value(const void *first, const void *second) {
    const Bar *a = first, *b = second;
    if (a->value != b->value)
        return a->value > b->value ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

/* Times run from microseconds to seconds, so on a linear scale all but the slowest would vanish. */
static double bar_length(double value, ChartMeasure measure) {
    return measure == MEASURE_TIME ? log1p(fmax(value, 0) * 10) : fmax(value, 0);
}

static void add_chart(json_t *values, const HtmlReport *page, const ProblemSection *section,
                      ChartMeasure measure) {
    bool by_case = page->report->kind == REPORT_RUN;
    Bars bars = {0};
    if (by_case)
        measure_cases(&bars, section->entries[0]->result, measure);
    else
        measure_solutions(&bars, section, measure);
    if (bars.count == 0)
        return;
    qsort(bars.items, bars.count, sizeof *bars.items, by_value);

    json_t *chart = page_push(values, "charts");
    if (measure == MEASURE_TIME)
        page_set(chart, "title",
                 by_case ? TR("CPU time (log scale)", "CPU 시간 (로그 눈금)")
                         : TR("Slowest case (log scale)", "가장 느린 테스트 (로그 눈금)"));
    else
        page_set(chart, "title", TR("Peak memory", "최대 메모리"));
    size_t most = by_case               ? MAX_CASE_BARS
                  : page_is_large(page) ? MAX_FOLDED_BARS
                                        : MAX_SOLUTION_BARS;
    if (bars.count > most)
        page_setf(chart, "chart_note",
                  TR("The highest %zu of %zu.", "큰 순서로 %zu개만 보입니다(전체 %zu개)."), most,
                  bars.count);
    double longest = fmax(bar_length(bars.items[0].value, measure), 1e-9);
    for (const Bar *bar = bars.items; bar < bars.items + bars.count && most-- > 0; bar++) {
        json_t *item = page_push(chart, "bars");
        page_set(item, "name", bar->name);
        page_set(item, "tone", page_tone(wording_tone(bar->verdict)));
        page_set(item, "value",
                 measure == MEASURE_TIME ? label_time(bar->value).text
                                         : label_memory((long)bar->value).text);
        page_setf(item, "percent", "%.1f", 100 * bar_length(bar->value, measure) / longest);
    }
    free(bars.items);
}

void page_add_charts(json_t *values, const HtmlReport *page, const ProblemSection *section) {
    add_chart(values, page, section, MEASURE_TIME);
    add_chart(values, page, section, MEASURE_MEMORY);
}
