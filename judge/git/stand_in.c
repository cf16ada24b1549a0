#include "git/stand_in.h"

#include "base/file.h"
#include "base/path.h"

#include <string.h>
#include <unistd.h>

static const char *const LINKED[] = {"objects",  "refs", "packed-refs",
                                     "reftable", "logs", "shallow"};

bool git_stand_in_link(const char *stand_in, const char *common, Error *error) {
    for (size_t i = 0; i < COUNT_OF(LINKED); i++) {
        AUTO_FREE char *target = path_join(common, LINKED[i]);
        AUTO_FREE char *link = path_join(stand_in, LINKED[i]);
        if (access(target, F_OK) == 0 && symlink(target, link) != 0)
            return fail_system(error, "cannot make the link %s", "%s 링크를 만들 수 없습니다",
                               link);
    }
    return true;
}

/* `setting` is "section.key\nvalue" or "section.subsection.key\nvalue". One that would need
 * escaping is left out, since it could otherwise spell another setting. */
static void add_setting(Buffer *config, const char *setting) {
    const char *newline = strchr(setting, '\n');
    if (!newline || strchr(newline + 1, '\n') || strpbrk(setting, "\"\\"))
        return;
    const char *first_dot = memchr(setting, '.', (size_t)(newline - setting));
    const char *last_dot = memrchr(setting, '.', (size_t)(newline - setting));
    if (!first_dot)
        return;
    buffer_printf(config, "[%.*s", (int)(first_dot - setting), setting);
    if (last_dot != first_dot)
        buffer_printf(config, " \"%.*s\"", (int)(last_dot - first_dot - 1), first_dot + 1);
    buffer_printf(config, "]\n%.*s=\"%s\"\n", (int)(newline - last_dot - 1), last_dot + 1,
                  newline + 1);
}

bool git_stand_in_configure(const char *stand_in, const Buffer *settings, Error *error) {
    AUTO_FREE char *path = path_join(stand_in, "config");
    AUTO_BUFFER config = {0};
    buffer_puts(&config, "[core]\nrepositoryformatversion=1\n");
    for (size_t at = 0; at < settings->size; at += strlen(settings->data + at) + 1)
        add_setting(&config, settings->data + at);
    return file_write(path, config.data, config.size, error);
}
