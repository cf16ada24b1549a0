/* When a file was added and last changed, through renames and merges. */
#include "tests/git/asking.h"

#include <sys/stat.h>
#include <unistd.h>

static void start_with(const char *path) {
    repository_init(".");
    write_file(path, long_text("first"));
    repository_commit(".", "ann", 100);
}

TEST(a_file_keeps_its_first_date_and_author_through_edits) {
    start_with("a.py");
    append_line("a.py", "edit");
    write_file("b.py", "b\n");
    repository_commit(".", "김철수", 200);
    chmod("a.py", 0755);
    repository_commit(".", "cy", 300);
    assert_history("a.py", "ann 100 200");
    assert_history("b.py", "김철수 200 200");
}

TEST(dates_that_a_rebase_left_out_of_order_give_the_latest_change) {
    start_with("a.py");
    append_line("a.py", "one");
    repository_commit(".", "bob", 50);
    assert_history("a.py", "ann 100 100");
    append_line("a.py", "two");
    repository_commit(".", "bob", 300);
    append_line("a.py", "three");
    repository_commit(".", "bob", 200);
    assert_history("a.py", "ann 100 300");
}

TEST(a_chain_of_renames_is_followed) {
    start_with("old/a.py");
    GIT(".", "mv", "old", "new");
    repository_commit(".", "bob", 200);
    assert_history("new/a.py", "ann 100 100");
    GIT(".", "mv", "new/a.py", "b.py");
    append_line("b.py", "edit");
    repository_commit(".", "bob", 300);
    GIT(".", "mv", "b.py", "c.py");
    repository_commit(".", "bob", 400);
    assert_history("c.py", "ann 100 300");
}

TEST(a_copy_is_a_new_file_even_when_the_original_is_edited) {
    start_with("a.py");
    write_file("b.py", long_text("first"));
    repository_commit(".", "bob", 200);
    write_file("c.py", long_text("first"));
    append_line("a.py", "edit");
    repository_commit(".", "cy", 300);
    assert_history("a.py", "ann 100 300");
    assert_history("b.py", "bob 200 200");
    assert_history("c.py", "cy 300 300");
}

TEST(a_file_that_takes_an_old_name_has_its_own_date) {
    start_with("a.py");
    GIT(".", "mv", "a.py", "b.py");
    repository_commit(".", "bob", 200);
    write_file("a.py", long_text("first"));
    repository_commit(".", "cy", 300);
    assert_history("a.py", "cy 300 300");
    assert_history("b.py", "ann 100 100");
}

TEST(an_old_name_may_be_taken_in_the_commit_that_renames) {
    start_with("a.py");
    GIT(".", "mv", "a.py", "b.py");
    write_file("a.py", long_text("ANOTHER FILE"));
    repository_commit(".", "bob", 200);
    assert_history("a.py", "bob 200 200");
    assert_history("b.py", "ann 100 100");
}

TEST(an_empty_placeholder_does_not_pass_on_its_date) {
    repository_init(".");
    write_file(".gitkeep", "");
    repository_commit(".", "ann", 100);
    GIT(".", "mv", ".gitkeep", "a.py");
    repository_commit(".", "bob", 200);
    assert_history("a.py", "bob 200 200");
}

TEST(a_revert_is_a_change) {
    start_with("a.py");
    append_line("a.py", "edit");
    repository_commit(".", "bob", 200);
    write_file("a.py", long_text("first"));
    repository_commit(".", "bob", 300);
    assert_history("a.py", "ann 100 300");
}

TEST(a_merge_dates_only_the_files_that_it_adds_itself) {
    start_with("a.py");
    GIT(".", "checkout", "-qb", "topic");
    write_file("b.py", long_text("second"));
    repository_commit(".", "bob", 200);
    GIT(".", "checkout", "-q", "main");
    append_line("a.py", "edit");
    repository_commit(".", "ann", 300);
    write_file("c.py", long_text("second"));
    repository_merge(".", "topic", "cy", 400);
    assert_history("a.py", "ann 100 300");
    assert_history("b.py", "bob 200 200");
    assert_history("c.py", "cy 400 400");
}

static const char *const MERGE_ORDERS[][2] = {{"main", "topic"}, {"topic", "main"}};

TEST_EACH(a_folder_is_renamed_while_another_branch_works_in_it, MERGE_ORDERS) {
    start_with("old/a.py");
    GIT(".", "checkout", "-qb", "topic");
    append_line("old/a.py", "edit");
    write_file("old/b.py", long_text("second"));
    repository_commit(".", "bob", 200);
    GIT(".", "checkout", "-q", "main");
    GIT(".", "mv", "old", "new");
    repository_commit(".", "cy", 300);
    GIT(".", "checkout", "-q", MERGE_ORDERS[row][0]);
    repository_merge(".", MERGE_ORDERS[row][1], "cy", 400);
    assert_history("new/a.py", "ann 100 200");
    assert_history("new/b.py", "bob 200 200");
}

TEST_EACH(a_file_added_on_two_branches_has_the_earlier_date, MERGE_ORDERS) {
    start_with("a.py");
    GIT(".", "checkout", "-qb", "topic");
    write_file("b.py", "b\n");
    repository_commit(".", "bob", 200);
    GIT(".", "checkout", "-q", "main");
    write_file("b.py", "b\n");
    repository_commit(".", "cy", 300);
    GIT(".", "checkout", "-q", MERGE_ORDERS[row][0]);
    repository_merge(".", MERGE_ORDERS[row][1], "cy", 400);
    ck_assert(strncmp(history_of("b.py"), "bob 200 ", 8) == 0);
}

TEST(a_name_reused_on_one_branch_does_not_date_the_other) {
    start_with("a.py");
    GIT(".", "branch", "topic");
    unlink("a.py");
    repository_commit(".", "bob", 40);
    write_file("a.py", long_text("first"));
    repository_commit(".", "bob", 50);
    GIT(".", "checkout", "-q", "topic");
    append_line("a.py", "edit");
    repository_commit(".", "cy", 200);
    repository_merge(".", "main", "cy", 300);
    assert_history("a.py", "ann 100 200");
}

TEST(a_merge_that_joins_two_edits_is_a_change) {
    start_with("a.py");
    GIT(".", "checkout", "-qb", "topic");
    append_line("a.py", "bottom");
    repository_commit(".", "bob", 200);
    GIT(".", "checkout", "-q", "main");
    write_file("a.py", textf("top\n%s", long_text("first")));
    repository_commit(".", "ann", 300);
    repository_merge(".", "topic", "cy", 400);
    assert_history("a.py", "ann 100 400");
}

TEST(a_shallow_clone_dates_only_what_came_after_its_boundary) {
    repository_init("full");
    write_file("full/a.py", long_text("first"));
    repository_commit("full", "ann", 100);
    write_file("full/b.py", "b\n");
    repository_commit("full", "ann", 200);
    GIT("full", "mv", "a.py", "moved.py");
    append_line("full/moved.py", "edit");
    write_file("full/c.py", "c\n");
    repository_commit("full", "bob", 300);
    GIT(".", "clone", "-q", "--depth=2", textf("file://%s", absolute_path("full")), "cut");
    assert_history("cut/moved.py", "shallow");
    assert_history("cut/b.py", "shallow");
    assert_history("cut/c.py", "bob 300 300");
}
