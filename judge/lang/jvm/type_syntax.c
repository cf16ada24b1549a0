#include "lang/jvm/type_syntax.h"

#include "lang/declaration.h"

static const struct {
    const char *word;
    Type type;
} ELEMENTS[] = {
    {"int", {SCALAR_INT, 0}},
    {"Int", {SCALAR_INT, 0}},
    {"Integer", {SCALAR_INT, 0}},
    {"IntArray", {SCALAR_INT, 1}},
    {"long", {SCALAR_LONG, 0}},
    {"Long", {SCALAR_LONG, 0}},
    {"LongArray", {SCALAR_LONG, 1}},
    {"double", {SCALAR_DOUBLE, 0}},
    {"Double", {SCALAR_DOUBLE, 0}},
    {"DoubleArray", {SCALAR_DOUBLE, 1}},
    {"float", {SCALAR_DOUBLE, 0}},
    {"Float", {SCALAR_DOUBLE, 0}},
    {"FloatArray", {SCALAR_DOUBLE, 1}},
    {"boolean", {SCALAR_BOOL, 0}},
    {"Boolean", {SCALAR_BOOL, 0}},
    {"BooleanArray", {SCALAR_BOOL, 1}},
    {"String", {SCALAR_STRING, 0}},
    {"StringBuilder", {SCALAR_STRING, 0}},
    {"StringBuffer", {SCALAR_STRING, 0}},
};

static const char CONTAINERS[] = "[ Array List MutableList ArrayList LinkedList Stack Vector Queue "
                                 "Deque ArrayDeque Collection Iterable";

static const Type *element_named(const Token *token) {
    for (size_t i = 0; i < COUNT_OF(ELEMENTS); i++)
        if (token_is(token, ELEMENTS[i].word))
            return &ELEMENTS[i].type;
    return NULL;
}

bool jvm_read_type(const Token *first, const Token *end, Type *type) {
    const Type *element = NULL;
    int depth = 0;
    for (const Token *token = first; token < end; token++) {
        const Type *named = element_named(token);
        bool unknown_generic =
            token > first && token_is(token, "<") && !token_is_among(token - 1, CONTAINERS);
        if (unknown_generic || (named && element))
            return false;
        if (named)
            element = named;
        depth += token_is_among(token, CONTAINERS);
    }
    if (!element || element->depth + depth > MAX_DEPTH)
        return false;
    *type = (Type){element->scalar, element->depth + depth};
    return true;
}
