#include "workflow/grade/identify.h"

#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "base/text.h"
#include "identify/detect.h"
#include "import/readme.h"
#include "workflow/grade/people.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each example may use the whole time limit, and anyone can write a README. */
enum { MAX_README_EXAMPLES = 30 };

typedef struct Evidence {
    const Shelf *shelf;
    const Submission *submission;
    char *path;  /* without the person's name, which could pass for a title or an id */
    char *named; /* what {problem} matched, or "" */
    Buffer source, readme;
    Signature signature;
    Declared declared;
} Evidence;

static void evidence_free(Evidence *evidence) {
    free(evidence->path);
    free(evidence->named);
    buffer_free(&evidence->source);
    buffer_free(&evidence->readme);
}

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

static bool read_text(const TreeFile *file, Buffer *text, Digest *digest, Error *error) {
    AUTO_BUFFER bytes = {0};
    if (!file_read(file->path, WALK_MAX_FILE_BYTES, &bytes, error))
        return false;
    *digest = hash_bytes(buffer_text(&bytes), bytes.size);
    text_decode(buffer_text(&bytes), bytes.size, text);
    return true;
}

static bool gather(Evidence *evidence, Submission *submission, Error *error) {
    if (!read_text(submission->file, &evidence->source, &submission->digest, error))
        return false;
    const TreeFile *readme = walk_readme_beside(submission->tree, submission->file);
    if (readme != NULL)
        read_text(readme, &evidence->readme, &(Digest){0}, error);
    evidence->path = path_without_person(submission);
    evidence->named = layout_text(submission->file->relative, submission->match.problem);
    evidence->declared =
        submission->language->read_signature(buffer_text(&evidence->source), &evidence->signature);
    return true;
}

/* The assignment settles what the whole catalog leaves open. */
static Detection detect(const Evidence *evidence, Clues clues) {
    Detection detection = problem_detect(&evidence->shelf->catalog, &clues);
    if (detection.outcome != DETECTED_AMBIGUOUS)
        return detection;
    Catalog assignment = shelf_assignment(evidence->shelf);
    Detection narrowed = problem_detect(&assignment, &clues);
    return narrowed.outcome == DETECTED_PROBLEM ? narrowed : detection;
}

/* A second try at a problem ends in _2, but so may a title. */
static Detection detect_allowing_copy(const Evidence *evidence, Clues clues) {
    const char *dot = strrchr(path_name(clues.path), '.');
    size_t name_end = dot ? (size_t)(dot - clues.path) : strlen(clues.path);
    Detection detection = detect(evidence, clues);
    AUTO_FREE char *name = xstrndup(clues.path, name_end);
    size_t size = people_without_copy_number(name);
    if (detection.outcome == DETECTED_PROBLEM || detection.outcome == DETECTED_OTHER_SITE ||
        detection.id[0] != '\0' || name[size] != '_')
        return detection;
    AUTO_FREE char *path = xasprintf("%.*s%s", (int)size, name, clues.path + name_end);
    clues.path = path;
    Detection shortened = detect(evidence, clues);
    return shortened.outcome == DETECTED_PROBLEM ? shortened : detection;
}

/* What its owner wrote: the path, the file, and a README in their own folder. */
static Clues own_clues(const Evidence *evidence) {
    return (Clues){
        .path = evidence->path,
        .source = buffer_text(&evidence->source),
        .readme = evidence->submission->owns_folder ? evidence->readme.data : NULL,
        .declared = evidence->declared == DECLARED_NOTHING ? NULL : &evidence->signature,
        .declared_types = evidence->declared == DECLARED_TYPES,
    };
}

/* Where a layout has {problem}, the rest of the path only tells the site. */
static Detection detect_named(const Evidence *evidence, const Detection *by_path) {
    AUTO_FREE char *name = xasprintf("%s.x", evidence->named);
    Clues clues = own_clues(evidence);
    clues.path = name;
    Detection detection = detect_allowing_copy(evidence, clues);
    if (detection.outcome == DETECTED_AMBIGUOUS && by_path->outcome == DETECTED_PROBLEM)
        return *by_path;
    if (detection.outcome == DETECTED_NOTHING) {
        detection.outcome = DETECTED_OTHER_PROBLEM;
        snprintf(detection.reason, sizeof detection.reason,
                 TR("no problem is called \"%s\"", "\"%s\" 문제가 없습니다"), evidence->named);
    }
    return detection;
}

static Detection detect_own(const Evidence *evidence) {
    /* The default layout takes a folder called 백준 for a person. */
    const Submission *submission = evidence->submission;
    AUTO_FREE char *person = layout_text(submission->file->relative, submission->match.person);
    Detection by_person = problem_detect(&(Catalog){0}, &(Clues){.path = person});
    if (by_person.outcome == DETECTED_OTHER_SITE && evidence->declared == DECLARED_NOTHING)
        return by_person;
    Detection detection = detect_allowing_copy(evidence, own_clues(evidence));
    if (evidence->named[0] == '\0' || detection.outcome == DETECTED_OTHER_SITE)
        return detection;
    return detect_named(evidence, &detection);
}

static bool is_wanted(const Evidence *evidence, const Detection *detection) {
    return detection->outcome == DETECTED_PROBLEM && shelf_wants(evidence->shelf, detection->entry);
}

/* A program for another site may have a helper called `solution`. When that cannot be the assigned
 * one, the file is looked at as if it had none. */
static Detection take_for_only_problem(const Evidence *evidence) {
    const CatalogEntry *entry = &evidence->shelf->catalog.entries[0];
    if (evidence->declared != DECLARED_NOTHING &&
        evidence->signature.count != entry->signature.count) {
        AUTO_BUFFER source = {0};
        buffer_puts(&source, buffer_text(&evidence->source));
        buffer_replace(&source, "solution", "helper");
        Detection without = detect(evidence, (Clues){.path = "", .source = source.data});
        if (without.outcome == DETECTED_OTHER_SITE)
            return without;
    }
    Detection only = {.outcome = DETECTED_PROBLEM, .entry = entry};
    snprintf(only.reason, sizeof only.reason, "%s",
             TR("the only problem assigned", "하나뿐인 과제 문제"));
    return only;
}

/* For a file that names no problem. These clues can bring a file in, but never leave it out: a
 * README that several people share may be anyone's. */
static Detection guess(const Evidence *evidence, const Detection *nothing) {
    if (evidence->shelf->assigned == 1)
        return take_for_only_problem(evidence);
    AUTO_FREE char *below_root = xasprintf("%s/.x", evidence->submission->tree->name);
    Clues clues = own_clues(evidence);
    clues.path = below_root;
    Detection by_root = detect(evidence, clues);
    if (is_wanted(evidence, &by_root))
        return by_root;
    clues.path = "";
    clues.readme = evidence->readme.data;
    Detection by_readme = detect(evidence, clues);
    return is_wanted(evidence, &by_readme) ? by_readme : *nothing;
}

static void conclude(Submission *submission, SkipReason skip, const char *why) {
    submission->skip = skip;
    submission->why = xstrdup(why);
}

static void use_entry(Shelf *shelf, Submission *submission, const Detection *detection) {
    Error error;
    if (!shelf_wants(shelf, detection->entry))
        conclude(submission, SKIP_NOT_ASSIGNED, detection->entry->name);
    else if ((submission->problem = shelf_open(shelf, detection->entry, &error)) == NULL)
        conclude(submission, SKIP_BROKEN_PROBLEM, error_message(&error));
    else
        conclude(submission, SKIP_NONE, detection->reason);
}

static Problem *problem_from_readme(const Evidence *evidence, const char *id, Error *error) {
    Problem *problem = import_problem_from_readme(
        evidence->readme.data, evidence->submission->language, evidence->source.data, error);
    if (problem == NULL)
        return NULL;
    if (problem_case_count(problem) > MAX_README_EXAMPLES) {
        fail_input(error, "its README has more than %d examples",
                   "its README has more than %d examples", MAX_README_EXAMPLES);
        problem_release(&problem);
        return NULL;
    }
    /* The column is named by an id that the organiser lacks, whatever the README calls itself. */
    free(problem->name);
    problem->name = xstrdup(id);
    problem->scope = SCOPE_EXAMPLES;
    problem_override_limits(problem, evidence->shelf->limits);
    return problem;
}

static void use_readme(const Evidence *evidence, Submission *submission,
                       const Detection *detection) {
    Error error;
    if (!submission->owns_folder || evidence->readme.data == NULL || detection->id[0] == '\0' ||
        catalog_lookup(&evidence->shelf->catalog, detection->id, &error) != NULL) {
        conclude(submission, SKIP_UNKNOWN_PROBLEM, detection->reason);
        return;
    }
    submission->problem = problem_from_readme(evidence, detection->id, &error);
    submission->from_readme = submission->problem != NULL;
    if (submission->from_readme)
        conclude(submission, SKIP_NONE,
                 TR("only the examples of the README beside it", "옆에 있는 README의 예제만 사용"));
    else
        conclude(submission, SKIP_UNKNOWN_PROBLEM, error_message(&error));
}

void identify_submission(Shelf *shelf, Submission *submission) {
    static const SkipReason SKIPS[] = {
        [DETECTED_OTHER_SITE] = SKIP_OTHER_SITE,
        [DETECTED_OTHER_PROBLEM] = SKIP_NOT_ASSIGNED,
        [DETECTED_AMBIGUOUS] = SKIP_AMBIGUOUS,
        [DETECTED_NOTHING] = SKIP_UNRECOGNISED,
    };
    AUTO(evidence_free) Evidence evidence = {.shelf = shelf, .submission = submission};
    Error error;
    if (!gather(&evidence, submission, &error)) {
        conclude(submission, SKIP_UNREADABLE, error_message(&error));
        return;
    }
    Detection detection = detect_own(&evidence);
    if (detection.outcome == DETECTED_NOTHING)
        detection = guess(&evidence, &detection);
    if (detection.outcome == DETECTED_PROBLEM)
        use_entry(shelf, submission, &detection);
    else if (detection.outcome == DETECTED_OTHER_PROBLEM && shelf->assigned == 0)
        use_readme(&evidence, submission, &detection);
    else
        conclude(submission, SKIPS[detection.outcome], detection.reason);
}
