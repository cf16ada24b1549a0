#include "workflow/grade/plan.h"

#include "base/path.h"
#include "identify/readme.h"
#include "workflow/grade/choose_problem.h"
#include "workflow/grade/layout_advice.h"
#include "workflow/grade/loose_files.h"
#include "workflow/grade/people.h"

#include <stdlib.h>
#include <string.h>

/* A PATH that cannot be read is a warning, unless none can be. */
static bool walk_paths(GradePlan *plan, const List *paths, Error *error) {
    plan->trees = xcalloc(paths->count, sizeof *plan->trees);
    for (size_t i = 0; i < paths->count; i++) {
        if (walk_tree(paths->items[i], &plan->trees[plan->tree_count], error)) {
            plan->tree_count++;
            continue;
        }
        walk_free(&plan->trees[plan->tree_count]);
        if (i + 1 == paths->count && plan->tree_count == 0)
            return false;
        list_add(&plan->warnings, error_message(error));
        plan->status = status_max(plan->status, error->status);
    }
    return true;
}

static SkipReason reason_to_skip(const GradePlan *plan, const Submission *submission,
                                 const GradeConfig *config) {
    SkipReason found = submission->file->skip;
    if (submission->language == NULL && (found == SKIP_NONE || submission->file->is_regular))
        return SKIP_NOT_SOURCE;
    if (found != SKIP_NONE)
        return found;
    if (config->language != NULL && submission->language != config->language)
        return SKIP_OTHER_LANGUAGE;
    return problem_set_holds_file(&plan->problem_set, submission->file) ? SKIP_PROBLEM_FILE
                                                                        : SKIP_NONE;
}

/* PATHs may overlap or repeat, and a file is graded only once. */
static bool is_new_file(json_t *seen, const Tree *tree, const TreeFile *file) {
    AUTO_FREE char *key = path_join(tree->root, file->raw_relative);
    return json_object_get(seen, key) == NULL &&
           json_object_set_new_nocheck(seen, key, json_true()) == 0;
}

static void add_tree(GradePlan *plan, const Tree *tree, const GradeConfig *config, json_t *seen) {
    size_t first = plan->submission_count;
    for (const TreeFile *file = tree->files; file < tree->files + tree->file_count; file++) {
        if (readme_is_name(path_name(file->relative)) || !is_new_file(seen, tree, file))
            continue;
        Submission *submission = ARRAY_PUSH(plan->submissions, plan->submission_count);
        *submission = (Submission){tree, file, .language = language_of_path(file->relative)};
        submission->skip = reason_to_skip(plan, submission, config);
    }
    size_t count = plan->submission_count - first;
    Submission *added = count ? plan->submissions + first : NULL;
    people_attribute(plan, tree, added, count, config);
}

bool grade_plan_make(GradePlan *plan, const List *paths, const GradeConfig *config, Error *error) {
    if (!walk_paths(plan, paths, error) ||
        !problem_set_load(&plan->problem_set, config, plan->trees, plan->tree_count,
                          &plan->warnings, error))
        return false;
    AUTO_JSON *seen = json_object();
    for (size_t i = 0; i < plan->tree_count; i++)
        add_tree(plan, &plan->trees[i], config, seen);
    if (config->layouts.count == 0 && plan->tree_count > 1)
        loose_files_give_to_folders(plan, config);
    if (config->layouts.count == 0)
        layout_advise(&plan->problem_set.catalog, plan->submissions, plan->submission_count,
                      &plan->warnings);
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        if (submission->skip == SKIP_NONE)
            submission_choose_problem(submission, &plan->problem_set);
        if (submission->skip == SKIP_UNREADABLE || submission->skip == SKIP_BROKEN_PROBLEM)
            plan->status = status_max(plan->status, STATUS_BAD_INPUT);
    }
    people_finish(plan, config);
    return true;
}

void grade_plan_free(GradePlan *plan) {
    for (size_t i = 0; i < plan->submission_count; i++) {
        free(plan->submissions[i].person);
        free(plan->submissions[i].problem_in_path);
        json_decref(plan->submissions[i].error);
        if (plan->submissions[i].from_readme)
            problem_free(plan->submissions[i].problem);
    }
    for (size_t i = 0; i < plan->tree_count; i++)
        walk_free(&plan->trees[i]);
    free(plan->submissions);
    free(plan->trees);
    problem_set_free(&plan->problem_set);
    list_free(&plan->people);
    list_free(&plan->warnings);
}
