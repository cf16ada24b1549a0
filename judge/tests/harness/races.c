#include "tests/harness/races.h"

#include "base/file.h"
#include "tests/harness/harness.h"
#include "tests/harness/runner.h"

#include <stdlib.h>
#include <sys/stat.h>

/* jansson counts references atomically, but first looks with a plain read for the count that marks
 * a constant. No other count ever becomes that one, so the read is harmless. */
static const char SUPPRESSIONS[] = "race_top:^json_incref$\nrace_top:^json_decref$\n";

/* The sanitizer calls this for the tests' own process. */
const char *__tsan_default_suppressions(void);
const char *__tsan_default_suppressions(void) {
    return SUPPRESSIONS;
}

static const char *reports;

bool races_collect_in(const char *folder) {
    const char *suppressions = textf("%s/race-suppressions", folder);
    reports = textf("%s/races", folder);
    Error error;
    /* Some tests run the judge as another user. */
    if (!file_write(suppressions, SUPPRESSIONS, strlen(SUPPRESSIONS), &error) ||
        chmod(suppressions, 0644) != 0 || mkdir(reports, 0755) != 0 || chmod(reports, 01777) != 0)
        return false;
    const char *options =
        textf(SANITIZER_OPTIONS ":suppressions=%s:log_path=%s/report", suppressions, reports);
    return setenv("TSAN_OPTIONS", options, true) == 0;
}

const char *races_first_report(void) {
    AUTO_LIST names = {0};
    Error error;
    if (!folder_list(reports, &names, &error))
        return textf("%s", error_message(&error));
    return names.count > 0 ? read_file(textf("%s/%s", reports, names.items[0])) : NULL;
}
