#include "report/window.h"

#include "base/text.h"

#include <string.h>

enum { TAB_COLUMNS = 8 };

static size_t line_width(const char *line) {
    size_t width = 0;
    while (*line && *line != '\n') {
        size_t size = strcspn(line, "\033\t\n");
        width += text_width(line, size);
        line += size;
        if (*line == '\t') {
            width += TAB_COLUMNS - width % TAB_COLUMNS;
            line++;
        } else if (*line == '\033') {
            line += strcspn(line, "m\n");
            line += *line == 'm';
        }
    }
    return width;
}

static size_t line_rows(const char *line, size_t columns) {
    size_t width = line_width(line);
    return width == 0 || columns == 0 ? 1 : (width + columns - 1) / columns;
}

static const char *next_line(const char *line) {
    const char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

size_t window_rows_taken(const char *lines, size_t columns) {
    size_t rows = 0;
    for (const char *line = lines; *line; line = next_line(line))
        rows += line_rows(line, columns);
    return rows;
}

void window_cut(Buffer *lines, Window room) {
    const char *start = buffer_text(lines), *line = start;
    if (window_rows_taken(start, room.columns) <= room.rows)
        return;
    for (size_t rows = 0; (rows += line_rows(line, room.columns)) < room.rows;)
        line = next_line(line);
    buffer_resize(lines, (size_t)(line - start));
    buffer_puts(lines, "...\n");
}
