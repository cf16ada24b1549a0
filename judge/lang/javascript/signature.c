#include "lang/javascript/signature.h"

#include "lang/declaration.h"

static const char *const ZEROS[SCALAR_COUNT] = {"0", "0", "0", "false", "''"};

/* Words that a problem may give to a parameter, but JavaScript may not.
 * Not translated: keywords. */
static const char RESERVED[] =
    "answer break case catch class const continue debugger default delete do else enum export "
    "extends false finally for function if import in instanceof new null return super switch this "
    "throw true try typeof var void while with";

/* Where the parameters of a function expression start: at a "(", or at an arrow's only one. */
static const Token *expression_parameters(const Token *token) {
    if (token_is(token, "function"))
        token += token[1].kind == TOKEN_WORD ? 2 : 1;
    else if (token->kind == TOKEN_WORD && token_is(token + 1, "=") && token_is(token + 2, ">"))
        return token;
    return token_is(token, "(") ? token : NULL;
}

static const Token *parameters_at(const Token *token) {
    if (token_is(token, "function") && token_is(token + 1, "solution") && token_is(token + 2, "("))
        return token + 2;
    if (token_is(token, "solution") && token_is(token + 1, "="))
        return expression_parameters(token + 2);
    return NULL;
}

/* Of the outermost definitions, the last is the one that counts. */
static const Token *find_parameters(const Tokens *tokens) {
    const Token *found = NULL;
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++) {
        const Token *parameters = parameters_at(token);
        if (parameters && (!found || parameters->braces <= found->braces))
            found = parameters;
    }
    return found;
}

/* A destructured parameter has no name, so it gets one from its position. */
static bool add_parameter(const Token *first, Signature *signature) {
    AUTO_FREE char *name = first->kind == TOKEN_WORD ? xstrndup(first->text, first->size)
                                                     : xasprintf("arg%zu", signature->count + 1);
    return signature_add(signature, name, (Type){0});
}

SignatureDetail javascript_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS tokens = tokens_scan(source, SYNTAX_BACKTICKS);
    *signature = (Signature){0};
    const Token *open = find_parameters(&tokens);
    if (!open)
        return DECLARED_NOTHING;
    if (open->kind == TOKEN_WORD)
        return add_parameter(open, signature) ? DECLARED_NAMES : DECLARED_NOTHING;
    const Token *close = token_closing(open);
    if (close->kind == TOKEN_END)
        return DECLARED_NOTHING;
    for (const Token *first = open + 1; first < close; first = token_next_comma(first, close) + 1) {
        if (token_is(first + 1, "=")) /* one with a default is not the problem's */
            break;
        bool takes_the_rest = token_is(first, ".");
        if (takes_the_rest || !add_parameter(first, signature))
            return DECLARED_NOTHING;
    }
    return DECLARED_NAMES;
}

/* Not translated: JavaScript code. */
void javascript_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "function solution(");
    for (size_t i = 0; i < signature->count; i++) {
        buffer_puts(out, i ? ", " : "");
        declaration_write_name(out, signature->parameters[i].name, RESERVED);
    }
    buffer_putc(out, ')');
}

/* Not translated: JavaScript code. */
void javascript_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    javascript_write_signature(out, signature);
    buffer_printf(out, " {\n    let answer = %s;\n    return answer;\n}\n",
                  returns.depth ? "[]" : ZEROS[returns.scalar]);
}
