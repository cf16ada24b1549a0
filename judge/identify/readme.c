#include "identify/readme.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <strings.h>

enum { MAX_README_BYTES = 4 << 20 };

bool readme_is_name(const char *name) {
    return strcasecmp(name, "README.md") == 0;
}

char *readme_read_beside(const char *path) {
    static const char *const names[] = {"README.md", "readme.md", "Readme.md"};
    AUTO_FREE char *folder = path_folder(path);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        AUTO_FREE char *readme = path_join(folder, names[i]);
        AUTO_BUFFER text = {0};
        Error ignored;
        if (text_read_file(readme, MAX_README_BYTES, &text, &ignored))
            return buffer_take(&text);
    }
    return NULL;
}
