/* Reads each part of a repository when it is first needed, and keeps it or the failure. */
#include "git/git.h"

#include "base/path.h"
#include "git/blob.h"
#include "git/head.h"
#include "git/tree.h"

#include <stdlib.h>
#include <string.h>

/* The files of the commit at which HEAD branched off from `ref`. */
typedef struct BaseTree {
    char *ref;
    json_t *tree;
    Error *failure;
} BaseTree;

typedef struct GitRepository {
    char *work_tree;
    GitSession session;
    CommitId head;
    Error *open_failure;

    HeadFiles files; /* without a tree until a history is asked for */
    Error *history_failure;

    BaseTree *bases;
    size_t base_count;
} GitRepository;

enum { NO_REPOSITORY = -1 };

struct GitReader {
    GitRepository **repositories;
    size_t count;
    json_t *places; /* from a folder to its repository's place above, or NO_REPOSITORY */
};

static Error *keep_failure(const GitRepository *repository, Error *error) {
    fail_within(error, "the repository %s", "%s 저장소", repository->work_tree);
    return memcpy(xmalloc(sizeof *error), error, sizeof *error);
}

/* True if there was none. */
static bool repeat_failure(const Error *failure, Error *error) {
    if (failure)
        *error = *failure;
    return !failure;
}

static GitRepository *open_repository(const char *work_tree) {
    GitRepository *repository = xcalloc(1, sizeof *repository);
    Error error;
    repository->work_tree = xstrdup(work_tree);
    if (!git_session_open(&repository->session, work_tree, &error) ||
        !git_find_head(&repository->session, &repository->head, &error))
        repository->open_failure = keep_failure(repository, &error);
    return repository;
}

static void free_repository(GitRepository *repository) {
    for (size_t i = 0; i < repository->base_count; i++) {
        free(repository->bases[i].ref);
        json_decref(repository->bases[i].tree);
        free(repository->bases[i].failure);
    }
    free(repository->bases);
    free(repository->history_failure);
    git_head_free(&repository->files);
    free(repository->open_failure);
    git_session_close(&repository->session);
    free(repository->work_tree);
    free(repository);
}

static json_int_t place_above(GitReader *reader, const char *path) {
    AUTO_FREE char *folder = path_folder(path);
    if (strcmp(folder, path) == 0)
        return NO_REPOSITORY;
    const json_t *known = json_object_get(reader->places, folder);
    if (known)
        return json_integer_value(known);
    json_int_t place = (json_int_t)reader->count;
    if (git_is_work_tree(folder))
        *ARRAY_PUSH(reader->repositories, reader->count) = open_repository(folder);
    else
        place = place_above(reader, folder);
    json_object_set_new_nocheck(reader->places, folder, json_integer(place));
    return place;
}

static GitRepository *repository_of(GitReader *reader, const char *path) {
    json_int_t place = place_above(reader, path);
    return place == NO_REPOSITORY ? NULL : reader->repositories[place];
}

static bool read_history(GitRepository *repository, Error *error) {
    if (!repository->files.tree && !repository->history_failure &&
        !git_head_read(&repository->session, &repository->head, repository->work_tree,
                       &repository->files, error))
        repository->history_failure = keep_failure(repository, error);
    return repeat_failure(repository->history_failure, error);
}

static const BaseTree *base_for(GitRepository *repository, const char *ref) {
    for (size_t i = 0; i < repository->base_count; i++)
        if (strcmp(repository->bases[i].ref, ref) == 0)
            return &repository->bases[i];
    BaseTree *base = ARRAY_PUSH(repository->bases, repository->base_count);
    CommitId commit;
    Error error;
    base->ref = xstrdup(ref);
    if (!git_find_merge_base(&repository->session, &repository->head, ref, &commit, &error) ||
        !(base->tree = git_tree_read(&repository->session, &commit, &error)))
        base->failure = keep_failure(repository, &error);
    return base;
}

GitReader *git_reader_new(void) {
    GitReader *reader = xcalloc(1, sizeof *reader);
    reader->places = json_object();
    return reader;
}

void git_reader_free(GitReader *reader) {
    if (!reader)
        return;
    for (size_t i = 0; i < reader->count; i++)
        free_repository(reader->repositories[i]);
    free(reader->repositories);
    json_decref(reader->places);
    free(reader);
}

bool git_file_history(GitReader *reader, const char *path, FileHistory *history, Error *error) {
    GitRepository *repository = repository_of(reader, path);
    *history = (FileHistory){.dating = DATING_NO_REPOSITORY};
    if (!repository)
        return true;
    if (!repeat_failure(repository->open_failure, error) || !read_history(repository, error))
        return false;
    *history = git_head_history(&repository->files, path);
    return true;
}

bool git_file_changed(GitReader *reader, const char *path, const char *ref, bool *changed,
                      Error *error) {
    GitRepository *repository = repository_of(reader, path);
    if (!repository)
        return fail_input(error,
                          "%s is in no git repository, so it cannot be compared with '%s'; use "
                          "the files of a clone",
                          "%s 파일은 git 저장소 안에 있지 않아 '%s' 기준으로 비교할 수 없습니다. "
                          "클론한 폴더의 파일을 사용하세요",
                          path, ref);
    if (!repeat_failure(repository->open_failure, error))
        return false;
    const BaseTree *base = base_for(repository, ref);
    if (!repeat_failure(base->failure, error))
        return false;
    FileVersion version = git_tree_find(base->tree, repository->work_tree, path);
    *changed = !version.blob || !git_blob_matches(version.blob, path);
    return true;
}
