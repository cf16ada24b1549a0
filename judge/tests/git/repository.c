#include "tests/git/repository.h"

#include <stdlib.h>

const char *repository_git(const char *folder, const char *const *arguments) {
    AUTO_LIST argv = {0};
    /* An empty environment also drops the $GIT_DIR of a hook that runs the tests. */
    LIST_ADD(&argv, "env", "-i", textf("PATH=%s", getenv("PATH")), "GIT_CONFIG_NOSYSTEM=1", "git",
             "-C", folder, "-c", "user.name=committer", "-c", "user.email=committer@example.com",
             "-c", "protocol.file.allow=always", "-c", "maintenance.auto=false");
    list_add_all(&argv, arguments);
    const Process *git = process_wait(process_start((const char *const *)argv.items));
    assert_status(git, 0);
    return git->out;
}

void repository_init(const char *folder) {
    need_program("git");
    GIT(".", "init", "-q", folder);
    GIT(folder, "symbolic-ref", "HEAD", "refs/heads/main");
}

void repository_commit(const char *folder, const char *author, long long date) {
    GIT(folder, "add", "--all");
    GIT(folder, "commit", "-q", "--allow-empty", "-m", "Work",
        textf("--author=%s <%s@example.com>", author, author), textf("--date=@%lld +0900", date));
}

void repository_merge(const char *folder, const char *branch, const char *author, long long date) {
    GIT(folder, "-c", "merge.directoryRenames=true", "merge", "-q", "--no-ff", "--no-commit",
        branch);
    repository_commit(folder, author, date);
}
