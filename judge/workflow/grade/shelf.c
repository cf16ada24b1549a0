#include "workflow/grade/shelf.h"

#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "problem/manifest.h"

#include <stdlib.h>
#include <string.h>

static bool local_problems_are_submitted(const Tree *trees, size_t tree_count) {
    AUTO_FREE char *here = realpath(".", NULL);
    if (here == NULL || !folder_exists("cases"))
        return false;
    AUTO_FREE char *cases = path_join(here, "cases");
    for (size_t i = 0; i < tree_count; i++)
        if (!trees[i].is_one_file && path_is_within(cases, trees[i].root))
            return true;
    return false;
}

/* Takes over the problem. */
static bool assign(Shelf *shelf, Problem *problem, Error *error) {
    for (size_t i = 0; i < shelf->assigned; i++) {
        const CatalogEntry *other = &shelf->catalog.entries[i];
        if (strcmp(other->name, problem->name) != 0)
            continue;
        bool repeated = path_same(other->folder, problem->folder) ||
                        fail_input(error, "%s and %s would share a column; rename one of them",
                                   "%s and %s would share a column; rename one of them",
                                   other->folder, problem->folder);
        problem_free(problem);
        return repeated;
    }
    CatalogEntry *entry = ARRAY_PUSH(shelf->catalog.entries, shelf->catalog.count);
    *entry = (CatalogEntry){.folder = xstrdup(problem->folder),
                            .name = xstrdup(problem->name),
                            .title = xstrdup(problem->title),
                            .signature = problem->signature};
    list_extend(&entry->aliases, &problem->aliases);
    problem_override_limits(problem, shelf->limits);
    shelf->problems[shelf->assigned++] = problem;
    return true;
}

/* A name comes before a folder, so that a submitted folder called word-ladder replaces nothing. */
static Problem *find(const Catalog *all, const char *word, Error *error) {
    if (strchr(word, '/') != NULL)
        return problem_find(word, error);
    const CatalogEntry *entry = catalog_lookup(all, word, error);
    if (entry != NULL)
        return problem_open(entry->folder, error);
    return folder_exists(word) ? problem_open(word, error) : NULL;
}

static bool is_hidden(const Shelf *shelf, const CatalogEntry *entry) {
    for (size_t i = 0; i < shelf->assigned; i++)
        if (strcmp(shelf->catalog.entries[i].name, entry->name) == 0)
            return true;
    return false;
}

static void take_the_rest(Shelf *shelf, Catalog *all) {
    for (size_t i = 0; i < all->count; i++) {
        if (is_hidden(shelf, &all->entries[i]))
            continue;
        all->entries[i].place++; /* the assignment is place 0 */
        *ARRAY_PUSH(shelf->catalog.entries, shelf->catalog.count) = all->entries[i];
        all->entries[i] = (CatalogEntry){0};
    }
}

bool shelf_load(Shelf *shelf, const GradeConfig *config, const Tree *trees, size_t tree_count,
                List *warnings, Error *error) {
    AUTO_CATALOG all = {0};
    if (local_problems_are_submitted(trees, tree_count)) {
        catalog_load_without_local(&all);
        list_add(warnings, TR("./cases lies among the submissions, so it is not searched. If it is "
                              "yours, set JUDGE_PATH=cases.",
                              "./cases는 제출물 사이에 있어서 찾아보지 않습니다. 직접 만든 "
                              "폴더라면 JUDGE_PATH=cases를 설정하세요."));
    } else {
        catalog_load(&all);
    }
    list_extend(warnings, &all.broken);
    shelf->limits = config->limits;
    shelf->problems = xcalloc(config->assignment.count + all.count, sizeof(Problem *));
    for (size_t i = 0; i < config->assignment.count; i++) {
        Problem *problem = find(&all, config->assignment.items[i], error);
        if (problem == NULL || !assign(shelf, problem, error))
            return false;
    }
    take_the_rest(shelf, &all);
    return true;
}

Catalog shelf_assignment(const Shelf *shelf) {
    return (Catalog){.entries = shelf->catalog.entries, .count = shelf->assigned};
}

bool shelf_wants(const Shelf *shelf, const CatalogEntry *entry) {
    return shelf->assigned == 0 || (size_t)(entry - shelf->catalog.entries) < shelf->assigned;
}

Problem *shelf_open(Shelf *shelf, const CatalogEntry *entry, Error *error) {
    Problem **problem = &shelf->problems[entry - shelf->catalog.entries];
    if (*problem == NULL && (*problem = problem_open(entry->folder, error)) != NULL)
        problem_override_limits(*problem, shelf->limits);
    return *problem;
}

bool shelf_holds_file(const Shelf *shelf, const TreeFile *file) {
    AUTO_FREE char *folder = path_folder(file->path);
    AUTO_FREE char *description = path_join(folder, MANIFEST_NAME);
    if (!file_exists(description))
        return false;
    for (size_t i = 0; i < shelf->catalog.count; i++)
        if (path_same(shelf->catalog.entries[i].folder, folder))
            return true;
    return false;
}

void shelf_free(Shelf *shelf) {
    for (size_t i = 0; shelf->problems != NULL && i < shelf->catalog.count; i++)
        problem_free(shelf->problems[i]);
    free(shelf->problems);
    catalog_free(&shelf->catalog);
}
