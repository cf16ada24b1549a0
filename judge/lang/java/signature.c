#include "lang/java/signature.h"

#include "lang/declaration.h"
#include "lang/jvm/type_syntax.h"

static const char *const SCALARS[SCALAR_COUNT] = {"int", "long", "double", "boolean", "String"};
static const char *const ZEROS[SCALAR_COUNT] = {"0", "0", "0", "false", "\"\""};

/* Words that a problem may give to a parameter, but Java may not.
 * Not translated: keywords. */
static const char RESERVED[] =
    "_ abstract answer assert boolean break byte case catch char class const continue default do "
    "double else enum extends false final finally float for goto if implements import instanceof "
    "int interface long native new null package private protected public return short static "
    "strictfp super switch synchronized this throw throws transient true try void volatile while";

static bool is_declaration(const Token *name) {
    if (!token_is(name, "solution") || !token_is(name + 1, "("))
        return false;
    const Token *close = token_closing(name + 1);
    return close->kind != TOKEN_END && (token_is(close + 1, "{") || token_is(close + 1, "throws"));
}

/* The first of the modifiers and the return type that stand before `name`. */
static const Token *declaration_start(const Tokens *tokens, const Token *name) {
    const Token *start = name;
    while (start > tokens->items && !token_is_among(start - 1, "{ } ; )"))
        start--;
    return start;
}

/* A helper may share the name, so a public method comes before any other. */
static const Token *find_declaration(const Tokens *tokens) {
    const Token *first = NULL;
    for (const Token *name = tokens->items; name->kind != TOKEN_END; name++) {
        if (!is_declaration(name))
            continue;
        if (token_find(declaration_start(tokens, name), name, "public") != name)
            return name;
        if (!first)
            first = name;
    }
    return first;
}

static SignatureDetail read_parameter(const Token *first, const Token *end, Signature *signature) {
    const Token *name = end - 1;
    while (name > first && name->kind != TOKEN_WORD)
        name--;
    if (name <= first)
        return DECLARED_NOTHING;
    Type type = {0};
    bool typed = jvm_read_type(first, end, &type);
    bool variadic = token_is(name - 1, ".");
    if (variadic && type.depth < MAX_DEPTH)
        type.depth++;
    if (!declaration_add_parameter(signature, name, type))
        return DECLARED_NOTHING;
    return typed ? DECLARED_TYPES : DECLARED_NAMES;
}

SignatureDetail java_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS tokens = tokens_scan(source, SYNTAX_TRIPLE_QUOTES);
    *signature = (Signature){0};
    const Token *name = find_declaration(&tokens);
    if (!name)
        return DECLARED_NOTHING;
    bool typed = jvm_read_type(declaration_start(&tokens, name), name, &signature->returns);
    return declaration_read_parameters(name + 2, token_closing(name + 1), typed, read_parameter,
                                       signature);
}

static void write_type(Buffer *out, Type type) {
    buffer_puts(out, SCALARS[type.scalar]);
    for (int i = 0; i < type.depth; i++)
        buffer_puts(out, "[]");
}

void java_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "public ");
    write_type(out, signature->returns);
    buffer_puts(out, " solution(");
    declaration_write_parameters(out, signature, "{type} {name}", write_type, RESERVED);
    buffer_putc(out, ')');
}

/* Not translated: Java code. */
void java_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    buffer_puts(out, "class Solution {\n    ");
    java_write_signature(out, signature);
    buffer_puts(out, " {\n        ");
    write_type(out, returns);
    buffer_printf(out, " answer = %s;\n", returns.depth ? "{}" : ZEROS[returns.scalar]);
    buffer_puts(out, "        return answer;\n    }\n}\n");
}
