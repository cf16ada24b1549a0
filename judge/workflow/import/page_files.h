/* Finding and reading the problems' pages among the user's files. */
#pragma once

#include "import/page.h"

typedef struct PageFile {
    char *path;     /* NULL for standard input */
    bool requested; /* the user gave this path itself, and not just a folder above it */
    ProblemPage page;
    Error *failure;        /* why it could not be read, or NULL */
    bool failure_has_path; /* that message already says which file is meant */
} PageFile;

typedef struct PageFiles {
    PageFile *items;
    size_t count;
} PageFiles;

/* Adds a file, whatever it holds, or the problems' pages below a folder. Hidden folders and links
 * to folders are not entered. What cannot be read is added with its `failure`. */
void page_files_add_path(PageFiles *files, const char *path);
/* The same for what a descriptor gives, which messages call standard input. */
void page_files_add_input(PageFiles *files, int descriptor);
void page_files_free(PageFiles *files);

/* Whether a file's name, without its folder, is that of a saved web page. */
bool is_saved_page_name(const char *name);
