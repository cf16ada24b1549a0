/* Targets for what git prints, and for the files of a repository that the judge reads itself. */
#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "git/lineage.h"
#include "git/renames.h"
#include "git/stand_in.h"
#include "git/tree.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

static void require_sound_history(Lineages *lineages, FileVersion version) {
    FileHistory history = git_lineages_find(lineages, version);
    if (history.dating != DATING_KNOWN)
        return;
    require(history.added <= history.changed);
    require(text_is_utf8(history.author, strlen(history.author)) &&
            text_is_utf8(history.email, strlen(history.email)));
}

/* No file changes before it is added, whatever dates the commits claim. */
static bool traces_head(const CommitLog *log) {
    Lineages *lineages = git_lineages_trace(log);
    const LoggedCommit *head = log->count ? &log->commits[log->count - 1] : &(LoggedCommit){0};
    for (size_t i = 0; i < head->change_count; i++)
        if (head->changes[i].after.blob)
            require_sound_history(lineages, head->changes[i].after);
    git_lineages_free(lineages);
    return head->change_count > 0;
}

int fuzz_git_log(const char *bytes, size_t size) {
    AUTO_BUFFER output = {0};
    AUTO(git_log_free) CommitLog log = {0};
    buffer_add(&output, bytes, size);
    git_log_parse(raw_cursor(&output), &log);
    for (LoggedCommit *commit = log.commits; commit < log.commits + log.count; commit++)
        if (git_rename_search(commit->changes, commit->change_count) == SEARCH_REWRITTEN)
            git_separate_reused_names(commit->changes, commit->change_count);
    return traces_head(&log);
}

/* A form feed parts the log from the commits that git lists again, with their renames. */
int fuzz_git_renames(const char *bytes, size_t size) {
    const char *feed = memchr(bytes, '\f', size);
    if (!feed)
        return false;
    bool traced = true;
    for (RenameSearch search = SEARCH_DELETED; search < SEARCH_COUNT; search++) {
        AUTO_BUFFER first = {0};
        AUTO_BUFFER second = {0};
        AUTO(git_log_free) CommitLog log = {0};
        buffer_add(&first, bytes, (size_t)(feed - bytes));
        buffer_add(&second, feed + 1, size - first.size - 1);
        git_log_parse(raw_cursor(&first), &log);
        git_log_parse_renames(raw_cursor(&second), search, &log);
        traced &= traces_head(&log);
    }
    return traced;
}

/* An id is the whole first line, and as long as a SHA-1 or a SHA-256. */
int fuzz_git_id(const char *bytes, size_t size) {
    AUTO_FREE char *output = xstrndup(bytes, size);
    CommitId id = git_parse_id(output);
    char *rest = output;
    size_t digits = strlen(id.hex);
    require(digits == 0 ||
            ((digits == 40 || digits == 64) && strcmp(id.hex, fuzz_next_line(&rest)) == 0));
    return digits > 0;
}

/* Each file that is listed can be found by its path. */
int fuzz_git_tree(const char *bytes, size_t size) {
    AUTO_BUFFER output = {0};
    buffer_add(&output, bytes, size);
    AUTO_JSON *tree = git_tree_parse(raw_cursor(&output));
    const char *name;
    json_t *blob;
    json_object_foreach (tree, name, blob) {
        AUTO_FREE char *path = xasprintf("work/%s", name);
        require(git_tree_find(tree, "work", path).blob == json_string_value(blob));
    }
    return json_object_size(tree) > 0;
}

/* A repository's settings cannot spell further ones in the stand-in's config: each gives at most a
 * section's line and a value's, with quotes only around the subsection and the value. */
int fuzz_git_settings(const char *bytes, size_t size) {
    AUTO_BUFFER settings = {0};
    AUTO_BUFFER config = {0};
    AUTO_LIST lines = {0};
    Error error;
    buffer_add(&settings, bytes, size);
    require(git_stand_in_configure(".", &settings, &error) &&
            file_read("config", SIZE_MAX, &config, &error));
    list_split(&lines, config.data, "\n");
    require(lines.count % 2 == 0 && !strchr(config.data, '\\'));
    for (size_t i = 2; i < lines.count; i++) {
        const char *line = lines.items[i], *quote = strchr(line, '"');
        require(i % 2 ? text_ends_with(line, "\"") : line[0] == '[' && text_ends_with(line, "]"));
        require(!quote || strchr(quote + 1, '"') == strrchr(line, '"'));
    }
    return lines.count > 2;
}

/* The lines are a work tree's .git, its commondir, and its alternates. Only object stores are added
 * to what git may read. */
int fuzz_git_folders(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    char *rest = text;
    const char *pointer = fuzz_next_line(&rest), *common = fuzz_next_line(&rest);
    Error error;
    require(folder_make("work", &error) && folder_make("own", &error) &&
            folder_make("common/objects/info", &error) && folder_make("other/objects", &error));
    fuzz_write("work/.git", pointer, strlen(pointer));
    fuzz_write("own/commondir", common, strlen(common));
    fuzz_write("common/objects/info/alternates", rest ? rest : "", rest ? strlen(rest) : 0);
    AUTO(git_folders_free) GitFolders folders = {0};
    if (!git_folders_find("work", &folders, &error)) {
        require_bad_input(&error);
        return false;
    }
    for (size_t i = 1; i < folders.objects.count; i++)
        require(strcmp(path_name(folders.objects.items[i]), "objects") == 0);
    return folders.objects.count > 1;
}
