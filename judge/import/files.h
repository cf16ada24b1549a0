/* What an imported problem's folder is called, and what its files hold. Importing again compares
 * bytes, so a change of layout here would report every stored problem as updated. */
#pragma once

#include "import/draft.h"
#include "import/page.h"

/* In the order of writing: problem.json, which makes a folder a problem, comes last. */
typedef enum ProblemFile { FILE_STATEMENT, FILE_EXAMPLES, FILE_MANIFEST, FILE_COUNT } ProblemFile;

typedef struct ProblemFiles {
    Buffer content[FILE_COUNT]; /* the statement's is empty when the page was only a table */
} ProblemFiles;

#define AUTO_FILES AUTO(files_free) ProblemFiles

const char *files_name(ProblemFile file);
ProblemFiles files_make(const ProblemPage *page, const ProblemDraft *draft);
void files_free(ProblemFiles *files);

/* "<id>-<title>", with only letters, digits and dashes, and never empty. */
NEVER_NULL char *files_folder_name(const ProblemPage *page);
