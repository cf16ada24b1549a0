#include "lang/swift/signature.h"

#include "lang/declaration.h"

static const unsigned SYNTAX = SYNTAX_TRIPLE_QUOTES | SYNTAX_NESTED_COMMENTS;

static const char *const SCALARS[SCALAR_COUNT] = {"Int", "Int64", "Double", "Bool", "String"};
static const char *const ZEROS[SCALAR_COUNT] = {"0", "0", "0.0", "false", "\"\""};
static const char *const SCALAR_WORDS[SCALAR_COUNT] = {"Int Int32 UInt UInt32", "Int64 UInt64",
                                                       "Double Float", "Bool", "String"};

/* Words that a problem may give to a parameter, but Swift may not.
 * Not translated: keywords. */
static const char RESERVED[] =
    "as break case catch class continue default defer do else enum extension fallthrough false "
    "for func guard if import in init inout internal is let nil operator private protocol public "
    "repeat return self static struct subscript super switch throw throws true try typealias var "
    "where while";

/* The "(" of the top-level `solution`. A helper may share the name: the site's has no labels. */
static const Token *find_parameters(const Tokens *tokens) {
    const Token *found = NULL;
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++) {
        if (token->braces > 0 || !token_is(token, "func") || !token_is(token + 1, "solution") ||
            !token_is(token + 2, "("))
            continue;
        if (!found || (token_is(token + 3, "_") && !token_is(found + 1, "_")))
            found = token + 2;
    }
    return found && token_closing(found)->kind != TOKEN_END ? found : NULL;
}

static bool read_type(const Token *first, const Token *end, Type *type) {
    Type read = {0};
    for (; first < end && token_is_among(first, "[ Array <"); first++)
        read.depth += !token_is(first, "Array");
    if (first >= end || read.depth > MAX_DEPTH ||
        !token_read_scalar(first, SCALAR_WORDS, &read.scalar))
        return false;
    for (first++; first < end; first++)
        if (!token_is_among(first, "] > ? !"))
            return false;
    *type = read;
    return true;
}

static bool read_return_type(const Token *close, Type *type) {
    const Token *body = token_find(close, NULL, "{");
    const Token *arrow = token_find(close, body, ">");
    return arrow < body && read_type(arrow + 1, body, type);
}

static SignatureDetail read_parameter(const Token *first, const Token *end, Signature *signature) {
    const Token *colon = token_find(first, end, ":");
    if (colon == first || colon == end)
        return DECLARED_NOTHING;
    Type type = {0};
    bool typed = read_type(colon + 1, end, &type);
    if (!declaration_add_parameter(signature, colon - 1 - token_is(colon - 1, "`"), type))
        return DECLARED_NOTHING;
    return typed ? DECLARED_TYPES : DECLARED_NAMES;
}

SignatureDetail swift_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS tokens = tokens_scan(source, SYNTAX);
    *signature = (Signature){0};
    const Token *open = find_parameters(&tokens);
    if (!open)
        return DECLARED_NOTHING;
    const Token *close = token_closing(open);
    bool typed = read_return_type(close, &signature->returns);
    return declaration_read_parameters(open + 1, close, typed, read_parameter, signature);
}

void swift_write_call(Buffer *out, const char *source, size_t argument_count) {
    AUTO_TOKENS tokens = tokens_scan(source, SYNTAX);
    const Token *open = find_parameters(&tokens);
    const Token *close = open ? token_closing(open) : tokens.items;
    const Token *label = open ? open + 1 : close;
    buffer_puts(out, "solution(");
    for (size_t i = 0; i < argument_count; i++) {
        buffer_puts(out, i ? ", " : "");
        if (label < close) {
            label += token_is(label, "`");
            if (label->kind == TOKEN_WORD && !token_is(label, "_"))
                buffer_printf(out, "%.*s: ", (int)label->size, label->text);
            label = token_find_unnested(label, close, ",") + 1;
        }
        buffer_printf(out, "$%zu", i);
    }
    buffer_putc(out, ')');
}

static void write_type(Buffer *out, Type type) {
    buffer_printf(out, "%.*s%s%.*s", type.depth, "[[", SCALARS[type.scalar], type.depth, "]]");
}

/* Not translated: Swift code. */
void swift_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "func solution(");
    declaration_write_parameters(out, signature, "_ {name}:{type}", write_type, RESERVED);
    buffer_puts(out, ") -> ");
    write_type(out, signature->returns);
}

void swift_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    buffer_puts(out, "import Foundation\n\n");
    swift_write_signature(out, signature);
    buffer_printf(out, " {\n    return %s\n}\n", returns.depth ? "[]" : ZEROS[returns.scalar]);
}
