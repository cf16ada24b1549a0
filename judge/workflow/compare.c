#include "workflow/compare.h"

#include "base/file.h"
#include "base/parallel.h"
#include "base/path.h"

#include <stdatomic.h>
#include <sys/stat.h>

static bool list_folder(const char *folder, const Language *language, int depth, List *files,
                        Error *error) {
    AUTO_LIST names = {0};
    if (!folder_list(folder, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        const Language *own = language_of_path(path);
        struct stat file;
        if (names.items[i][0] == '.' || lstat(path, &file) != 0)
            continue;
        if (S_ISDIR(file.st_mode) && depth < MAX_FOLDER_DEPTH &&
            !list_folder(path, language, depth + 1, files, error))
            return false;
        if (own && (!language || own == language) && file_exists(path))
            list_add(files, path);
    }
    return true;
}

bool compare_list_files(const char *path, const Language *language, List *files, Error *error) {
    if (!folder_exists(path)) {
        list_add(files, path);
        return true;
    }
    size_t before = files->count;
    return list_folder(path, language, 0, files, error) &&
           (files->count > before ||
            fail_input(error, "%s holds no solution files", "%s holds no solution files", path));
}

typedef struct Batch {
    const CompareRequest *request;
    size_t first, count;
    Program **programs; /* NULL where the judge itself failed */
    atomic_size_t next;
} Batch;

static void build_some(void *context, int worker) {
    Batch *batch = context;
    (void)worker;
    for (size_t i; (i = batch->next++) < batch->count;) {
        Error told_later;
        batch->programs[i] =
            program_build(&batch->request->sources[batch->first + i],
                          &batch->request->problem->signature, BUILD_PLAIN, &told_later);
    }
}

/* Builds side by side, but runs one solution at a time, so that no solution is timed while a
 * compiler or a rival competes for the caches. */
static void judge_batch(const CompareRequest *request, size_t first, size_t count,
                        Result **results) {
    AUTO_FREE Program **programs = xcalloc(count, sizeof(Program *));
    Batch batch = {.request = request, .first = first, .count = count, .programs = programs};
    int jobs = request->judging.jobs;
    parallel_run((size_t)jobs < count ? jobs : (int)count, build_some, &batch);
    for (size_t i = 0; i < count; i++) {
        const Source *source = &request->sources[first + i];
        if (request->on_next)
            request->on_next(first + i, request->count, source->path);
        AUTO_PROGRAM *program = programs[i];
        results[first + i] =
            program ? engine_judge_program(request->problem, program, &request->judging)
                    : engine_judge(request->problem, source, &request->judging);
    }
}

void compare_judge(const CompareRequest *request, Result **results) {
    enum { BATCH_SIZE = 16 }; /* each program keeps a descriptor open */
    for (size_t first = 0; first < request->count; first += BATCH_SIZE) {
        size_t left = request->count - first;
        judge_batch(request, first, left < BATCH_SIZE ? left : BATCH_SIZE, results);
    }
}
