#include "workflow/grade/examine.h"

#include "base/locale.h"
#include "base/parallel.h"
#include "identify/decide.h"
#include "result/reason.h"
#include "workflow/grade/mentions.h"

#include <stdatomic.h>
#include <stdlib.h>

static Trust trust_of(const Submission *submission) {
    if (submission->tree->is_one_file)
        return TRUST_FILE_ONLY;
    return submission->owns_folder ? TRUST_OWNERS_FOLDER : TRUST_SHARED_FOLDER;
}

/* Where the clues leave it open, the problems of the file's week are an assignment of their own.
 * Not when the judge lacks one of them, which the file could then be for. */
static void decide_within_week(const Submission *submission, const ProblemSet *set,
                               DecisionRequest request, Decision *decision) {
    DetectionOutcome outcome = decision->detection.outcome;
    const Week *week = submission->hand_in.week && set->schedule.timezone
                           ? schedule_find(&set->schedule, submission->hand_in.week)
                           : NULL;
    if (!week || week->problems.count == 0 ||
        (outcome != DETECTED_NOTHING && outcome != DETECTED_AMBIGUOUS))
        return;
    AUTO_FREE CatalogEntry *entries = xcalloc(week->problems.count, sizeof *entries);
    for (size_t i = 0; i < week->problems.count; i++) {
        const CatalogEntry *entry = catalog_entry_named(&set->catalog, week->problems.items[i]);
        if (entry == NULL)
            return;
        entries[i] = *entry;
        entries[i].cautious = false;
    }
    request.catalog = &(Catalog){.entries = entries, .count = week->problems.count};
    request.group.assigned = week->problems.count;
    request.group.lacking = 0;
    AUTO_DECISION narrowed = decide_problem(&request);
    if (narrowed.detection.entry == NULL)
        return;
    decision->detection = narrowed.detection;
    decision->detection.entry = catalog_entry_named(&set->catalog, narrowed.detection.entry->name);
}

static Decision decide(Submission *submission, const Source *source, const ProblemSet *set) {
    const char *relative = submission->file->relative;
    AUTO_FREE char *path = submission_path_without_person(submission);
    AUTO_FREE char *person = layout_text(relative, submission->match.person);
    submission->problem_in_path = layout_text(relative, submission->match.problem);
    DecisionRequest request = {.catalog = &set->catalog,
                               .trust = trust_of(submission),
                               .source = source,
                               .location = submission->file->path,
                               .clue_path = path,
                               .group = {.assigned = set->assigned,
                                         .lacking = set->lacking_assigned,
                                         .person = person,
                                         .problem = submission->problem_in_path,
                                         .root = submission->tree->name}};
    Decision decision = decide_problem(&request);
    decide_within_week(submission, set, request, &decision);
    return decision;
}

static SkipReason skip_for(const Submission *submission, const ProblemSet *set) {
    static const SkipReason SKIPS[] = {[DETECTED_PROBLEM] = SKIP_NONE,
                                       [DETECTED_OTHER_SITE] = SKIP_OTHER_SITE,
                                       [DETECTED_OTHER_PROBLEM] = SKIP_UNKNOWN_PROBLEM,
                                       [DETECTED_AMBIGUOUS] = SKIP_AMBIGUOUS,
                                       [DETECTED_NOTHING] = SKIP_UNRECOGNISED};
    const Detection *detection = &submission->detection;
    if (detection->entry
            ? !problem_set_takes(set, detection->entry)
            : detection->outcome == DETECTED_OTHER_PROBLEM && problem_set_is_closed(set))
        return SKIP_NOT_ASSIGNED;
    bool names_problem =
        detection->outcome == DETECTED_PROBLEM || detection->outcome == DETECTED_OTHER_PROBLEM;
    return !submission->person && names_problem ? SKIP_UNCLEAR_PERSON : SKIPS[detection->outcome];
}

static void skip_for_error(Submission *submission, SkipReason skip, const Error *error) {
    submission->skip = skip;
    submission->error = reason_of_error(error);
}

/* A problem that its README supplies is the file's own, and is made here. */
static void examine_source(Submission *submission, const ProblemSet *set) {
    AUTO_SOURCE source = {0};
    Error error;
    if (!walk_read_source(submission->file, submission->language, &source, &error)) {
        skip_for_error(submission, SKIP_UNREADABLE, &error);
        return;
    }
    submission->digest = hash_bytes(buffer_text(&source.bytes), source.bytes.size);
    AUTO_DECISION decision = decide(submission, &source, set);
    submission->detection = decision.detection;
    submission->examined = true;
    submission->skip = skip_for(submission, set);
    if (submission->skip != SKIP_NONE || decision.readme == NULL)
        return;
    submission->problem = decision_open(&decision, &source, &error);
    submission->from_readme = submission->problem != NULL;
    if (submission->from_readme)
        problem_override_limits(submission->problem, set->limits);
    else
        skip_for_error(submission, SKIP_UNKNOWN_PROBLEM, &error);
}

/* None of the judge's problems is for SQL. */
static void examine_path(Submission *submission, const ProblemSet *set) {
    AUTO_FREE char *path = submission_path_without_person(submission);
    bool is_sql = submission->unjudgeable == UNJUDGEABLE_SQL;
    submission->detection =
        problem_detect(is_sql ? &(Catalog){0} : &set->catalog, &(Clues){.path = path});
}

typedef struct ExamineWork {
    GradePlan *plan;
    bool with_left_out;
    atomic_size_t next;
} ExamineWork;

static void examine_some(void *context, int worker) {
    (void)worker;
    ExamineWork *work = context;
    for (size_t i; (i = atomic_fetch_add(&work->next, 1)) < work->plan->submission_count;) {
        Submission *submission = &work->plan->submissions[i];
        if (submission->is_left_out && !work->with_left_out)
            continue;
        if (submission->skip == SKIP_NONE)
            examine_source(submission, &work->plan->problem_set);
        else if (submission->unjudgeable)
            examine_path(submission, &work->plan->problem_set);
    }
}

void examine_submissions(GradePlan *plan, bool with_left_out) {
    parallel_run(plan->jobs, examine_some, &(ExamineWork){plan, .with_left_out = with_left_out});
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        if (submission->skip != SKIP_NONE || !submission->examined)
            continue;
        Error error;
        if (!submission->from_readme)
            submission->problem =
                problem_set_open(&plan->problem_set, submission->detection.entry, &error);
        if (submission->problem)
            submission->column = xstrdup(submission->problem->name);
        else
            skip_for_error(submission, SKIP_BROKEN_PROBLEM, &error);
    }
}

void examine_warn(GradePlan *plan) {
    AUTO_MENTIONS unclear = {0}, stale = {0}, mistyped = {0};
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        const char *path = submission->file->display_path;
        if (submission->is_left_out)
            continue;
        if (submission->skip == SKIP_UNREADABLE || submission->skip == SKIP_BROKEN_PROBLEM)
            plan->status = status_max(plan->status, STATUS_BAD_INPUT);
        if (submission->skip == SKIP_UNCLEAR_PERSON)
            mentions_add(&unclear, path);
        if (detection_has_conflict(&submission->detection))
            mentions_add(&stale, path);
        if (submission->unjudgeable == UNJUDGEABLE_EXTENSION)
            mentions_add(&mistyped, path);
    }
    mentions_tell(&unclear, &plan->warnings,
                  TR("Whose files are these? They are not graded until their paths name a person, "
                     "or --layout or a roster says how to read them",
                     "누구의 파일인지 알 수 없어 채점하지 않았습니다. 경로에 이름을 넣거나 "
                     "--layout 또는 명단(roster)으로 알려 주세요"));
    mentions_tell(&stale, &plan->warnings,
                  TR("In these files the link and the other clues name different problems; "
                     "--dry-run shows which won",
                     "파일 안의 링크와 나머지 단서가 서로 다른 문제를 가리킵니다. 어느 쪽을 "
                     "따랐는지는 --dry-run으로 보세요"));
    mentions_tell(&mistyped, &plan->warnings,
                  TR("These have a comma before the extension, and are judged once it is a dot",
                     "확장자 앞이 마침표가 아니라 쉼표라서 채점하지 않았습니다"));
}
