/* The solution's file, which the page shares with other editors. */
#include "base/file.h"
#include "tests/serve/client.h"

#include <sys/stat.h>

#define FILE_ROUTE "problems/twice/files/python"

static json_t *save(int status, const char *text, const char *version) {
    return api_expect(status, "PUT", FILE_ROUTE,
                      textf("{'text': '%s', 'version': '%s'}", text, version));
}

TEST(the_file_begins_as_the_starter_and_is_made_by_the_first_save) {
    server_set_up();
    json_t *file = API_GET(FILE_ROUTE);
    assert_at(file, "text", JUDGE("new", "twice", "--lang", "python", "-o", "-")->out);
    assert_at(file, "version", "");
    ck_assert(!file_exists("files/twice.py"));
    const char *version = json_at(save(200, "# 한글\\n", ""), "version");
    ck_assert_str_eq(read_file("files/twice.py"), "# 한글\n");
    assert_at(API_GET(FILE_ROUTE), "version", version);
    save(200, "", version);
    assert_at(API_GET(FILE_ROUTE), "text", "");
    server_stop();
}

TEST(a_save_never_overwrites_what_its_author_has_not_seen) {
    server_set_up();
    write_file("files/twice.py", "made elsewhere");
    json_t *conflict = save(409, "mine", "");
    assert_at(conflict, "file.text", "made elsewhere");
    chmod("files/twice.py", 0750);
    const char *version = json_at(save(200, "mine", json_at(conflict, "file.version")), "version");
    ck_assert_str_eq(SHELL("stat -c %a files/twice.py")->out, "750\n");

    write_file("files/twice.py", "them"); /* of the same size, and within the same second */
    save(409, "mine again", version);
    ck_assert_str_eq(read_file("files/twice.py"), "them");
    save(200, "them", version);

    assert_status(COMMAND("rm", "files/twice.py"), 0);
    assert_at(save(409, "mine again", version), "file.version", "");
    ck_assert_str_eq(SHELL("ls -A files")->out, "");
    server_stop();
}

TEST(of_saves_at_the_same_moment_only_one_wins) {
    server_set_up();
    const char *version = json_at(save(200, "first", ""), "version");
    int connections[8], saved = 0;
    for (size_t i = 0; i < COUNT_OF(connections); i++) {
        const char *request =
            http_request("PUT", "/api/" FILE_ROUTE, token_header(),
                         textf("{\"text\": \"%zu\", \"version\": \"%s\"}", i, version));
        connections[i] = http_connect();
        file_write_descriptor(connections[i], request, strlen(request));
    }
    for (size_t i = 0; i < COUNT_OF(connections); i++)
        saved += http_read(connections[i]).status == 200;
    ck_assert_int_eq(saved, 1);
    server_stop();
}

static const struct {
    const char *encoding, *start, *line_end, *saved;
} SAVED_AS[] = {
    {"UTF-8", "", "\r\n", "# 새 글\r\n"},
    {"UTF-8", "\uFEFF", "\n", "# 새 글\n"},
    {"CP949", "", "\r\n", "# 새 글\r\n"},
    {"UTF-16LE", "\uFEFF", "\n", "# 새 글\n"},
};

TEST_EACH(a_file_from_another_editor_reads_the_same_and_keeps_its_line_ends, SAVED_AS) {
    server_set_up();
    write_file("plain", textf("%s# 똠방각하%s", SAVED_AS[row].start, SAVED_AS[row].line_end));
    assert_status(COMMAND("iconv", "-f", "UTF-8", "-t", SAVED_AS[row].encoding, "-o",
                          "files/twice.py", "plain"),
                  0);
    json_t *file = API_GET(FILE_ROUTE);
    assert_at(file, "text", "# 똠방각하\n");
    save(200, "# 새 글\\n", json_at(file, "version"));
    ck_assert_str_eq(read_file("files/twice.py"), SAVED_AS[row].saved);
    server_stop();
}

TEST(a_file_that_is_not_text_is_left_alone) {
    server_set_up();
    write_file("files/twice.py", "# 한글 \xff\xff\n");
    assert_contains(json_at(api_expect(400, "GET", FILE_ROUTE, NULL), "error"),
                    "not text in UTF-8");
    save(400, "x", "");
    ck_assert_str_eq(read_file("files/twice.py"), "# 한글 \xff\xff\n");
    server_stop();
}

TEST(text_that_could_not_be_read_back_is_not_written) {
    server_set_up();
    write_file("files/twice.py", "a\r\n");
    const char *version = json_at(API_GET(FILE_ROUTE), "version");
    AUTO_BUFFER lines = {0};
    for (int i = 0; i < 1500000; i++)
        buffer_puts(&lines, "a\\n");
    assert_contains(json_at(save(400, lines.data, version), "error"), "4 MB");
    assert_contains(json_at(save(400, "a\\u0000b", version), "error"), "NUL");
    ck_assert_str_eq(read_file("files/twice.py"), "a\r\n");
    server_stop();
}

TEST(a_folder_that_was_deleted_is_made_again) {
    server_set_up();
    ck_assert(folder_remove("files"));
    save(200, "mine", "");
    ck_assert_str_eq(read_file("files/twice.py"), "mine");
    server_stop();
}
