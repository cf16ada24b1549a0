#include "workflow/grade/choose_problem.h"

#include "base/path.h"
#include "base/text.h"
#include "identify/decide.h"
#include "result/reason.h"

#include <string.h>

/* A person's name could pass for a title or an id, so it is no part of the clues. */
static char *path_without_person(const Submission *submission) {
    const char *relative = submission->file->relative, *name = path_name(relative);
    LayoutSpan span = submission->match.person;
    Buffer path = {0};
    buffer_add(&path, relative, span.start);
    if (!submission->owns_folder) {
        buffer_puts(&path, relative + span.end);
        return buffer_take(&path);
    }
    buffer_add(&path, relative + span.end, (size_t)(name - relative) - span.end);
    /* People repeat their name in the file's: 김민수/김민수_과제.py */
    size_t size = strlen(submission->person);
    bool repeated = text_starts_with(name, submission->person) && strchr("._ ", name[size]);
    buffer_puts(&path, repeated ? name + size : name);
    return buffer_take(&path);
}

static Trust trust_of(const Submission *submission) {
    if (submission->tree->is_one_file)
        return TRUST_FILE_ONLY;
    return submission->owns_folder ? TRUST_OWNERS_FOLDER : TRUST_SHARED_FOLDER;
}

static Decision decide(Submission *submission, const Source *source, const ProblemSet *problems) {
    const char *relative = submission->file->relative;
    AUTO_FREE char *path = path_without_person(submission);
    AUTO_FREE char *person = layout_text(relative, submission->match.person);
    submission->problem_in_path = layout_text(relative, submission->match.problem);
    return decide_problem(&(DecisionRequest){.catalog = &problems->catalog,
                                             .trust = trust_of(submission),
                                             .source = source,
                                             .location = submission->file->path,
                                             .clue_path = path,
                                             .group = {.assigned = problems->assigned,
                                                       .person = person,
                                                       .problem = submission->problem_in_path,
                                                       .root = submission->tree->name}});
}

static SkipReason skip_for(const Detection *detection, const ProblemSet *problems) {
    const CatalogEntry *entry = detection->entry;
    switch (detection->outcome) {
    case DETECTED_PROBLEM:
        return entry && !submitted_is_assigned(&problems->catalog, problems->assigned, entry)
                   ? SKIP_NOT_ASSIGNED
                   : SKIP_NONE;
    case DETECTED_OTHER_PROBLEM:
        return problems->assigned > 0 ? SKIP_NOT_ASSIGNED : SKIP_UNKNOWN_PROBLEM;
    case DETECTED_OTHER_SITE:
        return SKIP_OTHER_SITE;
    case DETECTED_AMBIGUOUS:
        return SKIP_AMBIGUOUS;
    default:
        return SKIP_UNRECOGNISED;
    }
}

static void skip_for_error(Submission *submission, SkipReason skip, const Error *error) {
    submission->skip = skip;
    submission->error = reason_of_error(error);
}

void submission_choose_problem(Submission *submission, ProblemSet *problems) {
    AUTO_SOURCE source = {0};
    Error error;
    if (!walk_read_source(submission->file, submission->language, &source, &error)) {
        skip_for_error(submission, SKIP_UNREADABLE, &error);
        return;
    }
    submission->digest = hash_bytes(buffer_text(&source.bytes), source.bytes.size);
    AUTO_DECISION decision = decide(submission, &source, problems);
    submission->detection = decision.detection;
    submission->examined = true;
    submission->skip = skip_for(&decision.detection, problems);
    if (submission->skip != SKIP_NONE)
        return;
    submission->problem = decision.readme
                              ? decision_open(&decision, &source, &error)
                              : problem_set_open(problems, decision.detection.entry, &error);
    if (submission->problem == NULL) {
        skip_for_error(submission, decision.readme ? SKIP_UNKNOWN_PROBLEM : SKIP_BROKEN_PROBLEM,
                       &error);
    } else if (decision.readme) {
        submission->from_readme = true;
        problem_override_limits(submission->problem, problems->limits);
    }
}
