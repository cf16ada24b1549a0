#include "workflow/grade/planning.h"

#include "base/parallel.h"
#include "base/path.h"
#include "base/table.h"
#include "identify/readme.h"
#include "problem/bundled_copy.h"
#include "workflow/grade/choice.h"
#include "workflow/grade/examine.h"
#include "workflow/grade/file_warnings.h"
#include "workflow/grade/path_weeks.h"
#include "workflow/grade/people.h"
#include "workflow/grade/ungraded.h"
#include "workflow/grade/weeks.h"

#include <stdlib.h>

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
    return table_mark(seen, key);
}

static void add_tree(GradePlan *plan, const Tree *tree, const GradeConfig *config, json_t *seen) {
    for (const TreeFile *file = tree->files; file < tree->files + tree->file_count; file++) {
        if (readme_is_name(path_name(file->relative)) || !is_new_file(seen, tree, file))
            continue;
        Submission *submission = ARRAY_PUSH(plan->submissions, plan->submission_count);
        *submission = submission_of(tree, file);
        submission->skip = reason_to_skip(plan, submission, config);
    }
}

static void warn_of_bundled_copies(GradePlan *plan) {
    const ProblemSet *set = &plan->problem_set;
    for (size_t i = 0; i < set->catalog.count; i++) {
        AUTO_FREE char *notice = set->problems[i] ? bundled_copy_notice(set->problems[i]) : NULL;
        if (notice)
            list_add(&plan->warnings, notice);
    }
}

static bool find_files(GradePlan *plan, const PlanRequest *request, Error *error) {
    const GradeConfig *config = request->config;
    if (!walk_paths(plan, request->paths, error) ||
        !problem_set_load(&plan->problem_set, config, plan->trees, plan->tree_count,
                          &plan->warnings, error))
        return false;
    if (plan->problem_set.has_misspelling)
        plan->status = status_max(plan->status, STATUS_BAD_INPUT);
    AUTO_JSON *seen = json_object();
    for (size_t i = 0; i < plan->tree_count; i++)
        add_tree(plan, &plan->trees[i], config, seen);
    return true;
}

/* The reader keeps what it has read, and a failure too, for the steps that need dates or authors.
 */
static void read_history_early(GitReader *git, const PlanRequest *request) {
    const GradeConfig *config = request->config;
    AUTO_FREE char *first = realpath(request->paths->items[0], NULL);
    if (first == NULL || (config->layouts.count > 0 && config->schedule.timezone == NULL))
        return;
    AUTO_FREE char *any_file = path_join(first, "README.md");
    FileHistory history;
    Error ignored;
    git_file_history(git, any_file, &history, &ignored);
}

typedef struct PlanStart {
    GradePlan *plan;
    const PlanRequest *request;
    Error *error;
    bool is_done;
} PlanStart;

static void start_part(void *context, int worker) {
    PlanStart *start = context;
    if (worker == 0)
        start->is_done = find_files(start->plan, start->request, start->error);
    else
        read_history_early(start->plan->git, start->request);
}

bool grade_plan_make(GradePlan *plan, const PlanRequest *request, Error *error) {
    const GradeConfig *config = request->config;
    plan->jobs = request->jobs;
    plan->git = git_reader_new();
    PlanStart start = {plan, request, .error = error};
    parallel_run(request->jobs > 1 ? 2 : 1, start_part, &start);
    if (!start.is_done)
        return false;
    people_attribute(plan, config);
    path_weeks_find(plan);
    if (!choice_by_change(plan, config, error) || !choice_by_person(plan, config, error))
        return false;
    examine_submissions(plan, request->needs_voters);
    people_list(plan, config);
    ungraded_find(plan);
    weeks_from_dates(plan);
    if (!choice_by_week(plan, config, error))
        return false;
    choice_finish(plan, request->needs_voters);
    weeks_warn(plan);
    file_warnings_add(plan);
    warn_of_bundled_copies(plan);
    return true;
}
