#include "lang/place.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>

/* Reads a colon and a number. Returns what follows them, or `text` when they are not there. */
static const char *read_number(const char *text, long *number) {
    if (text[0] != ':' || !isdigit((unsigned char)text[1]))
        return text;
    char *end;
    *number = strtol(text + 1, &end, 10);
    return end;
}

const char *place_read(const char *text, const char *file, SourcePlace *place) {
    *place = (SourcePlace){0};
    if (!text_starts_with(text, file))
        return NULL;
    const char *rest = read_number(text + strlen(file), &place->line);
    return place->line > 0 ? read_number(rest, &place->column) : NULL;
}

static const char *next_line(const char *text) {
    const char *end = strchrnul(text, '\n');
    return *end ? end + 1 : end;
}

/* Not translated: the compiler's words. */
const char *place_find_error(const char *output, const char *file, SourcePlace *place) {
    for (const char *line = output; *line; line = next_line(line)) {
        const char *rest = place_read(line, file, place);
        if (rest &&
            (text_starts_with(rest, ": error: ") || text_starts_with(rest, ": fatal error: ")))
            return line;
    }
    *place = (SourcePlace){0};
    return NULL;
}

SourcePlace place_check(SourcePlace place, const char *source) {
    for (long line = 1; line < place.line; line++) {
        source = strchr(source, '\n');
        if (!source)
            return (SourcePlace){0};
        source++;
    }
    long plain = 0;
    while (source[plain] && source[plain] != '\n' && isascii(source[plain]))
        plain++;
    if (place.line == 0 || place.column > plain + 1)
        place.column = 0;
    return place;
}
