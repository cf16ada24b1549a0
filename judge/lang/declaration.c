#include "lang/declaration.h"

#include <string.h>

static bool is_among(const char *text, size_t size, const char *words) {
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == size && memcmp(words, text, size) == 0)
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

bool token_is_among(const Token *token, const char *words) {
    return is_among(token->text, token->size, words);
}

const Token *token_find(const Token *first, const Token *end, const char *text) {
    while (first != end && first->kind != TOKEN_END && !token_is(first, text))
        first++;
    return first;
}

void declaration_write_name(Buffer *out, const char *name, const char *reserved_words) {
    buffer_printf(out, "%s%s", name, is_among(name, strlen(name), reserved_words) ? "_" : "");
}
