#include "workflow/stress/large_input.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "inputs/node.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGE_WEIGHT = 2000 };

bool input_is_large(const json_t *input) {
    return node_weight(input) > LARGE_WEIGHT;
}

static bool is_older(const struct stat *a, const struct stat *b) {
    if (a->st_mtim.tv_sec != b->st_mtim.tv_sec)
        return a->st_mtim.tv_sec < b->st_mtim.tv_sec;
    return a->st_mtim.tv_nsec < b->st_mtim.tv_nsec;
}

/* Removes the oldest file but `spared`, if there are too many. False when it removed none. */
static bool remove_oldest(const char *folder, const char *spared) {
    AUTO_LIST names = {0};
    Error ignored;
    folder_list(folder, &names, &ignored);
    AUTO_FREE char *oldest = NULL;
    struct stat oldest_status = {0};
    size_t others = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        AUTO_FREE char *path = path_join(folder, name);
        struct stat status;
        if (!text_starts_with(name, "stress-") || !text_ends_with(name, ".json") ||
            strcmp(name, spared) == 0 || lstat(path, &status) != 0)
            continue;
        if (others++ == 0 || is_older(&status, &oldest_status)) {
            free(oldest);
            oldest = xstrdup(path);
            oldest_status = status;
        }
    }
    return others >= MAX_LARGE_INPUT_FILES && unlink(oldest) == 0;
}

char *large_input_write(const Case *entry, const Signature *signature, Error *error) {
    AUTO_FREE char *home = path_data_home();
    if (!home) {
        fail_input(error, "there is no data folder; set HOME or XDG_DATA_HOME",
                   "데이터 폴더가 없습니다. HOME이나 XDG_DATA_HOME을 설정하세요");
        return NULL;
    }
    AUTO_FREE char *folder = path_join(home, "large-inputs");
    AUTO_FREE char *path = xasprintf("%s/%s.json", folder, entry->name);
    AUTO_JSON *content = json_pack("{s[o]}", "cases", case_to_json(entry, signature));
    AUTO_BUFFER text = {0};
    json_write(&text, content);
    buffer_putc(&text, '\n');
    if (!folder_make(folder, error) || !file_replace(path, text.data, text.size, error))
        return NULL;
    while (remove_oldest(folder, path_name(path)))
        continue;
    return xstrdup(path);
}
