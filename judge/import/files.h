/* What an imported problem's folder is called, and what its files hold. */
#pragma once

#include "import/draft.h"
#include "import/page.h"

/* In the order of writing: problem.json, which makes a folder a problem, comes last. */
typedef enum ProblemFile { FILE_STATEMENT, FILE_EXAMPLES, FILE_MANIFEST, FILE_COUNT } ProblemFile;

typedef struct Files {
    Buffer content[FILE_COUNT]; /* the statement's is empty when the page was only a table */
} Files;

#define AUTO_FILES AUTO(files_free) Files

const char *files_name(ProblemFile file);
Files files_make(const Page *page, const Draft *draft);
void files_free(Files *files);

/* "<id>-<title>", with only letters, digits and dashes, and never empty. */
NEVER_NULL char *files_folder_name(const Page *page);
