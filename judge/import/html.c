#include "import/html.h"

#include "base/text.h"
#include "import/words.h"

#include <ctype.h>
#include <string.h>

/* Far deeper than any statement, and a bound on the recursion. */
enum { MAX_NESTING = 300 };

typedef struct HtmlReader {
    Document *document;
    Buffer line;          /* the line being read, without markup */
    Buffer markdown_line; /* the same in Markdown */
    BlockKind kind;       /* of that line */
    char marker[24];      /* what opens it in Markdown: "## ", "- " */
    int indent;           /* of the list item that it is in */
    int nesting;
} HtmlReader;

static void read_children(HtmlReader *reader, const xmlNode *parent);

static bool is_text(const xmlNode *node) {
    return node->type == XML_TEXT_NODE && node->content != NULL;
}

static void append_text(Buffer *out, const xmlNode *node, int nesting) {
    if (is_text(node))
        buffer_puts(out, (const char *)node->content);
    if (node->type != XML_ELEMENT_NODE || nesting > MAX_NESTING)
        return;
    /* The site follows <br> with a line break of its own. */
    if (libxml_is(node, "br") &&
        !(node->next && is_text(node->next) && *node->next->content == '\n'))
        buffer_putc(out, '\n');
    /* Without the ^, 10<sup>9</sup> would read as the number 109. */
    buffer_puts(out, libxml_is(node, "q") ? "\"" : libxml_is(node, "sup") ? "^" : "");
    for (const xmlNode *child = node->children; child; child = child->next)
        append_text(out, child, nesting + 1);
    buffer_puts(out, libxml_is(node, "q") ? "\"" : "");
}

void html_text(Buffer *out, const xmlNode *root) {
    append_text(out, root, 0);
}

static char *tidy_text(const xmlNode *node) {
    AUTO_BUFFER text = {0};
    html_text(&text, node);
    return words_tidy(buffer_text(&text), text.size);
}

static void end_line(HtmlReader *reader) {
    AUTO_FREE char *markdown =
        words_tidy(buffer_text(&reader->markdown_line), reader->markdown_line.size);
    if (*markdown) {
        document_add_text(reader->document, reader->kind, buffer_text(&reader->line),
                          reader->line.size);
        buffer_printf(&reader->document->markdown, "%*s%s\n", reader->indent, reader->marker,
                      markdown);
        reader->marker[0] = '\0';
    }
    buffer_free(&reader->line);
    buffer_free(&reader->markdown_line);
}

static void end_paragraph(HtmlReader *reader) {
    end_line(reader);
    Buffer *markdown = &reader->document->markdown;
    if (markdown->size >= 2 && markdown->data[markdown->size - 2] != '\n')
        buffer_putc(markdown, '\n');
}

static void add_text(HtmlReader *reader, const char *text) {
    buffer_puts(&reader->line, text);
    Buffer *markdown = &reader->markdown_line;
    for (; *text; text++) {
        bool space = isspace((unsigned char)*text);
        if (space && (markdown->size == 0 || markdown->data[markdown->size - 1] == ' '))
            continue;
        /* What the page showed as text must not turn into a tag in a Markdown viewer. */
        if (*text == '<' && (text[1] == '\0' || text[1] == '/' || isalpha((unsigned char)text[1])))
            buffer_putc(markdown, '\\');
        buffer_putc(markdown, space ? ' ' : *text);
    }
}

static void read_nothing(HtmlReader *reader, const xmlNode *node) {
    (void)reader;
    (void)node;
}

static void read_break(HtmlReader *reader, const xmlNode *node) {
    (void)node;
    end_line(reader);
}

static void read_paragraph(HtmlReader *reader, const xmlNode *node) {
    void (*end)(HtmlReader *) = reader->indent > 0 ? end_line : end_paragraph;
    end(reader);
    read_children(reader, node);
    end(reader);
}

static void read_heading(HtmlReader *reader, const xmlNode *node) {
    end_paragraph(reader);
    AUTO_FREE char *text = tidy_text(node);
    snprintf(reader->marker, sizeof reader->marker, "## ");
    reader->kind = BLOCK_HEADING;
    add_text(reader, text);
    end_paragraph(reader);
    reader->marker[0] = '\0';
    reader->kind = BLOCK_LINE;
}

static void read_list(HtmlReader *reader, const xmlNode *node) {
    end_line(reader);
    int outer = reader->indent;
    int number = 0;
    for (const xmlNode *item = node->children; item; item = item->next) {
        if (libxml_is(item, "li") && libxml_is(node, "ol"))
            snprintf(reader->marker, sizeof reader->marker, "%d. ", ++number);
        else if (libxml_is(item, "li"))
            snprintf(reader->marker, sizeof reader->marker, "- ");
        reader->indent = outer + (int)strlen(reader->marker);
        if (is_text(item))
            add_text(reader, (const char *)item->content);
        else
            read_children(reader, item);
        end_line(reader);
        reader->marker[0] = '\0';
    }
    reader->indent = outer;
    if (outer == 0)
        end_paragraph(reader);
}

static void read_preformatted(HtmlReader *reader, const xmlNode *node) {
    end_paragraph(reader);
    AUTO_BUFFER text = {0};
    html_text(&text, node);
    const char *code = buffer_text(&text);
    document_add_text(reader->document, BLOCK_CODE, code, text.size);
    const char *fence = strstr(code, "```") ? "~~~~~~" : "```";
    buffer_printf(&reader->document->markdown, "%s\n%s%s%s\n\n", fence, code,
                  text_ends_with(code, "\n") ? "" : "\n", fence);
}

static void read_row(RawTable *table, const xmlNode *row) {
    List cells = {0};
    for (const xmlNode *cell = row->children; cell; cell = cell->next) {
        if (!libxml_is(cell, "td") && !libxml_is(cell, "th"))
            continue;
        AUTO_FREE char *text = tidy_text(cell);
        list_add(&cells, text);
    }
    raw_table_add_row(table, &cells);
}

static void read_table(HtmlReader *reader, const xmlNode *node) {
    end_paragraph(reader);
    RawTable table = {0};
    for (const xmlNode *part = node->children; part; part = part->next) {
        if (libxml_is(part, "tr"))
            read_row(&table, part);
        else if (part->type == XML_ELEMENT_NODE)
            for (const xmlNode *row = part->children; row; row = row->next)
                if (libxml_is(row, "tr"))
                    read_row(&table, row);
    }
    raw_table_write_markdown(&reader->document->markdown, &table);
    document_add_table(reader->document, &table);
    end_paragraph(reader);
}

static void read_code(HtmlReader *reader, const xmlNode *node) {
    AUTO_BUFFER text = {0};
    html_text(&text, node);
    const char *code = buffer_text(&text);
    if (*code == '\0' || strchr(code, '`')) {
        add_text(reader, code);
        return;
    }
    buffer_puts(&reader->line, code);
    buffer_printf(&reader->markdown_line, "`%s`", code);
}

/* For <q> and <sup>, to which html_text adds quotation marks and ^. */
static void read_as_text(HtmlReader *reader, const xmlNode *node) {
    AUTO_FREE char *text = tidy_text(node);
    add_text(reader, text);
}

static void read_image(HtmlReader *reader, const xmlNode *node) {
    const char *address = libxml_attribute(node, "src");
    bool remote = text_starts_with(address, "https://") || text_starts_with(address, "http://");
    if (!remote || strpbrk(address, "<>\n"))
        return;
    AUTO_BUFFER link = {0};
    buffer_puts(&link, address);
    buffer_replace(&link, " ", "%20");
    buffer_replace(&link, "(", "%28");
    buffer_replace(&link, ")", "%29");
    buffer_printf(&reader->markdown_line, "![그림](%s)", buffer_text(&link));
}

static const struct {
    const char *tag;
    void (*read)(HtmlReader *reader, const xmlNode *node);
} ELEMENTS[] = {
    {"p", read_paragraph},      {"div", read_paragraph},    {"blockquote", read_paragraph},
    {"hr", read_paragraph},     {"br", read_break},         {"h1", read_heading},
    {"h2", read_heading},       {"h3", read_heading},       {"h4", read_heading},
    {"h5", read_heading},       {"h6", read_heading},       {"ul", read_list},
    {"ol", read_list},          {"pre", read_preformatted}, {"table", read_table},
    {"code", read_code},        {"q", read_as_text},        {"sup", read_as_text},
    {"img", read_image},        {"head", read_nothing},     {"script", read_nothing},
    {"style", read_nothing},    {"noscript", read_nothing}, {"textarea", read_nothing},
    {"template", read_nothing},
};

static void read_node(HtmlReader *reader, const xmlNode *node) {
    if (is_text(node)) {
        add_text(reader, (const char *)node->content);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(ELEMENTS); i++) {
        if (libxml_is(node, ELEMENTS[i].tag)) {
            ELEMENTS[i].read(reader, node);
            return;
        }
    }
    read_children(reader, node);
}

static void read_children(HtmlReader *reader, const xmlNode *parent) {
    bool has_content = parent->type == XML_ELEMENT_NODE || parent->type == XML_HTML_DOCUMENT_NODE;
    if (!has_content || reader->nesting >= MAX_NESTING)
        return;
    reader->nesting++;
    for (const xmlNode *child = parent->children; child; child = child->next)
        read_node(reader, child);
    reader->nesting--;
}

void html_read(const xmlNode *root, Document *document) {
    HtmlReader reader = {.document = document};
    read_children(&reader, root);
    end_line(&reader);
}
