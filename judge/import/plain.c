#include "import/plain.h"

#include "import/words.h"
#include "problem/name.h"

#include <string.h>

/* The most lines over which a row with an open bracket is continued. */
enum { MAX_ROW_LINES = 200 };

/* How a table's lines are written. */
typedef struct TableDialect {
    char separator;
    bool quotes_all; /* a spreadsheet has quoted every cell, even the headings */
} TableDialect;

/* Undoes a spreadsheet's quoting: "[""a""]", or "[1, 2]" where commas separate the cells. Any other
 * quoted cell is a string, and stays quoted unless the spreadsheet quoted every cell. */
static void unquote(Buffer *cell, TableDialect dialect) {
    const char *text = buffer_text(cell);
    if (cell->size < 2 || text[0] != '"' || text[cell->size - 1] != '"')
        return;
    AUTO_BUFFER inner = {0};
    for (size_t at = 1; at + 1 < cell->size; at++) {
        if (text[at] == '"' && (text[++at] != '"' || at + 1 == cell->size))
            return;
        buffer_putc(&inner, text[at]);
    }
    bool has_separator = strchr(",;", dialect.separator) && strchr(text, dialect.separator);
    if (!strchr(buffer_text(&inner), '"') && !has_separator && !dialect.quotes_all)
        return;
    buffer_free(cell);
    buffer_puts(cell, buffer_text(&inner));
}

static void add_cell(List *cells, const char *text, size_t size, TableDialect dialect) {
    AUTO_FREE char *tidy = words_tidy(text, size);
    size = strlen(tidy);
    bool is_markdown = dialect.separator == '|';
    bool is_code = is_markdown && size > 2 && tidy[0] == '`' && tidy[size - 1] == '`';
    AUTO_BUFFER cell = {0};
    buffer_add(&cell, tidy + is_code, is_code ? size - 2 : size);
    if (is_markdown)
        buffer_replace(&cell, "\\|", "|");
    else
        unquote(&cell, dialect);
    if (size > 0 || dialect.separator != ' ')
        list_add(cells, buffer_text(&cell));
}

/* A tab always ends a cell; the other separators also occur inside values. */
static void split_row(const char *line, TableDialect dialect, List *cells) {
    char separator = dialect.separator;
    if (separator == '|') {
        line += strspn(line, " \t");
        line += *line == '|';
    }
    const char *start = line;
    bool quoted = false;
    long open = 0;
    for (; *line; line++) {
        if (*line == separator && (separator == '\t' || (!quoted && open <= 0))) {
            add_cell(cells, start, (size_t)(line - start), dialect);
            start = line + 1;
        } else if (*line == '\\' && line[1] && line[1] != '\t')
            line++;
        else if (*line == '"')
            quoted = !quoted;
        else if (!quoted)
            open += (*line == '[') - (*line == ']');
    }
    if (line > start)
        add_cell(cells, start, (size_t)(line - start), dialect);
}

/* Markdown's |---|:--:| under a header. */
static bool is_header_rule(const char *line) {
    return strchr(line, '-') && strchr(line, '|') && line[strspn(line, "|-: \t")] == '\0';
}

static bool is_header(const char *line, char separator) {
    AUTO_LIST cells = {0};
    split_row(line, (TableDialect){separator, true}, &cells);
    bool has_answer = false;
    for (size_t i = 0; i < cells.count; i++) {
        const char *cell = cells.items[i];
        bool is_name = words_is_identifier(cell);
        if (separator == ' ' && !is_name)
            return false;
        has_answer |=
            is_name && words_mean_answer(cell) && (separator != ' ' || i + 1 == cells.count);
    }
    return has_answer && cells.count >= 2;
}

/* The separator of the table that starts at this line, or 0. */
static char find_separator(const char *line, const char *next) {
    if (next && is_header_rule(next) && strchr(line, '|'))
        return '|';
    AUTO_LIST cells = {0};
    list_split(&cells, line, "\t");
    if (cells.count >= 2)
        return '\t';
    for (const char *separator = "|;, "; *separator; separator++)
        if (is_header(line, *separator))
            return *separator;
    return 0;
}

/* Joins the lines of a row whose array runs on. Returns the index of the line after it. */
static size_t join_row(const List *lines, size_t first, Buffer *row) {
    long open = words_open_brackets(lines->items[first]);
    size_t end = first + 1;
    /* A line that starts a row of its own holds a separator outside all brackets. */
    for (; open > 0 && end < lines->count && end - first < MAX_ROW_LINES; end++) {
        const char *line = lines->items[end];
        AUTO_FREE char *start = xstrndup(line, strcspn(line, "\t"));
        if (strchr(line, '\t') && open + words_open_brackets(start) > 0)
            break;
        open += words_open_brackets(line);
    }
    if (open != 0)
        end = first + 1;
    for (size_t i = first; i < end; i++)
        buffer_printf(row, "%s%s", i > first ? " " : "", lines->items[i]);
    return end;
}

static bool is_blank(const char *line) {
    return line[strspn(line, " \t")] == '\0';
}

/* Returns the index of the line after the table. */
static size_t read_table(const List *lines, size_t at, char separator, RawTable *table) {
    const char *header = lines->items[at];
    TableDialect dialect = {separator, header[0] == '"' && is_header(header, separator)};
    while (at < lines->count) {
        if (is_blank(lines->items[at]) || is_header_rule(lines->items[at])) {
            at++;
            continue;
        }
        AUTO_BUFFER row = {0};
        size_t end = join_row(lines, at, &row);
        const char *text = buffer_text(&row);
        /* A line with only a value is kept as a row, so that its missing cells are reported. */
        bool is_value = strchr("[\"", *text) && (unsigned char)text[1] < 0x80;
        bool is_prose = separator == ' ' ? (unsigned char)*text >= 0x80 || *text == '#'
                                         : !strchr(text, separator);
        if (table->count > 0 && is_prose && !is_value && !name_is_digits(text))
            break;
        List cells = {0};
        split_row(text, dialect, &cells);
        raw_table_add_row(table, &cells);
        at = end;
    }
    return at;
}

static void read_line(const char *line, Document *document) {
    size_t hashes = strspn(line, "#");
    bool is_heading = hashes > 0 && line[hashes] == ' ';
    const char *text = is_heading ? line + hashes : line + strspn(line, " -*>");
    document_add_text(document, is_heading ? BLOCK_HEADING : BLOCK_LINE, text, strlen(text));
    buffer_printf(&document->markdown, "%s\n", line);
}

void plain_read(const char *text, Document *document) {
    AUTO_LIST lines = {0};
    while (*text) {
        size_t size = strcspn(text, "\n");
        list_addf(&lines, "%.*s", (int)size, text);
        text += size + (text[size] == '\n');
    }
    for (size_t at = 0; at < lines.count;) {
        char separator = find_separator(lines.items[at], lines.items[at + 1]);
        if (separator == 0 || is_blank(lines.items[at]) || is_header_rule(lines.items[at])) {
            read_line(lines.items[at++], document);
            continue;
        }
        RawTable table = {0};
        at = read_table(&lines, at, separator, &table);
        buffer_puts(&document->markdown, document->markdown.size > 0 ? "\n" : "");
        raw_table_write_markdown(&document->markdown, &table);
        buffer_putc(&document->markdown, '\n');
        document_add_table(document, &table);
    }
}
