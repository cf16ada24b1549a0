/* Listing a tree that strangers wrote. Nothing in it is opened but its folders. */
#pragma once

#include "workflow/grade/skip.h"

enum { WALK_MAX_FILE_BYTES = 512 << 10 };

typedef struct TreeFile {
    char *path;     /* what to open */
    char *shown;    /* the same in UTF-8 */
    char *below;    /* the part below the root */
    char *relative; /* that part in NFC, so equal on every machine */
    char *target;   /* for a link to a file in the tree: that file's `relative`; else NULL */
    bool is_regular;
    SkipReason skip;
} TreeFile;

typedef struct Tree {
    char *root;      /* resolved; the file's folder when PATH is a file */
    char *name;      /* the root's own, in NFC */
    List folders;    /* those directly in the root, in NFC */
    TreeFile *files; /* sorted by `relative` */
    size_t file_count;
    bool is_one_file;
} Tree;

/* Passes over hidden names, such as .git, and the folders that tools leave behind. */
bool walk_tree(const char *path, Tree *tree, Error *error);
/* The README beside a file, if it is a regular file that is safe to read; else NULL. */
const TreeFile *walk_readme_beside(const Tree *tree, const TreeFile *file);
bool walk_is_readme(const TreeFile *file);
void walk_free(Tree *tree);
