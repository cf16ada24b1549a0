#include "base/file.h"
#include "sandbox/sandbox.h"
#include "tests/harness/harness.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

TEST(a_step_that_fails_before_exec_is_named_in_both_languages) {
    AUTO(sandbox_spec_free) SandboxSpec spec = {.host = HOST_FORKS, .folder = "absent"};
    list_add(&spec.argv, "/bin/true");
    Error error;
    ck_assert_ptr_null(sandbox_open(&spec, &error));
    ck_assert_int_eq(error.status, STATUS_JUDGE);
    ck_assert_str_eq(
        error.english,
        "cannot start /bin/true: cannot enter the working folder: No such file or directory");
    assert_contains(error.korean, "작업 폴더에 들어갈 수 없습니다: 그런 파일이나 폴더가 없습니다");
}

TEST(a_debugger_can_set_the_terminals_modes_but_not_type_into_it) {
    assert_status(
        COMMAND("cc", repo_path("judge/tests/sandbox/fixtures/terminal.c"), "-o", "probe"), 0);
    AUTO_CLOSE int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(keyboard >= 0 && unlockpt(keyboard) == 0);
    ck_assert_int_eq(dup2(open(ptsname(keyboard), O_RDWR | O_NOCTTY), STDIN_FILENO), STDIN_FILENO);
    AUTO(sandbox_spec_free) SandboxSpec spec = {.profile = PROFILE_DEBUG, .folder = "."};
    AUTO_FREE char *probe = realpath("probe", NULL);
    list_add(&spec.argv, probe);
    int status;
    Error error;
    ck_assert(sandbox_interact(&spec, &status, &error));
    ck_assert_int_eq(status, 0);
}
