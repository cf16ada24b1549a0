#include "lang/go/source.h"

Tokens go_scan(const char *source) {
    return tokens_scan(source, SYNTAX_BACKTICKS | SYNTAX_RAW_BACKTICKS);
}

const Token *go_find_function(const Tokens *tokens, const char *name) {
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++)
        if (token->braces == 0 && token_is(token, "func") && token_is(token + 1, name))
            return token + 1;
    return NULL;
}

const char *go_solution_name(const Tokens *tokens) {
    bool capital = !go_find_function(tokens, "solution") && go_find_function(tokens, "Solution");
    return capital ? "Solution" : "solution";
}

void go_read_imports(const Tokens *tokens, List *imports) {
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++) {
        if (!token_is(token, "import"))
            continue;
        const Token *last = token + 1;
        if (token_is(last, "("))
            last = token_closing(last);
        else if (last->kind != TOKEN_STRING && last->kind != TOKEN_END)
            last++; /* past the name that the file gives to the package */
        for (; token < last && token[1].kind != TOKEN_END; token++)
            if (token[1].kind == TOKEN_STRING && token[1].size > 2)
                list_addf(imports, "%.*s", (int)token[1].size - 2, token[1].text + 1);
    }
}

/* The first would be out of place after an added package clause, and means nothing for one file.
 * With the others, a solution could have the runtime call its code before the clock starts.
 * Not translated: Go's directives. */
static void add_without_directives(Buffer *out, const char *start, const char *end) {
    AUTO_BUFFER text = {0};
    buffer_add(&text, start, (size_t)(end - start));
    buffer_replace(&text, "//go:build", "//go build");
    buffer_replace(&text, "//go:linkname", "//go linkname");
    buffer_replace(&text, "//go:cgo_", "//go cgo_");
    buffer_add(out, text.data, text.size);
}

/* Not translated: Go code. */
void go_write_as_main(Buffer *out, const char *source, const Tokens *tokens) {
    const Token *first = tokens->items;
    bool has_clause = token_is(first, "package") && first[1].kind == TOKEN_WORD;
    /* The comment makes the first line's columns count from the solution's own text. */
    if (!has_clause)
        buffer_puts(out, "package main;/*line " GO_SOURCE ":1:1*/");
    const char *copied = source;
    for (const Token *token = first; token <= first + tokens->count; token++) {
        add_without_directives(out, copied, token->text);
        if (has_clause && token == first + 1)
            buffer_puts(out, "main");
        else
            buffer_add(out, token->text, token->size);
        copied = token->text + token->size;
    }
}
