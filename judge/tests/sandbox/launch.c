#include "sandbox/sandbox.h"
#include "tests/harness/harness.h"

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
