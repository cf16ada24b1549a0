#include "workflow/mutate/change.h"

#include "base/text.h"
#include "lang/scan.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Where an operator must stand for a row to apply. */
typedef enum Place { ANYWHERE, BETWEEN_OPERANDS, BEFORE_OPERAND, IN_FOR } Place;

static const struct {
    const char *from, *to;
    Place place;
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

/* Words that an operand follows, or a pointer's star. */
static const char *const NOT_OPERANDS[] = {"return", "case", "else", "sizeof", "const", "void",
                                           "char",   "int",  "long", "double", "bool",  "size_t"};

typedef struct Walk {
    const char *source;
    const Token *first;
    const Token *for_end; /* the ) of the last `for` seen, or NULL */
    ChangeList changes;
} Walk;

void change_apply(Buffer *out, const char *source, const Change *change) {
    buffer_add(out, source, change->offset);
    buffer_puts(out, change->replacement);
    buffer_puts(out, source + change->offset + change->size);
}

static void add_change(Walk *walk, const Token *token, size_t size, const char *replacement) {
    const char *line = token->text, *rest = token->text + size;
    while (line > walk->source && line[-1] != '\n')
        line--;
    const char *indented = line + strspn(line, " \t");
    *ARRAY_PUSH(walk->changes.items, walk->changes.count) = (Change){
        .offset = (size_t)(token->text - walk->source),
        .size = size,
        .replacement = xstrdup(replacement),
        .line = token->line,
        .column = 1 + (int)text_length(line, (size_t)(token->text - line)),
        .summary = xasprintf("%.*s → %s", (int)size, token->text, *replacement ? replacement : "∅"),
        .changed_line = xasprintf("%.*s%s%.*s", (int)(token->text - indented), indented,
                                  replacement, (int)strcspn(rest, "\n"), rest),
    };
}

/* The scanner gives each mark alone; C takes the longest operator that it can. */
static size_t operator_size(const char *text) {
    static const char *const LONG_OPERATORS[] = {
        "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
        "--",  "->",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="};
    for (size_t i = 0; i < COUNT_OF(LONG_OPERATORS); i++)
        if (text_starts_with(text, LONG_OPERATORS[i]))
            return strlen(LONG_OPERATORS[i]);
    return 1;
}

static bool follows_operand(const Walk *walk, const Token *token) {
    if (token == walk->first)
        return false;
    for (size_t i = 0; i < COUNT_OF(NOT_OPERANDS); i++)
        if (token_is(token - 1, NOT_OPERANDS[i]))
            return false;
    return token[-1].kind != TOKEN_MARK || strchr(")]", *token[-1].text);
}

/* `Node *next` and `(Node *)` are declarations, though only their layout says so. */
static bool looks_like_a_pointer(const Token *token) {
    return token_is(token, "*") && ((token->text[-1] == ' ') != (token->text[1] == ' ') ||
                                    token_is(token + 1, ")") || token_is(token + 1, "*"));
}

static bool stands_in(const Walk *walk, const Token *token, Place place) {
    if (place == BETWEEN_OPERANDS)
        return follows_operand(walk, token) && !looks_like_a_pointer(token);
    if (place == BEFORE_OPERAND)
        return !follows_operand(walk, token);
    return place == ANYWHERE || (walk->for_end && token < walk->for_end);
}

static void swap_token(Walk *walk, const Token *token, size_t size) {
    for (size_t i = 0; i < COUNT_OF(SWAPS); i++)
        if (strlen(SWAPS[i].from) == size && text_starts_with(token->text, SWAPS[i].from) &&
            stands_in(walk, token, SWAPS[i].place))
            add_change(walk, token, size, SWAPS[i].to);
}

/* Moves a number or a character by one each way. */
static void shift_constant(Walk *walk, const Token *token) {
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
        add_change(walk, token, token->size, text);
    }
}

/* Returns the token to go on from. */
static const Token *visit(Walk *walk, const Token *token) {
    if (token_is(token, "#") && !token_is(token + 1, "define")) {
        int line = token->line;
        while (token->kind != TOKEN_END && token->line == line)
            token++;
        return token;
    }
    if (token_is(token, "for") && token_is(token + 1, "("))
        walk->for_end = token_closing(token + 1);
    if (token->kind == TOKEN_NUMBER || *token->text == '\'') {
        shift_constant(walk, token);
        return token + 1;
    }
    bool mark = token->kind == TOKEN_MARK;
    size_t size = mark ? operator_size(token->text) : token->size;
    swap_token(walk, token, size);
    return token + (mark ? size : 1);
}

ChangeList change_list_find(const char *source) {
    AUTO_TOKENS tokens = tokens_scan(source, 0);
    Walk walk = {.source = source, .first = tokens.items};
    for (const Token *token = tokens.items; token->kind != TOKEN_END;)
        token = visit(&walk, token);
    return walk.changes;
}

void change_list_free(ChangeList *changes) {
    for (size_t i = 0; i < changes->count; i++) {
        free(changes->items[i].replacement);
        free(changes->items[i].summary);
        free(changes->items[i].changed_line);
    }
    free(changes->items);
}
