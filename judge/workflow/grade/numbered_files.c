#include "workflow/grade/numbered_files.h"

#include "base/path.h"
#include "identify/hint.h"
#include "identify/readme.h"
#include "workflow/grade/infer/path_reader.h"

#include <stdlib.h>
#include <string.h>

/* The first number in a name that has only that and words such as "solution". Otherwise 0. */
static long number_of(const char *path) {
    AUTO_PATH_WORDS words = path_words_of(path_name(path), NULL);
    long number = 0;
    for (size_t i = 0; i < words.count; i++) {
        if (words.items[i].kind != WORD_NUMBER && words.items[i].kind != WORD_FILLER)
            return 0;
        if (words.items[i].kind == WORD_NUMBER && number == 0)
            number = strtol(words.items[i].text, NULL, 10);
    }
    return number;
}

char *numbered_file_key(const Submission *submission) {
    AUTO_FREE char *path = submission_path_without_person(submission);
    AUTO_FREE char *folder = path_folder(path);
    long number = number_of(path);
    return number && submission->person
               ? xasprintf("%ld %s/%s", number, submission->tree->root, folder)
               : NULL;
}

const CatalogEntry *numbered_file_listed(const Submission *submission, const Catalog *catalog) {
    AUTO_FREE char *own = submission_path_without_person(submission);
    AUTO_FREE char *path = submission_full_path(submission);
    long number = submission->tree->is_one_file ? 0 : number_of(own);
    while (number > 0 && strlen(path) > strlen(submission->tree->root)) {
        AUTO_FREE char *readme = readme_read_beside(path, true);
        if (readme && strstr(readme, "://"))
            return hint_from_list(catalog, readme, number);
        *strrchr(path, '/') = '\0';
    }
    return NULL;
}
