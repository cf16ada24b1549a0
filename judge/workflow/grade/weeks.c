#include "workflow/grade/weeks.h"

#include "base/locale.h"
#include "problem/name.h"
#include "workflow/grade/infer/path_reader.h"
#include "workflow/grade/mentions.h"

#include <stdlib.h>
#include <string.h>

/* A folder that is only a number is more often a level than a week. */
static bool is_configured_name(const Schedule *schedule, const char *folder) {
    for (size_t i = 0; i < schedule->count && schedule->weeks[i].is_configured; i++)
        if (!name_is_digits(folder) && name_same(schedule->weeks[i].name, folder))
            return true;
    return false;
}

/* For a folder, or for the name of a file. The caller frees it. */
static char *week_in_name(const Schedule *schedule, const char *name) {
    if (is_configured_name(schedule, name))
        return xstrdup(name);
    AUTO_PATH_WORDS words = path_words_of_name(name, NULL);
    for (size_t i = 0; i < words.count; i++)
        if (words.items[i].kind == WORD_WEEK)
            return layout_text(name, (LayoutSpan){words.items[i].start, words.items[i].end});
    return NULL;
}

/* `known` remembers the answer for each name, as null when it has no week. */
static const char *search_path(const Submission *submission, const Schedule *schedule,
                               json_t *known) {
    AUTO_LIST names = {0};
    list_split(&names, submission->file->relative, "/");
    list_add(&names, submission->tree->name);
    for (size_t i = 0; i < names.count; i++) {
        if (json_object_get(known, names.items[i]) == NULL) {
            AUTO_FREE char *week = week_in_name(schedule, names.items[i]);
            json_object_set_new_nocheck(known, names.items[i], json_text_or_null(week));
        }
        const char *week = json_string_value(json_object_get(known, names.items[i]));
        if (week)
            return week;
    }
    return NULL;
}

static bool has_numbered_week(const Schedule *schedule) {
    for (size_t i = 0; i < schedule->count; i++)
        if (schedule_week_number(schedule->weeks[i].name) >= 0)
            return true;
    return false;
}

static int by_number(const void *first, const void *second) {
    const Week *a = first, *b = second;
    long of_a = schedule_week_number(a->name), of_b = schedule_week_number(b->name);
    return of_a != of_b ? (of_a > of_b) - (of_a < of_b) : strverscmp(a->name, b->name);
}

/* The schedule's name for a week that a path names, as a new JSON string, or null. Where the config
 * counts its weeks in no way that a path could, an unknown one is left to the dates. */
static json_t *adopt_week(Schedule *schedule, const char *name, bool adds) {
    const Week *week = schedule_find(schedule, name);
    if (week == NULL && adds)
        ARRAY_PUSH(schedule->weeks, schedule->count)->name = xstrdup(name);
    return json_text_or_null(week ? week->name : adds ? name : NULL);
}

void weeks_from_paths(GradePlan *plan) {
    Schedule *schedule = &plan->problem_set.schedule;
    size_t configured = schedule->count;
    bool adds = schedule->timezone == NULL || has_numbered_week(schedule);
    AUTO_JSON *in_names = json_object();
    AUTO_JSON *adopted = json_object();
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        if (submission->person == NULL)
            continue;
        AUTO_FREE char *captured = layout_text(submission->file->relative, submission->match.week);
        const char *name = *captured            ? captured
                           : schedule->timezone ? search_path(submission, schedule, in_names)
                                                : NULL;
        if (name == NULL)
            continue;
        if (json_object_get(adopted, name) == NULL)
            json_object_set_new_nocheck(adopted, name, adopt_week(schedule, name, adds));
        submission->hand_in.week =
            xstrdup_or_null(json_string_value(json_object_get(adopted, name)));
    }
    if (schedule->count > configured)
        qsort(schedule->weeks + configured, schedule->count - configured, sizeof(Week), by_number);
}

/* A week opens when the one before it is due. */
static int64_t opening_of(const Schedule *schedule, const Week *week) {
    int64_t opening = INT64_MIN;
    for (const Week *other = schedule->weeks; other < schedule->weeks + schedule->count; other++)
        if (other->has_due && other->due < week->due && other->due > opening)
            opening = other->due;
    return opening;
}

static bool sets_problem(const Week *week, const char *column) {
    return column && list_contains(&week->problems, column);
}

/* Of the weeks that set the problem: the last that had opened when the file came, or else the
 * first. Without a date there is no choosing between several. */
static const Week *week_by_problem(const Schedule *schedule, const Submission *submission) {
    const HandIn *hand_in = &submission->hand_in;
    const Week *first = NULL, *opened = NULL;
    for (const Week *week = schedule->weeks; week < schedule->weeks + schedule->count; week++) {
        if (!sets_problem(week, submission->column))
            continue;
        if (first && hand_in->dating != DATING_KNOWN)
            return NULL;
        if (first == NULL || (week->has_due && first->has_due && week->due < first->due))
            first = week;
        if (week->has_due && opening_of(schedule, week) < hand_in->first &&
            (opened == NULL || week->due > opened->due))
            opened = week;
    }
    return opened ? opened : first;
}

/* A week that sets no problems takes whatever comes while it is open. */
static const Week *week_by_date(const Schedule *schedule, const HandIn *hand_in) {
    for (const Week *week = schedule->weeks; week < schedule->weeks + schedule->count; week++)
        if (hand_in->dating == DATING_KNOWN && week->problems.count == 0 && week->has_due &&
            hand_in->first <= week->due && opening_of(schedule, week) < hand_in->first)
            return week;
    return NULL;
}

static void read_dates(GradePlan *plan, Submission *submission) {
    AUTO_FREE char *path = submission_full_path(submission);
    FileHistory history;
    Error error;
    if (!git_file_history(plan->git, path, &history, &error)) {
        history = (FileHistory){.dating = DATING_NO_REPOSITORY};
        plan->status = status_max(plan->status, error.status);
        if (!list_contains(&plan->warnings, error_message(&error)))
            list_add(&plan->warnings, error_message(&error));
    }
    HandIn *hand_in = &submission->hand_in;
    hand_in->is_asked = true;
    hand_in->dating = history.dating;
    if (history.dating == DATING_KNOWN) {
        hand_in->first = history.added;
        hand_in->changed = history.changed;
        hand_in->is_edited = history.is_edited;
    }
}

static void hold_to_deadline(Submission *submission, const Schedule *schedule) {
    HandIn *hand_in = &submission->hand_in;
    const Week *week = hand_in->week ? schedule_find(schedule, hand_in->week)
                                     : week_by_problem(schedule, submission);
    week = week ? week : week_by_date(schedule, hand_in);
    if (week == NULL)
        return;
    if (hand_in->week == NULL)
        hand_in->week = xstrdup(week->name);
    hand_in->has_due = week->has_due;
    if (week->has_due && hand_in->dating == DATING_KNOWN) {
        hand_in->is_late = hand_in->first > week->due;
        hand_in->changed_late = !hand_in->is_late && hand_in->changed > week->due;
    }
}

static bool is_hand_in(const Submission *submission) {
    return !submission->is_left_out && (submission->skip == SKIP_NONE || submission->is_ungraded);
}

void weeks_from_dates(GradePlan *plan) {
    const Schedule *schedule = &plan->problem_set.schedule;
    for (size_t i = 0; schedule->timezone && i < plan->submission_count; i++) {
        if (!is_hand_in(&plan->submissions[i]))
            continue;
        read_dates(plan, &plan->submissions[i]);
        hold_to_deadline(&plan->submissions[i], schedule);
    }
}

static void warn_of_dates(GradePlan *plan) {
    static const Translation UNDATED[] = {
        [DATING_UNCOMMITTED] = {"Not committed, so neither on time nor late until they are",
                                "커밋하지 않은 파일이라 제출 시각을 알 수 없습니다"},
        [DATING_SHALLOW] = {"This is a shallow clone, and its history ends before these were "
                            "handed in. Run `git fetch --unshallow`, or check out with "
                            "`fetch-depth: 0`",
                            "얕은 클론(shallow clone)이라 제출 시각을 알 수 없습니다. `git fetch "
                            "--unshallow`를 실행하거나 `fetch-depth: 0`으로 체크아웃하세요"},
        [DATING_NO_REPOSITORY] = {"These are not in a git repository that can be read, so they "
                                  "have no date. Grade a clone",
                                  "읽을 수 있는 git 저장소 안의 파일이 아니라서 제출 시각을 알 수 "
                                  "없습니다. 클론한 저장소를 채점하세요"},
    };
    Mentions undated[COUNT_OF(UNDATED)] = {0};
    AUTO_MENTIONS edited = {0};
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (is_hand_in(submission) && submission->hand_in.dating != DATING_KNOWN)
            mentions_add(&undated[submission->hand_in.dating], submission->file->display_path);
        if (is_hand_in(submission) && submission->hand_in.is_edited)
            mentions_add(&edited, submission->file->display_path);
    }
    for (size_t i = DATING_KNOWN + 1; i < COUNT_OF(UNDATED); i++) {
        mentions_tell(&undated[i], &plan->warnings, translate(UNDATED[i]));
        mentions_free(&undated[i]);
    }
    mentions_tell(&edited, &plan->warnings,
                  TR("Judged with edits that are not committed, and dated by their commits",
                     "커밋하지 않은 수정까지 채점했고, 제출 시각은 커밋을 따랐습니다"));
}

void weeks_warn(GradePlan *plan) {
    const Schedule *schedule = &plan->problem_set.schedule;
    if (!schedule_has_deadlines(schedule))
        return;
    warn_of_dates(plan);
    AUTO_MENTIONS unknown = {0};
    for (size_t i = 0; i < schedule->count; i++)
        if (!schedule->weeks[i].is_configured)
            mentions_add(&unknown, schedule->weeks[i].name);
    mentions_tell(&unknown, &plan->warnings,
                  TR("Paths name weeks that the config lacks, and that so have no deadline",
                     "설정에 없어서 마감이 없는 주차가 경로에 있습니다"));
}
