#include "import/files.h"

#include "base/hash.h"
#include "base/text.h"
#include "problem/manifest.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define LESSONS_URL "https://school.programmers.co.kr/learn/courses/30/lessons/"

enum { MAX_NAME_BYTES = 100 };

const char *files_name(ProblemFile file) {
    static const char *const NAMES[] = {[FILE_STATEMENT] = "statement.md",
                                        [FILE_EXAMPLES] = "examples.json",
                                        [FILE_MANIFEST] = MANIFEST_NAME};
    return NAMES[file];
}

static void write_text(Buffer *out, const char *before, const char *text, const char *after) {
    AUTO_JSON *value = json_text(text, strlen(text));
    buffer_puts(out, before);
    json_write(out, value);
    buffer_puts(out, after);
}

/* Laid out for editing: a line for each parameter, as for each case below. */
static void write_manifest(Buffer *out, const Page *page, const Draft *draft) {
    const Signature *signature = &draft->signature;
    buffer_puts(out, "{\n  \"format\": 1,\n");
    if (page->title)
        write_text(out, "  \"title\": ", page->title, ",\n");
    if (page->id)
        buffer_printf(out, "  \"aliases\": [\"%s\"],\n  \"url\": \"" LESSONS_URL "%s\",\n",
                      page->id, page->id);
    buffer_puts(out, "  \"parameters\": [\n");
    for (size_t i = 0; i < signature->count; i++) {
        write_text(out, "    {\"name\": ", signature->parameters[i].name, ", ");
        write_text(out, "\"type\": ", type_name(signature->parameters[i].type),
                   i + 1 < signature->count ? "},\n" : "}\n");
    }
    write_text(out, "  ],\n  \"returns\": ", type_name(signature->returns), "");
    buffer_puts(out,
                draft->types == TYPES_INFERRED ? ",\n  \"types_inferred\": true\n}\n" : "\n}\n");
}

static void write_examples(Buffer *out, const json_t *cases) {
    buffer_puts(out, "{\"cases\": [");
    for (size_t i = 0; i < json_array_size(cases); i++) {
        buffer_puts(out, i > 0 ? ",\n  " : "\n  ");
        json_write(out, json_array_get(cases, i));
    }
    buffer_puts(out, "\n]}\n");
}

static void write_statement(Buffer *out, const Page *page) {
    bool has_prose = false;
    for (size_t i = 0; i < page->statement.count; i++)
        has_prose |= page->statement.blocks[i].kind != BLOCK_TABLE;
    if (!has_prose)
        return;
    buffer_puts(out, page->title ? page->title : page->id);
    buffer_replace(out, "<", "\\<");
    AUTO_FREE char *title = buffer_take(out);
    buffer_printf(out, "# %s\n\n%s", title, buffer_text(&page->statement.markdown));
    while (text_ends_with(buffer_text(out), "\n\n"))
        buffer_resize(out, out->size - 1);
}

Files files_make(const Page *page, const Draft *draft) {
    Files files = {0};
    write_statement(&files.content[FILE_STATEMENT], page);
    write_examples(&files.content[FILE_EXAMPLES], draft->cases);
    write_manifest(&files.content[FILE_MANIFEST], page, draft);
    return files;
}

void files_free(Files *files) {
    for (int file = 0; file < FILE_COUNT; file++)
        buffer_free(&files->content[file]);
}

static bool is_letter_or_digit(int32_t code) {
    if (code < 0)
        return false;
    const char *category = utf8proc_category_string(code);
    return category[0] == 'L' || category[0] == 'N';
}

char *files_folder_name(const Page *page) {
    const char *title = page->title ? page->title : "";
    Buffer name = {0};
    buffer_puts(&name, page->id ? page->id : "");
    bool after_gap = true;
    for (size_t at = 0, size = strlen(title); at < size && name.size < MAX_NAME_BYTES;) {
        size_t start = at;
        bool is_kept = is_letter_or_digit(text_next(title, size, &at));
        if (is_kept && after_gap && name.size > 0)
            buffer_putc(&name, '-');
        if (is_kept)
            buffer_add(&name, title + start, at - start);
        after_gap = !is_kept;
    }
    if (name.size == 0)
        buffer_printf(&name, "problem-%.8s", hash_bytes(title, strlen(title)).hex);
    return buffer_take(&name);
}
