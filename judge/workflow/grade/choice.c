#include "workflow/grade/choice.h"

#include "base/table.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { NAMES_SHOWN = 30 };

bool choice_by_change(GradePlan *plan, const GradeConfig *config, Error *error) {
    plan->is_partial = config->changed_since != NULL;
    for (size_t i = 0; plan->is_partial && i < plan->submission_count; i++) {
        AUTO_FREE char *path = submission_full_path(&plan->submissions[i]);
        bool changed;
        if (!git_file_changed(plan->git, path, config->changed_since, &changed, error))
            return fail_at(error, "--changed");
        plan->submissions[i].is_left_out = !changed;
    }
    return true;
}

/* Completes the message that a name is none of these. */
static bool fail_among(const char *name, const List *names, Error *error) {
    const char *near = text_nearest(name, (const char *const *)names->items, names->count);
    if (near)
        return fail_suggest(error, near);
    AUTO_FREE char *all = list_join(names, ", ");
    if (names->count > 0 && names->count <= NAMES_SHOWN)
        fail_append(error, "; there are: %s", ". 있는 이름: %s", all);
    return false;
}

static void list_everyone(const GradePlan *plan, const GradeConfig *config, List *names) {
    list_extend(names, &config->roster);
    list_extend(names, &plan->people);
    for (size_t i = 0; i < plan->submission_count; i++) {
        const char *person = plan->submissions[i].person;
        if (person && !list_contains(names, person))
            list_add(names, person);
    }
}

bool choice_by_person(GradePlan *plan, const GradeConfig *config, Error *error) {
    if (config->person == NULL)
        return true;
    AUTO_FREE char *typed = text_nfc(config->person);
    const char *name = config_person(config, typed);
    AUTO_LIST names = {0};
    list_everyone(plan, config, &names);
    for (size_t i = 0; name == NULL && i < names.count; i++)
        if (strcasecmp(names.items[i], typed) == 0)
            name = names.items[i];
    if (name == NULL) {
        fail_input(error, "--person: nobody is called \"%s\"",
                   "--person: \"%s\" 이름의 사람이 없습니다", typed);
        return fail_among(typed, &names, error);
    }
    plan->only_person = xstrdup(name);
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        submission->is_left_out |= !submission->person || strcmp(submission->person, name) != 0;
    }
    return true;
}

static bool fail_no_such_week(const char *name, const Schedule *schedule, Error *error) {
    if (schedule->count == 0)
        return fail_input(error,
                          "--week: there are no weeks; list them under \"weeks\" in --config, or "
                          "put {week} in a layout",
                          "--week: 주차가 없습니다. --config의 \"weeks\"에 적거나 레이아웃에 "
                          "{week}를 넣으세요");
    AUTO_LIST names = {0};
    for (size_t i = 0; i < schedule->count; i++)
        list_add(&names, schedule->weeks[i].name);
    AUTO_FREE char *all = list_join(&names, ", ");
    return fail_input(error, "--week: no week is called \"%s\"; there are: %s",
                      "--week: \"%s\" 주차가 없습니다. 있는 주차: %s", name, all);
}

bool choice_by_week(GradePlan *plan, const GradeConfig *config, Error *error) {
    if (config->week == NULL)
        return true;
    Schedule *schedule = &plan->problem_set.schedule;
    AUTO_FREE char *typed = text_nfc(config->week);
    const Week *week = schedule_find(schedule, typed);
    if (week == NULL)
        return fail_no_such_week(typed, schedule, error);
    const char *name = week->name;
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        const char *own = submission->hand_in.week;
        /* A file that has no week for want of a date may be for any that sets its problem. */
        submission->is_left_out |=
            own ? strcmp(own, name) != 0 : !week_sets_problem(week, submission->column);
    }
    for (size_t i = schedule->count; i-- > 0;)
        if (schedule->weeks[i].name != name)
            schedule_remove(schedule, i);
    plan->is_one_week = true;
    return true;
}

static void keep_people(GradePlan *plan, const json_t *with_files) {
    AUTO_LIST all = plan->people;
    plan->people = (List){0};
    if (plan->only_person)
        list_add(&plan->people, plan->only_person);
    for (size_t i = 0; !plan->only_person && i < all.count; i++)
        if (!plan->is_partial || json_object_get(with_files, all.items[i]))
            list_add(&plan->people, all.items[i]);
}

static void mark_if_any(json_t *set, const char *name) {
    if (name)
        table_mark(set, name);
}

void choice_finish(GradePlan *plan, bool needs_voters) {
    AUTO_JSON *people = json_object();
    AUTO_JSON *weeks = json_object();
    AUTO_JSON *problems = json_object();
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (!submission_is_hand_in(submission))
            continue;
        mark_if_any(people, submission->person);
        mark_if_any(weeks, submission->hand_in.week);
        mark_if_any(problems, submission->column);
    }
    keep_people(plan, people);
    Schedule *schedule = &plan->problem_set.schedule;
    for (size_t i = schedule->count; i-- > 0;)
        if ((plan->is_partial || !schedule->weeks[i].is_configured) &&
            !json_object_get(weeks, schedule->weeks[i].name))
            schedule_remove(schedule, i);
    for (size_t i = 0; needs_voters && i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        submission->is_voter = submission->is_left_out && submission->skip == SKIP_NONE &&
                               submission->problem->scope == SCOPE_EXAMPLES &&
                               json_object_get(problems, submission->column);
    }
}
