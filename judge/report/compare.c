#include "report/compare.h"

#include "report/wording.h"

enum { MAX_LINES_OF_A_KIND = 5 };

static void describe_change(const SolutionChanges *solution, const CaseChange *change,
                            List *lines) {
    const char *path = solution->result->solution;
    const char *before =
        solution->is_new ? TR("not in the baseline", "기록 없음") : verdict_code(change->before);
    if (change->kind == CHANGE_SLOWDOWN)
        list_addf(lines, TR("Slower: %s, %s: %s, was %s", "느려짐: %s, %s: %s (이전 %s)"), path,
                  change->name ? change->name : TR("in total", "합계"),
                  label_time(change->after_ms).text, label_time(change->before_ms).text);
    else if (change->kind == CHANGE_REGRESSION)
        list_addf(lines, TR("Regression: %s%s%s: %s, was %s", "새로 실패: %s%s%s: %s (이전 %s)"),
                  path, change->name ? ", " : "", change->name ? change->name : "",
                  verdict_code(change->after), before);
}

static void describe_solution(const SolutionChanges *solution, List *lines) {
    const char *path = solution->result->solution;
    const size_t *count_of = solution->count_of;
    size_t seen[CHANGE_KIND_COUNT] = {0};
    for (size_t i = 0; i < solution->change_count; i++)
        if (++seen[solution->changes[i].kind] <= MAX_LINES_OF_A_KIND)
            describe_change(solution, &solution->changes[i], lines);
    if (count_of[CHANGE_REGRESSION] > MAX_LINES_OF_A_KIND)
        list_addf(lines, TR("Regression: %s, %zu more cases", "새로 실패: %s, 그 밖에 %zu개"), path,
                  count_of[CHANGE_REGRESSION] - MAX_LINES_OF_A_KIND);
    if (count_of[CHANGE_SLOWDOWN] > MAX_LINES_OF_A_KIND)
        list_addf(lines, TR("Slower: %s, %zu more cases", "느려짐: %s, 그 밖에 %zu개"), path,
                  count_of[CHANGE_SLOWDOWN] - MAX_LINES_OF_A_KIND);
    if (count_of[CHANGE_FIX] > 0)
        list_addf(lines,
                  TR("Fixed: %s, cases that now pass: %zu", "고쳐짐: %s, 새로 통과한 테스트 %zu개"),
                  path, count_of[CHANGE_FIX]);
    if (solution->is_new && count_of[CHANGE_REGRESSION] == 0)
        list_addf(lines, TR("Not in the baseline: %s", "기준 결과에 없음: %s"), path);
}

void compare_describe_changes(const BaselineChanges *changes, List *lines) {
    if (changes->count == 0)
        return;
    for (size_t i = 0; i < changes->count; i++)
        describe_solution(&changes->solutions[i], lines);
    if (changes->cases_differ)
        list_add(
            lines,
            TR("The cases or limits have changed since the baseline; cases are matched by name.",
               "기준 결과 이후 테스트나 제한이 바뀌어, 이름이 같은 테스트끼리 비교했습니다."));
    list_addf(
        lines,
        TR("Regressions against the baseline: %zu", "기준 결과와 비교해 새로 실패한 것: %zu개"),
        changes->regressions);
}

static json_t *change_json(const SolutionChanges *solution, const CaseChange *change) {
    json_t *object = json_pack("{so so}", "solution", json_text_or_null(solution->result->solution),
                               "case", json_text_or_null(change->name));
    if (change->kind == CHANGE_SLOWDOWN)
        json_object_update_new(
            object, json_pack("{sf sf}", "before", change->before_ms, "after", change->after_ms));
    else
        json_object_update_new(object,
                               json_pack("{ss? ss}", "before",
                                         solution->is_new ? NULL : verdict_code(change->before),
                                         "after", verdict_code(change->after)));
    return object;
}

static json_t *changes_json(const BaselineChanges *changes) {
    static const char *const keys[CHANGE_KIND_COUNT] = {[CHANGE_REGRESSION] = "regressions",
                                                        [CHANGE_SLOWDOWN] = "slowdowns",
                                                        [CHANGE_FIX] = "fixes"};
    json_t *object = json_pack("{s[] s[] s[]}", keys[0], keys[1], keys[2]);
    for (size_t i = 0; i < changes->count; i++) {
        const SolutionChanges *solution = &changes->solutions[i];
        for (size_t j = 0; j < solution->change_count; j++)
            json_array_append_new(json_object_get(object, keys[solution->changes[j].kind]),
                                  change_json(solution, &solution->changes[j]));
    }
    return object;
}

static bool has_warm_case(const CompareOutcome *outcome) {
    for (size_t i = 0; i < outcome->count; i++)
        for (size_t j = 0; j < outcome->results[i]->case_count; j++)
            if (outcome->results[i]->cases[j].warm)
                return true;
    return false;
}

void compare_write(const Output *output, Format format, const CompareOutcome *outcome) {
    AUTO_FREE ReportEntry *entries = xcalloc(outcome->count, sizeof *entries);
    for (size_t i = 0; i < outcome->count; i++)
        entries[i] =
            (ReportEntry){outcome->results[i], .source = buffer_text(&outcome->sources[i].text)};
    AUTO_LIST notes = {0};
    if (has_warm_case(outcome))
        list_add(&notes, TR("Some cases shared a runtime, which lowers their time and raises their "
                            "memory. --fresh measures each alone.",
                            "런타임을 함께 쓴 테스트는 시간이 적게, 메모리가 많게 나옵니다. "
                            "--fresh를 주면 하나씩 따로 잽니다."));
    compare_describe_changes(&outcome->changes, &notes);
    AUTO_JSON *extra = outcome->changes.count > 0 ? changes_json(&outcome->changes) : NULL;
    report_write(
        output, format,
        &(Report){REPORT_COMPARE, entries, outcome->count, .notes = notes, .extra = extra});
}

char *compare_progress_line(const Source *source, size_t index, size_t count) {
    return source ? xasprintf("[%zu/%zu] %s", index + 1, count, source->path)
                  : xstrdup(TR("building", "빌드 중"));
}
