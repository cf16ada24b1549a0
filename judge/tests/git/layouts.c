/* The shapes that a repository can have. */
#include "tests/git/asking.h"

#include <stdlib.h>
#include <unistd.h>

static void make_repository(const char *folder, const char *author, long long date) {
    repository_init(folder);
    write_file(textf("%s/week/a.py", folder), long_text(author));
    repository_commit(folder, author, date);
}

TEST(one_reader_takes_each_file_to_its_nearest_repository) {
    make_repository("class", "teacher", 100);
    make_repository("class/ann", "ann", 200);
    make_repository("bob", "bob", 300);
    GitReader *reader = git_reader_new();
    for (int round = 0; round < 2; round++) {
        ck_assert_str_eq(history_from(reader, "class/ann/week/a.py"), "ann 200 200");
        ck_assert_str_eq(history_from(reader, "class/week/a.py"), "teacher 100 100");
        ck_assert_str_eq(history_from(reader, "bob/week/a.py"), "bob 300 300");
    }
    git_reader_free(reader);
}

TEST(a_linked_work_tree_has_its_own_detached_head) {
    make_repository("main", "ann", 100);
    GIT("main", "worktree", "add", "-q", "--detach", "../linked");
    append_line("linked/week/a.py", "edit");
    repository_commit("linked", "bob", 200);
    GIT("main", "gc", "-q");
    assert_history("linked/week/a.py", "ann 100 200");
    assert_history("main/week/a.py", "ann 100 100");
    assert_change("linked/week/a.py", "main", "changed");
}

TEST(a_submodule_has_its_own_history) {
    make_repository("ann", "ann", 100);
    make_repository("class", "teacher", 200);
    GIT("class", "submodule", "-q", "add", absolute_path("ann"), "ann");
    repository_commit("class", "teacher", 300);
    assert_history("class/ann/week/a.py", "ann 100 100");
    assert_history("class/week/a.py", "teacher 200 200");
}

TEST(borrowed_objects_are_read) {
    make_repository("one", "ann", 100);
    GIT(".", "clone", "-q", "--shared", "one", "two");
    GIT(".", "clone", "-q", "--shared", "two", "three");
    assert_history("three/week/a.py", "ann 100 100");
}

static const char *const FORMATS[] = {"--object-format=sha256", "--ref-format=reftable"};

TEST_EACH(newer_storage_formats_are_read, FORMATS) {
    need_program("git");
    if (SHELL(textf("env -i PATH=\"$PATH\" git init -q %s one", FORMATS[row]))->status != 0)
        skip_test("this git has no %s", FORMATS[row]);
    write_file("one/week/a.py", "a\n");
    repository_commit("one", "ann", 100);
    GIT("one", "worktree", "add", "-q", "../linked");
    append_line("linked/week/a.py", "edit");
    repository_commit("linked", "bob", 200);
    assert_history("one/week/a.py", "ann 100 100");
    assert_history("linked/week/a.py", "ann 100 200");
}

TEST(a_checkout_of_another_user_is_read) {
    if (geteuid() != 0)
        skip_test("only root can give files away");
    make_repository("one", "ann", 100);
    assert_status(SHELL("chmod -R a+rX one && chown -R 65534:65534 one"), 0);
    assert_history("one/week/a.py", "ann 100 100");
}

TEST(a_repository_without_commits_has_only_uncommitted_files) {
    repository_init(".");
    assert_history(write_file("a.py", "a\n"), "uncommitted");
    assert_contains(change_of("a.py", "main"), "error 2: ");
}

TEST(git_is_needed_only_inside_a_repository) {
    make_repository("one", "ann", 100);
    write_file("loose/.git/junk", "");
    setenv("PATH", "/absent", true);
    assert_history(write_file("loose/a.py", "a\n"), "no repository");
    assert_contains(change_of("loose/a.py", "main"), "is in no git repository");
    assert_contains(history_of("one/week/a.py"), "error 3: ");
    assert_contains(change_of("one/week/a.py", "main"), "git is not on PATH; install it");
}

TEST(a_damaged_repository_is_an_error_that_is_remembered) {
    make_repository("one", "ann", 100);
    assert_status(SHELL("mv one/.git/objects kept && mkdir one/.git/objects"), 0);
    GitReader *reader = git_reader_new();
    assert_contains(history_from(reader, "one/week/a.py"), "git cannot read it (fatal: ");
    assert_status(SHELL("cp -R kept/. one/.git/objects"), 0);
    assert_contains(history_from(reader, "one/week/a.py"), "error 2: ");
    git_reader_free(reader);
    assert_history("one/week/a.py", "ann 100 100");
    write_file("moved/.git", "gitdir: ../absent\n");
    assert_contains(history_of("moved/a.py"), "leads to no repository");
}
