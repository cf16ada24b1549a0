/* Comparing every file on disk takes about as long as git takes over the log. So a second thread
 * compares files while the log is being read, and the rest are compared when they are asked about.
 */
#include "git/head.h"

#include "base/parallel.h"
#include "base/path.h"
#include "base/table.h"
#include "git/blob.h"
#include "git/tree.h"

#include <stdatomic.h>
#include <sys/stat.h>

enum { MAX_EARLY_BYTES = 64 << 10 };

typedef struct HeadReading {
    const GitSession *session;
    const CommitId *head;
    HeadFiles *files;
    atomic_bool is_tree_claimed, is_log_finished;
    Error log_error, tree_error;
} HeadReading;

static void read_lineages(HeadReading *reading) {
    HeadFiles *files = reading->files;
    if (!reading->head->hex[0] ||
        git_log_read(reading->session, reading->head, &files->log, &reading->log_error))
        files->lineages = git_lineages_trace(&files->log);
    reading->is_log_finished = true;
}

/* The repository chooses these paths, and one could lead to a device or into /proc. */
static bool is_small_file_on(dev_t device, const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_dev == device &&
           status.st_size <= MAX_EARLY_BYTES;
}

static void compare_until_log_is_finished(HeadReading *reading) {
    HeadFiles *files = reading->files;
    struct stat top;
    if (stat(files->work_tree, &top) != 0)
        return;
    for (void *entry = json_object_iter(files->tree); entry && !reading->is_log_finished;
         entry = json_object_iter_next(files->tree, entry)) {
        const char *name = json_object_iter_key(entry);
        AUTO_FREE char *path = path_join(files->work_tree, name);
        if (is_small_file_on(top.st_dev, path) &&
            git_blob_matches(json_string_value(json_object_iter_value(entry)), path))
            table_mark(files->unedited, name);
    }
}

static void read_part(void *context, int worker) {
    HeadReading *reading = context;
    if (worker == 0)
        read_lineages(reading);
    if (atomic_exchange(&reading->is_tree_claimed, true))
        return;
    reading->files->tree = git_tree_read(reading->session, reading->head, &reading->tree_error);
    compare_until_log_is_finished(reading);
}

bool git_head_read(const GitSession *session, const CommitId *head, const char *work_tree,
                   HeadFiles *files, Error *error) {
    HeadReading reading = {.session = session, .head = head, .files = files};
    files->work_tree = work_tree;
    files->unedited = json_object();
    parallel_run(parallel_cores() > 1 ? 2 : 1, read_part, &reading);
    if (files->tree && files->lineages)
        return true;
    *error = files->tree ? reading.log_error : reading.tree_error;
    return false;
}

FileHistory git_head_history(const HeadFiles *files, const char *path) {
    FileVersion version = git_tree_find(files->tree, files->work_tree, path);
    if (!version.blob)
        return (FileHistory){.dating = DATING_UNCOMMITTED};
    FileHistory history = git_lineages_find(files->lineages, version);
    history.is_edited = history.dating == DATING_KNOWN &&
                        !json_object_get(files->unedited, version.path) &&
                        !git_blob_matches(version.blob, path);
    return history;
}

void git_head_free(HeadFiles *files) {
    git_lineages_free(files->lineages);
    git_log_free(&files->log);
    json_decref(files->unedited);
    json_decref(files->tree);
    *files = (HeadFiles){0};
}
