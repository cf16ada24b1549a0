#include "workflow/browse.h"

#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

static bool name_contains(const char *name, const FoldedName *words) {
    FoldedName folded;
    name_fold(name, &folded);
    return strstr(folded.text, words->text) != NULL;
}

static bool entry_matches(const CatalogEntry *entry, const FoldedName *words) {
    for (size_t i = 0; i < entry->aliases.count; i++)
        if (name_contains(entry->aliases.items[i], words))
            return true;
    return name_contains(entry->name, words) || name_contains(entry->title, words);
}

ProblemList browse_list(const ListRequest *request) {
    ProblemList list = {0};
    catalog_load(&list.catalog);
    FoldedName words;
    name_fold(request->words, &words);
    for (size_t i = 0; i < list.catalog.count; i++)
        if (entry_matches(&list.catalog.entries[i], &words))
            *ARRAY_PUSH(list.matches, list.count) = &list.catalog.entries[i];
    return list;
}

void problem_list_free(ProblemList *list) {
    catalog_free(&list->catalog);
    free(list->matches);
}

bool browse_show(const char *name, ProblemDetails *details, Error *error) {
    Problem *problem = details->problem = problem_find(name, error);
    return problem && (problem->group_count == 0 || problem_load_cases(problem, error)) &&
           problem_read_statement(problem, &details->statement, error);
}

void problem_details_free(ProblemDetails *details) {
    problem_release(&details->problem);
    buffer_free(&details->statement);
}
