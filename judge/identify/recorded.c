#include "identify/recorded.h"

#include "base/file.h"
#include "identify/decide.h"

#include <string.h>

static Problem *open_chosen(const RecordedProblem *recorded, const char *folder, Error *error) {
    Problem *problem = problem_open(folder, error);
    if (!problem || strcmp(problem->name, recorded->name) == 0 ||
        list_contains(&problem->aliases, recorded->name) ||
        strcmp(problem->title, recorded->title) == 0)
        return problem;
    fail_input(error,
               "it was made on %s, but -p names %s; if that is the same problem, add \"%s\" to its "
               "\"aliases\"",
               "%s 문제에 제출한 풀이인데 -p는 %s 문제를 가리킵니다. 같은 문제라면 그 문제의 "
               "\"aliases\"에 \"%s\" 항목을 추가하세요",
               recorded->name, problem->name, recorded->name);
    problem_free(problem);
    return NULL;
}

/* The problem may have moved with an upgrade, or have been imported since it came from a README.
 * Two unrelated folders can have one name, so the title has to agree too, unless the name is the id
 * from a README. */
static char *find_folder(const RecordedProblem *recorded) {
    if (recorded->folder && folder_exists(recorded->folder))
        return xstrdup(recorded->folder);
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    Error ignored;
    const CatalogEntry *entry = catalog_lookup(&catalog, recorded->name, &ignored);
    bool same = entry && (strcmp(entry->title, recorded->title) == 0 ||
                          (!recorded->folder && catalog_entry_has_id(entry, recorded->name)));
    return same ? xstrdup(entry->folder) : NULL;
}

Problem *identify_recorded(const RecordedProblem *recorded, const char *chosen_folder,
                           const Source *source, Error *error) {
    if (chosen_folder)
        return open_chosen(recorded, chosen_folder, error);
    AUTO_DECISION decision = {.folder = find_folder(recorded)};
    if (!decision.folder)
        decision.readme = xstrdup_or_null(recorded->readme);
    if (decision.folder || decision.readme)
        return decision_open(&decision, source, error);
    if (recorded->folder)
        fail_input(error, "its problem is no longer at %s; say where it is with -p FOLDER",
                   "문제가 더 이상 %s에 없습니다. -p FOLDER로 위치를 알려 주세요",
                   recorded->folder);
    else
        fail_input(error, "its problem is no longer at hand; say where it is with -p FOLDER",
                   "문제를 더 이상 찾을 수 없습니다. -p FOLDER로 위치를 알려 주세요");
    return NULL;
}
