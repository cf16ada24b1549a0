/* Judges several solutions on the same cases. */
#pragma once

#include "engine/engine.h"

enum { MAX_FOLDER_DEPTH = 16 };

/* Adds `path`, or for a folder the solution files below it in order of name: those of `language`,
 * or of any when that is NULL. Hidden files and links to folders are passed over. */
bool compare_list_files(const char *path, const Language *language, List *files, Error *error);

typedef struct CompareRequest {
    const Problem *problem; /* prepared */
    const Source *sources;
    size_t count;
    JudgeOptions judging;
    /* Optional. Called before each solution is run. */
    void (*on_next)(size_t index, size_t count, const char *path);
} CompareRequest;

/* Fills in a result for each source. */
void compare_judge(const CompareRequest *request, Result **results);
