#include "lang/python/signature.h"

#include "lang/declaration.h"

static const char *const ZEROS[SCALAR_COUNT] = {"0", "0", "0.0", "False", "''"};

/* Words that a problem may give to a parameter, but Python may not.
 * Not translated: keywords. */
static const char RESERVED[] =
    "False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is lambda nonlocal not or pass raise return try while "
    "with yield";

/* The first token of the parameters, when a top-level statement at `token` defines `solution`. */
static const Token *parameters_at(const char *source, const Token *token) {
    if (token->text != source && token->text[-1] != '\n')
        return NULL;
    bool is_def =
        token_is(token, "def") && token_is(token + 1, "solution") && token_is(token + 2, "(");
    bool is_lambda =
        token_is(token, "solution") && token_is(token + 1, "=") && token_is(token + 2, "lambda");
    return is_def || is_lambda ? token + 3 : NULL;
}

/* Of several definitions, the last is the one that counts. */
static const Token *find_parameters(const char *source, const Tokens *tokens) {
    const Token *found = NULL;
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++) {
        const Token *first = parameters_at(source, token);
        found = first ? first : found;
    }
    return found;
}

static const Token *parameters_end(const Token *first) {
    return token_is(first - 1, "(") ? token_closing(first - 1) : token_find(first, NULL, ":");
}

/* A "/" only marks the parameters before it as positional. */
static SignatureDetail read_parameter(const Token *first, const Token *end, Signature *signature) {
    (void)end;
    bool read = first->kind == TOKEN_WORD ? declaration_add_parameter(signature, first, (Type){0})
                                          : token_is(first, "/");
    return read ? DECLARED_NAMES : DECLARED_NOTHING;
}

SignatureDetail python_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS tokens = tokens_scan(source, SYNTAX_HASH_COMMENTS | SYNTAX_TRIPLE_QUOTES);
    *signature = (Signature){0};
    const Token *first = find_parameters(source, &tokens);
    const Token *close = first ? parameters_end(first) : NULL;
    if (!close || close->kind == TOKEN_END)
        return DECLARED_NOTHING;
    return declaration_read_parameters(first, close, false, read_parameter, signature);
}

/* Not translated: Python code. */
void python_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "def solution(");
    declaration_write_parameters(out, signature, "{name}", NULL, RESERVED);
    buffer_puts(out, "):");
}

/* Not translated: Python code. */
void python_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    python_write_signature(out, signature);
    buffer_printf(out, "\n    answer = %s\n    return answer\n",
                  returns.depth ? "[]" : ZEROS[returns.scalar]);
}
