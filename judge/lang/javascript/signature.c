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

/* A destructured parameter has no name. One that takes the rest hides how many there are. */
static SignatureDetail read_parameter(const Token *first, const Token *end, Signature *signature) {
    (void)end;
    const Token *name = first->kind == TOKEN_WORD ? first : NULL;
    bool read = !token_is(first, ".") && declaration_add_parameter(signature, name, (Type){0});
    return read ? DECLARED_NAMES : DECLARED_NOTHING;
}

SignatureDetail javascript_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS tokens = tokens_scan(source, SYNTAX_BACKTICKS);
    *signature = (Signature){0};
    const Token *open = find_parameters(&tokens);
    if (!open)
        return DECLARED_NOTHING;
    if (open->kind == TOKEN_WORD)
        return read_parameter(open, open + 1, signature);
    const Token *close = token_closing(open);
    if (close->kind == TOKEN_END)
        return DECLARED_NOTHING;
    return declaration_read_parameters(open + 1, close, false, read_parameter, signature);
}

/* Not translated: JavaScript code. */
void javascript_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "function solution(");
    declaration_write_parameters(out, signature, "{name}", NULL, RESERVED);
    buffer_putc(out, ')');
}

/* Not translated: JavaScript code. */
void javascript_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    javascript_write_signature(out, signature);
    buffer_printf(out, " {\n    let answer = %s;\n    return answer;\n}\n",
                  returns.depth ? "[]" : ZEROS[returns.scalar]);
}
