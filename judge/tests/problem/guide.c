/* Follows docs/writing-a-problem.md: runs each `sh` block, and finds each line of the `text` block
 * after it in what was printed. */
#include "tests/harness/harness.h"

#define FAILS "# exits with 1"

/* The next fenced block's content, or NULL; moves `*page` past it. */
static const char *next_block(const char **page, bool *is_commands) {
    const char *opening = strstr(*page, "\n```");
    if (!opening)
        return NULL;
    *is_commands = strncmp(opening, "\n```sh\n", 7) == 0;
    const char *start = strchr(opening + 1, '\n') + 1, *end = strstr(start, "\n```\n");
    ck_assert_ptr_nonnull(end);
    *page = end + 4;
    return textf("%.*s", (int)(end - start), start);
}

static const char *run_block(const char *commands) {
    Process *shell = SHELL(textf("set -e; judge() { \"$JUDGE\" \"$@\"; }\n%s", commands));
    assert_status(shell, strstr(commands, FAILS) ? 1 : 0);
    return shell->out;
}

TEST(the_guide_to_writing_a_problem_can_be_followed) {
    const char *page = read_file(repo_path("docs/writing-a-problem.md")), *printed = "", *block;
    size_t checked = 0;
    for (bool is_commands; (block = next_block(&page, &is_commands)) != NULL;) {
        if (is_commands) {
            printed = run_block(block);
            continue;
        }
        AUTO_LIST lines = {0};
        list_split(&lines, block, "\n");
        for (size_t i = 0; i < lines.count; i++, checked++)
            assert_contains(printed, lines.items[i]);
    }
    ck_assert_uint_ge(checked, 5);
}
