#include "tests/cli/adding.h"

#include <sys/stat.h>
#include <unistd.h>

#define RUN "\"$JUDGE\" run right.c -p adding "

TEST(output_file_replaces_the_old_one_through_a_link) {
    adding_write();
    chmod(write_file("out/result.json", "old"), 0640);
    ck_assert_int_eq(symlink("out/result.json", "link.json"), 0);
    Process *judge = SHELL(RUN "-o link.json");
    assert_status(judge, 0);
    ck_assert_str_eq(judge->out, "");
    ck_assert_str_eq(json_at(parse_json(read_file("out/result.json")), "verdict"), "AC");
    ck_assert_str_eq(SHELL("ls -A out; stat -c %a out/result.json")->out, "result.json\n640\n");
}

TEST(output_file_survives_a_command_that_fails) {
    adding_write();
    write_file("out/result.txt", "old");
    assert_status(SHELL(RUN "--only absent -o out/result.txt"), 2);
    assert_status(SHELL(RUN "--only absent -o out/new.txt"), 2);
    ck_assert_str_eq(read_file("out/result.txt"), "old");
    ck_assert_str_eq(SHELL("ls -A out")->out, "result.txt\n");
}

static const char *const UNWRITABLE[] = {"absent/result.txt", "adding", "right.c/x", "new/"};

TEST_EACH(output_file_is_checked_before_the_work, UNWRITABLE) {
    adding_write();
    Process *judge = JUDGE("run", "right.c", "-p", "absent", "-o", UNWRITABLE[row]);
    assert_status(judge, 2);
    assert_contains(judge->err, "-o: cannot write");
}

static const struct {
    const char *command, *file;
} INPUTS[] = {
    {RUN, "./right.c"},
    {RUN "--cases mine.json", "mine.json"},
    {RUN, "adding/accuracy.json"},
    {RUN, "adding/problem.json"},
    {RUN, "adding/reference.c"},
    {"ln right.c same.txt; " RUN, "same.txt"},
    {"\"$JUDGE\" compare . -p adding", "wrong.c"},
};

TEST_EACH(output_file_is_never_an_input, INPUTS) {
    adding_write();
    write_file("mine.json", "[{\"input\": [1, 1]}]");
    Process *judge = SHELL(textf("%s -o %s", INPUTS[row].command, INPUTS[row].file));
    assert_status(judge, 2);
    assert_contains(judge->err, "inputs");
    assert_lacks(read_file(INPUTS[row].file), "passed");
}

static const struct {
    const char *file, *message;
} MISNAMED[] = {
    {"other.c", "named as a C file"},
    {"other.py", "named as a Python file"},
    {"grades.xlsx", ".csv for a spreadsheet"},
    {"grades.PDF", "writes no .pdf"},
};

TEST_EACH(output_file_is_never_a_solution_or_an_office_document, MISNAMED) {
    adding_write();
    const char *file = MISNAMED[row].file;
    assert_contains(SHELL(textf(RUN "-o %s", file))->err, MISNAMED[row].message);
    write_file(file, "mine");
    assert_status(SHELL(textf(RUN "-o %s", file)), 2);
    ck_assert_str_eq(read_file(file), "mine");
}

TEST(output_file_may_be_a_solution_when_it_is_a_stored_source) {
    adding_write();
    assert_status(JUDGE("submit", "right.c", "-p", "adding"), 0);
    assert_status(JUDGE("history", "1", "--source", "-o", "old.c"), 0);
    ck_assert_str_eq(read_file("old.c"), ADDING_RIGHT);
}

TEST(output_file_is_not_a_history_that_is_about_to_be_made) {
    adding_write();
    assert_status(JUDGE("submit", "right.c", "-p", "adding", "--db", "new.db", "-o", "./new.db"),
                  2);
}

TEST(output_file_names_the_format_for_every_command) {
    adding_write();
    assert_status(JUDGE("show", "adding", "-o", "shown.json"), 0);
    ck_assert_str_eq(json_at(parse_json(read_file("shown.json")), "name"), "adding");
    assert_status(JUDGE("show", "adding", "-o", "shown.md"), 0);
    assert_contains(read_file("shown.md"), "Signature");
    assert_status(SHELL(RUN "-o page.htm"), 0);
    assert_contains(read_file("page.htm"), "</html>");
}

TEST(output_may_be_standard_output) {
    adding_write();
    assert_contains(SHELL(RUN "-o /dev/stdout | cat")->out, "4 of 4 passed");
    assert_contains(SHELL(RUN "-o -")->out, "4 of 4 passed");
    assert_status(SHELL("echo first >log; " RUN "-o /dev/stdout >>log"), 0);
    assert_contains(read_file("log"), "first\nadding");
}

static const char *const LOST[] = {
    RUN ">/dev/full",
    RUN ">&-",
    RUN "--format json >/dev/full",
    RUN "-o /dev/full",
    RUN "--format html >/dev/full",
    "\"$JUDGE\" --help >/dev/full",
};

TEST_EACH(output_that_is_lost_is_an_error, LOST) {
    adding_write();
    Process *judge = SHELL(LOST[row]);
    assert_status(judge, 3);
    assert_contains(judge->err, "cannot write to");
}

static const struct {
    const char *setting, *option;
    bool on_terminal, colored;
} COLORS[] = {
    {"NO_COLOR=", "", false, false},
    {"NO_COLOR=1", "--color", false, true},
    {"NO_COLOR=", "", true, true},
    {"NO_COLOR=1", "", true, false},
    {"NO_COLOR=", "--color=never", true, false},
};

TEST_EACH(colour_is_for_terminals_that_want_it, COLORS) {
    adding_write();
    const char *line = textf("TERM=xterm %s " RUN "%s", COLORS[row].setting, COLORS[row].option);
    if (COLORS[row].on_terminal)
        need_program("script");
    Process *judge =
        COLORS[row].on_terminal ? COMMAND("script", "-qec", line, "/dev/null") : SHELL(line);
    assert_contains(judge->out, "4 of 4 passed");
    ck_assert_int_eq(strstr(judge->out, "\033[32m") != NULL, COLORS[row].colored);
}

TEST(output_file_outlives_a_failure_that_wrote_nothing) {
    adding_write();
    assert_status(JUDGE("stress", "broken.c", "-p", "adding", "-o", write_file("o.txt", "old")), 1);
    ck_assert_str_eq(read_file("o.txt"), "old");
}
