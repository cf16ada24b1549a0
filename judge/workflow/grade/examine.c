#include "workflow/grade/examine.h"

#include "base/parallel.h"
#include "identify/decide.h"
#include "identify/hint.h"
#include "result/reason.h"
#include "workflow/grade/numbered_files.h"

#include <stdatomic.h>
#include <string.h>

static Trust trust_of(const Submission *submission) {
    if (submission->tree->is_one_file)
        return TRUST_FILE_ONLY;
    return submission->owns_folder ? TRUST_OWNERS_FOLDER : TRUST_SHARED_FOLDER;
}

static bool is_open(const Detection *detection) {
    return detection->outcome == DETECTED_NOTHING || detection->basis == BASIS_TWO_PROBLEMS;
}

/* The entry may be NULL. */
static void follow_hint(Detection *detection, const Source *source, const CatalogEntry *entry,
                        DetectionBasis basis) {
    if (entry == NULL || !hint_is_confirmed(source, entry))
        return;
    *detection = (Detection){.entry = entry};
    detection_set_basis(detection, basis);
}

/* Where the clues leave it open, the problems of the file's week are an assignment of their own.
 * Not when the judge lacks one of them, which the file could then be for. */
static void decide_within_week(const Submission *submission, const ProblemSet *set,
                               DecisionRequest request, Decision *decision) {
    if (!is_open(&decision->detection) || !submission->hand_in.week || !set->schedule.timezone)
        return;
    const Week *week = schedule_find(&set->schedule, submission->hand_in.week);
    if (!week || week->problems.count == 0)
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
    AUTO_FREE char *path = submission_clue_path(submission, &set->catalog);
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
    Detection *detection = &decision.detection;
    if (is_open(detection))
        follow_hint(detection, source, hint_from_comment(&set->catalog, source),
                    BASIS_TITLE_IN_COMMENT);
    if (is_open(detection))
        follow_hint(detection, source, numbered_file_listed(submission, &set->catalog),
                    BASIS_README_LIST);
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
    AUTO_FREE char *path = submission_clue_path(submission, &set->catalog);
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

static bool needs_others(const Submission *submission) {
    return submission->examined && is_open(&submission->detection);
}

/* `rounds` has a key for each number that is in question. Its value becomes the name of the problem
 * that the others' files are for, or false when those disagree. */
static void ask_other(Submission *other, const ProblemSet *set, json_t *rounds) {
    AUTO_FREE char *key = numbered_file_key(other);
    const json_t *known = key ? json_object_get(rounds, key) : NULL;
    if (known && other->skip == SKIP_NONE && !other->examined)
        examine_source(other, set);
    if (!known || !other->examined || is_open(&other->detection))
        return;
    const CatalogEntry *entry = other->detection.entry;
    bool agrees =
        entry && (json_is_null(known) ||
                  (json_is_string(known) && strcmp(json_string_value(known), entry->name) == 0));
    json_object_set_new_nocheck(rounds, key,
                                agrees ? json_string_nocheck(entry->name) : json_false());
}

static void follow_others(Submission *submission, const ProblemSet *set, const json_t *rounds) {
    AUTO_FREE char *key = numbered_file_key(submission);
    const char *name = key ? json_string_value(json_object_get(rounds, key)) : NULL;
    AUTO_SOURCE source = {0};
    Error ignored;
    if (name == NULL ||
        !walk_read_source(submission->file, submission->language, &source, &ignored))
        return;
    follow_hint(&submission->detection, &source, catalog_entry_named(&set->catalog, name),
                BASIS_SAME_NUMBER);
    submission->skip = skip_for(submission, set);
}

/* Everybody's Solution01 of one round is for the same problem, and one of them may say which. */
static void examine_by_others(GradePlan *plan) {
    Submission *end = plan->submissions + plan->submission_count;
    AUTO_JSON *rounds = json_object();
    for (Submission *submission = plan->submissions; submission < end; submission++) {
        AUTO_FREE char *key = needs_others(submission) ? numbered_file_key(submission) : NULL;
        if (key)
            json_object_set_new_nocheck(rounds, key, json_null());
    }
    if (json_object_size(rounds) == 0)
        return;
    for (Submission *submission = plan->submissions; submission < end; submission++)
        ask_other(submission, &plan->problem_set, rounds);
    for (Submission *submission = plan->submissions; submission < end; submission++)
        if (needs_others(submission))
            follow_others(submission, &plan->problem_set, rounds);
}

void examine_submissions(GradePlan *plan, bool with_left_out) {
    parallel_run(plan->jobs, examine_some, &(ExamineWork){plan, .with_left_out = with_left_out});
    examine_by_others(plan);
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
