#include "lang/kotlin/signature.h"

#include "lang/declaration.h"
#include "lang/jvm/type_syntax.h"

static const struct {
    const char *scalar, *array, *zero, *empty;
} SPELLINGS[SCALAR_COUNT] = {
    [SCALAR_INT] = {"Int", "IntArray", "0", "intArrayOf()"},
    [SCALAR_LONG] = {"Long", "LongArray", "0", "longArrayOf()"},
    [SCALAR_DOUBLE] = {"Double", "DoubleArray", "0.0", "doubleArrayOf()"},
    [SCALAR_BOOL] = {"Boolean", "BooleanArray", "false", "booleanArrayOf()"},
    [SCALAR_STRING] = {"String", "Array<String>", "\"\"", "arrayOf()"},
};

/* Words that a problem may give to a parameter, but Kotlin may not.
 * Not translated: keywords. */
static const char RESERVED[] = "answer as break class continue do else false for fun if in "
                               "interface is null object package return super this throw true try "
                               "typealias typeof val var when while";

/* A helper may share the name, so a private function comes after any other. */
static const Token *find_declaration(const Tokens *tokens) {
    const Token *hidden = NULL;
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++) {
        if (!token_is(token, "fun") || !token_is(token + 1, "solution") ||
            !token_is(token + 2, "("))
            continue;
        if (token == tokens->items || !token_is(token - 1, "private"))
            return token + 1;
        if (!hidden)
            hidden = token + 1;
    }
    return hidden;
}

static SignatureDetail read_parameter(const Token *first, const Token *end, Signature *signature) {
    const Token *colon = token_find(first, end, ":");
    if (colon == first || colon == end)
        return DECLARED_NOTHING;
    Type type = {0};
    bool typed = jvm_read_type(colon + 1, end, &type);
    if (token_is(first, "vararg") && type.depth < MAX_DEPTH)
        type.depth++;
    const Token *name = colon - 1;
    size_t quotes = name->kind == TOKEN_STRING && name->size > 2; /* `in` */
    AUTO_FREE char *text = xstrndup(name->text + quotes, name->size - 2 * quotes);
    if (!signature_add(signature, text, type))
        return DECLARED_NOTHING;
    return typed ? DECLARED_TYPES : DECLARED_NAMES;
}

/* An expression body may leave the type out. */
static bool read_return_type(const Token *close, Type *type) {
    if (!token_is(close + 1, ":"))
        return false;
    const Token *end = close + 2;
    while (end->kind != TOKEN_END && !token_is_among(end, "{ ="))
        end++;
    return jvm_read_type(close + 2, end, type);
}

SignatureDetail kotlin_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS tokens =
        tokens_scan(source, SYNTAX_TRIPLE_QUOTES | SYNTAX_NESTED_COMMENTS | SYNTAX_BACKTICKS);
    *signature = (Signature){0};
    const Token *name = find_declaration(&tokens);
    const Token *close = name ? token_closing(name + 1) : NULL;
    if (!close || close->kind == TOKEN_END)
        return DECLARED_NOTHING;
    bool typed = read_return_type(close, &signature->returns);
    return declaration_read_parameters(name + 2, close, typed, read_parameter, signature);
}

static void write_type(Buffer *out, Type type) {
    if (type.depth == 2)
        buffer_printf(out, "Array<%s>", SPELLINGS[type.scalar].array);
    else
        buffer_puts(out, type.depth ? SPELLINGS[type.scalar].array : SPELLINGS[type.scalar].scalar);
}

static const char *empty_value(Type type) {
    if (type.depth == 2)
        return "arrayOf()";
    return type.depth ? SPELLINGS[type.scalar].empty : SPELLINGS[type.scalar].zero;
}

/* Not translated: Kotlin code. */
void kotlin_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "fun solution(");
    declaration_write_parameters(out, signature, "{name}: {type}", write_type, RESERVED);
    buffer_puts(out, "): ");
    write_type(out, signature->returns);
}

/* Not translated: Kotlin code. */
void kotlin_write_starter(Buffer *out, const Signature *signature) {
    buffer_puts(out, "class Solution {\n    ");
    kotlin_write_signature(out, signature);
    buffer_puts(out, " {\n        var answer: ");
    write_type(out, signature->returns);
    buffer_printf(out, " = %s\n", empty_value(signature->returns));
    buffer_puts(out, "        return answer\n    }\n}\n");
}
