#include "identify/readme.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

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

bool readme_is_statement(const char *text) {
    AUTO_FREE char *composed = text_nfc(text);
    return strstr(composed, "### 문제 설명") || strstr(composed, "입출력 예");
}
