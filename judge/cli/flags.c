/* Reads the values of a command's own options. */
#include "cli/cli.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *cli_flag(const Arguments *arguments, const char *name) {
    for (size_t i = arguments->flag_names.count; i-- > 0;)
        if (strcmp(arguments->flag_names.items[i], name) == 0)
            return arguments->flag_values.items[i];
    return NULL;
}

void cli_flag_values(const Arguments *arguments, const char *name, List *values) {
    for (size_t i = 0; i < arguments->flag_names.count; i++)
        if (strcmp(arguments->flag_names.items[i], name) == 0)
            list_add(values, arguments->flag_values.items[i]);
}

bool integer_parse(const char *text, int64_t low, int64_t high, int64_t *value, Error *error) {
    char *end;
    errno = 0;
    int64_t number = strtoll(text, &end, 10);
    if (end == text || *end || errno || number < low || number > high)
        return fail_input(error, "'%s' is not a whole number from %" PRId64 " to %" PRId64,
                          "'%s' 값은 %" PRId64 " 이상 %" PRId64 " 이하의 정수가 아닙니다", text,
                          low, high);
    *value = number;
    return true;
}

bool cli_flag_integer(const Arguments *arguments, const char *name, int64_t low, int64_t high,
                      int64_t *value, Error *error) {
    const char *text = cli_flag(arguments, name);
    return !text || integer_parse(text, low, high, value, error) || fail_at(error, "--%s", name);
}
