#include "import/files.h"

#include "base/hash.h"
#include "base/text.h"
#include "problem/link.h"
#include "problem/manifest.h"
#include "problem/signature_json.h"

#include <string.h>
#include <utf8proc.h>

enum { MAX_NAME_BYTES = 100 };

const char *files_name(ProblemFile file) {
    static const char *const NAMES[] = {[FILE_STATEMENT] = "statement.md",
                                        [FILE_EXAMPLES] = "examples.json",
                                        [FILE_MANIFEST] = MANIFEST_NAME};
    return NAMES[file];
}

/* Writes `"key": value`. An array of objects or of sentences gets a line for each, so that it is
 * easy to edit. */
static void write_member(Buffer *out, const char *key, const json_t *value,
                         const char *line_start) {
    AUTO_JSON *name = json_string(key);
    json_write(out, name);
    buffer_puts(out, ": ");
    const json_t *first = json_array_get(value, 0);
    if (!json_is_object(first) && !(first && strcmp(key, "unread") == 0)) {
        json_write(out, value);
        return;
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        buffer_putc(out, i == 0 ? '[' : ',');
        buffer_puts(out, line_start);
        buffer_puts(out, "  ");
        json_write(out, json_array_get(value, i));
    }
    buffer_puts(out, line_start);
    buffer_putc(out, ']');
}

static void write_manifest(Buffer *out, const ProblemPage *page, const ProblemDraft *draft) {
    AUTO_JSON *manifest = json_pack("{si}", "format", 1);
    if (page->title)
        json_object_set_new(manifest, "title", json_text_or_null(page->title));
    if (page->id) {
        AUTO_FREE char *url = link_of_lesson(page->id);
        json_object_update_new(manifest, json_pack("{s[s] ss}", "aliases", page->id, "url", url));
    }
    if (page->has_level)
        json_object_set_new(manifest, "level", json_integer(page->level));
    signature_write(&draft->signature, manifest);
    if (draft->types == TYPES_INFERRED)
        json_object_set_new(manifest, "types_inferred", json_true());
    if (draft->constraints)
        json_object_update(manifest, draft->constraints);
    const char *key;
    json_t *value;
    json_object_foreach (manifest, key, value) {
        buffer_puts(out, out->size == 0 ? "{\n  " : ",\n  ");
        write_member(out, key, value, "\n  ");
    }
    buffer_puts(out, "\n}\n");
}

static void write_examples(Buffer *out, const json_t *cases) {
    buffer_putc(out, '{');
    write_member(out, "cases", cases, "\n");
    buffer_puts(out, "}\n");
}

static void write_statement(Buffer *out, const ProblemPage *page) {
    if (!document_has_prose(&page->statement))
        return;
    buffer_puts(out, page->title ? page->title : page->id);
    buffer_replace(out, "<", "\\<");
    AUTO_FREE char *title = buffer_take(out);
    buffer_printf(out, "# %s\n\n%s", title, buffer_text(&page->statement.markdown));
    while (text_ends_with(buffer_text(out), "\n\n"))
        buffer_resize(out, out->size - 1);
}

ProblemFiles files_make(const ProblemPage *page, const ProblemDraft *draft) {
    ProblemFiles files = {0};
    write_statement(&files.content[FILE_STATEMENT], page);
    write_examples(&files.content[FILE_EXAMPLES], draft->cases);
    write_manifest(&files.content[FILE_MANIFEST], page, draft);
    return files;
}

void files_free(ProblemFiles *files) {
    for (int file = 0; file < FILE_COUNT; file++)
        buffer_free(&files->content[file]);
}

static bool is_letter_or_digit(int32_t code) {
    if (code < 0)
        return false;
    const char *category = utf8proc_category_string(code);
    return category[0] == 'L' || category[0] == 'N';
}

char *files_folder_name(const ProblemPage *page) {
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
