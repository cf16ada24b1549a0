#include "lang/csharp/bodies.h"

#include "lang/csharp/signature.h"
#include "lang/declaration.h"

/* The semicolon that ends the expression at `first`, or the TOKEN_END. */
static const Token *end_of_expression(const Token *first) {
    const Token *token = first;
    while (token->kind != TOKEN_END && !token_is(token, ";")) {
        if (token_is_among(token, "( [ {"))
            token = token_closing(token);
        token += token->kind != TOKEN_END;
    }
    return token;
}

/* Not translated: C# code. */
bool csharp_expand_bodies(const char *source, Buffer *expanded) {
    AUTO_TOKENS tokens = csharp_scan(source);
    const char *copied = source;
    for (const Token *name = tokens.items; name->kind != TOKEN_END; name++) {
        const Token *body = csharp_method_body(&tokens, name);
        if (!body || token_is(body, "{"))
            continue;
        const Token *expression = body + 2, *end = end_of_expression(expression);
        if (end->kind == TOKEN_END)
            break;
        bool returns = !token_is(name - 1, "void") && !token_is(expression, "throw");
        buffer_add(expanded, copied, (size_t)(body->text - copied));
        buffer_puts(expanded, returns ? "{ return " : "{ ");
        copied = body[1].text + 1;
        buffer_add(expanded, copied, (size_t)(end->text - copied));
        buffer_puts(expanded, "; }");
        copied = end->text + 1;
        name = end;
    }
    buffer_puts(expanded, copied);
    return copied != source;
}
