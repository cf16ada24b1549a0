#include "base/file.h"
#include "base/text.h"
#include "tests/fuzz/targets.h"
#include "tests/harness/harness.h"

/* A seed must be accepted, or fuzzing would start from nothing. Any other file may be refused,
 * as long as the target does not abort. */
TEST_EACH(seeds_and_past_findings_pass, fuzz_targets) {
    const char *folder = repo_path(textf("judge/tests/fuzz/fixtures/%s", fuzz_targets[row].name));
    AUTO_LIST names = {0};
    Error error;
    ck_assert(folder_list(folder, &names, &error) && names.count > 0);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_BUFFER input = {0};
        ck_assert(file_read(textf("%s/%s", folder, names.items[i]), 1 << 20, &input, &error));
        bool accepted = fuzz_targets[row].run(buffer_text(&input), input.size);
        ck_assert_msg(accepted || !text_starts_with(names.items[i], "seed"), "%s", names.items[i]);
    }
}
