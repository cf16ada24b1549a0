#include "workflow/verify/source_change.h"

#include "base/text.h"
#include "lang/scan.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Where an operator must stand for a row to apply. */
typedef enum OperatorPosition {
    ANYWHERE,
    BETWEEN_OPERANDS,
    BEFORE_OPERAND,
    IN_FOR
} OperatorPosition;

static const struct {
    const char *from, *to;
    OperatorPosition position;
} SWAPS[] = {
    {"<", "<=", ANYWHERE},
    {"<", ">=", ANYWHERE},
    {"<", "+ 1 <", IN_FOR},
    {"<=", "<", ANYWHERE},
    {"<=", ">", ANYWHERE},
    {"<=", "- 1 <=", IN_FOR},
    {">", ">=", ANYWHERE},
    {">", "<=", ANYWHERE},
    {">=", ">", ANYWHERE},
    {">=", "<", ANYWHERE},
    {"==", "!=", ANYWHERE},
    {"!=", "==", ANYWHERE},
    {"&&", "||", ANYWHERE},
    {"||", "&&", ANYWHERE},
    {"!", "", ANYWHERE},
    {"+", "-", BETWEEN_OPERANDS},
    {"-", "+", BETWEEN_OPERANDS},
    {"-", "", BEFORE_OPERAND},
    {"*", "+", BETWEEN_OPERANDS},
    {"/", "*", ANYWHERE},
    {"%", "/", ANYWHERE},
    {"++", "--", ANYWHERE},
    {"--", "++", ANYWHERE},
    {"+=", "-=", ANYWHERE},
    {"+=", "=", ANYWHERE},
    {"-=", "+=", ANYWHERE},
    {"*=", "+=", ANYWHERE},
    {"/=", "*=", ANYWHERE},
    {"%=", "/=", ANYWHERE},
    {"<<", ">>", ANYWHERE},
    {">>", "<<", ANYWHERE},
    {"<<=", ">>=", ANYWHERE},
    {">>=", "<<=", ANYWHERE},
    {"&", "|", BETWEEN_OPERANDS},
    {"|", "&", ANYWHERE},
    {"^", "|", ANYWHERE},
    {"~", "", ANYWHERE},
    {"|=", "=", ANYWHERE},
    {"&=", "|=", ANYWHERE},
    {"^=", "|=", ANYWHERE},
    {"true", "false", ANYWHERE},
    {"false", "true", ANYWHERE},
    {"break", "continue", ANYWHERE},
    {"continue", "break", ANYWHERE},
};

/* Keywords after which -, * or & is unary or part of a declaration, not a binary operator. */
static const char *const NOT_OPERANDS[] = {"return", "case", "else", "sizeof", "const", "void",
                                           "char",   "int",  "long", "double", "bool",  "size_t"};

typedef struct ChangeFinder {
    const char *source;
    const Token *first;
    const Token *for_end; /* the ) of the last `for` seen, or NULL */
    SourceChanges changes;
} ChangeFinder;

void source_change_apply(Buffer *out, const char *source, const SourceChange *change) {
    buffer_add(out, source, change->offset);
    buffer_puts(out, change->replacement);
    buffer_puts(out, source + change->offset + change->size);
}

static void add_change(ChangeFinder *finder, const Token *token, size_t size,
                       const char *replacement) {
    const char *line = token->text, *rest = token->text + size;
    while (line > finder->source && line[-1] != '\n')
        line--;
    const char *indented = line + strspn(line, " \t");
    *ARRAY_PUSH(finder->changes.items, finder->changes.count) = (SourceChange){
        .offset = (size_t)(token->text - finder->source),
        .size = size,
        .replacement = xstrdup(replacement),
        .line = token->line,
        .column = 1 + (int)text_length(line, (size_t)(token->text - line)),
        .summary = xasprintf("%.*s → %s", (int)size, token->text, *replacement ? replacement : "∅"),
        .changed_line = xasprintf("%.*s%s%.*s", (int)(token->text - indented), indented,
                                  replacement, (int)strcspn(rest, "\n"), rest),
    };
}

/* The scanner gives each punctuation character as a token, so this finds the whole operator. */
static size_t operator_size(const char *text) {
    static const char *const LONG_OPERATORS[] = {
        "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
        "--",  "->",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="};
    for (size_t i = 0; i < COUNT_OF(LONG_OPERATORS); i++)
        if (text_starts_with(text, LONG_OPERATORS[i]))
            return strlen(LONG_OPERATORS[i]);
    return 1;
}

static bool follows_operand(const ChangeFinder *finder, const Token *token) {
    if (token == finder->first)
        return false;
    for (size_t i = 0; i < COUNT_OF(NOT_OPERANDS); i++)
        if (token_is(token - 1, NOT_OPERANDS[i]))
            return false;
    return token[-1].kind != TOKEN_PUNCTUATION || strchr(")]", *token[-1].text);
}

/* In `Node *next` and `(Node *)` the star is no multiplication. Only the spacing shows that. */
static bool looks_like_a_pointer(const Token *token) {
    return token_is(token, "*") && ((token->text[-1] == ' ') != (token->text[1] == ' ') ||
                                    token_is(token + 1, ")") || token_is(token + 1, "*"));
}

static bool is_in_position(const ChangeFinder *finder, const Token *token,
                           OperatorPosition position) {
    if (position == BETWEEN_OPERANDS)
        return follows_operand(finder, token) && !looks_like_a_pointer(token);
    if (position == BEFORE_OPERAND)
        return !follows_operand(finder, token);
    return position == ANYWHERE || (finder->for_end && token < finder->for_end);
}

static void swap_token(ChangeFinder *finder, const Token *token, size_t size) {
    for (size_t i = 0; i < COUNT_OF(SWAPS); i++)
        if (strlen(SWAPS[i].from) == size && text_starts_with(token->text, SWAPS[i].from) &&
            is_in_position(finder, token, SWAPS[i].position))
            add_change(finder, token, size, SWAPS[i].to);
}

/* Adds the changes that make a number or a character one greater and one less. */
static void shift_constant(ChangeFinder *finder, const Token *token) {
    char *suffix;
    errno = 0;
    long long value = strtoll(token->text, &suffix, 0);
    int suffix_size = (int)(token->text + token->size - suffix);
    bool integer = token->kind == TOKEN_NUMBER && errno == 0 && value < LLONG_MAX &&
                   (int)strspn(suffix, "uUlL") == suffix_size;
    for (int step = 1; step >= -1; step -= 2) {
        AUTO_FREE char *text =
            integer && value + step >= 0
                ? xasprintf("%lld%.*s", value + step, suffix_size, suffix)
                : xasprintf("(%.*s %c 1)", (int)token->size, token->text, step > 0 ? '+' : '-');
        add_change(finder, token, token->size, text);
    }
}

/* Adds the changes for one token. Returns the token to go on from. */
static const Token *visit(ChangeFinder *finder, const Token *token) {
    if (token_is(token, "#") && !token_is(token + 1, "define")) {
        int line = token->line;
        while (token->kind != TOKEN_END && token->line == line)
            token++;
        return token;
    }
    if (token_is(token, "for") && token_is(token + 1, "("))
        finder->for_end = token_closing(token + 1);
    if (token->kind == TOKEN_NUMBER || *token->text == '\'') {
        shift_constant(finder, token);
        return token + 1;
    }
    bool punctuation = token->kind == TOKEN_PUNCTUATION;
    size_t size = punctuation ? operator_size(token->text) : token->size;
    swap_token(finder, token, size);
    return token + (punctuation ? size : 1);
}

SourceChanges source_changes_find(const char *source) {
    AUTO_TOKENS tokens = tokens_scan(source, 0);
    ChangeFinder finder = {.source = source, .first = tokens.items};
    for (const Token *token = tokens.items; token->kind != TOKEN_END;)
        token = visit(&finder, token);
    return finder.changes;
}

void source_changes_free(SourceChanges *changes) {
    for (size_t i = 0; i < changes->count; i++) {
        free(changes->items[i].replacement);
        free(changes->items[i].summary);
        free(changes->items[i].changed_line);
    }
    free(changes->items);
}
