/* Targets for what the Go and C# builds rewrite: a solution's text, and their tools' output. */
#include "base/file.h"
#include "base/text.h"
#include "lang/csharp/bodies.h"
#include "lang/csharp/diagnostics.h"
#include "lang/csharp/signature.h"
#include "lang/declaration.h"
#include "lang/go/diagnostics.h"
#include "lang/go/library.h"
#include "lang/go/source.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

static void require_same_token(const Token *before, const Token *after) {
    require(before->line == after->line && before->size == after->size &&
            memcmp(before->text, after->text, before->size) == 0);
}

static void require_no_linkname(const char *text, const Tokens *tokens) {
    for (size_t i = 0; i <= tokens->count; i++) {
        const Token *token = &tokens->items[i];
        require(
            !memmem(text, (size_t)(token->text - text), "//go:linkname", strlen("//go:linkname")));
        text = token->text + token->size;
    }
}

/* The file joins the package main. After that clause each token is unchanged and on its own line,
 * and no comment is a //go:linkname. */
int fuzz_go_source(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    text_decode(bytes, size, &decoded);
    const char *source = buffer_text(&decoded);
    AUTO_TOKENS before = go_scan(source);
    AUTO_BUFFER written = {0};
    go_write_as_main(&written, source, &before);
    AUTO_TOKENS after = go_scan(written.data);
    require(token_is(after.items, "package") && token_is(after.items + 1, "main"));
    bool had_clause = token_is(before.items, "package") && before.items[1].kind == TOKEN_WORD;
    size_t added = had_clause ? 0 : 3; /* package, main and a semicolon */
    require(after.count == before.count + added);
    for (size_t i = had_clause ? 2 : 0; i <= before.count; i++)
        require_same_token(&before.items[i], &after.items[i + added]);
    require_no_linkname(written.data, &after);

    AUTO_LIST imports = {0};
    go_read_imports(&before, &imports);
    for (size_t i = 0; i < imports.count; i++)
        require(imports.items[i][0] && strstr(source, imports.items[i]));
    return imports.count > 0 && go_find_function(&before, go_solution_name(&before));
}

/* The input is what `go list` prints. An archive moves only to the top of the library, and the
 * linker is told of each one. */
int fuzz_go_library(const char *bytes, size_t size) {
    AUTO_FREE char *printed = xstrndup(bytes, size);
    AUTO_LIST archives = {0};
    for (char *rest = printed; rest;) {
        AUTO_FREE char *moved = go_list_archive(fuzz_next_line(&rest), "/library", &archives);
        require(!moved || (text_starts_with(moved, "/library/") && text_ends_with(moved, ".a") &&
                           !strchr(moved + strlen("/library/"), '/')));
    }
    AUTO_FREE char *list = list_join(&archives, "\n");
    fuzz_write("archives", list, strlen(list));
    size_t counts[2];
    for (int with_internal = 0; with_internal < 2; with_internal++) {
        AUTO_BUFFER config = {0};
        AUTO_LIST lines = {0};
        Error error;
        require(go_write_import_config(&(Build){.folder = "."}, ".", "importcfg", with_internal,
                                       &error) &&
                file_read("importcfg", SIZE_MAX, &config, &error));
        require(with_internal || !text_starts_with(buffer_text(&config), "packagefile internal/"));
        list_split(&lines, buffer_text(&config), "\n");
        counts[with_internal] = lines.count;
    }
    require(counts[false] <= counts[true] && counts[true] == archives.count);
    return archives.count > 0;
}

/* The first place in the solution becomes the first error, and the hidden file starts no line. */
int fuzz_go_errors(const char *bytes, size_t size) {
    AUTO_FREE char *printed = xstrndup(bytes, size);
    char version[] = "go1.19";
    AUTO_BUFFER output = {0};
    go_write_diagnostics(&output, printed, "entry.go",
                         &(GoFacts){.version = version, .release = 19});
    const char *text = buffer_text(&output);
    require(!text_starts_with(text, "entry.go") && !strstr(text, "\nentry.go"));
    for (char *rest = printed; rest;) {
        SourcePlace place, found;
        const char *message = place_read(fuzz_next_line(&rest), GO_SOURCE, &place);
        if (!message || !text_starts_with(message, ": "))
            continue;
        require(place_find_error(text, GO_SOURCE, &found) && found.line == place.line &&
                found.column == place.column);
        return true;
    }
    return false;
}

static const Token *past_body_marks(const Token *token) {
    while (token_is_among(token, "{ } return") || (token_is(token, "=") && token->text[1] == '>'))
        token += token_is(token, "=") ? 2 : 1;
    return token;
}

/* Apart from arrows, braces and `return`, each token is unchanged and on its own line. */
int fuzz_csharp_source(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    text_decode(bytes, size, &decoded);
    const char *source = buffer_text(&decoded);
    AUTO_BUFFER expanded = {0};
    bool changed = csharp_expand_bodies(source, &expanded);
    require(changed == (strcmp(source, buffer_text(&expanded)) != 0));
    AUTO_TOKENS before = csharp_scan(source);
    AUTO_TOKENS after = csharp_scan(buffer_text(&expanded));
    for (const Token *old = before.items, *new = after.items;; old++, new ++) {
        old = past_body_marks(old);
        new = past_body_marks(new);
        require_same_token(old, new);
        if (old->kind == TOKEN_END)
            return changed;
    }
}

/* The input is one line of mcs's. Below an error stands the line of the source that it names, and
 * no other. */
int fuzz_csharp_errors(const char *bytes, size_t size) {
    static const char *const QUOTES[] = {"\n", "\n    int a;\n", "\n", "\n    한 }\n"};
    AUTO_FREE char *printed = xstrndup(bytes, size);
    *strchrnul(printed, '\n') = '\0';
    AUTO_BUFFER output = {0};
    buffer_puts(&output, printed);
    csharp_rewrite_errors(&output, "a.cs", "int a;\n\n\t한 }");
    if (output.size == 0 || !text_starts_with(printed, "a.cs("))
        return false;
    SourcePlace place;
    bool is_error = place_find_error(output.data, "a.cs", &place) != NULL;
    size_t line = place.line < (long)COUNT_OF(QUOTES) ? (size_t)place.line : 0;
    require(strcmp(strchr(output.data, '\n'), QUOTES[line]) == 0);
    return is_error;
}
