#include "workflow/rejudge.h"

#include "base/file.h"
#include "engine/engine.h"
#include "history/progress.h"
#include "import/readme.h"
#include "problem/catalog.h"

#include <stdlib.h>
#include <string.h>

typedef struct Rejudging {
    const RejudgeRequest *request;
    RejudgeTotals totals;
    const char *folder; /* where the attempts' problem is now, if the request says */
    Problem **prepared; /* so that a problem is loaded once */
    size_t prepared_count;
} Rejudging;

static bool prepare(const Rejudging *rejudging, Problem *problem, Error *error) {
    problem_override_limits(problem, rejudging->request->limits);
    return engine_prepare(problem, NULL, error);
}

static const Problem *problem_in(Rejudging *rejudging, const char *folder, Error *error) {
    for (size_t i = 0; i < rejudging->prepared_count; i++)
        if (strcmp(rejudging->prepared[i]->folder, folder) == 0)
            return rejudging->prepared[i];
    Problem *problem = problem_open(folder, error);
    if (problem == NULL || !prepare(rejudging, problem, error)) {
        problem_free(problem);
        return NULL;
    }
    *ARRAY_PUSH(rejudging->prepared, rejudging->prepared_count) = problem;
    return problem;
}

/* Where the problem is now: it may have moved with an upgrade, or have been imported since it came
 * from a README. A name alone could be chance, so a folder's title has to agree too. */
static char *find_folder(const Attempt *attempt) {
    if (attempt->folder != NULL && folder_exists(attempt->folder))
        return xstrdup(attempt->folder);
    const Result *result = attempt->judgements[0].result;
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    Error ignored;
    const CatalogEntry *entry = catalog_lookup(&catalog, result->problem, &ignored);
    bool same = entry != NULL &&
                (strcmp(entry->title, result->title) == 0 ||
                 (attempt->folder == NULL && catalog_entry_has_id(entry, result->problem)));
    return same ? xstrdup(entry->folder) : NULL;
}

static bool check_same_problem(const Problem *problem, const Result *recorded, Error *error) {
    return strcmp(problem->name, recorded->problem) == 0 ||
           list_contains(&problem->aliases, recorded->problem) ||
           strcmp(problem->title, recorded->title) == 0 ||
           fail_input(error,
                      "it was made on %s, but -p names %s; if that is the same problem, add "
                      "\"%s\" to its \"aliases\"",
                      "%s 문제에 낸 제출인데 -p는 %s 문제를 가리킵니다. 같은 문제라면 그 문제의 "
                      "\"aliases\"에 \"%s\" 항목을 추가하세요",
                      recorded->problem, problem->name, recorded->problem);
}

static Result *judge_again(Rejudging *rejudging, const Attempt *attempt, const Source *source,
                           Error *error) {
    JudgeOptions options = {.jobs = rejudging->request->jobs};
    AUTO_FREE char *folder = rejudging->folder ? xstrdup(rejudging->folder) : find_folder(attempt);
    if (folder != NULL) {
        const Problem *problem = problem_in(rejudging, folder, error);
        if (problem == NULL || (rejudging->folder != NULL &&
                                !check_same_problem(problem, attempt->judgements[0].result, error)))
            return NULL;
        return engine_judge(problem, source, &options);
    }
    if (attempt->readme == NULL) {
        fail_input(error, "its problem is no longer at %s; say where it is with -p FOLDER",
                   "문제가 이제 %s에 없습니다. -p FOLDER로 위치를 알려 주세요",
                   attempt->folder ? attempt->folder : "?");
        return NULL;
    }
    AUTO_PROBLEM *problem = import_problem_from_readme(attempt->readme, source->language,
                                                       buffer_text(&source->text), error);
    return problem && prepare(rejudging, problem, error) ? engine_judge(problem, source, &options)
                                                         : NULL;
}

static bool add_judgement(Rejudging *rejudging, Attempt *attempt, Error *error) {
    const Result *first = attempt->judgements[0].result;
    const Language *language = language_named(first->language);
    if (language == NULL)
        return fail_judge(error, "this judge does not know the language %s",
                          "이 judge가 모르는 언어입니다: %s", first->language);
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, first->solution, language, buffer_text(&attempt->source),
                      attempt->source.size);
    Result *result = judge_again(rejudging, attempt, &source, error);
    if (result == NULL)
        return false;
    if (result->verdict == VERDICT_JE) {
        fail_with_reason(error, STATUS_JUDGE, result_why_undecided(result));
        result_free(result);
        return false;
    }
    attempt_add_result(attempt, result);
    const RejudgeRequest *request = rejudging->request;
    return history_add_judgement(request->attempts->history, attempt, request->stored_form, error);
}

static void give_up(void *context, int64_t id, Error *error) {
    const AttemptVisitor *visitor = &((const Rejudging *)context)->request->visitor;
    fail_within(error, "attempt %lld was not rejudged", "제출 %lld번을 재채점하지 못했습니다",
                (long long)id);
    visitor->on_error(visitor->context, id, error);
}

static void rejudge(void *context, Attempt *attempt) {
    Rejudging *rejudging = context;
    RejudgeTotals *totals = &rejudging->totals;
    Error error;
    if (!add_judgement(rejudging, attempt, &error)) {
        give_up(rejudging, attempt->id, &error);
        return;
    }
    AUTO_RESULT_CHANGE change =
        result_change_between(attempt_result_before(attempt), attempt_result(attempt));
    totals->rejudged++;
    totals->changed += change.any;
    totals->status = status_max(totals->status, verdict_status(attempt_result(attempt)->verdict));
    rejudging->request->visitor.on_attempt(rejudging->request->visitor.context, attempt);
}

RejudgeTotals rejudge_attempts(const RejudgeRequest *request) {
    const Problem *named = request->attempts->problem;
    Rejudging rejudging = {.request = request, .folder = named ? named->folder : NULL};
    attempts_visit(request->attempts, &(AttemptVisitor){rejudge, give_up, &rejudging});
    for (size_t i = 0; i < rejudging.prepared_count; i++)
        problem_free(rejudging.prepared[i]);
    free(rejudging.prepared);
    return rejudging.totals;
}
