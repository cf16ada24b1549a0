/* The commands in a release's commands.txt still exit as they did, and still write each JSON field
 * with its type. They may write more fields. */
#include "tests/released/releases.h"

#include <stdlib.h>

static const char *const TYPE_NAMES[] = {
    [JSON_OBJECT] = "object",   [JSON_ARRAY] = "array", [JSON_STRING] = "string",
    [JSON_INTEGER] = "integer", [JSON_REAL] = "number", [JSON_TRUE] = "boolean",
    [JSON_FALSE] = "boolean",   [JSON_NULL] = "null",
};

/* Adds a line such as ".cases[].verdict string" for `json` and for everything in it. */
static void list_fields(json_t *json, const char *path, List *fields) {
    list_addf(fields, "%s %s", path, TYPE_NAMES[json_typeof(json)]);
    if (json_is_integer(json))
        list_addf(fields, "%s number", path);
    const char *key;
    json_t *member;
    json_object_foreach (json, key, member) {
        list_fields(member, textf("%s.%s", path, key), fields);
    }
    for (size_t i = 0; i < json_array_size(json); i++)
        list_fields(json_array_get(json, i), textf("%s[]", path), fields);
}

/* Checks a command, its status line and its fields. Returns the line that follows them. */
static const char *const *check_command(const char *const *line) {
    const char *command = *line++ + strlen("$ ");
    ck_assert_msg(*line && strstr(*line, "status ") == *line, "%s: not recorded", command);
    long status = strtol(*line++ + strlen("status "), NULL, 10);
    const Process *shell = SHELL(textf("judge() { \"$JUDGE\" \"$@\"; }; %s", command));
    ck_assert_msg(shell->status == status, "%s\nstatus %d, expected %ld\n%.1500s\n%.1500s", command,
                  shell->status, status, shell->out, shell->err);

    AUTO_LIST fields = {0};
    if (*shell->out == '{')
        list_fields(parse_json(shell->out), "", &fields);
    for (; *line && **line != '$'; line++)
        ck_assert_msg(list_contains(&fields, *line), "%s\nno longer writes %s:\n%.3000s", command,
                      *line, shell->out);
    return line;
}

/* The commands share a folder and a history, so their order matters. */
TEST_EACH(released_commands_keep_their_status_and_json_fields, RELEASES) {
    release_copy(RELEASES[row]);
    for (const char *const *line = release_lines(RELEASES[row], "commands.txt"); *line;)
        line = check_command(line);
}
