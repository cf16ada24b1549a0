/* The other solutions of a search, read from files and folders. */
#pragma once

#include "workflow/stress/finding.h"

typedef enum LeftOutCause {
    LEFT_OUT_SAME_TEXT,     /* as the solution or an earlier other, which `twin` names */
    LEFT_OUT_UNUSABLE,      /* it cannot be read or built here, as without a toolchain */
    LEFT_OUT_COMPILE_ERROR, /* it may well solve another problem, as may the next */
    LEFT_OUT_FAILS_EXAMPLE,
} LeftOutCause;

typedef struct LeftOut {
    char *path;
    LeftOutCause cause;
    char *twin;
    Verdict verdict; /* on the example */
    json_t *reason;  /* NULL for the same text */
} LeftOut;

/* {0} is none. */
typedef struct Others {
    Source *sources;
    size_t count;
    /* One file was named, and nothing else. What is wrong with it is then an error. */
    bool is_lone_file;
    LeftOut *left_out;
    size_t left_out_count;
} Others;

#define AUTO_OTHERS AUTO(others_free) Others

/* Reads files, and the source files of folders. A folder that has none gives those of its own
 * folders. `language`, which may be NULL, is for a named file whose name gives none. More than
 * MAX_OTHERS different ones are bad input. */
bool others_read(Others *others, const List *paths, const Source *solution,
                 const Language *language, Error *error);
void others_free(Others *others);
/* Adds an entry, which takes ownership of the reason. It may be changed until the next is added. */
LeftOut *others_leave_out(Others *others, const char *path, LeftOutCause cause, json_t *reason);
/* Fails with what is wrong with the first that was left out, or else with there being none. */
bool others_fail_for_none(const Others *others, Error *error);
