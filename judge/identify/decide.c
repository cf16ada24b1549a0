#include "identify/decide.h"

#include "base/file.h"
#include "base/path.h"
#include "identify/detect_match.h"
#include "identify/readme.h"
#include "import/readme.h"
#include "problem/manifest.h"

#include <stdlib.h>
#include <string.h>

/* Anyone can write a README, and each of its examples may use the whole time limit. */
enum { MAX_SUBMITTED_EXAMPLES = 30 };

static Detection detect(const DecisionRequest *request, const char *readme) {
    const char *text = buffer_text(&request->source->text);
    Signature signature = {0};
    SignatureDetail declared = DECLARED_NOTHING;
    if (strstr(text, "solution")) /* spares scanning the programs for other sites */
        declared = request->source->language->read_signature(text, &signature);
    Clues clues = {.path = request->clue_path,
                   .source = text,
                   .readme = request->trust >= TRUST_OWNERS_FOLDER ? readme : NULL,
                   .declared = declared == DECLARED_NOTHING ? NULL : &signature,
                   .declared_types = declared == DECLARED_TYPES};
    return request->trust == TRUST_USER
               ? problem_detect(request->catalog, &clues)
               : submitted_detect(request->catalog, &request->group, clues, readme);
}

/* Whether a problem of the catalog goes by this number, even as its title. */
static bool is_taken(const Catalog *catalog, const char *id) {
    for (size_t i = 0; i < catalog->count; i++)
        if (strcmp(catalog->entries[i].title, id) == 0)
            return true;
    return match_id(catalog, id) != NULL;
}

static bool readme_supplies_cases(const DecisionRequest *request, const Detection *detection,
                                  const char *readme) {
    if (request->trust == TRUST_USER)
        return detection->outcome != DETECTED_OTHER_SITE && readme_is_statement(readme);
    return request->trust == TRUST_OWNERS_FOLDER &&
           request->group.assigned + request->group.lacking == 0 &&
           detection->outcome == DETECTED_OTHER_PROBLEM && detection->id[0] != '\0' &&
           readme_is_statement_of(readme, detection->id) &&
           !is_taken(request->catalog, detection->id);
}

static char *read_readme(const DecisionRequest *request) {
    return readme_read_beside(request->location, request->trust != TRUST_USER);
}

bool has_manifest_beside(const char *location) {
    AUTO_FREE char *folder = path_folder(location);
    AUTO_FREE char *manifest = path_join(folder, MANIFEST_NAME);
    return file_exists(manifest);
}

Decision decide_problem(const DecisionRequest *request) {
    Decision decision = {0};
    Detection *detection = &decision.detection;
    if (request->trust == TRUST_USER && has_manifest_beside(request->location)) {
        detection_set_basis(detection, BASIS_MANIFEST);
        decision.folder = path_folder(request->location);
        return decision;
    }
    AUTO_FREE char *readme = request->trust >= TRUST_OWNERS_FOLDER ? read_readme(request) : NULL;
    *detection = detect(request, readme);
    /* A shared README is the last clue, so most files never need it. */
    if (request->trust == TRUST_SHARED_FOLDER && detection->outcome == DETECTED_NOTHING &&
        (readme = read_readme(request)) != NULL)
        *detection = detect(request, readme);
    if (detection->entry) {
        decision.folder = xstrdup(detection->entry->folder);
    } else if (readme && readme_supplies_cases(request, detection, readme)) {
        detection_set_basis(detection, request->trust == TRUST_USER
                                           ? BASIS_README_EXAMPLES
                                           : BASIS_SUBMITTED_README_EXAMPLES);
        decision.readme = xstrdup(readme);
    }
    return decision;
}

Problem *decision_open(const Decision *decision, const Source *source, Error *error) {
    if (decision->folder)
        return problem_open(decision->folder, error);
    Problem *problem = import_problem_from_readme(decision->readme, source->language,
                                                  buffer_text(&source->text), error);
    if (!problem || decision->detection.basis != BASIS_SUBMITTED_README_EXAMPLES)
        return problem;
    if (problem_case_count(problem) > MAX_SUBMITTED_EXAMPLES) {
        fail_input(error, "its README has more than %d examples", "README의 예제가 %d개를 넘습니다",
                   MAX_SUBMITTED_EXAMPLES);
        problem_free(problem);
        return NULL;
    }
    /* The README could claim the name of a known problem. This id is known not to be one. */
    free(problem->name);
    problem->name = xstrdup(decision->detection.id);
    return problem;
}

void decision_free(Decision *decision) {
    free(decision->folder);
    free(decision->readme);
}
