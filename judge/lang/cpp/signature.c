#include "lang/cpp/signature.h"

#include "lang/declaration.h"

#include <string.h>

enum { MAX_ALIAS_STEPS = 64 };

/* Not translated: C++ code. */
static const char *const SCALARS[SCALAR_COUNT] = {"int", "long long", "double", "bool", "string"};
static const char *const ZEROS[SCALAR_COUNT] = {"0", "0", "0", "false", "\"\""};

/* Not translated: C++ code. */
static const char *const SCALAR_WORDS[SCALAR_COUNT] = {
    "int short signed unsigned int32_t uint32_t", "long int64_t uint64_t size_t", "double float",
    "bool", "string string_view"};
/* Not translated: C++ code. */
static const char CONTAINERS[] = "vector deque list";
/* Not translated: C++ code. */
static const char QUALIFIERS[] = "std const static inline constexpr extern : < > &";

/* Words that a problem may give to a parameter, but the starter file may not.
 * Not translated: keywords. */
static const char RESERVED[] =
    "and answer auto bool break case catch char class const continue default delete do double "
    "else enum explicit export extern false float for friend goto if inline int long mutable "
    "namespace new not operator or private protected public register return short signed sizeof "
    "static string struct switch template this throw true try typedef typename union unsigned "
    "using vector virtual void volatile while xor";

typedef struct TokenRange {
    const Token *first, *end;
} TokenRange;

/* A type, as its words are read one by one. */
typedef struct TypeReader {
    const Tokens *file; /* with its directives */
    Type type;
    bool has_scalar;
    int alias_steps;
} TypeReader;

static bool same_word(const Token *a, const Token *b) {
    return a->size == b->size && memcmp(a->text, b->text, a->size) == 0;
}

/* What `name` stands for, if the typedef, using or #define at `token` defines it. */
static TokenRange alias_at(const Token *token, const Token *name) {
    if (token_is(token, "typedef")) {
        const Token *last = token_find(token, NULL, ";") - 1;
        return same_word(last, name) ? (TokenRange){token + 1, last} : (TokenRange){0};
    }
    if (token_is(token, "using") && same_word(token + 1, name) && token_is(token + 2, "="))
        return (TokenRange){token + 3, token_find(token, NULL, ";")};
    if (!token_is(token, "define") || !same_word(token + 1, name))
        return (TokenRange){0};
    const Token *end = token + 2;
    while (end->kind != TOKEN_END && end->line == token->line)
        end++;
    return (TokenRange){token + 2, end};
}

static TokenRange find_alias(const Tokens *file, const Token *name) {
    TokenRange found = {0};
    for (const Token *token = file->items; !found.first && token->kind != TOKEN_END; token++)
        found = alias_at(token, name);
    return found;
}

/* Of two scalars the wider wins, as in `unsigned long int` and `long double`. */
static bool read_words(TypeReader *reader, TokenRange range) {
    for (const Token *token = range.first; token < range.end; token++) {
        Scalar scalar;
        if (token_read_scalar(token, SCALAR_WORDS, &scalar)) {
            reader->type.scalar = scalar > reader->type.scalar ? scalar : reader->type.scalar;
            reader->has_scalar = true;
        } else if (token_is_among(token, CONTAINERS)) {
            reader->type.depth++;
        } else if (!token_is_among(token, QUALIFIERS)) {
            TokenRange alias = find_alias(reader->file, token);
            if (!alias.first || ++reader->alias_steps > MAX_ALIAS_STEPS ||
                !read_words(reader, alias))
                return false;
        }
    }
    return true;
}

static bool read_type(const Tokens *file, TokenRange range, Type *type) {
    TypeReader reader = {.file = file};
    if (!read_words(&reader, range) || !reader.has_scalar || reader.type.depth > MAX_DEPTH)
        return false;
    *type = reader.type;
    return true;
}

/* The name in the last definition: helpers that share it have to come first. */
static const Token *find_definition(const Tokens *code) {
    const Token *found = NULL;
    for (const Token *token = code->items; token->kind != TOKEN_END; token++) {
        if (token->braces > 0 || !token_is(token, "solution") || !token_is(token + 1, "("))
            continue;
        const Token *close = token_closing(token + 1);
        if (close->kind == TOKEN_END)
            break;
        /* Not translated: keywords. */
        if (token_is_among(close + 1, "{ - noexcept try"))
            found = token;
        token = close;
    }
    return found;
}

static TokenRange return_type(const Tokens *code, const Token *name, const Token *close) {
    if (token_is(close + 1, "-"))
        return (TokenRange){close + 2, token_find(close, NULL, "{")};
    const Token *first = name;
    while (first > code->items && !token_is_among(first - 1, "; }"))
        first--;
    return (TokenRange){first, name};
}

/* The name is the last word, before any [ ]; a parameter with none is named for its position. */
static bool add_parameter(const Tokens *file, TokenRange range, Signature *signature, bool *typed) {
    const Token *name = token_find(range.first, range.end, "[") - 1;
    bool named = name > range.first && name->kind == TOKEN_WORD;
    Type type = {0};
    *typed &= name + 1 == range.end &&
              read_type(file, (TokenRange){range.first, named ? name : range.end}, &type);
    return declaration_add_parameter(signature, named ? name : NULL, type);
}

SignatureDetail cpp_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS code = tokens_scan(source, SYNTAX_DIRECTIVES);
    AUTO_TOKENS file = tokens_scan(source, 0);
    *signature = (Signature){0};
    const Token *name = find_definition(&code);
    if (!name)
        return DECLARED_NOTHING;
    const Token *close = token_closing(name + 1);
    bool typed = read_type(&file, return_type(&code, name, close), &signature->returns);
    for (const Token *first = name + 2, *end; first < close; first = end + 1) {
        end = token_find_unnested(first, close, ",");
        bool has_default = token_find(first, end, "=") < end;
        if (has_default || (token_is(first, "void") && first + 1 == close))
            break;
        if (!add_parameter(&file, (TokenRange){first, end}, signature, &typed))
            return DECLARED_NOTHING;
    }
    return typed ? DECLARED_TYPES : DECLARED_NAMES;
}

static void write_type(Buffer *out, Type type) {
    for (int i = 0; i < type.depth; i++)
        buffer_puts(out, "vector<");
    buffer_printf(out, "%s%.*s", SCALARS[type.scalar], type.depth, ">>");
}

void cpp_write_signature(Buffer *out, const Signature *signature) {
    write_type(out, signature->returns);
    buffer_puts(out, " solution(");
    declaration_write_parameters(out, signature, "{type} {name}", write_type, RESERVED);
    buffer_putc(out, ')');
}

/* Not translated: C++ code. */
void cpp_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    buffer_puts(out, "#include <string>\n#include <vector>\n\nusing namespace std;\n\n");
    cpp_write_signature(out, signature);
    buffer_puts(out, " {\n    ");
    write_type(out, returns);
    buffer_puts(out, " answer");
    if (returns.depth == 0)
        buffer_printf(out, " = %s", ZEROS[returns.scalar]);
    buffer_puts(out, ";\n    return answer;\n}\n");
}
