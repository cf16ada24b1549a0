#include "workflow/model_solutions.h"

#include "base/file.h"
#include "base/path.h"
#include "lang/language.h"

#include <stdlib.h>

enum { MAX_IN_SAME_LANGUAGE = 2 };

static bool add_unless_judged(const char *path, const Result *result, List *paths) {
    AUTO_FREE char *resolved = path ? realpath(path, NULL) : NULL;
    if (!resolved || path_same(resolved, result->solution))
        return false;
    list_add(paths, resolved);
    return true;
}

/* Gives the resolved folder of the accepted solutions, or NULL, and adds their paths. */
static char *list_accepted(const Problem *problem, List *paths) {
    AUTO_FREE char *named = problem->solutions ? path_join(problem->solutions, "accepted") : NULL;
    char *folder = named ? realpath(named, NULL) : NULL;
    AUTO_LIST files = {0};
    Error ignored;
    if (folder)
        folder_list(folder, &files, &ignored);
    for (size_t i = 0; i < files.count; i++)
        if (files.items[i][0] != '.' && language_of_path(files.items[i]))
            list_addf(paths, "%s/%s", folder, files.items[i]);
    return folder;
}

static void add_accepted(const Problem *problem, const Result *result, List *paths) {
    AUTO_LIST files = {0};
    AUTO_FREE char *folder = list_accepted(problem, &files);
    size_t named = 0, others = 0;
    for (size_t i = 0; i < files.count; i++) {
        if (language_of_path(files.items[i]) == language_named(result->language) &&
            named < MAX_IN_SAME_LANGUAGE)
            named += add_unless_judged(files.items[i], result, paths);
        else
            others++;
    }
    if (others > 0)
        list_addf(paths, "%s/", folder);
}

void model_solutions_list_all(const Problem *problem, List *paths) {
    if (problem->reference)
        list_add(paths, problem->reference);
    free(list_accepted(problem, paths));
}

void model_solutions_find(const Problem *problem, const Result *result, List *paths) {
    if (result->verdict != VERDICT_AC || result->scope != SCOPE_FULL)
        return;
    add_unless_judged(problem->reference, result, paths);
    add_accepted(problem, result, paths);
}
