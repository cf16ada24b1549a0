#include "workflow/grade/weeks.h"

#include "base/locale.h"
#include "workflow/grade/mentions.h"

#include <stdlib.h>
#include <string.h>

/* A week opens when the one before it is due. */
static int64_t opening_of(const Schedule *schedule, const Week *week) {
    int64_t opening = INT64_MIN;
    for (const Week *other = schedule->weeks; other < schedule->weeks + schedule->count; other++)
        if (other->has_due && other->due < week->due && other->due > opening)
            opening = other->due;
    return opening;
}

/* Of the weeks that set the problem: the last that had opened when the file came, or else the
 * first. Without a date there is no choosing between several. */
static const Week *week_by_problem(const Schedule *schedule, const Submission *submission) {
    const HandIn *hand_in = &submission->hand_in;
    const Week *first = NULL, *opened = NULL;
    for (const Week *week = schedule->weeks; week < schedule->weeks + schedule->count; week++) {
        if (!week_sets_problem(week, submission->column))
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

static bool lies_in_wrong_week(const Submission *submission, const Schedule *schedule) {
    const Week *own =
        submission->hand_in.week ? schedule_find(schedule, submission->hand_in.week) : NULL;
    bool is_set = false;
    for (size_t i = 0; own && own->problems.count > 0 && i < schedule->count; i++)
        is_set |= week_sets_problem(&schedule->weeks[i], submission->column);
    return is_set && !week_sets_problem(own, submission->column);
}

static void warn_of_wrong_weeks(GradePlan *plan) {
    AUTO_MENTIONS misplaced = {0};
    for (const Submission *submission = plan->submissions;
         submission < plan->submissions + plan->submission_count; submission++) {
        const Schedule *schedule = &plan->problem_set.schedule;
        if (submission_is_hand_in(submission) && lies_in_wrong_week(submission, schedule))
            mentions_add(&misplaced, submission->file->display_path);
    }
    mentions_tell(&misplaced, &plan->warnings,
                  TR("The path of each of these names one week, but another sets its problem. Move "
                     "it, or it counts for neither",
                     "경로의 주차와 그 문제를 낸 주차가 다릅니다. 파일을 옮기지 않으면 어느 주차의 "
                     "제출로도 세지 않습니다"));
}

void weeks_from_dates(GradePlan *plan) {
    const Schedule *schedule = &plan->problem_set.schedule;
    for (size_t i = 0; schedule->timezone && i < plan->submission_count; i++) {
        if (!submission_is_hand_in(&plan->submissions[i]))
            continue;
        read_dates(plan, &plan->submissions[i]);
        hold_to_deadline(&plan->submissions[i], schedule);
    }
    if (schedule->timezone)
        warn_of_wrong_weeks(plan);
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
        if (submission_is_hand_in(submission) && submission->hand_in.dating != DATING_KNOWN)
            mentions_add(&undated[submission->hand_in.dating], submission->file->display_path);
        if (submission_is_hand_in(submission) && submission->hand_in.is_edited)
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
