/* A forgiving tokenizer, enough to find a declaration in any of the languages. It drops white space
 * and comments. A string or character literal is one token; so is each punctuation mark. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>
#include <string.h>

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_PUNCTUATION
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *text; /* points into the source */
    size_t size;
    int line;
    int braces; /* the number of { } around it; a brace itself counts as outside its pair */
} Token;

typedef enum Syntax {
    SYNTAX_HASH_COMMENTS = 1, /* # starts a comment, and / does not */
    SYNTAX_DIRECTIVES = 2,    /* lines that start with #, and `#if 0` blocks, are dropped */
    SYNTAX_TRIPLE_QUOTES = 4, /* """ strings */
    SYNTAX_BACKTICKS = 8,     /* ` strings */
    SYNTAX_NESTED_COMMENTS = 16,
    SYNTAX_RAW_BACKTICKS = 32,    /* in a ` string, a backslash escapes nothing */
    SYNTAX_VERBATIM_STRINGS = 64, /* @" strings, with "" for a quote and no other escape */
} Syntax;

typedef struct Tokens {
    Token *items; /* items[count] is a TOKEN_END */
    size_t count;
} Tokens;

#define AUTO_TOKENS AUTO(tokens_free) Tokens

/* `syntax` is a set of Syntax flags. */
Tokens tokens_scan(const char *source, unsigned syntax);
void tokens_free(Tokens *tokens);

static inline bool token_is(const Token *token, const char *text) {
    return token->size == strlen(text) && memcmp(token->text, text, token->size) == 0;
}

/* The token that closes the (, [ or { at `open`, or the TOKEN_END. */
const Token *token_closing(const Token *open);
/* The first token from `first` that is `text`, or `end`. A NULL `end` is the TOKEN_END. */
const Token *token_find(const Token *first, const Token *end, const char *text);
/* The first such token that is in no brackets (< > among them), or `end`. */
const Token *token_find_unnested(const Token *first, const Token *end, const char *text);
