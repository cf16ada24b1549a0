#include "tests/released/releases.h"

const char *release_path(const char *release, const char *name) {
    return repo_path(textf("judge/tests/released/fixtures/%s/%s", release, name));
}

void release_copy(const char *release) {
    assert_status(COMMAND("cp", "-r", release_path(release, "given/."),
                          release_path(release, "written"), "."),
                  0);
}

const char *const *release_lines(const char *release, const char *name) {
    static List lines;
    list_free(&lines);
    list_split(&lines, read_file(release_path(release, name)), "\n");
    ck_assert_msg(lines.count > 0, "%s of %s is empty", name, release);
    return (const char *const *)lines.items;
}
