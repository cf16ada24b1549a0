/* The log is read without looking for renames, and the few commits that may hold one are read
 * again. Looking in every merge would compare it in full with each parent, which takes many times
 * as long as the rest. */
#include "git/log.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { COMMITS_PER_COMMAND = 2000 };

typedef struct LogReading {
    const GitSession *session;
    CommitLog *log;
} LogReading;

static bool run_log(LogReading *reading, const char *const *options, RawCursor *cursor,
                    Error *error) {
    Buffer *output = ARRAY_PUSH(reading->log->outputs, reading->log->output_count);
    AUTO_LIST arguments = {0};
    LIST_ADD(&arguments, "log", "--raw", "-z", "--no-abbrev", "--root", "-c",
             "--combined-all-paths");
    list_add_all(&arguments, options);
    list_add(&arguments, "--");
    if (!git_run(reading->session, (const char *const *)arguments.items, output, error))
        return false;
    *cursor = raw_cursor(output);
    return true;
}

static LoggedCommit *find_commit(const CommitLog *log, const char *id) {
    const json_t *place = json_object_get(log->places, id);
    return place ? &log->commits[json_integer_value(place)] : NULL;
}

static void free_changes(LoggedCommit *commit) {
    for (size_t i = 0; i < commit->change_count; i++)
        free(commit->changes[i].before);
    free(commit->changes);
    commit->changes = NULL;
    commit->change_count = 0;
}

static void parse_changes(RawCursor *cursor, LoggedCommit *commit) {
    free_changes(commit);
    for (FileChange change; raw_next_change(cursor, &change);)
        *ARRAY_PUSH(commit->changes, commit->change_count) = change;
}

static char *parse_text(RawCursor *cursor) {
    const char *field = raw_next_field(cursor);
    Buffer text = {0};
    text_repair(&text, field, strlen(field));
    return buffer_take(&text);
}

#define COMMIT_FORMAT "--format=%H%x00%P%x00%at%x00%an%x00%ae"

static void parse_commit(CommitLog *log, RawCursor *cursor) {
    LoggedCommit *commit = ARRAY_PUSH(log->commits, log->count);
    commit->id = raw_next_field(cursor);
    for (char *parents = raw_next_field(cursor); parents;) {
        const LoggedCommit *parent = find_commit(log, strsep(&parents, " "));
        if (parent)
            *ARRAY_PUSH(commit->parents, commit->parent_count) = (size_t)(parent - log->commits);
    }
    commit->date = strtoll(raw_next_field(cursor), NULL, 10);
    commit->author = parse_text(cursor);
    commit->email = parse_text(cursor);
    parse_changes(cursor, commit);
    json_object_set_new_nocheck(log->places, commit->id, json_integer((json_int_t)log->count - 1));
}

void git_log_parse(RawCursor cursor, CommitLog *log) {
    log->places = json_object();
    while (raw_has_more(&cursor))
        parse_commit(log, &cursor);
}

static bool read_commits(LogReading *reading, const CommitId *head, Error *error) {
    RawCursor cursor;
    if (!run_log(reading,
                 GIT_ARGUMENTS(COMMIT_FORMAT, "--encoding=UTF-8", "--no-renames", "--date-order",
                               "--reverse", head->hex),
                 &cursor, error))
        return false;
    git_log_parse(cursor, reading->log);
    return true;
}

static void mark_boundary(const LogReading *reading) {
    AUTO_LIST ids = {0};
    git_read_lines(reading->session->folders.common, "shallow", &ids);
    for (size_t i = 0; i < ids.count; i++) {
        LoggedCommit *commit = find_commit(reading->log, ids.items[i]);
        if (commit)
            commit->is_boundary = true;
    }
}

void git_log_parse_renames(RawCursor cursor, RenameSearch search, CommitLog *log) {
    while (raw_has_more(&cursor)) {
        LoggedCommit *commit = find_commit(log, raw_next_field(&cursor));
        if (!commit)
            continue;
        parse_changes(&cursor, commit);
        if (search == SEARCH_REWRITTEN)
            git_separate_reused_names(commit->changes, commit->change_count);
    }
}

static bool read_again(LogReading *reading, RenameSearch search, const List *ids, Error *error) {
    AUTO_LIST options = {0};
    LIST_ADD(&options, "--format=%H", "--no-walk", "-M", "-l32767", "--no-rename-empty");
    if (search == SEARCH_REWRITTEN)
        list_add(&options, "-B");
    list_extend(&options, ids);
    RawCursor cursor;
    if (!run_log(reading, (const char *const *)options.items, &cursor, error))
        return false;
    git_log_parse_renames(cursor, search, reading->log);
    return true;
}

static bool find_renames(LogReading *reading, Error *error) {
    List ids[SEARCH_COUNT] = {0};
    bool read = true;
    for (size_t i = 0; read && i < reading->log->count; i++) {
        const LoggedCommit *commit = &reading->log->commits[i];
        RenameSearch search = git_rename_search(commit->changes, commit->change_count);
        if (search != SEARCH_NOTHING)
            list_add(&ids[search], commit->id);
        if (ids[search].count == COMMITS_PER_COMMAND) {
            read = read_again(reading, search, &ids[search], error);
            list_free(&ids[search]);
        }
    }
    for (RenameSearch search = 0; search < SEARCH_COUNT; search++) {
        read = read && (ids[search].count == 0 || read_again(reading, search, &ids[search], error));
        list_free(&ids[search]);
    }
    return read;
}

bool git_log_read(const GitSession *session, const CommitId *head, CommitLog *log, Error *error) {
    LogReading reading = {session, log};
    bool read = read_commits(&reading, head, error) && find_renames(&reading, error);
    mark_boundary(&reading);
    return read;
}

void git_log_free(CommitLog *log) {
    for (size_t i = 0; i < log->count; i++) {
        free_changes(&log->commits[i]);
        free(log->commits[i].parents);
        free(log->commits[i].author);
        free(log->commits[i].email);
    }
    for (size_t i = 0; i < log->output_count; i++)
        buffer_free(&log->outputs[i]);
    json_decref(log->places);
    free(log->commits);
    free(log->outputs);
    *log = (CommitLog){0};
}
