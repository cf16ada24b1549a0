#include "tests/git/asking.h"

#include <stdlib.h>

const char *absolute_path(const char *path) {
    AUTO_FREE char *here = realpath(".", NULL);
    return textf("%s/%s", here, path);
}

const char *long_text(const char *word) {
    const char *text = "";
    for (int line = 0; line < 30; line++)
        text = textf("%s%s is on line %d\n", text, word, line);
    return text;
}

void append_line(const char *path, const char *line) {
    write_file(path, textf("%s%s\n", read_file(path), line));
}

static const char *describe_error(const Error *error) {
    return textf("error %d: %s", error->status, error->english);
}

const char *history_from(GitReader *reader, const char *path) {
    static const char *const UNDATED[] = {[DATING_UNCOMMITTED] = "uncommitted",
                                          [DATING_SHALLOW] = "shallow",
                                          [DATING_NO_REPOSITORY] = "no repository"};
    FileHistory history;
    Error error;
    if (!git_file_history(reader, absolute_path(path), &history, &error))
        return describe_error(&error);
    if (history.dating != DATING_KNOWN)
        return UNDATED[history.dating];
    ck_assert_str_eq(history.email, textf("%s@example.com", history.author));
    return textf("%s %lld %lld%s", history.author, (long long)history.added,
                 (long long)history.changed, history.is_edited ? " edited" : "");
}

const char *history_of(const char *path) {
    GitReader *reader = git_reader_new();
    const char *answer = history_from(reader, path);
    git_reader_free(reader);
    return answer;
}

const char *change_from(GitReader *reader, const char *path, const char *ref) {
    bool changed;
    Error error;
    if (!git_file_changed(reader, absolute_path(path), ref, &changed, &error))
        return describe_error(&error);
    return changed ? "changed" : "same";
}

const char *change_of(const char *path, const char *ref) {
    GitReader *reader = git_reader_new();
    const char *answer = change_from(reader, path, ref);
    git_reader_free(reader);
    return answer;
}
