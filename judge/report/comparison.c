#include "report/comparison.h"

#include "base/locale.h"
#include "base/path.h"

#include <string.h>

/* Past MAX_WIDE_COLUMNS solutions there is no room for their names and times. */
enum { MAX_WIDE_COLUMNS = 5, MAX_GRID_ROWS = 200 };

static bool names_fit(const Report *report) {
    if (report->entry_count > MAX_WIDE_COLUMNS)
        return false;
    for (size_t i = 0; i < report->entry_count; i++)
        for (size_t j = 0; j < i; j++)
            if (strcmp(path_name(report->entries[i].result->solution),
                       path_name(report->entries[j].result->solution)) == 0)
                return false;
    return true;
}

static bool anyone_fails(const Report *report, size_t index) {
    for (size_t i = 0; i < report->entry_count; i++) {
        const Result *result = report->entries[i].result;
        if (index < result->case_count && verdict_is_failure(result->cases[index].verdict))
            return true;
    }
    return false;
}

/* Stands in for AC where no answer was checked. */
static const char *ran(void) {
    return TR("ran", "실행");
}

const char *comparison_case_outcome(const CaseResult *entry) {
    return entry->verdict == VERDICT_AC && entry->unchecked ? ran() : verdict_code(entry->verdict);
}

static void add_verdict(Table *table, const Result *result, size_t index, bool with_time) {
    const CaseResult *entry = index < result->case_count ? &result->cases[index] : NULL;
    if (!entry || entry->verdict == VERDICT_SKIP) {
        table_add(table, TONE_QUIET,
                  result_is_unbuilt(result) ? verdict_code(result->verdict) : "-");
        return;
    }
    const char *code = comparison_case_outcome(entry);
    table_add(table, wording_case_tone(result, entry),
              with_time ? label_printf("%-3s %s", code, label_time(entry->time_ms).text).text
                        : code);
}

Table comparison_grid(const Report *report, size_t *left_out) {
    Table table = {0};
    *left_out = 0;
    table_add(&table, TONE_STRONG, TR("case", "테스트"));
    bool named = names_fit(report);
    for (size_t i = 0; i < report->entry_count; i++)
        table_add(&table, TONE_STRONG,
                  named ? path_name(report->entries[i].result->solution)
                        : label_printf("#%zu", i + 1).text);
    table_end_row(&table);

    const Result *first = report->entries[0].result;
    for (size_t index = 0; index < first->case_count; index++) {
        if (first->case_count > MAX_GRID_ROWS && !anyone_fails(report, index)) {
            ++*left_out;
            continue;
        }
        AUTO_FREE char *name = case_path_of(first, &first->cases[index]);
        AUTO_FREE char *marked =
            xasprintf("%s%s", name, wording_challenge_mark(&first->cases[index]));
        table_add(&table, TONE_PLAIN, marked);
        for (size_t i = 0; i < report->entry_count; i++)
            add_verdict(&table, report->entries[i].result, index,
                        report->entry_count <= MAX_WIDE_COLUMNS);
    }
    return table;
}

/* A failing solution may be quick only because it does too little, so the best time and memory are
 * taken from the accepted ones. */
static ResultUsage best_usage(const Report *report) {
    ResultUsage best = {0};
    for (size_t i = 0; i < report->entry_count; i++) {
        if (report->entries[i].result->verdict != VERDICT_AC)
            continue;
        ResultUsage usage = result_usage(report->entries[i].result);
        if (best.total_ms <= 0 || usage.total_ms < best.total_ms)
            best.total_ms = usage.total_ms;
        if (best.peak_kb <= 0 || usage.peak_kb < best.peak_kb)
            best.peak_kb = usage.peak_kb;
    }
    return best;
}

static Label label_ratio(double value, double best) {
    if (best <= 0)
        return (Label){""};
    return label_printf("%.*fx", value / best < 10 ? 2 : 0, value / best);
}

static void add_usage(Table *table, ResultUsage usage, ResultUsage best) {
    const Label cells[] = {
        label_time(usage.total_ms),
        label_ratio(usage.total_ms, best.total_ms),
        label_memory(usage.peak_kb),
        label_ratio((double)usage.peak_kb, (double)best.peak_kb),
    };
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        table_add_number(table, TONE_PLAIN, usage.slowest ? cells[i].text : "");
}

Table comparison_totals(const Report *report) {
    Table table = TABLE_WITH_HEADINGS(
        TR("solution", "풀이"), TR("result", "결과"), TR(">passed", ">통과"),
        TR(">total time", ">총 시간"), TR(">vs best", ">최고 대비"),
        TR(">peak memory", ">최대 메모리"), TR(">vs best", ">최고 대비"), TR("folder", "폴더"));
    ResultUsage best = best_usage(report);
    for (size_t i = 0; i < report->entry_count; i++) {
        const Result *result = report->entries[i].result;
        AUTO_FREE char *name = xasprintf("#%zu %s", i + 1, path_name(result->solution));
        table_add(&table, TONE_PLAIN, name);
        CaseCounts counted = result_counted_cases(result);
        bool only_ran =
            result_only_ran(result) || (result->verdict == VERDICT_AC && counted.total == 0);
        const char *code = only_ran ? ran() : verdict_code(result->verdict);
        Label outcome = result->has_score ? label_result(result) : label_printf("%s", code);
        table_add(&table, wording_tone(result->verdict), outcome.text)->result = result;
        table_add_number(&table, TONE_PLAIN,
                         only_ran ? ""
                                  : label_printf("%zu/%zu", counted.passed, counted.total).text);
        add_usage(&table, result_usage(result), best);
        AUTO_FREE char *folder = path_folder(result->solution);
        table_add(&table, TONE_QUIET, folder);
    }
    return table;
}

Table comparison_cases(const Result *result) {
    Table table =
        TABLE_WITH_HEADINGS(TR("group", "그룹"), TR("case", "테스트"), TR("verdict", "결과"),
                            TR(">time", ">시간"), TR(">memory", ">메모리"));
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *entry = &result->cases[i];
        if (result->case_count > MAX_GRID_ROWS && !verdict_is_failure(entry->verdict))
            continue;
        table_add(&table, TONE_PLAIN, wording_group(result->groups[entry->group].name));
        AUTO_FREE char *name = xasprintf("%s%s", entry->name, wording_challenge_mark(entry));
        table_add(&table, TONE_PLAIN, name);
        table_add(&table, wording_case_tone(result, entry), comparison_case_outcome(entry));
        if (entry->verdict != VERDICT_SKIP) {
            table_add(&table, TONE_PLAIN, label_time(entry->time_ms).text);
            table_add(&table, TONE_PLAIN, label_memory(entry->memory_kb).text);
        }
        table_end_row(&table);
    }
    return table;
}
