#include "lang/go/signature.h"

#include "lang/declaration.h"
#include "lang/go/source.h"

static const char *const SCALARS[SCALAR_COUNT] = {"int", "int64", "float64", "bool", "string"};
static const char *const ZEROS[SCALAR_COUNT] = {"0", "0", "0.0", "false", "\"\""};
static const char *const SCALAR_WORDS[SCALAR_COUNT] = {"int int32 uint uint32", "int64 uint64",
                                                       "float64 float32", "bool", "string"};

/* Words that a problem may give to a parameter, but Go may not, and those that a starter uses.
 * Not translated: keywords. */
static const char RESERVED[] =
    "break case chan const continue default defer else fallthrough for func go goto if import "
    "interface map package range return select struct switch type var "
    "bool false float64 int int64 string";

static bool read_type(const Token *first, const Token *end, Type *type) {
    Type read = {0};
    if (end - first > 3 && token_is(first, ".")) { /* ...int takes a slice */
        first += 3;
        read.depth++;
    }
    for (; end - first > 2 && token_is(first, "[") && token_is(first + 1, "]"); first += 2)
        read.depth++;
    if (end - first != 1 || read.depth > MAX_DEPTH ||
        !token_read_scalar(first, SCALAR_WORDS, &read.scalar))
        return false;
    *type = read;
    return true;
}

/* Either a type, or in parentheses a type that may have a name. */
static bool read_return_type(const Token *first, Type *type) {
    if (!token_is(first, "("))
        return read_type(first, token_find(first, NULL, "{"), type);
    const Token *close = token_closing(first);
    bool named = close - first > 2 && first[1].kind == TOKEN_WORD;
    return read_type(first + 1 + named, close, type);
}

/* In `a, b int`, a name takes the next type that is written. `end` is at a comma, or at the
 * parenthesis that ends the list. */
static SignatureDetail read_parameter(const Token *first, const Token *end, Signature *signature) {
    if (first->kind != TOKEN_WORD)
        return DECLARED_NOTHING;
    const Token *name = first;
    while (end == first + 1 && token_is(end, ",") && end[1].kind == TOKEN_WORD) {
        first = end + 1;
        for (end = first; end->kind != TOKEN_END && !token_is_among(end, ", )");)
            end++;
    }
    Type type = {0};
    bool typed = read_type(first + 1, end, &type);
    if (!declaration_add_parameter(signature, token_is(name, "_") ? NULL : name, type))
        return DECLARED_NOTHING;
    return typed ? DECLARED_TYPES : DECLARED_NAMES;
}

SignatureDetail go_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS tokens = go_scan(source);
    *signature = (Signature){0};
    const Token *name = go_find_function(&tokens, go_solution_name(&tokens));
    if (!name || !token_is(name + 1, "("))
        return DECLARED_NOTHING;
    const Token *close = token_closing(name + 1);
    if (close->kind == TOKEN_END)
        return DECLARED_NOTHING;
    bool typed = read_return_type(close + 1, &signature->returns);
    return declaration_read_parameters(name + 2, close, typed, read_parameter, signature);
}

static void write_type(Buffer *out, Type type) {
    buffer_printf(out, "%.*s%s", 2 * type.depth, "[][]", SCALARS[type.scalar]);
}

/* Not translated: Go code. */
void go_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "func solution(");
    declaration_write_parameters(out, signature, "{name} {type}", write_type, RESERVED);
    buffer_puts(out, ") ");
    write_type(out, signature->returns);
}

void go_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    go_write_signature(out, signature);
    buffer_puts(out, " {\n    return ");
    if (returns.depth > 0)
        write_type(out, returns);
    buffer_printf(out, "%s\n}\n", returns.depth > 0 ? "{}" : ZEROS[returns.scalar]);
}
