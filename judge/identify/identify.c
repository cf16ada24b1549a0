#include "identify/identify.h"

#include "base/path.h"
#include "identify/decide.h"
#include "problem/link.h"

#include <stdlib.h>

/* Loads the catalog on first need: a file with a problem.json beside it does without. */
static Decision decide_for(const Source *source, Catalog *catalog) {
    AUTO_FREE char *folder = path_folder(source->path);
    if (!catalog->entries && catalog->broken_count == 0 && !has_manifest_beside(source->path))
        catalog_load(catalog);
    /* Only the folder is resolved, because a link's own name is the one that its owner chose. */
    AUTO_FREE char *resolved = realpath(folder, NULL);
    AUTO_FREE char *path = path_join(resolved ? resolved : folder, path_name(source->path));
    return decide_problem(&(DecisionRequest){.catalog = catalog,
                                             .trust = TRUST_USER,
                                             .source = source,
                                             .location = source->path,
                                             .clue_path = path});
}

static void fail_undetected(const Source *source, const Detection *detection, Error *error) {
    AUTO_FREE char *page = link_of_lesson(detection->id);
    detection_fail(detection, error);
    fail_within(error, "cannot tell which problem %s solves",
                "%s: 어느 문제의 풀이인지 알 수 없습니다", source->path);
    if (detection->outcome == DETECTED_OTHER_PROBLEM && detection->id[0])
        fail_append(error, ".\nSave %s from your browser, then: judge import SAVED.html\n",
                    ".\n%s 페이지를 브라우저에서 저장한 뒤: judge import SAVED.html\n", page);
    else if (detection->outcome == DETECTED_OTHER_PROBLEM)
        fail_append(error,
                    ".\nSave the problem's page from your browser, then: judge import SAVED.html\n",
                    ".\n문제 페이지를 브라우저에서 저장한 뒤: judge import SAVED.html\n");
    else if (detection->outcome == DETECTED_OTHER_SITE)
        fail_append(
            error,
            ".\nThe judge calls a `solution` function; it does not run other sites' programs.\n",
            ".\n이 채점기는 solution 함수를 호출하며, 다른 사이트의 프로그램은 실행하지 "
            "않습니다.\n");
    else
        fail_append(error, ".\n", ".\n");
    fail_append(error, "Name the problem with -p; `judge list` shows them.",
                "-p로 문제를 지정하세요. 목록은 `judge list`로 봅니다.");
}

Problem *identify_problem(const Source *sources, size_t count, Identification *found,
                          Error *error) {
    AUTO_CATALOG catalog = {0};
    const Source *source = &sources[0];
    AUTO_DECISION decision = decide_for(source, &catalog);
    for (size_t i = 1; i < count; i++) {
        AUTO_DECISION other = decide_for(&sources[i], &catalog);
        if (other.folder && !decision.folder) {
            decision_free(&decision);
            decision = (Decision){.detection = other.detection, .folder = xstrdup(other.folder)};
            source = &sources[i];
        } else if (other.folder && !path_same(decision.folder, other.folder)) {
            fail_input(error,
                       "%s and %s seem to solve different problems; take one problem's "
                       "solutions at a time, or name it with -p",
                       "%s, %s: 서로 다른 문제의 풀이로 보입니다. 한 번에 한 문제의 풀이만 "
                       "지정하거나 -p로 문제를 지정하세요",
                       source->path, sources[i].path);
            return NULL;
        }
    }
    if (decision.detection.outcome != DETECTED_PROBLEM) {
        catalog_describe_broken(&catalog, &found->warnings);
        fail_undetected(source, &decision.detection, error);
        return NULL;
    }
    found->clue = detection_describe(&decision.detection);
    found->readme = xstrdup_or_null(decision.readme);
    Problem *problem = decision_open(&decision, source, error);
    if (!problem && decision.readme)
        fail_within(error, "the README beside %s", "%s 옆의 README", source->path);
    return problem;
}

void identification_free(Identification *found) {
    free(found->clue);
    free(found->readme);
    list_free(&found->warnings);
}
