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

static bool read_trusted(const char *path, Buffer *text) {
    Error ignored;
    return text_read_file(path, MAX_README_BYTES, text, &ignored);
}

static bool read_untrusted(const char *path, Buffer *text) {
    struct stat status;
    AUTO_BUFFER bytes = {0};
    Error ignored;
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !file_read(path, MAX_SUBMITTED_BYTES, &bytes, &ignored))
        return false;
    text_decode(buffer_text(&bytes), bytes.size, text);
    return true;
}

static char *find_beside(const char *path, bool (*read_text)(const char *path, Buffer *text)) {
    AUTO_FREE char *folder = path_folder(path);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        AUTO_FREE char *readme = path_join(folder, NAMES[i]);
        AUTO_BUFFER text = {0};
        if (read_text(readme, &text))
            return buffer_take(&text);
    }
    return NULL;
}

char *readme_read_beside(const char *path) {
    return find_beside(path, read_trusted);
}

char *readme_read_submitted(const char *path) {
    return find_beside(path, read_untrusted);
}

bool readme_is_statement(const char *text) {
    AUTO_FREE char *composed = text_nfc(text);
    return strstr(composed, "### 문제 설명") || strstr(composed, "입출력 예");
}
