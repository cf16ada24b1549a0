/* The practice page in Chromium, against a real `judge serve`. Each script under tools/ starts one
 * browser, and names the check that failed on standard error. */
#include "tests/harness/harness.h"

static void run_script(const char *name) {
    need_program("chromium");
    need_program("chromedriver");
    need_language("python");
    /* Debian's python3-selenium is installed for Debian's own interpreter. */
    const Process *script =
        COMMAND("/usr/bin/python3", "-B", repo_path(textf("judge/tests/page/tools/%s", name)));
    ck_assert_msg(script->status == 0, "%.3800s", script->err);
}

TEST(page_leads_from_choosing_a_problem_to_solving_it) {
    run_script("practice.py");
}

TEST(page_never_loses_or_overwrites_code) {
    run_script("saving.py");
}

TEST(page_holds_an_exam_through_a_reload_and_a_restart) {
    run_script("exam.py");
}
