/* What the history says of the user, and the solutions that it unlocks. */
#include "serve/api/handlers.h"

#include "base/path.h"
#include "base/text.h"
#include "base/timezone.h"
#include "history/progress.h"
#include "problem/lookup.h"
#include "report/json.h"
#include "result/serialize.h"
#include "workflow/attempts.h"
#include "workflow/model_solutions.h"

#include <time.h>

static const char *const RETRY_REASONS[] = {[RETRY_NOT] = NULL,
                                            [RETRY_UNSOLVED] = "unsolved",
                                            [RETRY_REGRESSED] = "regressed",
                                            [RETRY_HARD_WON] = "hard_won"};

/* At the call's problem, or at any if it has none. */
static bool find_attempts(const ApiCall *call, FoundAttempts *found, Error *error) {
    AttemptQuery query = {.database = call->who.database,
                          .user = call->who.user,
                          .problem = call->problem ? call->problem->folder : NULL};
    return attempts_find(&query, found, error);
}

static json_t *summary_to_json(const AttemptSummary *summary) {
    return json_pack("{sI ss so ss ss so sI sI}", "id", (json_int_t)summary->id, "time",
                     time_in_utc(summary->time).text, "language",
                     json_text_or_null(summary->language), "verdict",
                     verdict_code(summary->verdict), "scope", scope_name(summary->scope), "score",
                     score_to_json(summary->has_score, summary->score), "passed",
                     (json_int_t)summary->passed, "total", (json_int_t)summary->total);
}

static json_t *progress_to_json(const ProblemProgress *progress) {
    const AttemptSummary *latest = progress->latest;
    return json_pack("{sI so ss so ss ss?}", "attempts", (json_int_t)progress->attempts,
                     "best_score", score_to_json(progress->has_score, progress->best_score),
                     "verdict", verdict_code(latest->verdict), "language",
                     json_text_or_null(latest->language), "time", time_in_utc(latest->time).text,
                     "retry", RETRY_REASONS[progress_retry_reason(progress, time(NULL))]);
}

json_t *api_progress(ApiCall *call, Error *error) {
    AUTO_FOUND_ATTEMPTS found = {0};
    if (!find_attempts(call, &found, error))
        return NULL;
    size_t count;
    AUTO_FREE ProblemProgress *all = progress_of(&found.summaries, &count);
    json_t *problems = json_object();
    for (size_t i = 0; i < count; i++)
        json_object_set_new(problems, all[i].latest->problem, progress_to_json(&all[i]));
    return json_pack("{so}", "problems", problems);
}

json_t *api_attempts(ApiCall *call, Error *error) {
    AUTO_FOUND_ATTEMPTS found = {0};
    if (!find_attempts(call, &found, error))
        return NULL;
    json_t *attempts = json_array();
    for (size_t i = 0; i < found.summaries.count; i++)
        json_array_append_new(attempts, summary_to_json(&found.summaries.items[i]));
    return json_pack("{so}", "attempts", attempts);
}

static const AttemptSummary *summary_with_id(const AttemptSummaries *summaries, int64_t id) {
    for (size_t i = 0; i < summaries->count; i++)
        if (summaries->items[i].id == id)
            return &summaries->items[i];
    return NULL;
}

/* One of the user's own, unless its problem is in a running exam. NULL on failure. */
static const AttemptSummary *find_attempt(ApiCall *call, FoundAttempts *found, Error *error) {
    if (!find_attempts(call, found, error))
        return NULL;
    const AttemptSummary *summary = summary_with_id(&found->summaries, call_id_in(call->last_word));
    if (!summary) {
        fail_input(error, "there is no such attempt", "그런 제출은 없습니다");
        call_refuse(call, HTTP_NOT_FOUND);
        return NULL;
    }
    Error has_gone;
    call->problem = problem_find_in_catalog(summary->problem, &has_gone);
    if (call->problem && call_is_in_exam(call)) {
        call_refuse_for_exam(call, error);
        return NULL;
    }
    return summary;
}

json_t *api_attempt(ApiCall *call, Error *error) {
    AUTO_FOUND_ATTEMPTS found = {0};
    AUTO_ATTEMPT attempt = {0};
    const AttemptSummary *summary = find_attempt(call, &found, error);
    if (!summary || !history_load(found.history, summary->id, &attempt, error))
        return NULL;
    AUTO_BUFFER text = {0};
    text_decode(buffer_text(&attempt.source), attempt.source.size, &text);
    return json_pack("{sI ss so so}", "id", (json_int_t)attempt.id, "time",
                     time_in_utc(summary->time).text, "source",
                     json_text(buffer_text(&text), text.size), "result",
                     report_result_json(attempt_result(&attempt)));
}

static bool check_solved(ApiCall *call, Error *error) {
    AUTO_FOUND_ATTEMPTS found = {0};
    if (!find_attempts(call, &found, error))
        return false;
    size_t count;
    AUTO_FREE ProblemProgress *all = progress_of(&found.summaries, &count);
    for (size_t i = 0; i < count; i++)
        if (all[i].solved)
            return true;
    fail_input(error, "the solutions are shown once you have solved the problem",
               "다른 풀이는 문제를 해결한 뒤에 볼 수 있습니다");
    return call_refuse(call, HTTP_FORBIDDEN);
}

json_t *api_solutions(ApiCall *call, Error *error) {
    if (!check_solved(call, error))
        return NULL;
    AUTO_LIST paths = {0};
    model_solutions_list_all(call->problem, &paths);
    AUTO_JSON *solutions = json_array();
    for (size_t i = 0; i < paths.count; i++) {
        AUTO_SOURCE source = {0};
        if (!source_read(&source, paths.items[i], NULL, error))
            return NULL;
        json_array_append_new(
            solutions, json_pack("{so ss so}", "name", json_text_or_null(path_name(source.path)),
                                 "language", source.language->name, "source",
                                 json_text(buffer_text(&source.text), source.text.size)));
    }
    return json_pack("{sO}", "solutions", solutions);
}
