#include "base/file.h"
#include "base/path.h"
#include "tests/harness/harness.h"

#include <sys/stat.h>
#include <unistd.h>

TEST(a_fifo_a_folder_and_a_large_file_are_refused) {
    AUTO_BUFFER content = {0};
    Error error;
    ck_assert_int_eq(mkfifo("fifo", 0600), 0);
    ck_assert(!file_read("fifo", 1024, &content, &error));
    assert_contains(error_message(&error), "not a regular file");
    ck_assert(!file_read(".", 1024, &content, &error));
    assert_contains(error_message(&error), "directory");
    ck_assert(!file_read(write_file("big", textf("%2000s", "")), 1024, &content, &error));
    assert_contains(error_message(&error), "the limit is 1 KB");
    ck_assert_int_eq(error.status, STATUS_BAD_INPUT);
}

TEST(a_failed_read_of_standard_input_names_it_in_both_languages) {
    AUTO_BUFFER content = {0};
    Error error;
    ck_assert(freopen(write_file("big", textf("%2000s", "")), "r", stdin));
    ck_assert(!file_read_descriptor(STDIN_FILENO, NULL, 1024, &content, &error));
    ck_assert_str_eq(error.english, "standard input is too large: the limit is 1 KB");
    ck_assert_str_eq(error.korean, "표준 입력이 너무 큽니다. 한도는 1 KB입니다");
    ck_assert(freopen(".", "r", stdin));
    ck_assert(!file_read_descriptor(STDIN_FILENO, NULL, 1024, &content, &error));
    ck_assert_str_eq(error.english, "cannot read standard input: Is a directory");
    ck_assert_str_eq(error.korean, "표준 입력을 읽을 수 없습니다: 파일이 아니라 폴더입니다");
}

TEST(replacing_keeps_the_mode_and_the_link) {
    Error error;
    struct stat status;
    ck_assert_int_eq(chmod(write_file("real", "old"), 0640), 0);
    ck_assert_int_eq(symlink("real", "link"), 0);
    ck_assert(file_replace("link", "new", 3, &error));
    ck_assert_str_eq(read_file("real"), "new");
    ck_assert_int_eq(stat("real", &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0640);
}

TEST(creating_never_overwrites_and_leaves_no_draft) {
    Error error;
    AUTO_LIST names = {0};
    ck_assert(file_create("file", "first", 5, &error));
    ck_assert(!file_create("file", "second", 6, &error));
    ck_assert_str_eq(read_file("file"), "first");
    ck_assert(folder_list(".", &names, &error));
    ck_assert_uint_eq(names.count, 1);
}

TEST(a_spool_is_invisible_until_it_replaces_its_file) {
    const char *content = textf("%200000s", "end");
    ck_assert_int_eq(chmod(write_file("out/file", "old"), 0666), 0);
    umask(077);
    AUTO_CLOSE int spool = file_open_spool("out/file");
    ck_assert(file_write_descriptor(spool, content, strlen(content)));
    ck_assert_str_eq(SHELL("ls -A out; cat out/file")->out, "file\nold");
    ck_assert(file_replace_from_spool("out/file", spool));
    ck_assert(strcmp(read_file("out/file"), content) == 0);
    ck_assert_str_eq(SHELL("ls -A out; stat -c %a out/file")->out, "file\n666\n");
}

TEST(removal_goes_to_any_depth_and_never_through_a_link) {
    AUTO_FREE char *start = getcwd(NULL, 0);
    write_file("outside/kept", "kept");
    for (int depth = 0; depth < 3000; depth++)
        ck_assert(mkdir("deep", 0700) == 0 && chdir("deep") == 0);
    ck_assert_int_eq(symlink(textf("%s/outside", start), "link"), 0);
    ck_assert_int_eq(chdir(start), 0);
    ck_assert(folder_remove("deep"));
    ck_assert(!folder_exists("deep"));
    ck_assert_str_eq(read_file("outside/kept"), "kept");
}

static const struct {
    const char *path, *folder;
} folders[] = {{"a/b", "a"}, {"a", "."}, {"/a", "/"}, {"/", "/"}, {"a//b/", "a"}, {"", "."}};

TEST_EACH(a_path_has_a_folder, folders) {
    AUTO_FREE char *folder = path_folder(folders[row].path);
    ck_assert_str_eq(folder, folders[row].folder);
}
