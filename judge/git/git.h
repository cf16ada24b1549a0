/* What git knows of files: when each was handed in and by whom, and which have changed.
 *
 *   folders.c   finds a file's repository, without git
 *   session.c   runs git on it in the sandbox, with stand_in.c's settings in place of its own
 *   revision.c  finds a commit by name, and tree.c lists its files
 *   log.c       lists what each commit changed, and lineage.c follows each file through that
 *   blob.c      compares a file on disk with a committed one, without git
 *   head.c      puts those together for the files of HEAD
 *
 * A repository may come from anyone. Nothing that it names is run, its settings change no answer,
 * and nothing is written to it. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef enum FileDating {
    DATING_KNOWN,
    DATING_UNCOMMITTED,   /* HEAD does not have the file */
    DATING_SHALLOW,       /* the clone's history stops before the file first appeared */
    DATING_NO_REPOSITORY, /* it lies in no work tree */
} FileDating;

/* The times are the authors' dates, in seconds since 1970. Only `dating` is set unless it is
 * DATING_KNOWN. */
typedef struct FileHistory {
    FileDating dating;
    int64_t added;      /* when it first appeared, under any of its names and on any branch */
    int64_t changed;    /* when its content last changed; at least `added` */
    const char *author; /* of the commit that added it, as UTF-8; both last as long as the reader */
    const char *email;
    bool is_edited; /* the work tree's copy differs from HEAD's */
} FileHistory;

/* Remembers what it has read of each repository, and its failures, so later commits and edits need
 * a new reader. One thread at a time may use it. */
typedef struct GitReader GitReader;

NEVER_NULL GitReader *git_reader_new(void);
/* Takes NULL too. */
void git_reader_free(GitReader *reader);

/* In both, `path` is absolute and its folders are resolved. The file belongs to the nearest
 * repository above it. The first question about a repository reads it, and the rest are quick. */

/* False when git is missing or cannot read the repository. */
bool git_file_history(GitReader *reader, const char *path, FileHistory *history, Error *error);
/* Whether the file is new or different since HEAD branched off from `ref`, committed or not. */
bool git_file_changed(GitReader *reader, const char *path, const char *ref, bool *changed,
                      Error *error);
