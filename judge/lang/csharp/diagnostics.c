#include "lang/csharp/diagnostics.h"

#include "base/list.h"
#include "base/text.h"

#include <stdlib.h>

enum { MAX_QUOTED_BYTES = 200 };

static void quote_line(Buffer *out, const char *source, long line) {
    for (; line > 1 && *source; source++)
        line -= *source == '\n';
    source += strspn(source, " \t");
    size_t size = strcspn(source, "\n");
    if (size == 0)
        return;
    buffer_puts(out, "    ");
    text_cut_middle(out, source, size, MAX_QUOTED_BYTES);
    buffer_putc(out, '\n');
}

/* Not translated: the compiler's words. */
static void rewrite_line(Buffer *out, const char *text, const char *file, const char *source) {
    /* This count would stand before the errors, as it comes on the other stream. */
    if (text_starts_with(text, "Compilation failed: "))
        return;
    /* The path of one of Mono's own libraries does not help. */
    if (text_ends_with(text, ".dll (Location of the symbol related to previous error)"))
        return;
    if (!text_starts_with(text, file) || text[strlen(file)] != '(') {
        buffer_printf(out, "%s\n", text);
        return;
    }
    char *rest;
    long line = strtol(text + strlen(file) + 1, &rest, 10);
    long column = *rest == ',' ? strtol(rest + 1, &rest, 10) : 0;
    /* A column too large for mcs to record is written `255+`. */
    bool has_column = column > 0 && *rest != '+';
    rest += strspn(rest, "+): ");
    buffer_printf(out, "%s:%ld", file, line);
    if (has_column)
        buffer_printf(out, ":%ld", column);
    if (!text_starts_with(rest, "error ")) {
        buffer_printf(out, ": note: %s\n", rest);
        return;
    }
    buffer_printf(out, ": error: %s\n", rest + strlen("error "));
    if (line > 0)
        quote_line(out, source, line);
}

void csharp_rewrite_errors(Buffer *output, const char *file, const char *source) {
    AUTO_LIST lines = {0};
    list_split(&lines, buffer_text(output), "\n");
    buffer_free(output);
    for (size_t i = 0; i < lines.count; i++)
        rewrite_line(output, lines.items[i], file, source);
}

/* Most of these can also be a typing mistake. Not translated: the compiler's words. */
static const char *const NEWER_FEATURE_ERRORS[] = {
    "Unexpected symbol `(', expecting `,', `;', or `='", /* a local function */
    "Unexpected symbol `switch'",                        /* n switch { ... } */
    "Unexpected symbol `)', expecting `(' or `type'",    /* new() */
    "Unexpected symbol `^'",                             /* a[^1] */
    "Unexpected symbol `.', expecting identifier",       /* a[1..] */
    "Unexpected symbol `['",                             /* a = [1, 2] */
    "`PriorityQueue' could not be found",
};

/* A build is cached for every locale, so the note is in both languages. */
void csharp_note_newer_features(Buffer *output) {
    static const Translation note = {
        "note: Mono, which the site uses too, has no local functions, no PriorityQueue and no "
        "syntax from C# 8 on",
        "참고: 사이트에서도 쓰는 Mono에는 지역 함수, PriorityQueue, C# 8 이후의 문법이 없습니다"};
    for (size_t i = 0; i < COUNT_OF(NEWER_FEATURE_ERRORS); i++) {
        if (strstr(buffer_text(output), NEWER_FEATURE_ERRORS[i])) {
            buffer_printf(output, "%s\n%s\n", note.english, note.korean);
            return;
        }
    }
}
