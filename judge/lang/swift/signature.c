#include "lang/swift/signature.h"

#include "lang/declaration.h"

static const unsigned SYNTAX = SYNTAX_TRIPLE_QUOTES | SYNTAX_NESTED_COMMENTS;

static const struct {
    const char *name, *zero;
    const char *words; /* that stand for it in a declaration */
} SPELLINGS[SCALAR_COUNT] = {
    [SCALAR_INT] = {"Int", "0", "Int Int32 UInt UInt32"},
    [SCALAR_LONG] = {"Int64", "0", "Int64 UInt64"},
    [SCALAR_DOUBLE] = {"Double", "0.0", "Double Float"},
    [SCALAR_BOOL] = {"Bool", "false", "Bool"},
    [SCALAR_STRING] = {"String", "\"\"", "String"},
};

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

static bool read_scalar(const Token *token, Scalar *scalar) {
    for (*scalar = 0; *scalar < (Scalar)SCALAR_COUNT; ++*scalar)
        if (token_is_among(token, SPELLINGS[*scalar].words))
            return true;
    return false;
}

static bool read_type(const Token *first, const Token *end, Type *type) {
    Type read = {0};
    for (; first < end && token_is_among(first, "[ Array <"); first++)
        read.depth += !token_is(first, "Array");
    if (first >= end || read.depth > MAX_DEPTH || !read_scalar(first, &read.scalar))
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

static bool add_parameter(const Token *first, const Token *end, Signature *signature, bool *typed) {
    const Token *colon = token_find(first, end, ":");
    if (colon == first || colon == end)
        return false;
    const Token *name = colon - 1 - token_is(colon - 1, "`");
    Type type = {0};
    *typed &= read_type(colon + 1, end, &type);
    AUTO_FREE char *text = xstrndup(name->text, name->size);
    return signature_add(signature, text, type);
}

SignatureDetail swift_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS tokens = tokens_scan(source, SYNTAX);
    *signature = (Signature){0};
    const Token *open = find_parameters(&tokens);
    if (!open)
        return DECLARED_NOTHING;
    const Token *close = token_closing(open);
    bool typed = read_return_type(close, &signature->returns);
    for (const Token *first = open + 1, *end; first < close; first = end + 1) {
        end = token_next_comma(first, close);
        if (token_find(first, end, "=") < end) /* one with a default is not the problem's */
            break;
        if (!add_parameter(first, end, signature, &typed))
            return DECLARED_NOTHING;
    }
    return typed ? DECLARED_TYPES : DECLARED_NAMES;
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
            label = token_next_comma(label, close) + 1;
        }
        buffer_printf(out, "$%zu", i);
    }
    buffer_putc(out, ')');
}

static void write_type(Buffer *out, Type type) {
    buffer_printf(out, "%.*s%s%.*s", type.depth, "[[", SPELLINGS[type.scalar].name, type.depth,
                  "]]");
}

/* Not translated: Swift code. */
void swift_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "func solution(");
    for (size_t i = 0; i < signature->count; i++) {
        buffer_puts(out, i ? ", _ " : "_ ");
        declaration_write_name(out, signature->parameters[i].name, RESERVED);
        buffer_putc(out, ':');
        write_type(out, signature->parameters[i].type);
    }
    buffer_puts(out, ") -> ");
    write_type(out, signature->returns);
}

void swift_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    buffer_puts(out, "import Foundation\n\n");
    swift_write_signature(out, signature);
    buffer_printf(out, " {\n    return %s\n}\n",
                  returns.depth ? "[]" : SPELLINGS[returns.scalar].zero);
}
