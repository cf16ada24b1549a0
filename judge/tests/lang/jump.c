#include "tests/lang/jump.h"

#include "base/text.h"

/* The page's first JSON block is its tasks.json. */
static json_t *documented_pattern(void) {
    static const char opening[] = "```json\n";
    const char *start = strstr(read_file(repo_path("docs/editors.md")), opening);
    ck_assert_ptr_nonnull(start);
    start += strlen(opening);
    json_t *file = parse_json(textf("%.*s", (int)(strstr(start, "```") - start), start));
    const char *first = json_at(file, "tasks.0.problemMatcher");
    ck_assert_str_eq(json_at(file, "tasks.1.problemMatcher"), first);
    return parse_json(json_at(file, "tasks.0.problemMatcher.pattern"));
}

/* Perl reads this pattern as VS Code's JavaScript does, and is there where Node is not. */
const char *jump_matches(const char *output) {
    json_t *pattern = documented_pattern();
    const char *script =
        textf("BEGIN { $pattern = shift } print qq($%s|$%s|$%s\\n) if /$pattern/ && $%s eq 'error'",
              json_at(pattern, "file"), json_at(pattern, "line"), json_at(pattern, "column"),
              json_at(pattern, "severity"));
    Process *perl = COMMAND("perl", "-ne", script, json_at(pattern, "regexp"),
                            write_file("output.txt", output));
    assert_status(perl, 0);
    return perl->out;
}

void assert_jumps_to(const char *path, int line) {
    const char *name = write_file(textf("내 풀이 (2):9%s", strrchr(path, '.')), read_file(path));
    json_t *result = parse_json(JUDGE("run", name, "-p", "./problem", "--format", "json")->out);
    const char *at = strcmp(json_at(result, "verdict"), "CE") == 0 ? "" : "cases.0.";
    ck_assert_str_eq(json_at(result, textf("%slocation.file", at)), name);
    ck_assert_str_eq(json_at(result, textf("%slocation.line", at)), textf("%d", line));

    const char *text = JUDGE("run", name, "-p", "./problem")->out;
    const char *matches = jump_matches(text), *wanted = textf("%s|%d|", name, line);
    ck_assert_msg(text_starts_with(matches, wanted), "no %s first in:\n%.3000s", wanted, text);
}
