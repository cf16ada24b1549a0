#include "workflow/grade/submission.h"

#include "base/path.h"
#include "base/text.h"
#include "problem/name.h"
#include "workflow/grade/infer/path_reader.h"

#include <stdlib.h>
#include <string.h>

static Unjudgeable unjudgeable_of(const char *path) {
    /* Not translated: extensions of what other sites take. */
    static const char *const OTHERS[] = {"rs", "ts", "php", "dart", "hs", NULL};
    const char *extension = path_extension(path), *comma = strrchr(path_name(path), ',');
    Error ignored;
    if (strcasecmp(extension, "sql") == 0)
        return UNJUDGEABLE_SQL;
    if (text_is_among(extension, OTHERS) || !source_check_language_is_judged(extension, &ignored))
        return UNJUDGEABLE_LANGUAGE;
    AUTO_FREE char *mended = xasprintf("x.%s", comma ? comma + 1 : "");
    return *extension == '\0' && language_of_path(mended) ? UNJUDGEABLE_EXTENSION : UNJUDGEABLE_NOT;
}

Submission submission_of(const Tree *tree, const TreeFile *file) {
    const Language *language = language_of_path(file->relative);
    return (Submission){tree, file, language,
                        .unjudgeable = language || !file->is_regular
                                           ? UNJUDGEABLE_NOT
                                           : unjudgeable_of(file->relative)};
}

bool submission_is_solution(const Submission *submission) {
    return (submission->language || submission->unjudgeable) &&
           submission->skip != SKIP_PROBLEM_FILE;
}

bool submission_is_judged(const Submission *submission) {
    return submission->skip == SKIP_NONE && (!submission->is_left_out || submission->is_voter);
}

bool submission_is_hand_in(const Submission *submission) {
    return !submission->is_left_out && (submission->skip == SKIP_NONE || submission->is_ungraded);
}

void submission_set_match(Submission *submission, LayoutMatch match) {
    const char *relative = submission->file->relative;
    bool has_person = match.person.end > 0;
    free(submission->person);
    submission->match = match;
    submission->person = has_person ? layout_text(relative, match.person) : NULL;
    submission->owns_folder = has_person && strchr(relative + match.person.end, '/') != NULL;
}

void submission_give_to_owner(Submission *submission, const char *person) {
    free(submission->person);
    submission->person = xstrdup(person);
    submission->match = (LayoutMatch){0};
    submission->owns_folder = true;
}

char *submission_full_path(const Submission *submission) {
    return path_join(submission->tree->root, submission->file->raw_relative);
}

char *submission_path_without_person(const Submission *submission) {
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
    bool repeated = strncasecmp(name, submission->person, size) == 0 && strchr("._ ", name[size]);
    buffer_puts(&path, repeated ? name + size : name);
    return buffer_take(&path);
}

char *submission_clue_path(const Submission *submission, const Catalog *catalog) {
    char *path = submission_path_without_person(submission);
    const char *digits = strpbrk(path, "0123456789");
    while (digits && strspn(digits, "0123456789") < MIN_ID_DIGITS)
        digits = strpbrk(digits + 1, "0123456789");
    if (digits == NULL || strchr(digits, '/') == NULL)
        return path;
    AUTO_PATH_WORDS words = path_words_of(path, catalog);
    for (const PathWord *word = words.items; word < words.items + words.count; word++)
        if (word->is_date)
            memset(path + word->start, '_', word->end - word->start);
    return path;
}

void submission_free(Submission *submission) {
    free(submission->person);
    free(submission->problem_in_path);
    free(submission->column);
    free(submission->hand_in.week);
    problem_label_free(&submission->label);
    json_decref(submission->error);
    if (submission->from_readme)
        problem_free(submission->problem);
}
