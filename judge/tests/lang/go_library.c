/* What Go's builds share, and what one submission can do to it. */
#include "base/file.h"
#include "base/path.h"
#include "lang/go/library.h"
#include "lang/support.h"
#include "tests/lang/probe.h"
#include "tests/verdicts/actions.h"

/* It stays pinned until the test ends. */
static const char *usual_library(Build *build) {
    need_language("go");
    Error error;
    build->toolchain = language_toolchain(language_named("go"), &error);
    const char *folder = go_pin_library(build, &(List){0}, &error);
    ck_assert_msg(folder != NULL, "%s", error_message(&error));
    return folder;
}

static const char *fingerprint(const char *folder) {
    const Process *listing =
        SHELL(textf("cd '%s' && stat -c '%%n %%a %%s %%y' * && cksum *", folder));
    assert_status(listing, 0);
    return listing->out;
}

TEST(a_go_submission_cannot_change_the_shared_library) {
    Build build = {0};
    const char *library = usual_library(&build), *before = fingerprint(library);
    const char *driver = textf("%s/driver.a", library);
    ck_assert(file_exists(driver));
    const Action actions[] = {{"write", driver, 0, 0},
                              {"chmod", driver, 0, 0},
                              {"delete", driver, 0, 0},
                              {"create", textf("%s/new.a", library), 0, 0},
                              {"scratch", NULL, 0, 1}};
    actions_write_problem(actions, COUNT_OF(actions));
    /* The comment differs on each run, so that the compiler and the linker really run. */
    AUTO_FREE char *data = path_data_home();
    const char *source = textf("%s// %s\n", read_file(copy_fixture("go", "actions")), data);
    assert_status(JUDGE("run", write_file("mine.go", source), "-p", "actions"), 0);
    ck_assert_str_eq(fingerprint(library), before);
    pins_release(&build.pins);
}

/* The usual library has none of these packages, so they share one library of their own. */
#define UNUSUAL_IMPORTS "import (\n    _ \"embed\"\n    sums \"hash/crc32\"\n)\n"

TEST(go_imports_any_standard_package_and_embeds_no_file) {
    const char *right = "func solution(n int) int { return int(sums.ChecksumIEEE(nil)) + n }\n";
    assert_case(probe_counting("mine.go", textf(UNUSUAL_IMPORTS "%s", right), 1), 0, "AC", NULL);
    json_t *result = probe_counting(
        "mine.go", textf(UNUSUAL_IMPORTS "//go:embed importcfg\nvar text string\n%s", right), 1);
    ck_assert_str_eq(json_at(result, "verdict"), "CE");
    assert_contains(json_at(result, "compiler_output"), "mine.go:5:3: error: ");
    assert_contains(json_at(result, "compiler_output"), "go:embed");
}
