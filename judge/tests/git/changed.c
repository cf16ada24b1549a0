/* Which files differ from the commit at which HEAD branched off. */
#include "tests/git/asking.h"

/* "topic" is checked out, and each branch has a commit that the other lacks. */
static void make_branches(void) {
    static const char *const names[] = {"same", "theirs", "ours", "dirty", "old"};
    repository_init("one");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        write_file(textf("one/%s.py", names[i]), names[i]);
    repository_commit("one", "ann", 100);
    GIT("one", "branch", "topic");
    append_line("one/theirs.py", "edit");
    repository_commit("one", "ann", 200);
    GIT("one", "checkout", "-q", "topic");
    append_line("one/ours.py", "edit");
    GIT("one", "mv", "old.py", "renamed.py");
    repository_commit("one", "bob", 300);
}

TEST(the_work_tree_is_compared_with_the_merge_base) {
    make_branches();
    append_line("one/dirty.py", "edit");
    write_file("one/untracked.py", "new\n");
    GitReader *reader = git_reader_new();
    ck_assert_str_eq(change_from(reader, "one/same.py", "main"), "same");
    ck_assert_str_eq(change_from(reader, "one/theirs.py", "main"), "same");
    ck_assert_str_eq(change_from(reader, "one/ours.py", "main"), "changed");
    ck_assert_str_eq(change_from(reader, "one/dirty.py", "main"), "changed");
    ck_assert_str_eq(change_from(reader, "one/renamed.py", "main"), "changed");
    ck_assert_str_eq(change_from(reader, "one/untracked.py", "main"), "changed");
    ck_assert_str_eq(change_from(reader, "one/ours.py", "HEAD"), "same");
    git_reader_free(reader);
}

TEST(a_ref_is_spelt_as_for_git) {
    static const char *const refs[] = {"origin/main", "HEAD~1", "v1", "@{upstream}", "topic@{1}"};
    make_branches();
    GIT("one", "tag", "-am", "First", "v1", "main");
    GIT("one", "remote", "add", "origin", ".");
    GIT("one", "fetch", "-q", "origin");
    GIT("one", "branch", "-qu", "origin/main");
    for (size_t i = 0; i < COUNT_OF(refs); i++)
        assert_change("one/ours.py", refs[i], "changed");
}

TEST(an_unknown_ref_is_bad_input) {
    static const char *const refs[] = {"mian",         "",           "--default=main",
                                       "--all",        "^main",      "main..topic",
                                       "HEAD:same.py", "@{upstream}"};
    make_branches();
    for (size_t i = 0; i < COUNT_OF(refs); i++)
        assert_contains(change_of("one/same.py", refs[i]),
                        textf("error 2: the repository %s: no branch, tag or commit is called '%s'",
                              absolute_path("one"), refs[i]));
}

TEST(an_unknown_ref_is_looked_up_once) {
    make_branches();
    GitReader *reader = git_reader_new();
    assert_contains(change_from(reader, "one/same.py", "later"), "error 2: ");
    GIT("one", "branch", "later");
    assert_contains(change_from(reader, "one/ours.py", "later"), "error 2: ");
    git_reader_free(reader);
}

TEST(a_missing_merge_base_is_explained) {
    make_branches();
    GIT(".", "clone", "-q", "--depth=1", "--no-single-branch",
        textf("file://%s", absolute_path("one")), "cut");
    assert_contains(change_of("cut/same.py", "origin/main"), "git fetch --unshallow");
    GIT("one", "checkout", "-q", "--orphan", "alone");
    repository_commit("one", "cy", 400);
    assert_contains(change_of("one/same.py", "main"), "have no commit in common");
}
