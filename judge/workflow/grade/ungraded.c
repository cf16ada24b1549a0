#include "workflow/grade/ungraded.h"

#include "base/path.h"
#include "base/text.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

static bool has_no_cases(const Submission *submission) {
    /* Not translated: what editors and packaging leave beside solutions. */
    static const char *const LEFTOVERS[] = {"__init__.", "tempCodeRunnerFile."};
    for (size_t i = 0; i < COUNT_OF(LEFTOVERS); i++)
        if (text_starts_with(path_name(submission->file->relative), LEFTOVERS[i]))
            return false;
    SkipReason skip = submission->skip;
    return submission->unjudgeable || skip == SKIP_OTHER_SITE || skip == SKIP_UNKNOWN_PROBLEM ||
           skip == SKIP_AMBIGUOUS || skip == SKIP_UNRECOGNISED ||
           (skip == SKIP_NOT_ASSIGNED && submission->detection.entry == NULL);
}

static bool is_for_other_site(const Submission *submission) {
    return submission->detection.outcome == DETECTED_OTHER_SITE;
}

static void read_label(Submission *submission) {
    AUTO_FREE char *path = submission_path_without_person(submission);
    ProblemLabel *label = &submission->label;
    *label = problem_label_of_path(path);
    label->is_for_other_site = is_for_other_site(submission);
    if (submission->detection.basis == BASIS_OTHER_SITE_IN_PATH)
        label->site = submission->detection.name;
    else if (!label->is_for_other_site)
        label->site = NULL;
    if (label->id == NULL && submission->detection.id[0])
        label->id = xstrdup(submission->detection.id);
}

/* One member writes 12912, another 두 정수 사이의 합, and a third both. `ids` leads from a folded
 * title to the id that some file or the organiser gives with it, and `titles` back. */
static void learn_label(json_t *ids, json_t *titles, const ProblemLabel *label) {
    if (!label->id || !label->title || label->site)
        return;
    FoldedName title;
    name_fold(label->title, &title);
    if (json_object_get(ids, title.text) == NULL)
        json_object_set_new_nocheck(ids, title.text, json_text_or_null(label->id));
    if (json_object_get(titles, label->id) == NULL)
        json_object_set_new_nocheck(titles, label->id, json_text_or_null(label->title));
}

static void complete_label(const json_t *ids, const json_t *titles, ProblemLabel *label) {
    if (label->id == NULL && label->title) {
        FoldedName title;
        name_fold(label->title, &title);
        label->id = xstrdup_or_null(json_string_value(json_object_get(ids, title.text)));
    }
    if (label->id && label->title == NULL)
        label->title = xstrdup_or_null(json_string_value(json_object_get(titles, label->id)));
}

static char *assigned_column(const Submission *submission, const ProblemSet *set) {
    size_t count = problem_set_is_closed(set) ? set->lacking_assigned : set->lacking_count;
    for (size_t i = 0; i < count; i++)
        if (problem_label_fits(&set->lacking[i], &submission->label))
            return problem_label_key(&set->lacking[i]);
    return NULL;
}

/* Only this site's problems get a column unasked: a group may have thousands from the others.
 * `columns` keeps one spelling of each title. */
static char *unassigned_column(const Submission *submission, json_t *columns) {
    const char *name = problem_label_name(&submission->label);
    if (name == NULL || is_for_other_site(submission) || submission->skip == SKIP_AMBIGUOUS ||
        submission->skip == SKIP_UNRECOGNISED)
        return NULL;
    FoldedName folded;
    name_fold(name, &folded);
    if (json_object_get(columns, folded.text) == NULL)
        json_object_set_new_nocheck(columns, folded.text, json_text_or_null(name));
    return xstrdup(json_string_value(json_object_get(columns, folded.text)));
}

static void place(Submission *submission, const ProblemSet *set, json_t *columns) {
    const CatalogEntry *entry = submission->detection.entry;
    if (entry) {
        submission->is_ungraded = problem_set_takes(set, entry);
        submission->column = submission->is_ungraded ? xstrdup(entry->name) : NULL;
        return;
    }
    submission->column = assigned_column(submission, set);
    if (submission->skip == SKIP_NOT_ASSIGNED && submission->column)
        submission->skip = SKIP_UNKNOWN_PROBLEM;
    else if (submission->skip == SKIP_NOT_ASSIGNED)
        submission->is_ungraded = false;
    else if (submission->column == NULL && !problem_set_is_closed(set))
        submission->column = unassigned_column(submission, columns);
}

void ungraded_find(GradePlan *plan) {
    const ProblemSet *set = &plan->problem_set;
    AUTO_JSON *ids = json_object();
    AUTO_JSON *titles = json_object();
    for (size_t i = 0; i < set->lacking_count; i++)
        learn_label(ids, titles, &set->lacking[i]);
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        submission->is_ungraded = has_no_cases(submission) && submission->person &&
                                  list_contains(&plan->people, submission->person);
        if (submission->is_ungraded && submission->detection.entry == NULL)
            read_label(submission);
        if (!is_for_other_site(submission))
            learn_label(ids, titles, &submission->label);
    }
    AUTO_JSON *columns = json_object();
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        if (!submission->is_ungraded)
            continue;
        if (!is_for_other_site(submission))
            complete_label(ids, titles, &submission->label);
        place(submission, set, columns);
    }
}

static const char *reason_of(const Submission *submission) {
    static const char *const CODES[] = {[UNJUDGEABLE_SQL] = "sql",
                                        [UNJUDGEABLE_LANGUAGE] = "unjudged_language",
                                        [UNJUDGEABLE_EXTENSION] = "mistyped_extension"};
    return submission->unjudgeable ? CODES[submission->unjudgeable] : skip_code(submission->skip);
}

const char *ungraded_name(const Submission *submission) {
    const CatalogEntry *entry = submission->detection.entry;
    const char *name = entry ? entry->name : problem_label_name(&submission->label);
    return name ? name : path_name(submission->file->relative);
}

UngradedFile ungraded_file_of(const Submission *submission) {
    const CatalogEntry *entry = submission->detection.entry;
    return (UngradedFile){.user = xstrdup(submission->person),
                          .solution = xstrdup(submission->file->display_path),
                          .problem = xstrdup(ungraded_name(submission)),
                          .title = xstrdup_or_null(entry ? entry->title : submission->label.title),
                          .site = xstrdup_or_null(submission->label.site),
                          .reason = xstrdup(reason_of(submission)),
                          .column = xstrdup_or_null(submission->column),
                          .hand_in = hand_in_copy(&submission->hand_in)};
}
