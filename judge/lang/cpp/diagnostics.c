#include "lang/cpp/diagnostics.h"

#include "base/list.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Not translated: the compiler's words. */
#define ERROR_LABEL " error: "

/* Lines that start with a space quote the source. */
static void list_errors(const char *output, List *errors) {
    AUTO_LIST lines = {0};
    list_split(&lines, output, "\n");
    for (size_t i = 0; i < lines.count; i++)
        if (lines.items[i][0] != ' ' && strstr(lines.items[i], ERROR_LABEL))
            list_add(errors, lines.items[i]);
}

/* INT_MAX when no error is in the solution's own file. */
static long first_line(const List *errors, const char *file) {
    AUTO_FREE char *prefix = xasprintf("%s:", file);
    for (size_t i = 0; i < errors->count; i++)
        if (text_starts_with(errors->items[i], prefix))
            return strtol(errors->items[i] + strlen(prefix), NULL, 10);
    return INT_MAX;
}

bool diagnostics_are_milder(const char *output, const char *other, const char *file) {
    AUTO_LIST errors = {0};
    AUTO_LIST other_errors = {0};
    list_errors(output, &errors);
    list_errors(other, &other_errors);
    long line = first_line(&errors, file), other_line = first_line(&other_errors, file);
    return errors.count < other_errors.count && line >= other_line;
}

char *diagnostics_first_error(const char *output) {
    AUTO_LIST errors = {0};
    list_errors(output, &errors);
    return xstrdup(errors.count ? errors.items[0] : "");
}

/* Not translated: the compiler's words. */
void diagnostics_drop_include_chains(Buffer *output) {
    AUTO_LIST lines = {0};
    list_split(&lines, buffer_text(output), "\n");
    buffer_free(output);
    for (size_t i = 0; i < lines.count; i++)
        if (!text_starts_with(lines.items[i], "In file included from ") &&
            !text_starts_with(lines.items[i], "                 from "))
            buffer_printf(output, "%s\n", lines.items[i]);
}
