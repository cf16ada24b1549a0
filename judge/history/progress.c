#include "history/progress.h"

#include <string.h>

enum { HARD_WON_FAILURES = 3, REVIEW_AFTER_SECONDS = 7 * 24 * 3600 };

RetryReason progress_retry_reason(const ProblemProgress *progress, int64_t now) {
    if (progress->fails_now)
        return progress->solved ? RETRY_REGRESSED : RETRY_UNSOLVED;
    int64_t review_at = progress->first_solved + REVIEW_AFTER_SECONDS;
    bool is_due = progress->solved && now >= review_at && progress->last_solved < review_at;
    return is_due && progress->failures_first >= HARD_WON_FAILURES ? RETRY_HARD_WON : RETRY_NOT;
}

/* A JE is not the user's failure. A pass on some cases clears nothing, unless they are all that the
 * problem has, which an attempt with a score rules out. */
static void track_failures(ProblemProgress *progress, const AttemptSummary *summary) {
    if (summary->verdict != VERDICT_AC && summary->verdict != VERDICT_JE) {
        progress->fails_now = true;
        progress->failures_first += !progress->solved;
    } else if (summary->verdict == VERDICT_AC && summary->scope == SCOPE_FULL) {
        progress->fails_now = false;
        progress->first_solved = progress->solved ? progress->first_solved : summary->time;
        progress->last_solved = summary->time;
    } else if (summary->verdict == VERDICT_AC && summary->scope == SCOPE_EXAMPLES) {
        progress->fails_now &= progress->has_score;
    }
}

static void count_attempt(ProblemProgress *progress, const AttemptSummary *summary) {
    bool accepted = summary->verdict == VERDICT_AC;
    track_failures(progress, summary);
    progress->latest = summary;
    progress->attempts++;
    progress->solved |= accepted && summary->scope == SCOPE_FULL;
    progress->passed_examples |= accepted && summary->scope == SCOPE_EXAMPLES;
    progress->has_score |= summary->has_score;
    if (summary->has_score && summary->score > progress->best_score)
        progress->best_score = summary->score;
}

ProblemProgress *progress_of(const AttemptSummaries *summaries, size_t *count) {
    ProblemProgress *all = xcalloc(summaries->count, sizeof *all);
    AUTO_JSON *places = json_object();
    *count = 0;
    for (size_t i = 0; i < summaries->count; i++) {
        const AttemptSummary *summary = &summaries->items[i];
        AUTO_FREE char *key = xasprintf("%s/%s", summary->problem, summary->user);
        if (json_object_get(places, key) == NULL)
            json_object_set_new_nocheck(places, key, json_integer((json_int_t)(*count)++));
        count_attempt(&all[json_integer_value(json_object_get(places, key))], summary);
    }
    return all;
}

static bool was_decided(const CaseResult *entry) {
    return entry->verdict != VERDICT_SKIP && entry->verdict != VERDICT_JE && !entry->unchecked;
}

ResultChange result_change_between(const Result *before, const Result *after) {
    AUTO_JSON *passed_before = json_object();
    for (const CaseResult *old = before->cases; old < before->cases + before->case_count; old++) {
        AUTO_FREE char *key = case_path_of(before, old);
        if (was_decided(old))
            json_object_set_new_nocheck(passed_before, key,
                                        json_boolean(old->verdict == VERDICT_AC));
    }
    ResultChange change = {
        .same_cases = strcmp(before->cases_fingerprint.hex, after->cases_fingerprint.hex) == 0};
    for (const CaseResult *now = after->cases; now < after->cases + after->case_count; now++) {
        AUTO_FREE char *key = case_path_of(after, now);
        const json_t *passed = json_object_get(passed_before, key);
        if (passed && was_decided(now) && json_is_true(passed) != (now->verdict == VERDICT_AC))
            list_add(now->verdict == VERDICT_AC ? &change.fixed : &change.broken, key);
    }
    change.any = change.fixed.count > 0 || change.broken.count > 0 ||
                 before->verdict != after->verdict || before->has_score != after->has_score ||
                 before->score != after->score;
    return change;
}

void result_change_free(ResultChange *change) {
    list_free(&change->fixed);
    list_free(&change->broken);
}
