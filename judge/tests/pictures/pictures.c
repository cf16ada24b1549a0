#include "tests/harness/harness.h"

/* One test, because starting Chromium takes longer than all of its checks. */
TEST(the_pictures_show_what_their_inputs_hold) {
    need_program("chromium");
    need_program("chromedriver");
    /* Debian's selenium is installed for this Python, whichever comes first on PATH. */
    assert_status(COMMAND("/usr/bin/python3", "-B",
                          repo_path("judge/tests/pictures/tools/check_pictures.py"), judge_path()),
                  0);
}
