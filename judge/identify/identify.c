#include "identify/identify.h"

#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "base/text.h"
#include "identify/detect.h"
#include "identify/readme.h"
#include "import/readme.h"
#include "problem/manifest.h"

#include <stdlib.h>
#include <string.h>

/* What was found out about one solution. */
typedef struct Search {
    const Source *source;
    char *folder;
    char *readme; /* may be NULL */
    bool has_manifest;
    Detection detection; /* unless `has_manifest` */
} Search;

static void search_free(Search *search) {
    free(search->folder);
    free(search->readme);
}

/* Loads the catalog on first need. */
static void search_for(Search *search, const Source *source, Catalog *catalog) {
    *search = (Search){.source = source, .folder = path_folder(source->path)};
    AUTO_FREE char *manifest = path_join(search->folder, MANIFEST_NAME);
    search->has_manifest = file_exists(manifest);
    if (search->has_manifest)
        return;
    if (!catalog->entries && catalog->broken.count == 0)
        catalog_load(catalog);
    search->readme = readme_read_beside(source->path);

    /* The file's own name is kept: if it is a link, that is the name its owner chose. */
    AUTO_FREE char *resolved = realpath(search->folder, NULL);
    AUTO_FREE char *path = path_join(resolved ? resolved : search->folder, path_name(source->path));
    Signature signature = {0};
    Declared declared = source->language->read_signature(buffer_text(&source->text), &signature);
    search->detection =
        problem_detect(catalog, &(Clues){
                                    .path = path,
                                    .source = buffer_text(&source->text),
                                    .readme = search->readme,
                                    .declared = declared == DECLARED_NOTHING ? NULL : &signature,
                                    .declared_types = declared == DECLARED_TYPES,
                                });
}

/* The folder of the problem that was found, or NULL. */
static const char *found_folder(const Search *search) {
    if (search->has_manifest)
        return search->folder;
    return search->detection.entry ? search->detection.entry->folder : NULL;
}

static Problem *because(Problem *problem, const char *clue, Identification *found) {
    found->clue = xstrdup(clue);
    return problem;
}

static Problem *refuse(const Search *search, const Catalog *catalog, Identification *found,
                       Error *error) {
    const Detection *detection = &search->detection;
    AUTO_BUFFER advice = {0};
    if (detection->outcome == DETECTED_OTHER_PROBLEM && detection->id[0])
        buffer_printf(&advice,
                      TR("Save https://school.programmers.co.kr/learn/courses/30/lessons/%s from "
                         "your browser, then: judge import SAVED.html\n",
                         "https://school.programmers.co.kr/learn/courses/30/lessons/%s 페이지를 "
                         "브라우저에서 저장한 뒤: judge import SAVED.html\n"),
                      detection->id);
    else if (detection->outcome == DETECTED_OTHER_PROBLEM)
        buffer_puts(&advice,
                    TR("Save the problem's page from your browser, then: judge import SAVED.html\n",
                       "문제 페이지를 브라우저에서 저장한 뒤: judge import SAVED.html\n"));
    else if (detection->outcome == DETECTED_OTHER_SITE)
        buffer_puts(
            &advice,
            TR("The judge calls a `solution` function; it does not run other sites' programs.\n",
               "이 채점기는 solution 함수를 호출하며, 다른 사이트의 프로그램은 실행하지 "
               "않습니다.\n"));
    list_extend(&found->warnings, &catalog->broken);
    fail_input(error,
               "cannot tell which problem %s solves: %s.\n%sName the problem with -p; `judge "
               "list` shows them.",
               "%s: 어느 문제의 풀이인지 알 수 없습니다. %s.\n%s-p로 문제를 지정하세요. 목록은 "
               "`judge list`로 봅니다.",
               search->source->path, detection->reason, buffer_text(&advice));
    return NULL;
}

/* A README about one problem of the site, as BaekjoonHub saves it, and not a list of them. */
static bool readme_is_statement(const Search *search) {
    AUTO_FREE char *text = search->readme ? text_nfc(search->readme) : NULL;
    return text && search->detection.outcome != DETECTED_OTHER_SITE &&
           (strstr(text, "### 문제 설명") || strstr(text, "입출력 예"));
}

static Problem *open_found(const Search *search, const Catalog *catalog, Identification *found,
                           Error *error) {
    if (search->has_manifest)
        return because(problem_open(search->folder, error),
                       TR("the problem.json beside the file", "같은 폴더의 problem.json"), found);
    if (found_folder(search))
        return because(problem_open(found_folder(search), error), search->detection.reason, found);
    if (!readme_is_statement(search))
        return refuse(search, catalog, found, error);

    found->readme = xstrdup(search->readme);
    const Source *source = search->source;
    Problem *problem = import_problem_from_readme(search->readme, source->language,
                                                  buffer_text(&source->text), error);
    if (!problem)
        fail_within(error, "the README beside %s", "the README beside %s", source->path);
    return because(
        problem, TR("the examples in the README beside the file", "같은 폴더의 README에 있는 예제"),
        found);
}

Problem *identify_problem(const Source *sources, size_t count, Identification *found,
                          Error *error) {
    AUTO_CATALOG catalog = {0};
    AUTO(search_free) Search chosen = {0};
    search_for(&chosen, &sources[0], &catalog);
    for (size_t i = 1; i < count; i++) {
        AUTO(search_free) Search other = {0};
        search_for(&other, &sources[i], &catalog);
        if (!found_folder(&other))
            continue;
        if (!found_folder(&chosen)) {
            Search earlier = chosen;
            chosen = other;
            other = earlier;
        } else if (!path_same(found_folder(&chosen), found_folder(&other))) {
            fail_input(error,
                       "%s and %s seem to solve different problems; take one problem's "
                       "solutions at a time, or name it with -p",
                       "%s and %s seem to solve different problems; take one problem's "
                       "solutions at a time, or name it with -p",
                       chosen.source->path, other.source->path);
            return NULL;
        }
    }
    return open_found(&chosen, &catalog, found, error);
}

void identification_free(Identification *found) {
    free(found->clue);
    free(found->readme);
    list_free(&found->warnings);
}
