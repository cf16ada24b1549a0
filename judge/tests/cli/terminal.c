/* What a run does differently for a person at a terminal. */
#include "report/window.h"
#include "tests/cli/adding.h"

#include <signal.h>
#include <unistd.h>

static const char *on_terminal(const char *arguments) {
    return SHELL(textf("script -qec '\"$JUDGE\" %s -p adding --time-limit 30ms' /dev/null",
                       arguments))
        ->out;
}

static void write_many_cases(void) {
    AUTO_BUFFER cases = {0};
    for (int i = 1; i <= 40; i++)
        buffer_printf(&cases, "%c{\"name\": \"n%d\", \"input\": [%d, 0], \"expected\": %d}",
                      i == 1 ? '[' : ',', i, i, i);
    adding_write();
    write_file("adding/accuracy.json", textf("%s]", cases.data));
}

static const struct {
    const char *arguments, *shown;
} ENDLESS[] = {
    {"run loop.c -j1", "0 of 4 passed, 1 not run"},
    {"run loop.c -j4", "0 of 4 passed, 1 not run"},
    {"run loop.c", "Stopped after 3 timeouts. To run every case, add --all-cases."},
    {"run loop.c --all-cases", "0 of 4 passed; first"},
    {"run loop.c --format csv", "efficiency,large,TLE"},
    {"submit loop.c", "0 of 4 passed; first"},
};

TEST_EACH(only_a_text_run_on_a_terminal_stops_after_three_timeouts, ENDLESS) {
    adding_write();
    write_file("loop.c", "int solution(int a, int b) { for (volatile int i = 0;; i = !i); }\n");
    assert_contains(on_terminal(ENDLESS[row].arguments), ENDLESS[row].shown);
    if (row == 0)
        assert_contains(JUDGE("run", "loop.c", "-p", "adding", "--time-limit", "30ms")->out,
                        "0 of 4 passed; first");
}

TEST(challenges_that_time_out_do_not_stop_a_run) {
    adding_write();
    write_file(
        "adding/accuracy.json",
        "[{\"input\": [-1, 0], \"challenge\": true}, {\"input\": [-2, 0], \"challenge\": true},"
        " {\"input\": [-3, 0], \"challenge\": true}]");
    write_file("a.c",
               "int solution(int a, int b) { for (volatile int i = a; i < 0;); return a + b; }\n");
    assert_contains(on_terminal("run a.c"), "2 of 2 passed");
}

/* The lines that a window of 32 rows and 80 columns shows once --watch has run. */
static const char *watched_window(const char *file) {
    Process *watch = process_start((const char *const[]){
        "script", "-qefc",
        textf("stty rows 32 cols 80; exec \"$JUDGE\" run %s -p adding --watch", file), "/dev/null",
        NULL});
    while (!strstr(process_output_so_far(watch), "Ctrl-C stops"))
        usleep(10000);
    AUTO_BUFFER screen = {0};
    buffer_puts(&screen, process_output_so_far(watch));
    kill(watch->pid, SIGKILL);
    process_wait(watch);
    buffer_replace(&screen, "\r", "");
    const char *top = screen.data;
    while (window_rows_taken(top, 80) >= 32)
        top = strchr(top, '\n') + 1;
    return textf("%s", top);
}

TEST(watch_leaves_the_first_failure_and_the_summary_in_view) {
    write_many_cases();
    write_file("a.c", "#include <stdio.h>\nint solution(int a, int b) {\n"
                      "for (int i = 0; i < 50; i++) printf(\"%200d\\n\", i);\n"
                      "return a == 2 || a == 30 ? 777 : a + b; }\n");
    const char *window = watched_window("a.c");
    assert_contains(window, "left = 2");
    assert_contains(window, "777");
    assert_contains(window, "40 of 42 passed");
}

TEST(watch_leaves_the_first_compile_error_in_view) {
    AUTO_BUFFER source = {0};
    for (int i = 0; i < 30; i++)
        buffer_printf(&source, "int f%d(void) { return missing%d; }\n", i, i);
    adding_write();
    const char *window = watched_window(write_file("a.c", source.data));
    assert_contains(window, "missing0");
    assert_contains(window, "CE (compile error)");
}

TEST(a_window_counts_wrapped_rows_and_not_colours) {
    ck_assert_uint_eq(window_rows_taken("\033[31m12345\033[0m\n\n가나다\na\tb\n", 5), 6);
}
