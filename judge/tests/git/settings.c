/* A repository's own settings run nothing and change no answer. */
#include "base/file.h"
#include "sandbox/sandbox.h"
#include "tests/git/asking.h"

#include <sys/stat.h>
#include <unistd.h>

static const bool SANDBOXED[] = {true, false};

static void make_repository(void) {
    repository_init("one");
    write_file("one/week/old.py", long_text("first"));
    repository_commit("one", "김철수", 100);
    GIT("one", "mv", "week/old.py", "week/가.py");
    append_line("one/week/가.py", "edit");
    repository_commit("one", "bob", 200);
}

/* A program that only makes the file "ran". */
static const char *plant(const char *path) {
    write_file(path, textf("#!/bin/sh\ntouch '%s'\n", absolute_path("ran")));
    chmod(path, 0755);
    return absolute_path(path);
}

static void assert_plain_git_runs_it(const char *command) {
    SHELL(textf("env -i PATH=\"$PATH\" git -C one %s", command));
    ck_assert_msg(unlink("ran") == 0, "`git %s` ran nothing", command);
}

static void sign_head(void) {
    assert_status(
        SHELL(
            "cd one && git cat-file commit HEAD | sed '/^committer /a gpgsig -----BEGIN PGP "
            "SIGNATURE-----\\n -----END PGP SIGNATURE-----' | git hash-object -t commit -w --stdin "
            "| xargs git update-ref HEAD"),
        0);
}

static const char *snapshot(void) {
    return SHELL("find one -printf '%p %s %T@ %C@\\n' | cksum")->out;
}

TEST_EACH(no_program_that_a_repository_names_is_run, SANDBOXED) {
    static const char *const keys[] = {"core.fsmonitor",  "filter.x.clean", "diff.external",
                                       "diff.x.textconv", "gpg.program",    "core.pager"};
    make_repository();
    sign_head();
    append_line("one/week/가.py", "dirty");
    write_file("one/.gitattributes", "* filter=x diff=x\n");
    plant("one/.git/hooks/post-index-change");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        GIT("one", "config", keys[i], plant("planted"));
    GIT("one", "config", "log.showSignature", "true");
    assert_plain_git_runs_it("log -1");
    assert_plain_git_runs_it("status");
    assert_plain_git_runs_it("hash-object week/가.py");
    assert_plain_git_runs_it("show --no-show-signature");

    if (!SANDBOXED[row])
        sandbox_disable();
    const char *before = snapshot();
    assert_history("one/week/가.py", "김철수 100 200 edited");
    assert_change("one/week/가.py", "HEAD~1", "changed");
    assert_contains(change_of("one/week/가.py", ":week/가.py"), "error 2: ");
    ck_assert(!file_exists("ran"));
    ck_assert_str_eq(snapshot(), before);
}

TEST_EACH(a_partial_clone_fetches_nothing, SANDBOXED) {
    make_repository();
    assert_status(SHELL("mv one full"), 0);
    GIT("full", "config", "uploadpack.allowFilter", "true");
    GIT("full", "config", "uploadpack.allowAnySHA1InWant", "true");
    GIT(".", "clone", "-q", "--filter=blob:none", textf("file://%s", absolute_path("full")), "one");
    GIT("one", "config", "remote.origin.uploadpack", plant("planted"));
    assert_plain_git_runs_it("log --name-status");

    if (!SANDBOXED[row])
        sandbox_disable();
    assert_contains(history_of("one/week/가.py"), "cloned with --filter");
    assert_change("one/week/가.py", "HEAD~1", "changed");
    ck_assert(!file_exists("ran"));
}

TEST(settings_and_replacements_change_no_answer) {
    make_repository();
    GIT("one", "tag", "first", "HEAD~1");
    write_file("one/.git/info/grafts", GIT("one", "rev-parse", "HEAD"));
    GIT("one", "replace", "--graft", "HEAD");
    append_line("one/.git/config", "[diff]\nrenames = false\nrelative = true\norderFile = absent\n"
                                   "[log]\nfollow = true\nshowRoot = false\ndiffMerges = off\n"
                                   "[i18n]\nlogOutputEncoding = EUC-KR\n"
                                   "[color]\nui = always\n"
                                   "[core]\nabbrev = 7\nworktree = /absent\n"
                                   "[extensions]\nworktreeConfig = true\n"
                                   "[branch \"a\\\"]\\\\\"]\nremote = \"b\\n[broken\"");
    write_file("one/.git/config.worktree", "[diff]\norderFile = absent\n");
    assert_history("one/week/가.py", "김철수 100 200");
    assert_change("one/week/가.py", "first", "changed");
}
