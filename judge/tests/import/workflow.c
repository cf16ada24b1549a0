/* The import workflow, called with no command line. */
#include "base/file.h"
#include "tests/harness/harness.h"
#include "workflow/import/import.h"

#include <fcntl.h>

static void record(void *context, const ImportedProblem *problem) {
    list_addf(context, "%s: %s", problem->path ? problem->path : "input",
              problem->folder ? problem->folder : "no folder");
}

TEST(a_request_gives_each_problem_and_a_summary_as_data) {
    AUTO_CLOSE int input = open(write_file("pasted", "# T\n\nn\tresult\n1\t2\n"), O_RDONLY);
    AUTO_LIST paths = {0};
    AUTO_LIST seen = {0};
    LIST_ADD(&paths, "missing.html", "-");
    ImportRequest request = {
        .paths = &paths, .input = input, .into = "out", .on_problem = record, .context = &seen};
    AUTO_IMPORT_SUMMARY summary = {0};
    Error error;
    ck_assert(import_run(&request, &summary, &error));
    AUTO_FREE char *all = list_join(&seen, "; ");
    ck_assert_str_eq(all, "missing.html: no folder; input: out/T");
    ck_assert(summary.outcomes[IMPORT_NEW] == 1 && summary.outcomes[IMPORT_FAILED] == 1);
    ck_assert_uint_eq(summary.inferred, 1);
    ck_assert_str_eq(summary.folder, "out/T");
    ck_assert_int_eq(summary.status, STATUS_BAD_INPUT);
}
