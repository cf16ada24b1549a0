/* Not translated: the strings here are looked for in what compilers and linkers print. */
#include "lang/native/first_error.h"

#include "base/list.h"
#include "base/text.h"
#include "lang/place.h"

#define UNDEFINED "undefined reference to "

/* How gcc and clang point back from a library's header to the code that used it. */
static const char *const TRAILS[] = {"required from here", "requested here", " expansion of "};

/* The error's own words, or NULL for any other line. One that starts with a space quotes code. */
static const char *error_text(const char *line) {
    static const char label[] = " error: ";
    if (line[0] == ' ' || strstr(line, ": warning: "))
        return NULL;
    const char *undefined = strstr(line, UNDEFINED), *error = strstr(line, label);
    return undefined ? undefined : error ? error + strlen(label) : NULL;
}

static bool read_trail(const char *line, const char *file, SourcePlace *place) {
    const char *rest = place_read(line, file, place);
    for (size_t i = 0; rest && i < COUNT_OF(TRAILS); i++)
        if (strstr(rest, TRAILS[i]))
            return true;
    return false;
}

static bool is_diagnostic(const char *line) {
    return error_text(line) || strstr(line, ": warning: ");
}

/* gcc gives a template's trail before the error. That of a macro, and all of clang's, are notes
 * after it. */
static bool find_trail(const List *lines, size_t error, const char *file, SourcePlace *place) {
    for (size_t i = error; i-- > 0 && !is_diagnostic(lines->items[i]);)
        if (!strstr(lines->items[i], ": note: ") && read_trail(lines->items[i], file, place))
            return true;
    for (size_t i = error + 1; i < lines->count && !is_diagnostic(lines->items[i]); i++)
        if (strstr(lines->items[i], ": note: ") && read_trail(lines->items[i], file, place))
            return true;
    return false;
}

/* A linker puts the build's folder before the file's name, and sometimes its own name too. */
static bool read_linker_place(const char *line, const char *file, SourcePlace *place) {
    const char *name = strstr(line, file);
    return name && strstr(line, UNDEFINED) && place_read(name, file, place);
}

void native_lead_with_first_error(Buffer *output, const char *file) {
    AUTO_LIST lines = {0};
    list_split(&lines, buffer_text(output), "\n");
    size_t first = 0;
    while (first < lines.count && !error_text(lines.items[first]))
        first++;
    SourcePlace place;
    if (first == lines.count || place_find_error(lines.items[first], file, &place))
        return;
    const char *error = lines.items[first];
    if (!read_linker_place(error, file, &place) && !find_trail(&lines, first, file, &place))
        return;
    Buffer led = {0};
    buffer_printf(&led, "%s:%ld", file, place.line);
    if (place.column > 0)
        buffer_printf(&led, ":%ld", place.column);
    buffer_printf(&led, ": error: %s\n%s", error_text(error), buffer_text(output));
    buffer_free(output);
    *output = led;
}
