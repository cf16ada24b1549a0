/* How the files on disk are matched with the committed ones. */
#include "tests/git/asking.h"

#include <unistd.h>

TEST(only_content_decides_whether_a_file_is_edited) {
    repository_init("one");
    write_file("one/a.py", "a\n");
    write_file("one/b.py", "b\n");
    ck_assert_int_eq(symlink("a.py", "one/link.py"), 0);
    repository_commit("one", "ann", 100);
    assert_status(SHELL("cp -R one two && echo c >two/b.py && touch -r one/b.py two/b.py"), 0);
    write_file("two/untracked.py", "u\n");
    write_file("two/staged.py", "s\n");
    GIT("two", "add", "staged.py");
    assert_history("two/a.py", "ann 100 100");
    assert_history("two/link.py", "ann 100 100");
    assert_history("two/b.py", "ann 100 100 edited");
    assert_history("two/untracked.py", "uncommitted");
    assert_history("two/staged.py", "uncommitted");
}

TEST(converted_line_ends_are_no_edit) {
    repository_init("one");
    write_file("one/lf.py", "a\nb\n");
    write_file("one/crlf.py", "c\r\nd\r\n");
    repository_commit("one", "ann", 100);
    GIT(".", "clone", "-q", "-c", "core.autocrlf=true", "one", "two");
    ck_assert_str_eq(read_file("two/lf.py"), "a\r\nb\r\n");
    assert_history("two/lf.py", "ann 100 100");
    assert_history("two/crlf.py", "ann 100 100");
    assert_change("two/lf.py", "HEAD", "same");
}

/* The sizes cover each way in which SHA-1 pads, and the names make git's output long. */
TEST(files_of_every_size_match_in_a_long_listing) {
    enum { FILES = 200 };
    repository_init(".");
    for (int size = 0; size < FILES; size++)
        write_file(textf("%0200d", size), textf("%*s", size, ""));
    repository_commit(".", "ann", 100);
    GitReader *reader = git_reader_new();
    for (int size = 0; size < FILES; size++)
        ck_assert_str_eq(history_from(reader, textf("%0200d", size)), "ann 100 100");
    git_reader_free(reader);
}

#define DECOMPOSED "\xe1\x84\x80\xe1\x85\xa1.py"

TEST(any_bytes_may_name_a_file) {
    static const char *const names[] = {"a b.py",        "\nnew\nline.py", "단어 변환/풀이.py",
                                        DECOMPOSED,      "\xb0\xa1",       ":colon.py",
                                        "-\"quote\\*.py"};
    repository_init(".");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        write_file(textf("./%s", names[i]), names[i]);
    repository_commit(".", "ann", 100);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_history(names[i], "ann 100 100");
}

TEST(a_decomposed_name_stands_for_the_composed_one_unless_both_exist) {
    repository_init(".");
    write_file("가.py", "a\n");
    repository_commit(".", "ann", 100);
    write_file(DECOMPOSED, "a\n");
    assert_history(DECOMPOSED, "uncommitted");
    unlink("가.py");
    assert_history(DECOMPOSED, "ann 100 100");
}
