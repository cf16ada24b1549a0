/* --update-readme. */
#include "tests/grade/group.h"
#include "workflow/grade/readme_section.h"

#include <sys/stat.h>
#include <unistd.h>

#define UPDATE(...) JUDGE("grade", "group", "--update-readme", __VA_ARGS__)
#define SECTION(text) README_START "\n\n" text "\n" README_END "\n"

TEST(the_table_ranks_people_and_the_same_results_change_nothing) {
    group_set_up();
    write_file("group/@ahn|x/twice.c", TWICE_HALF_RIGHT);
    write_file("group/kim/twice.c", TWICE_RIGHT);
    write_file("group/lee/negate.c", NEGATE_RIGHT);
    write_file("group/@ahn|x/negate.ts", "");
    write_file("group/README.md", "# 스터디");
    assert_contains(UPDATE("group/README.md")->out, "solved by");
    const char *first = read_file("group/README.md");
    assert_contains(first, "# 스터디\n\n" README_START);
    assert_contains(first, "| 1 | kim | █████░░░░░ 1/2 | 1/2 | 100.0 | 1 |\n"
                           "| 1 | lee | █████░░░░░ 1/2 | 1/2 | 100.0 | 1 |\n"
                           "| 3 | @<!-- -->ahn\\|x | ░░░░░░░░░░ 0/2 | 0/2 | 50.0 | 2 |\n");
    struct stat before, after;
    ck_assert_int_eq(stat("group/README.md", &before), 0);
    assert_contains(UPDATE("group/README.md", "--no-cache")->err, "up to date");
    ck_assert_int_eq(stat("group/README.md", &after), 0);
    ck_assert(before.st_ino == after.st_ino);
    ck_assert_str_eq(read_file("group/README.md"), first);
}

static const struct {
    const char *before, *after;
} READMES[] = {
    {NULL, SECTION("new\n")},
    {"a\n", "a\n\n" SECTION("new\n")},
    {"a\r", "a\r\r\n\r\n" README_START "\r\n\r\nnew\r\n\r\n" README_END "\r\n"},
    {"a  \n" SECTION("old\n") "\tb", "a  \n" SECTION("new\n") "\tb"},
    {"\xEF\xBB\xBF" README_START " \r\nold\r\n" README_END "\r\nb\n",
     "\xEF\xBB\xBF" README_START " \r\n\r\nnew\r\n\r\n" README_END "\r\nb\n"},
    {"```\n" SECTION("old\n") "```\n", "```\n" SECTION("old\n") "```\n\n" SECTION("new\n")},
    {"Keep `" README_START "`.\n", "Keep `" README_START "`.\n\n" SECTION("new\n")},
};

TEST_EACH(nothing_outside_the_markers_is_touched, READMES) {
    if (READMES[row].before)
        write_file("README.md", READMES[row].before);
    for (int round = 0; round < 2; round++) {
        bool changed;
        Error error;
        ck_assert(readme_section_write("README.md", "new\n", &changed, &error));
        ck_assert_int_eq(changed, round == 0);
        ck_assert_str_eq(read_file("README.md"), READMES[row].after);
    }
}

static const struct {
    const char *readme, *option, *message;
} REFUSALS[] = {
    {README_START "\nmine\n", "-j1", "once"},
    {README_END "\nmine\n" README_START "\n", "-j1", "once"},
    {SECTION("a\n") "mine\n" SECTION("b\n"), "-j1", "once"},
    {"\xb1\xe8\n", "-j1", "UTF-8"},
    {"```\ncode\n", "-j1", "block of code"},
    {"mine\n", "--person=kim", "--person"},
    {"mine\n", "--changed=main", "--changed"},
    {"mine\n", "--update-readme=group/kim/notes.c", "Markdown file"},
    {"mine\n", "--dry-run", "--dry-run"},
    {"mine\n", "-oREADME.md", "inputs"},
};

TEST_EACH(a_readme_that_could_be_damaged_is_left_alone, REFUSALS) {
    hand_in("kim/notes.c");
    const Process *process =
        UPDATE(write_file("README.md", REFUSALS[row].readme), REFUSALS[row].option);
    assert_status(process, 2);
    assert_contains(process->err, REFUSALS[row].message);
    ck_assert_str_eq(read_file("README.md"), REFUSALS[row].readme);
}

TEST(a_committed_link_cannot_send_the_table_elsewhere) {
    hand_in("kim/notes.c");
    write_file("private.md", "mine\n");
    ck_assert_int_eq(symlink("../private.md", "group/README.md"), 0);
    assert_status(UPDATE("group/README.md"), 2);
    ck_assert_str_eq(read_file("private.md"), "mine\n");
}
