#include "workflow/grade/prepare.h"

#include "engine/engine.h"
#include "problem/pin.h"
#include "workflow/grade/ungraded.h"

#include <string.h>

/* Guessed types let other readings of an answer pass, and the statement decides which. */
static void hash_guesses(Hash *hash, const Problem *problem) {
    AUTO_BUFFER statement = {0};
    Error ignored;
    problem_read_statement(problem, &statement, &ignored);
    hash_add_text(hash, "types_inferred");
    hash_add_text(hash, buffer_text(&statement));
}

static bool prepare_problem(Problem *problem, Digest *digest, Error *error) {
    if (!engine_prepare(problem, NULL, error) || !pin_check_problem(problem, error))
        return false;
    Hash hash;
    hash_begin(&hash);
    hash_add_text(&hash, problem->name);
    hash_add_text(&hash, problem->title);
    hash_add_text(&hash, problem_fingerprint(problem).hex);
    hash_add(&hash, &problem->scope, sizeof problem->scope);
    if (problem->types_inferred)
        hash_guesses(&hash, problem);
    *digest = hash_end(&hash);
    return true;
}

static void add_column(Grades *grades, const Problem *problem) {
    if (list_contains(&grades->problems, problem->name))
        return;
    list_add(&grades->problems, problem->name);
    list_add(&grades->titles, problem->title);
}

static bool is_used(const GradePlan *plan, const Problem *problem) {
    for (size_t i = 0; i < plan->submission_count; i++)
        if (plan->submissions[i].problem == problem && submission_is_judged(&plan->submissions[i]))
            return true;
    return false;
}

/* Prepares one problem of the set, if it is needed. */
static bool prepare_set_problem(GradePlan *plan, size_t index, CaseMaking making, Grades *grades,
                                Error *error) {
    Problem *problem = plan->problem_set.problems[index];
    bool assigned = index < plan->problem_set.assigned;
    bool is_whole = !plan->is_partial && !plan->is_one_week && !plan->only_person;
    if (problem == NULL || (!(assigned && is_whole) && !is_used(plan, problem)))
        return true;
    problem->making = making;
    Digest digest = {0};
    bool ready = prepare_problem(problem, &digest, error);
    if (ready) {
        add_column(grades, problem);
    } else if (!assigned) {
        json_array_append_new(grades->problem_errors, reason_of_error(error));
        grades->status = status_max(grades->status, error->status);
    }
    for (size_t i = 0; i < plan->submission_count; i++) {
        if (plan->submissions[i].problem != problem)
            continue;
        plan->submissions[i].problem_digest = digest;
        plan->submissions[i].skip = ready ? SKIP_NONE : SKIP_BROKEN_PROBLEM;
    }
    return ready || !assigned;
}

static void prepare_readme(Submission *submission, Grades *grades) {
    Error ignored;
    if (prepare_problem(submission->problem, &submission->problem_digest, &ignored)) {
        add_column(grades, submission->problem);
        return;
    }
    submission->skip = SKIP_UNKNOWN_PROBLEM;
    submission->is_ungraded = true;
    submission->label.id = xstrdup(submission->problem->name);
}

static void hash_list(Hash *hash, const List *list) {
    hash_add(hash, &list->count, sizeof list->count);
    for (size_t i = 0; i < list->count; i++)
        hash_add_text(hash, list->items[i]);
}

/* Shards have to agree on the deadlines, and on the dates, which a shallow clone would lack. */
static void hash_weeks(Hash *hash, const GradePlan *plan) {
    if (plan->problem_set.schedule.count == 0)
        return;
    AUTO_JSON *json = json_object();
    AUTO_BUFFER text = {0};
    schedule_to_json(&plan->problem_set.schedule, json);
    json_write(&text, json);
    for (size_t i = 0; i < plan->submission_count; i++) {
        json_object_clear(json);
        hand_in_to_json(&plan->submissions[i].hand_in, json);
        if (plan->submissions[i].skip == SKIP_NONE)
            json_write(&text, json);
    }
    hash_add_text(hash, text.data);
}

/* Leaves out where the trees lie, which differs from one machine to the next. */
static Digest digest_work(const GradePlan *plan, const Grades *grades) {
    Hash hash;
    hash_begin(&hash);
    hash_list(&hash, &grades->people);
    hash_list(&hash, &grades->problems);
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (!submission_is_judged(submission))
            continue;
        hash_add_text(&hash, submission->file->relative);
        hash_add_text(&hash, submission->person);
        hash_add_text(&hash, submission->digest.hex);
        hash_add_text(&hash, submission->problem_digest.hex);
    }
    hash_weeks(&hash, plan);
    return hash_end(&hash);
}

static void add_assigned(json_t *assigned, const ProblemSet *set, const char *column) {
    const CatalogEntry *entry = catalog_entry_named(&set->catalog, column);
    const char *title = entry ? entry->title : NULL;
    for (size_t i = 0; entry == NULL && i < set->lacking_count; i++) {
        AUTO_FREE char *key = problem_label_key(&set->lacking[i]);
        title = strcmp(key, column) == 0 ? set->lacking[i].title : title;
    }
    json_array_append_new(assigned,
                          json_pack("{s:o, s:o, s:b}", "problem", json_text_or_null(column),
                                    "title", json_text_or_null(title), "has_cases", entry != NULL));
}

static json_t *list_assigned(const GradePlan *plan) {
    const ProblemSet *set = &plan->problem_set;
    AUTO_LIST columns = {0};
    if (!plan->is_one_week)
        list_extend(&columns, &set->assignment);
    for (size_t w = 0; w < set->schedule.count; w++)
        for (size_t i = 0; i < set->schedule.weeks[w].problems.count; i++)
            if (!list_contains(&columns, set->schedule.weeks[w].problems.items[i]))
                list_add(&columns, set->schedule.weeks[w].problems.items[i]);
    json_t *assigned = json_array();
    for (size_t i = 0; i < columns.count; i++)
        add_assigned(assigned, set, columns.items[i]);
    return assigned;
}

static void add_file(Submission *submission, Grades *grades) {
    if (submission->from_readme && submission_is_judged(submission))
        prepare_readme(submission, grades);
    grades->total += submission_is_judged(submission);
    if (submission->is_left_out || submission->skip == SKIP_NONE)
        return;
    json_array_append_new(grades->skipped,
                          skip_to_json(submission->file->display_path, submission->skip));
    if (submission->is_ungraded)
        *ARRAY_PUSH(grades->ungraded, grades->ungraded_count) = ungraded_file_of(submission);
}

bool prepare_grading(GradePlan *plan, CaseMaking making, Grades *grades, Error *error) {
    grades->status = plan->status;
    grades->skipped = json_array();
    grades->problem_errors = json_array();
    grades->schedule = schedule_copy(&plan->problem_set.schedule);
    grades->assigned = list_assigned(plan);
    grades->is_partial = plan->is_partial;
    grades->is_feedback = plan->only_person != NULL;
    list_extend(&grades->people, &plan->people);
    list_extend(&grades->layouts, &plan->layouts);
    for (size_t i = 0; i < plan->problem_set.catalog.count; i++)
        if (!prepare_set_problem(plan, i, making, grades, error))
            return false;
    for (size_t i = 0; i < plan->submission_count; i++)
        add_file(&plan->submissions[i], grades);
    grades->work_digest = digest_work(plan, grades);
    return true;
}
