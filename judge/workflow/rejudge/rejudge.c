#include "workflow/rejudge/rejudge.h"

#include "base/file.h"
#include "engine/engine.h"
#include "import/readme.h"
#include "problem/catalog.h"

#include <stdlib.h>
#include <string.h>

static bool prepare(const Rejudging *rejudging, Problem *problem, Error *error) {
    problem_override_limits(problem, rejudging->limits);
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
                      "it was made on %s, but -p names %s; if that is the same problem, add "
                      "\"%s\" to its \"aliases\"",
                      recorded->problem, problem->name, recorded->problem);
}

static Result *judge_again(Rejudging *rejudging, const Attempt *attempt, const Source *source,
                           Error *error) {
    JudgeOptions judging = {.jobs = rejudging->jobs};
    AUTO_FREE char *folder = rejudging->folder ? xstrdup(rejudging->folder) : find_folder(attempt);
    if (folder != NULL) {
        const Problem *problem = problem_in(rejudging, folder, error);
        if (problem == NULL || (rejudging->folder != NULL &&
                                !check_same_problem(problem, attempt->judgements[0].result, error)))
            return NULL;
        return engine_judge(problem, source, &judging);
    }
    if (attempt->readme == NULL) {
        fail_input(error, "its problem is no longer at %s; say where it is with -p FOLDER",
                   "its problem is no longer at %s; say where it is with -p FOLDER",
                   attempt->folder ? attempt->folder : "hand");
        return NULL;
    }
    AUTO_PROBLEM *problem = import_problem_from_readme(attempt->readme, source->language,
                                                       buffer_text(&source->text), error);
    return problem && prepare(rejudging, problem, error) ? engine_judge(problem, source, &judging)
                                                         : NULL;
}

bool rejudge_attempt(Rejudging *rejudging, Attempt *attempt, Error *error) {
    const Result *first = attempt->judgements[0].result;
    const Language *language = language_named(first->language);
    if (language == NULL)
        return fail_judge(error, "this judge does not know the language %s",
                          "this judge does not know the language %s", first->language);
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
    return true;
}

void rejudging_free(Rejudging *rejudging) {
    for (size_t i = 0; i < rejudging->prepared_count; i++)
        problem_free(rejudging->prepared[i]);
    free(rejudging->prepared);
}
