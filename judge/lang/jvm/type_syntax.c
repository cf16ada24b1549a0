#include "lang/jvm/type_syntax.h"

#include "lang/declaration.h"

/* Not translated: Java and Kotlin code. */
static const char *const SCALAR_WORDS[SCALAR_COUNT] = {
    "int Int Integer", "long Long", "double Double float Float", "boolean Boolean",
    "String StringBuilder StringBuffer"};
static const char *const ARRAY_WORDS[SCALAR_COUNT] = {"IntArray", "LongArray",
                                                      "DoubleArray FloatArray", "BooleanArray", ""};
static const char CONTAINERS[] = "[ Array List MutableList ArrayList LinkedList Stack Vector Queue "
                                 "Deque ArrayDeque Collection Iterable";

bool jvm_read_type(const Token *first, const Token *end, Type *type) {
    Type read = {0};
    int scalars = 0;
    for (const Token *token = first; token < end; token++) {
        bool unknown_generic =
            token > first && token_is(token, "<") && !token_is_among(token - 1, CONTAINERS);
        if (unknown_generic)
            return false;
        bool is_array = token_read_scalar(token, ARRAY_WORDS, &read.scalar);
        scalars += is_array || token_read_scalar(token, SCALAR_WORDS, &read.scalar);
        read.depth += is_array || token_is_among(token, CONTAINERS);
    }
    if (scalars != 1 || read.depth > MAX_DEPTH)
        return false;
    *type = read;
    return true;
}
