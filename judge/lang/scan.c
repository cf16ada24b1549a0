#include "lang/scan.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Scanner {
    const char *at;
    unsigned syntax;
    bool line_start; /* nothing but white space since the last line break */
} Scanner;

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (byte & 0x80);
}

static const char *past_block_comment(const char *at, bool nested) {
    int depth = 1;
    for (at += 2; *at && depth > 0;) {
        bool opens = nested && text_starts_with(at, "/*"), closes = text_starts_with(at, "*/");
        depth += opens - closes;
        at += opens || closes ? 2 : 1;
    }
    return at;
}

static const char *past_directive(const char *at) {
    while (*at && *at != '\n') {
        if (text_starts_with(at, "//"))
            return strchrnul(at, '\n');
        if (text_starts_with(at, "/*"))
            at = past_block_comment(at, false);
        else
            at += text_starts_with(at, "\\\n") ? 2 : 1;
    }
    return at;
}

/* The words after the # that starts a line, or NULL. */
static const char *directive_at(const char *line) {
    line += strspn(line, " \t");
    return *line == '#' ? line + 1 + strspn(line + 1, " \t") : NULL;
}

static bool is_if_zero(const char *at) {
    const char *words = directive_at(at);
    const char *condition =
        text_starts_with(words, "if ") ? words + 2 + strspn(words + 2, " ") : "";
    return *condition == '0' && !is_word_byte(condition[1]);
}

/* To the line that ends an `#if 0`, under which people keep an old attempt. */
static const char *past_dead_code(const char *at) {
    int depth = 0;
    for (at = strchrnul(at, '\n'); *at; at = strchrnul(at + 1, '\n')) {
        const char *words = directive_at(at + 1);
        if (words && depth == 0 &&
            (text_starts_with(words, "el") || text_starts_with(words, "endif")))
            break;
        depth += words ? text_starts_with(words, "if") - text_starts_with(words, "endif") : 0;
    }
    return at;
}

/* The end of the comment or directive at the scanner, or NULL. */
static const char *past_ignored(const Scanner *scanner) {
    const char *at = scanner->at;
    if (scanner->syntax & SYNTAX_HASH_COMMENTS)
        return *at == '#' ? strchrnul(at, '\n') : NULL;
    if (*at == '#' && scanner->line_start && (scanner->syntax & SYNTAX_DIRECTIVES))
        return is_if_zero(at) ? past_dead_code(at) : past_directive(at);
    if (text_starts_with(at, "//"))
        return strchrnul(at, '\n');
    if (text_starts_with(at, "/*"))
        return past_block_comment(at, scanner->syntax & SYNTAX_NESTED_COMMENTS);
    return NULL;
}

static void skip_ignored(Scanner *scanner) {
    for (;;) {
        for (; isspace((unsigned char)*scanner->at); scanner->at++)
            scanner->line_start |= *scanner->at == '\n';
        const char *end = past_ignored(scanner);
        if (!end)
            return;
        scanner->at = end;
    }
}

/* A one-line string that is never closed ends with its line, so a stray quote hides little. */
static const char *past_string(const char *at, unsigned syntax) {
    bool triple = (syntax & SYNTAX_TRIPLE_QUOTES) && *at != '`' && at[1] == *at && at[2] == *at;
    const char quote[] = {*at, triple ? *at : '\0', *at, '\0'};
    bool multiline = triple || *at == '`';
    bool raw = *at == '`' && (syntax & SYNTAX_RAW_BACKTICKS);
    for (at += strlen(quote); *at && (multiline || *at != '\n'); at++) {
        if (text_starts_with(at, quote))
            return at + strlen(quote);
        if (*at == '\\' && at[1] && !raw)
            at++;
    }
    return at;
}

static const char *past_verbatim_string(const char *at) {
    for (at += strlen("@"); *at == '"'; at += *at == '"')
        at = strchrnul(at + 1, '"');
    return at;
}

static const char *past_number(const char *at) {
    bool hexadecimal = text_starts_with(at, "0x") || text_starts_with(at, "0X");
    for (at++;; at++) {
        bool fraction = *at == '.' && at[1] != '.' && at[-1] != '.';
        bool separator = *at == '\'' && isxdigit((unsigned char)at[1]);
        bool exponent_sign = (*at == '+' || *at == '-') && tolower(at[-1]) == 'e' && !hexadecimal;
        if (!is_word_byte(*at) && !fraction && !separator && !exponent_sign)
            return at;
    }
}

static Token next_token(Scanner *scanner) {
    skip_ignored(scanner);
    const char *at = scanner->at, *end = at + 1;
    TokenKind kind = TOKEN_PUNCTUATION;
    if (!*at) {
        kind = TOKEN_END;
        end = at;
    } else if (isdigit((unsigned char)*at)) {
        kind = TOKEN_NUMBER;
        end = past_number(at);
    } else if (is_word_byte(*at)) {
        kind = TOKEN_WORD;
        while (is_word_byte(*end))
            end++;
    } else if (*at == '"' || *at == '\'' || (*at == '`' && (scanner->syntax & SYNTAX_BACKTICKS))) {
        kind = TOKEN_STRING;
        end = past_string(at, scanner->syntax);
    } else if (text_starts_with(at, "@\"") && (scanner->syntax & SYNTAX_VERBATIM_STRINGS)) {
        kind = TOKEN_STRING;
        end = past_verbatim_string(at);
    }
    scanner->at = end;
    scanner->line_start = false;
    return (Token){.kind = kind, .text = at, .size = (size_t)(end - at)};
}

Tokens tokens_scan(const char *source, unsigned syntax) {
    Scanner scanner = {.at = source, .syntax = syntax, .line_start = true};
    Tokens tokens = {0};
    int line = 1, braces = 0;
    for (const char *counted = source;;) {
        Token token = next_token(&scanner);
        for (; counted < token.text; counted++)
            line += *counted == '\n';
        braces -= braces > 0 && token_is(&token, "}");
        token.line = line;
        token.braces = braces;
        braces += token_is(&token, "{");
        *ARRAY_PUSH(tokens.items, tokens.count) = token;
        if (token.kind == TOKEN_END)
            break;
    }
    tokens.count--;
    return tokens;
}

void tokens_free(Tokens *tokens) {
    free(tokens->items);
    *tokens = (Tokens){0};
}

static bool is_one_of(const Token *token, const char *marks) {
    return token->kind == TOKEN_PUNCTUATION && strchr(marks, *token->text);
}

const Token *token_closing(const Token *open) {
    int depth = 0;
    for (; open->kind != TOKEN_END; open++) {
        depth += is_one_of(open, "([{") - is_one_of(open, ")]}");
        if (depth <= 0)
            break;
    }
    return open;
}

const Token *token_find(const Token *first, const Token *end, const char *text) {
    while (first != end && first->kind != TOKEN_END && !token_is(first, text))
        first++;
    return first;
}

const Token *token_find_unnested(const Token *first, const Token *end, const char *text) {
    int angles = 0;
    for (; first < end; first++) {
        if (angles == 0 && token_is(first, text))
            return first;
        angles += token_is(first, "<") - (angles > 0 && token_is(first, ">"));
        if (is_one_of(first, "([{"))
            first = token_closing(first);
    }
    return end;
}
