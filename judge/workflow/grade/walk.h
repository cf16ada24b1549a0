/* Listing and reading an untrusted tree of submissions. The listing opens only folders. */
#pragma once

#include "engine/source.h"
#include "workflow/grade/skip.h"

typedef struct TreeFile {
    char *path;         /* what to open */
    char *display_path; /* the same in UTF-8 */
    char *raw_relative; /* the part below the root */
    char *relative;     /* that part in NFC, so equal on every machine */
    char *target;       /* for a link to a file in the tree: that file's `relative`; else NULL */
    bool is_regular;    /* not a link, a folder or a special file */
    SkipReason skip;
} TreeFile;

typedef struct Tree {
    char *root;      /* resolved; the file's folder when PATH is a file */
    char *name;      /* the root folder's name, in NFC */
    List folders;    /* those directly in the root, in NFC */
    TreeFile *files; /* sorted by `relative` */
    size_t file_count;
    bool is_one_file;
} Tree;

/* Passes over hidden names, such as .git, and the folders that tools leave behind. */
bool walk_tree(const char *path, Tree *tree, Error *error);
/* Reads a listed file that is not skipped. */
bool walk_read_source(const TreeFile *file, const Language *language, Source *source, Error *error);
void walk_free(Tree *tree);
