#include "workflow/baseline.h"

#include "base/locale.h"
#include "report/wording.h"
#include "result/serialize.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* CPU time on a shared machine wanders by tens of per cent, and by milliseconds for short cases. */
#define SLOWDOWN_RATIO 1.5
enum { SLOWDOWN_FLOOR_MS = 20, MAX_LINES_EACH = 5 };

static bool keep_result(Baseline *baseline, const json_t *json, const char *problem, Error *error) {
    Result *result = result_from_json(json, error);
    if (result && strcmp(result->problem, problem) == 0)
        *ARRAY_PUSH(baseline->results, baseline->count) = result;
    else
        result_free(result);
    return result != NULL;
}

bool baseline_read(Baseline *baseline, const char *path, const char *problem, Error *error) {
    AUTO_JSON *json = json_read_file(path, error);
    if (!json)
        return fail_at(error, "--baseline");
    json_t *results = json_object_get(json, "results");
    for (size_t i = 0; i < (results ? json_array_size(results) : 1); i++)
        if (!keep_result(baseline, results ? json_array_get(results, i) : json, problem, error))
            return fail_within(error, "--baseline: %s", "--baseline: %s", path);
    return baseline->count > 0 ||
           fail_input(error,
                      "--baseline: %s holds no result for %s; make one with --format json -o FILE",
                      "--baseline: %s holds no result for %s; make one with --format json -o FILE",
                      path, problem);
}

void baseline_free(Baseline *baseline) {
    for (size_t i = 0; i < baseline->count; i++)
        result_free(baseline->results[i]);
    free(baseline->results);
}

/* How many whole parts two paths share at their ends; SIZE_MAX when they are the same. */
static size_t shared_tail(const char *a, const char *b) {
    AUTO_LIST first = {0};
    AUTO_LIST second = {0};
    list_split(&first, a, "/");
    list_split(&second, b, "/");
    size_t shared = 0;
    while (shared < first.count && shared < second.count &&
           strcmp(first.items[first.count - 1 - shared], second.items[second.count - 1 - shared]) ==
               0)
        shared++;
    return shared == first.count && shared == second.count ? SIZE_MAX : shared;
}

/* The one of `results` whose path is most like that of `model`; NULL for none, or a tie between
 * different paths. */
static const Result *closest(Result *const *results, size_t count, const Result *model) {
    const Result *best = NULL;
    size_t most = 0;
    for (size_t i = 0; i < count && most != SIZE_MAX; i++) {
        size_t shared = shared_tail(results[i]->solution, model->solution);
        if (shared >= most)
            best = shared > most ? results[i] : NULL;
        most = shared > most ? shared : most;
    }
    return best;
}

/* A namesake counts only when no other solution has a better claim to it. */
static const Result *counterpart(const Baseline *baseline, Result *const *results, size_t count,
                                 const Result *result) {
    if (baseline->count == 1)
        return baseline->results[0];
    const Result *before = closest(baseline->results, baseline->count, result);
    const Result *claimant = before ? closest(results, count, before) : NULL;
    return claimant && strcmp(claimant->solution, result->solution) == 0 ? before : NULL;
}

/* One solution, then and now. */
typedef struct Pair {
    Changes *changes;
    const Result *before, *after;
    size_t regressions, slowdowns, fixes;
    double before_ms, after_ms; /* over the cases that passed both times */
} Pair;

static void record(Pair *pair, const char *kind, const char *name, json_t *before, json_t *after) {
    const char *solution = pair->after->solution;
    json_t *change = json_pack(
        "{s:o, s:o, s:o, s:o}", "solution", json_text(solution, strlen(solution)), "case",
        name ? json_text(name, strlen(name)) : json_null(), "before", before, "after", after);
    json_array_append_new(json_object_get(pair->changes->json, kind), change);
}

static void check_time(Pair *pair, const char *name, double before_ms, double after_ms) {
    if (after_ms <= before_ms * SLOWDOWN_RATIO + SLOWDOWN_FLOOR_MS)
        return;
    record(pair, "slowdowns", name, json_real(before_ms), json_real(round(after_ms * 1000) / 1000));
    if (++pair->slowdowns <= MAX_LINES_EACH)
        list_addf(&pair->changes->lines,
                  TR("Slower: %s, %s: %s, was %s", "느려짐: %s, %s: %s (이전 %s)"),
                  pair->after->solution, name ? name : TR("in total", "합계"),
                  label_time(after_ms).text, label_time(before_ms).text);
}

/* A JE says nothing of the solution, so it neither is a failure nor excuses one. */
static bool is_own_failure(Verdict verdict) {
    return verdict_is_failure(verdict) && verdict != VERDICT_JE;
}

static bool has_own_failure(const Result *result) {
    for (size_t i = 0; i < result->case_count; i++)
        if (is_own_failure(result->cases[i].verdict))
            return true;
    return is_own_failure(result->verdict);
}

static void check_case(Pair *pair, const char *name, const CaseResult *before,
                       const CaseResult *after) {
    Verdict was = before->verdict, now = after->verdict;
    if (was == VERDICT_AC && now == VERDICT_AC) {
        pair->before_ms += before->time_ms;
        pair->after_ms += after->time_ms;
        check_time(pair, name, before->time_ms, after->time_ms);
    } else if ((was == VERDICT_AC || was == VERDICT_JE) && is_own_failure(now)) {
        record(pair, "regressions", name, json_string(verdict_code(was)),
               json_string(verdict_code(now)));
        if (++pair->regressions <= MAX_LINES_EACH)
            list_addf(&pair->changes->lines,
                      TR("Regression: %s, %s: %s, was %s", "새로 실패: %s, %s: %s (이전 %s)"),
                      pair->after->solution, name, verdict_code(now), verdict_code(was));
    } else if (verdict_is_failure(was) && now == VERDICT_AC) {
        record(pair, "fixes", name, json_string(verdict_code(was)), json_string("AC"));
        pair->fixes++;
    }
}

static void check_cases(Pair *pair) {
    AUTO_JSON *indexes = json_object();
    for (size_t i = 0; i < pair->before->case_count; i++) {
        AUTO_FREE char *name = case_path_of(pair->before, &pair->before->cases[i]);
        json_object_set_new_nocheck(indexes, name, json_integer((json_int_t)i));
    }
    for (size_t i = 0; i < pair->after->case_count; i++) {
        AUTO_FREE char *name = case_path_of(pair->after, &pair->after->cases[i]);
        const json_t *index = json_object_get(indexes, name);
        if (index)
            check_case(pair, name, &pair->before->cases[json_integer_value(index)],
                       &pair->after->cases[i]);
    }
    /* The total of many tiny cases wanders by more than the floor. */
    double noise_ms = 0.25 * (double)pair->after->case_count;
    if (pair->slowdowns == 0 &&
        pair->after_ms > pair->before_ms * SLOWDOWN_RATIO + SLOWDOWN_FLOOR_MS + noise_ms)
        check_time(pair, NULL, round(pair->before_ms * 1000) / 1000, pair->after_ms);
}

/* What no single case shows: a build that broke, a new solution or a new case. */
static void check_whole(Pair *pair) {
    const Result *before = pair->before, *after = pair->after;
    bool fails = is_own_failure(after->verdict);
    bool is_new =
        !before || !has_own_failure(before) || (after->verdict == VERDICT_CE && before->passed > 0);
    if (!fails || !is_new || pair->regressions > 0)
        return;
    pair->regressions++;
    record(pair, "regressions", NULL,
           before ? json_string(verdict_code(before->verdict)) : json_null(),
           json_string(verdict_code(after->verdict)));
    list_addf(&pair->changes->lines,
              TR("Regression: %s: %s, was %s", "새로 실패: %s: %s (이전 %s)"), after->solution,
              verdict_code(after->verdict),
              before ? verdict_code(before->verdict) : TR("not in the baseline", "기록 없음"));
}

static void add_totals(const Pair *pair) {
    List *lines = &pair->changes->lines;
    const char *solution = pair->after->solution;
    if (pair->regressions > MAX_LINES_EACH)
        list_addf(lines, TR("Regression: %s, %zu more cases", "새로 실패: %s, 그 밖에 %zu개"),
                  solution, pair->regressions - MAX_LINES_EACH);
    if (pair->slowdowns > MAX_LINES_EACH)
        list_addf(lines, TR("Slower: %s, %zu more cases", "느려짐: %s, 그 밖에 %zu개"), solution,
                  pair->slowdowns - MAX_LINES_EACH);
    if (pair->fixes > 0)
        list_addf(lines,
                  TR("Fixed: %s, cases that now pass: %zu", "고쳐짐: %s, 새로 통과한 테스트 %zu개"),
                  solution, pair->fixes);
    if (!pair->before && pair->regressions == 0)
        list_addf(lines, TR("Not in the baseline: %s", "기준 결과에 없음: %s"), solution);
}

Changes baseline_compare(const Baseline *baseline, Result *const *results, size_t count) {
    Changes changes = {.json =
                           json_pack("{s:[], s:[], s:[]}", "regressions", "slowdowns", "fixes")};
    bool cases_differ = false;
    for (size_t i = 0; i < count; i++) {
        Pair pair = {.changes = &changes,
                     .before = counterpart(baseline, results, count, results[i]),
                     .after = results[i]};
        if (pair.before) {
            cases_differ |=
                strcmp(pair.before->cases_fingerprint.hex, pair.after->cases_fingerprint.hex) != 0;
            check_cases(&pair);
        }
        check_whole(&pair);
        add_totals(&pair);
        changes.regressions += pair.regressions;
    }
    if (cases_differ)
        list_add(
            &changes.lines,
            TR("The cases or limits have changed since the baseline; cases are matched by name.",
               "기준 결과 이후 테스트나 제한이 바뀌어, 이름이 같은 테스트끼리 비교했습니다."));
    list_addf(
        &changes.lines,
        TR("Regressions against the baseline: %zu", "기준 결과와 비교해 새로 실패한 것: %zu개"),
        changes.regressions);
    return changes;
}

void changes_free(Changes *changes) {
    list_free(&changes->lines);
    json_decref(changes->json);
}
