#include "lang/csharp/signature.h"

#include "lang/declaration.h"

static const char *const SCALARS[SCALAR_COUNT] = {"int", "long", "double", "bool", "string"};
static const char *const ZEROS[SCALAR_COUNT] = {"0", "0", "0", "false", "\"\""};

/* Not translated: C# code. */
static const char *const SCALAR_WORDS[SCALAR_COUNT] = {
    "int Int32", "long Int64 uint ulong UInt32 UInt64", "double Double float Single",
    "bool Boolean", "string String StringBuilder"};
static const char CONTAINERS[] = "List IList IReadOnlyList ICollection IReadOnlyCollection "
                                 "IEnumerable Queue Stack LinkedList HashSet SortedSet";

/* Words that a problem may give to a parameter, but C# may not.
 * Not translated: keywords. */
static const char RESERVED[] =
    "abstract answer as base bool break byte case catch char checked class const continue decimal "
    "default delegate do double else enum event explicit extern false finally fixed float for "
    "foreach goto if implicit in int interface internal is lock long namespace new null object "
    "operator out override params private protected public readonly ref return sbyte sealed short "
    "sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked "
    "unsafe ushort using virtual void volatile while";

/* `int[,]`, `int[][]` and `List<int[]>` are all int[][]. Modifiers are passed over. */
static bool read_type(const Token *first, const Token *end, Type *type) {
    int scalars = 0, depth = 0;
    Scalar scalar = SCALAR_INT;
    for (const Token *token = first; token < end; token++) {
        if (token_is(token + 1, "<") && !token_is_among(token, CONTAINERS))
            return false;
        scalars += token_read_scalar(token, SCALAR_WORDS, &scalar);
        depth += token_is_among(token, "[ , <");
    }
    if (scalars != 1 || depth > MAX_DEPTH)
        return false;
    *type = (Type){scalar, depth};
    return true;
}

/* Passes over attributes, such as [MethodImpl(...)]. */
static const Token *past_attributes(const Token *first, const Token *end) {
    while (first < end && token_is(first, "["))
        first = token_closing(first) + 1;
    return first < end ? first : end;
}

/* The first of the modifiers and the return type that stand before `name`. */
static const Token *start_of_method(const Tokens *tokens, const Token *name) {
    const Token *first = name;
    while (first > tokens->items && !token_is_among(first - 1, "{ } ;"))
        first--;
    return past_attributes(first, name);
}

Tokens csharp_scan(const char *source) {
    return tokens_scan(source, SYNTAX_DIRECTIVES | SYNTAX_VERBATIM_STRINGS);
}

/* A constructor, or a `new Solution() {...}`, has no type before it.
 * Not translated: keywords. */
static bool ends_type(const Token *token) {
    return token->kind == TOKEN_WORD
               ? !token_is_among(token, "new return public private protected internal static")
               : token_is_among(token, "] > ? )");
}

/* Not translated: keywords. */
const Token *csharp_method_body(const Tokens *tokens, const Token *name) {
    if (name == tokens->items || name->kind != TOKEN_WORD || !token_is(name + 1, "(") ||
        token_is_among(name, "return async") || !ends_type(name - 1))
        return NULL;
    const Token *close = token_closing(name + 1), *body = close + 1;
    if (close->kind == TOKEN_END)
        return NULL;
    bool is_arrow = token_is(body, "=") && body->text[1] == '>';
    return token_is(body, "{") || is_arrow ? body : NULL;
}

/* A helper may share the name, so the site's spelling comes first, and then a public method. */
static const Token *find_method(const Tokens *tokens) {
    const Token *best = NULL;
    int best_rank = -1;
    for (const Token *name = tokens->items; name->kind != TOKEN_END; name++) {
        if (!token_is_among(name, "solution Solution") || !csharp_method_body(tokens, name))
            continue;
        bool is_public = token_find(start_of_method(tokens, name), name, "public") != name;
        int rank = 2 * token_is(name, "solution") + is_public;
        if (rank > best_rank) {
            best = name;
            best_rank = rank;
        }
    }
    return best;
}

static SignatureDetail read_parameter(const Token *first, const Token *end, Signature *signature) {
    const Token *name = end - 1;
    Type type = {0};
    if (name <= first || name->kind != TOKEN_WORD)
        return DECLARED_NOTHING;
    SignatureDetail detail =
        read_type(past_attributes(first, name), name, &type) ? DECLARED_TYPES : DECLARED_NAMES;
    return declaration_add_parameter(signature, name, type) ? detail : DECLARED_NOTHING;
}

SignatureDetail csharp_read_signature(const char *source, Signature *signature) {
    *signature = (Signature){0};
    AUTO_TOKENS tokens = csharp_scan(source);
    const Token *method = find_method(&tokens);
    if (!method)
        return DECLARED_NOTHING;
    const Token *open = method + 1;
    bool has_type = read_type(start_of_method(&tokens, method), method, &signature->returns);
    return declaration_read_parameters(open + 1, token_closing(open), has_type, read_parameter,
                                       signature);
}

/* The site writes two dimensions as a rectangle, which cannot hold rows of different lengths. */
static void write_type(Buffer *out, Type type, bool ragged) {
    static const char *const brackets[MAX_DEPTH + 1] = {"", "[]", "[,]"};
    buffer_printf(out, "%s%s", SCALARS[type.scalar], ragged ? "[][]" : brackets[type.depth]);
}

void csharp_write_signature(Buffer *out, const Signature *signature) {
    buffer_puts(out, "public ");
    write_type(out, signature->returns, signature->returns_ragged);
    buffer_puts(out, " solution(");
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        AUTO_FREE char *name = declaration_name(parameter, RESERVED);
        write_type(out, parameter->type, parameter->ragged);
        buffer_printf(out, " %s%s", name, i + 1 < signature->count ? ", " : "");
    }
    buffer_putc(out, ')');
}

/* Not translated: C# code. */
void csharp_write_starter(Buffer *out, const Signature *signature) {
    AUTO_BUFFER type = {0};
    write_type(&type, signature->returns, signature->returns_ragged);
    buffer_puts(out, "using System;\n\npublic class Solution {\n    ");
    csharp_write_signature(out, signature);
    buffer_printf(out, " {\n        %s answer = ", type.data);
    if (signature->returns.depth > 0)
        buffer_printf(out, "new %s {}", type.data);
    else
        buffer_puts(out, ZEROS[signature->returns.scalar]);
    buffer_puts(out, ";\n        return answer;\n    }\n}\n");
}
