#include "workflow/grade/loose_files.h"

#include "base/locale.h"
#include "base/table.h"
#include "base/text.h"
#include "workflow/grade/infer/infer.h"

#include <string.h>

static bool is_loose(const Submission *submission) {
    return submission->person != NULL && !submission->owns_folder && submission->skip == SKIP_NONE;
}

static size_t shared_ending(const char *a, const char *b) {
    size_t a_size = strlen(a), b_size = strlen(b), shared = 0;
    while (shared < a_size && shared < b_size && a[a_size - 1 - shared] == b[b_size - 1 - shared])
        shared++;
    return shared;
}

/* The innermost folder that sets `root` apart from the others: "kim" of kim/src beside lee/src. */
static char *distinguishing_folder(const char *root, json_t *roots) {
    size_t size = strlen(root), shared = 0;
    for (void *at = json_object_iter(roots); at != NULL; at = json_object_iter_next(roots, at)) {
        const char *other = json_object_iter_key(at);
        size_t ending = strcmp(root, other) == 0 ? 0 : shared_ending(root, other);
        shared = ending > shared ? ending : shared;
    }
    const char *start = root + (shared < size ? size - shared : 1);
    while (start[-1] != '/')
        start--;
    AUTO_FREE char *name = xstrndup(start, strcspn(start, "/"));
    return text_nfc(name);
}

static bool give_to_folder(Submission *submission, const json_t *roots_by_name,
                           const json_t *names_by_root, const Catalog *catalog) {
    const char *root = submission->tree->root;
    json_t *roots = json_object_get(roots_by_name, submission->person);
    if (json_object_size(roots) < 2)
        return false;
    AUTO_FREE char *folder = distinguishing_folder(root, roots);
    if (json_object_size(json_object_get(names_by_root, root)) > 1 &&
        !infer_may_be_person(catalog, folder))
        return false;
    submission_give_to_owner(submission, folder);
    return true;
}

void loose_files_give_to_folders(GradePlan *plan, const GradeConfig *config) {
    AUTO_JSON *roots_by_name = json_object();
    AUTO_JSON *names_by_root = json_object();
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (!is_loose(submission))
            continue;
        table_mark(table_within(roots_by_name, submission->person), submission->tree->root);
        table_mark(table_within(names_by_root, submission->tree->root), submission->person);
    }
    bool any = false;
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        if (is_loose(submission) && config_person(config, submission->person) == NULL)
            any |= give_to_folder(submission, roots_by_name, names_by_root,
                                  &plan->problem_set.catalog);
    }
    if (any)
        list_add(&plan->warnings,
                 TR("Files of the same name lie in several folders, so each such folder counts as "
                    "a person. If the files are named for people, add --layout '{person}.*'.",
                    "여러 폴더에 이름이 같은 파일이 있어 각 폴더를 한 사람으로 봅니다. 파일 이름이 "
                    "사람 이름이라면 --layout '{person}.*' 옵션을 쓰세요."));
}
