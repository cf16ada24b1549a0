#include "identify/readme.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/link.h"

#include <string.h>
#include <sys/stat.h>

enum { MAX_README_BYTES = 4 << 20 };

static const char *const NAMES[] = {"README.md", "readme.md", "Readme.md"};

bool readme_is_name(const char *name) {
    return strcasecmp(name, NAMES[0]) == 0;
}

static bool read_submitted(const char *path, Buffer *text, Error *error) {
    struct stat status;
    AUTO_BUFFER bytes = {0};
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !file_read(path, MAX_SUBMITTED_BYTES, &bytes, error))
        return false;
    text_decode(buffer_text(&bytes), bytes.size, text);
    return true;
}

char *readme_read_beside(const char *path, bool submitted) {
    AUTO_FREE char *folder = path_folder(path);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        AUTO_FREE char *readme = path_join(folder, NAMES[i]);
        AUTO_BUFFER text = {0};
        Error ignored;
        if (submitted ? read_submitted(readme, &text, &ignored)
                      : text_read_file(readme, MAX_README_BYTES, &text, &ignored))
            return buffer_take(&text);
    }
    return NULL;
}

/* Not translated: the heading above the examples, which some end in 제 or 시. In notes, those words
 * go on as a Korean sentence. */
static bool has_examples_heading(const char *text) {
    static const char HEADING[] = "입출력 예";
    while ((text = strstr(text, HEADING)) != NULL) {
        text += strlen(HEADING);
        if (text_starts_with(text, "제") || text_starts_with(text, "시"))
            text += strlen("제");
        if (!(text[strspn(text, " ")] & 0x80))
            return true;
    }
    return false;
}

static bool has_statement_heading(const char *text) {
    return strstr(text, "### 문제 설명") || has_examples_heading(text);
}

/* Composing is slow, and few texts need it. */
bool readme_is_statement(const char *text) {
    if (has_statement_heading(text))
        return true;
    AUTO_FREE char *composed = text_nfc(text);
    return has_statement_heading(composed);
}

bool readme_is_statement_of(const char *text, const char *id) {
    AUTO_LIST ids = {0};
    link_find_lesson_ids(text, &ids);
    return (ids.count == 0 || strcmp(ids.items[0], id) == 0) && readme_is_statement(text);
}
