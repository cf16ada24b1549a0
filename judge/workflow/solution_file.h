/* A solution's file that is edited here and perhaps in another editor at the same time. A save
 * names the version that it replaces, so it never overwrites a change that its author has not seen.
 */
#pragma once

#include "base/hash.h"
#include "lang/language.h"

/* {0} is an empty one. */
typedef struct SolutionFile {
    Buffer text;          /* UTF-8, with LF line ends; empty when there is no file */
    Digest version;       /* of its bytes; "" when there is no file */
    const char *encoding; /* as in Source */
    bool has_crlf;
} SolutionFile;

#define AUTO_SOLUTION_FILE AUTO(solution_file_free) SolutionFile

/* A file that fits no encoding is bad input, because saving would lose those bytes. */
bool solution_file_read(const char *path, SolutionFile *file, Error *error);

typedef enum SaveOutcome { SAVE_FAILED, SAVE_DONE, SAVE_CONFLICT } SaveOutcome;

/* Writes `text` as UTF-8, with the line ends that the file had. `file` gets what is on the disk
 * afterwards. */
SaveOutcome solution_file_save(const char *path, const Buffer *text, const char *replaced_version,
                               SolutionFile *file, Error *error);
void solution_file_free(SolutionFile *file);
