/* What becomes of a test when a toolchain or program that it needs is missing. */
#include "base/path.h"
#include "lang/language.h"
#include "tests/harness/harness.h"

#include <stdlib.h>
#include <unistd.h>

static bool may_be_missing(const char *name) {
    const char *setting = getenv("JUDGE_TEST_OPTIONAL");
    if (!setting)
        return true;
    AUTO_LIST optional = {0};
    list_split(&optional, setting, " ");
    return list_contains(&optional, name);
}

static void skip_or_fail(const char *name, const char *reason) {
    ck_assert_msg(may_be_missing(name), "this run requires %s: %s", name, reason);
    skip_test("%s", reason);
}

void need_language(const char *name) {
    const Language *language = language_named(name);
    ck_assert_msg(language != NULL, "no language is called %s", name);
    Error error;
    if (!language_toolchain(language, &error))
        skip_or_fail(name, error_message(&error));
}

void need_program(const char *name) {
    AUTO_FREE char *path = path_search(name);
    if (!path)
        skip_or_fail(name, textf("%s is not installed", name));
}

void use_toolchain(const char *setting, const char *toolchain, const char *program) {
    const char *folder = getenv("JUDGE_TEST_TOOLCHAINS"), *home = getenv("HOME");
    if (!folder)
        folder = textf("%s/.cache/judge-ci", home ? home : "");
    const char *path = textf("%s/%s/bin/%s", folder, toolchain, program);
    if (access(path, X_OK) != 0)
        skip_or_fail("toolchains", textf("needs scripts/toolchains.sh install %s", toolchain));
    setenv(setting, path, true);
}
