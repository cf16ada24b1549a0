#include "lang/cpp/signature.h"

#include "lang/declaration.h"

#include <string.h>

enum { MAX_ALIAS_STEPS = 64 };

static const struct {
    const char *name, *zero;
    const char *words; /* that stand for it in a declaration */
} SPELLINGS[SCALAR_COUNT] = {
    [SCALAR_INT] = {"int", "0", "int short signed unsigned int32_t uint32_t"},
    [SCALAR_LONG] = {"long long", "0", "long int64_t uint64_t size_t"},
    [SCALAR_DOUBLE] = {"double", "0", "double float"},
    [SCALAR_BOOL] = {"bool", "false", "bool"},
    [SCALAR_STRING] = {"string", "\"\"", "string string_view"},
};

static const char CONTAINERS[] = "vector deque list";
static const char QUALIFIERS[] = "std const static inline constexpr extern : < > &";

/* Words that a problem may give to a parameter, but the starter file may not. */
static const char RESERVED[] =
    "and answer auto bool break case catch char class const continue default delete do double "
    "else enum explicit export extern false float for friend goto if inline int long mutable "
    "namespace new not operator or private protected public register return short signed sizeof "
    "static string struct switch template this throw true try typedef typename union unsigned "
    "using vector virtual void volatile while xor";

typedef struct Span {
    const Token *first, *end;
} Span;

/* A type, as its words are read one by one. */
typedef struct Reading {
    const Tokens *file; /* with its directives */
    Type type;
    bool has_scalar;
    int alias_steps;
} Reading;

static bool same_word(const Token *a, const Token *b) {
    return a->size == b->size && memcmp(a->text, b->text, a->size) == 0;
}

/* What `name` stands for, if the typedef, using or #define at `token` defines it. */
static Span alias_at(const Token *token, const Token *name) {
    if (token_is(token, "typedef")) {
        const Token *last = token_find(token, NULL, ";") - 1;
        return same_word(last, name) ? (Span){token + 1, last} : (Span){0};
    }
    if (token_is(token, "using") && same_word(token + 1, name) && token_is(token + 2, "="))
        return (Span){token + 3, token_find(token, NULL, ";")};
    if (!token_is(token, "define") || !same_word(token + 1, name))
        return (Span){0};
    const Token *end = token + 2;
    while (end->kind != TOKEN_END && end->line == token->line)
        end++;
    return (Span){token + 2, end};
}

static Span find_alias(const Tokens *file, const Token *name) {
    Span found = {0};
    for (const Token *token = file->items; !found.first && token->kind != TOKEN_END; token++)
        found = alias_at(token, name);
    return found;
}

/* The wider scalar wins, as in `unsigned long int` and `long double`. */
static bool read_scalar(Reading *reading, const Token *token) {
    for (Scalar scalar = 0; scalar < (Scalar)SCALAR_COUNT; scalar++) {
        if (!token_is_among(token, SPELLINGS[scalar].words))
            continue;
        reading->type.scalar = scalar > reading->type.scalar ? scalar : reading->type.scalar;
        reading->has_scalar = true;
        return true;
    }
    return false;
}

static bool read_words(Reading *reading, Span span) {
    for (const Token *token = span.first; token < span.end; token++) {
        if (token_is_among(token, QUALIFIERS) || read_scalar(reading, token))
            continue;
        if (token_is_among(token, CONTAINERS)) {
            reading->type.depth++;
            continue;
        }
        Span alias = find_alias(reading->file, token);
        if (!alias.first || ++reading->alias_steps > MAX_ALIAS_STEPS || !read_words(reading, alias))
            return false;
    }
    return true;
}

static bool read_type(const Tokens *file, Span span, Type *type) {
    Reading reading = {.file = file};
    if (!read_words(&reading, span) || !reading.has_scalar || reading.type.depth > MAX_DEPTH)
        return false;
    *type = reading.type;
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
        if (token_is_among(close + 1, "{ - noexcept try"))
            found = token;
        token = close;
    }
    return found;
}

static Span return_type(const Tokens *code, const Token *name, const Token *close) {
    if (token_is(close + 1, "-"))
        return (Span){close + 2, token_find(close, NULL, "{")};
    const Token *first = name;
    while (first > code->items && !token_is_among(first - 1, "; }"))
        first--;
    return (Span){first, name};
}

/* The name is the last word, before any [ ]; a parameter with none is named for its position. */
static bool add_parameter(const Tokens *file, Span span, Signature *signature, bool *typed) {
    const Token *name = token_find(span.first, span.end, "[") - 1;
    bool named = name > span.first && name->kind == TOKEN_WORD;
    Type type = {0};
    *typed &=
        name + 1 == span.end && read_type(file, (Span){span.first, named ? name : span.end}, &type);
    AUTO_FREE char *text =
        named ? xstrndup(name->text, name->size) : xasprintf("arg%zu", signature->count + 1);
    return signature_add(signature, text, type);
}

Declared cpp_read_signature(const char *source, Signature *signature) {
    AUTO_TOKENS code = tokens_scan(source, SYNTAX_DIRECTIVES);
    AUTO_TOKENS file = tokens_scan(source, 0);
    *signature = (Signature){0};
    const Token *name = find_definition(&code);
    if (!name)
        return DECLARED_NOTHING;
    const Token *close = token_closing(name + 1);
    bool typed = read_type(&file, return_type(&code, name, close), &signature->returns);
    for (const Token *first = name + 2, *end; first < close; first = end + 1) {
        end = token_next_comma(first, close);
        bool is_authors_own = token_find(first, end, "=") < end; /* it has a default */
        if (is_authors_own || (token_is(first, "void") && first + 1 == close))
            break;
        if (!add_parameter(&file, (Span){first, end}, signature, &typed))
            return DECLARED_NOTHING;
    }
    return typed ? DECLARED_TYPES : DECLARED_NAMES;
}

static void write_type(Buffer *out, Type type) {
    for (int i = 0; i < type.depth; i++)
        buffer_puts(out, "vector<");
    buffer_printf(out, "%s%.*s", SPELLINGS[type.scalar].name, type.depth, ">>");
}

void cpp_write_signature(Buffer *out, const Signature *signature) {
    write_type(out, signature->returns);
    buffer_puts(out, " solution(");
    for (size_t i = 0; i < signature->count; i++) {
        buffer_puts(out, i ? ", " : "");
        write_type(out, signature->parameters[i].type);
        buffer_putc(out, ' ');
        declaration_write_name(out, signature->parameters[i].name, RESERVED);
    }
    buffer_putc(out, ')');
}

void cpp_write_starter(Buffer *out, const Signature *signature) {
    Type returns = signature->returns;
    buffer_puts(out, "#include <string>\n#include <vector>\n\nusing namespace std;\n\n");
    cpp_write_signature(out, signature);
    buffer_puts(out, " {\n    ");
    write_type(out, returns);
    buffer_puts(out, " answer");
    if (returns.depth == 0)
        buffer_printf(out, " = %s", SPELLINGS[returns.scalar].zero);
    buffer_puts(out, ";\n    return answer;\n}\n");
}
