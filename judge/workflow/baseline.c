#include "workflow/baseline.h"

#include "base/text.h"
#include "problem/name.h"
#include "problem/replaced_import.h"
#include "result/serialize.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* CPU time on a shared machine wanders by tens of per cent, and by milliseconds for short cases. */
#define SLOWDOWN_RATIO 1.5
enum { SLOWDOWN_FLOOR_MS = 20 };
/* What a new runtime may spend on loading library code, which a warm one has done already. */
enum { LOADING_MS = 100 };

/* Before it was bundled, a problem went by its id when it was read from a README, and by
 * "<id>-<title>" when it was imported. `import` is the name of a replaced import, or NULL. */
static bool is_former_name(const char *name, const Problem *problem, const char *import) {
    const char *id = name_find_id(problem->name, &problem->aliases);
    return (import && strcmp(name, import) == 0) ||
           (id && text_starts_with(name, id) && strcspn(name, "-") == strlen(id));
}

static bool keep_results(Baseline *baseline, const json_t *json, const Problem *problem,
                         bool by_former_name, Error *error) {
    AUTO_REPLACED_IMPORT replaced = {0};
    if (by_former_name)
        replaced_import_find(problem, &replaced);
    const json_t *results = json_object_get(json, "results");
    for (size_t i = 0; i < (results ? json_array_size(results) : 1); i++) {
        Result *result = result_from_json(results ? json_array_get(results, i) : json, error);
        if (!result)
            return false;
        if (by_former_name ? is_former_name(result->problem, problem, replaced.name)
                           : strcmp(result->problem, problem->name) == 0)
            *ARRAY_PUSH(baseline->results, baseline->count) = result;
        else
            result_free(result);
    }
    return true;
}

bool baseline_read(Baseline *baseline, const char *path, const Problem *problem, Error *error) {
    AUTO_JSON *json = json_read_file(path, error);
    if (!json)
        return fail_at(error, "--baseline");
    if (!keep_results(baseline, json, problem, false, error) ||
        (baseline->count == 0 && !keep_results(baseline, json, problem, true, error)))
        return fail_at(error, "--baseline: %s", path);
    return baseline->count > 0 ||
           fail_input(
               error, "--baseline: %s holds no result for %s; make one with --format json -o FILE",
               "--baseline: %s에 %s 문제의 결과가 없습니다. --format json -o FILE로 만드세요", path,
               problem->name);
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

/* The one of `results` whose path is most like that of `wanted`; NULL for none, or a tie between
 * different paths. */
static const Result *closest(Result *const *results, size_t count, const Result *wanted) {
    const Result *best = NULL;
    size_t most = 0;
    for (size_t i = 0; i < count && most != SIZE_MAX; i++) {
        size_t shared = shared_tail(results[i]->solution, wanted->solution);
        if (shared >= most)
            best = shared > most ? results[i] : NULL;
        most = shared > most ? shared : most;
    }
    return best;
}

/* The baseline's result for the same solution, or NULL. One whose path only ends alike counts
 * unless another of the solutions matches it better. */
static const Result *counterpart(const Baseline *baseline, Result *const *results, size_t count,
                                 const Result *result) {
    if (baseline->count == 1)
        return baseline->results[0];
    const Result *before = closest(baseline->results, baseline->count, result);
    const Result *best_match = before ? closest(results, count, before) : NULL;
    return best_match && strcmp(best_match->solution, result->solution) == 0 ? before : NULL;
}

/* Takes over the change's name. */
static void add_change(SolutionChanges *solution, CaseChange change) {
    *ARRAY_PUSH(solution->changes, solution->change_count) = change;
    solution->count_of[change.kind]++;
}

static bool is_slower(double before_ms, double after_ms) {
    return after_ms > before_ms * SLOWDOWN_RATIO + SLOWDOWN_FLOOR_MS;
}

static double round_ms(double ms) {
    return round(ms * 1000) / 1000;
}

/* A JE says nothing of the solution, so it neither is a failure nor excuses one. */
static bool is_own_failure(Verdict verdict) {
    return verdict_is_failure(verdict) && verdict != VERDICT_JE;
}

static bool has_own_failure(const Result *result) {
    for (size_t i = 0; i < result->case_count; i++)
        if (is_own_failure(result->cases[i].verdict) &&
            result_counts_case(result, &result->cases[i]))
            return true;
    return is_own_failure(result->verdict);
}

static double comparable_ms(const CaseResult *before, const CaseResult *after) {
    return before->warm && !after->warm ? fmax(0, after->time_ms - LOADING_MS) : after->time_ms;
}

static void compare_case(SolutionChanges *solution, const char *name, const CaseResult *before,
                         const CaseResult *after) {
    Verdict was = before->verdict, now = after->verdict;
    ChangeKind kind;
    if (was == VERDICT_AC && now == VERDICT_AC &&
        is_slower(before->time_ms, comparable_ms(before, after)))
        kind = CHANGE_SLOWDOWN;
    else if ((was == VERDICT_AC || was == VERDICT_JE) && is_own_failure(now))
        kind = CHANGE_REGRESSION;
    else if (verdict_is_failure(was) && now == VERDICT_AC)
        kind = CHANGE_FIX;
    else
        return;
    add_change(solution, (CaseChange){kind, xstrdup(name), was, now, before->time_ms,
                                      round_ms(after->time_ms)});
}

static void compare_cases(SolutionChanges *solution, const Result *before, const Result *after) {
    AUTO_JSON *indexes = json_object();
    for (size_t i = 0; i < before->case_count; i++) {
        AUTO_FREE char *name = case_path_of(before, &before->cases[i]);
        json_object_set_new_nocheck(indexes, name, json_integer((json_int_t)i));
    }
    /* Over the cases that passed both times. */
    double before_ms = 0, after_ms = 0, comparable_total_ms = 0;
    for (const CaseResult *now = after->cases; now < after->cases + after->case_count; now++) {
        AUTO_FREE char *name = case_path_of(after, now);
        const json_t *index = json_object_get(indexes, name);
        if (!index || !result_counts_case(after, now) ||
            (now->unchecked && now->verdict == VERDICT_AC))
            continue;
        const CaseResult *was = &before->cases[json_integer_value(index)];
        compare_case(solution, name, was, now);
        if (was->verdict == VERDICT_AC && now->verdict == VERDICT_AC) {
            before_ms += was->time_ms;
            after_ms += now->time_ms;
            comparable_total_ms += comparable_ms(was, now);
        }
    }
    /* The total of many tiny cases varies by more than SLOWDOWN_FLOOR_MS from run to run. */
    double noise_ms = 0.25 * (double)after->case_count;
    if (solution->count_of[CHANGE_SLOWDOWN] == 0 &&
        is_slower(before_ms, comparable_total_ms - noise_ms))
        add_change(solution, (CaseChange){CHANGE_SLOWDOWN, .before_ms = round_ms(before_ms),
                                          .after_ms = round_ms(after_ms)});
}

/* Finds the regressions that no single case shows: a build that broke, or a failure in a new
 * solution or a new case. */
static void compare_verdicts(SolutionChanges *solution, const Result *before, const Result *after) {
    bool failure_is_new =
        !before || !has_own_failure(before) || (after->verdict == VERDICT_CE && before->passed > 0);
    if (is_own_failure(after->verdict) && failure_is_new &&
        solution->count_of[CHANGE_REGRESSION] == 0)
        add_change(solution, (CaseChange){CHANGE_REGRESSION,
                                          .before = before ? before->verdict : VERDICT_SKIP,
                                          .after = after->verdict});
}

BaselineChanges baseline_compare(const Baseline *baseline, Result *const *results, size_t count) {
    BaselineChanges changes = {xcalloc(count, sizeof *changes.solutions), .count = count};
    for (size_t i = 0; i < count; i++) {
        const Result *after = results[i], *before = counterpart(baseline, results, count, after);
        SolutionChanges *solution = &changes.solutions[i];
        *solution = (SolutionChanges){.result = after, .is_new = !before};
        if (before) {
            changes.cases_differ |=
                strcmp(before->cases_fingerprint.hex, after->cases_fingerprint.hex) != 0;
            compare_cases(solution, before, after);
        }
        compare_verdicts(solution, before, after);
        changes.regressions += solution->count_of[CHANGE_REGRESSION];
    }
    return changes;
}

void baseline_changes_free(BaselineChanges *changes) {
    for (size_t i = 0; i < changes->count; i++) {
        for (size_t j = 0; j < changes->solutions[i].change_count; j++)
            free(changes->solutions[i].changes[j].name);
        free(changes->solutions[i].changes);
    }
    free(changes->solutions);
}
