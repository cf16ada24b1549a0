#include "lang/cpp/prelude.h"

#include "base/list.h"
#include "lang/declaration.h"

#include <string.h>

/* The one with the most headers comes first. */
static const struct {
    const char *name;
    const char *headers[2];
} PRELUDES[] = {
    {"everything.hpp", {"bits/stdc++.h", "bits/stdc++.h"}},
    {"starter.hpp", {"string", "vector"}},
};

static const char C_HEADERS[] = "bits/stdc++.h assert.h ctype.h float.h limits.h math.h memory.h "
                                "stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h";

/* Reads an #include and returns the token after it, or NULL for anything else. */
static const Token *read_include(const Token *hash, Token *header) {
    if (!token_is(hash, "#") || !token_is(hash + 1, "include") || hash[2].line != hash->line)
        return NULL;
    const Token *open = hash + 2;
    const Token *last = token_is(open, "<") ? token_find(open, NULL, ">") : open;
    const char *end = last->text + last->size - 1;
    if (last->kind == TOKEN_END || last->line != hash->line || end <= open->text)
        return NULL;
    *header = (Token){.text = open->text + 1, .size = (size_t)(end - open->text - 1)};
    return last[1].kind == TOKEN_END || last[1].line > last->line ? last + 1 : NULL;
}

/* The standard headers may come in any order. Others may define macros that break them. */
static bool is_standard(const Token *header) {
    return strspn(header->text, "abcdefghijklmnopqrstuvwxyz_") == header->size ||
           token_is_among(header, C_HEADERS);
}

static void list_leading_headers(const char *source, List *headers) {
    AUTO_TOKENS tokens = tokens_scan(source, 0);
    /* A backslash may draw the next line into a comment. */
    const char *backslash = strchrnul(source, '\\');
    Token header;
    for (const Token *token = tokens.items;
         (token = read_include(token, &header)) && is_standard(&header) && header.text < backslash;)
        list_addf(headers, "%.*s", (int)header.size, header.text);
}

const char *prelude_choose(const char *source) {
    AUTO_LIST headers = {0};
    list_leading_headers(source, &headers);
    for (size_t i = 0; i < COUNT_OF(PRELUDES); i++)
        if (list_contains(&headers, PRELUDES[i].headers[0]) &&
            list_contains(&headers, PRELUDES[i].headers[1]))
            return PRELUDES[i].name;
    return NULL;
}
