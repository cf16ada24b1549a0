#include "lang/declaration.h"

#include <string.h>

static bool is_among(const char *text, size_t size, const char *words) {
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == size && memcmp(words, text, size) == 0)
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

bool token_is_among(const Token *token, const char *words) {
    return is_among(token->text, token->size, words);
}

bool token_read_scalar(const Token *token, const char *const words[SCALAR_COUNT], Scalar *scalar) {
    for (int i = 0; i < SCALAR_COUNT; i++) {
        if (token_is_among(token, words[i])) {
            *scalar = (Scalar)i;
            return true;
        }
    }
    return false;
}

bool declaration_add_parameter(Signature *signature, const Token *name, Type type) {
    AUTO_FREE char *text =
        name ? xstrndup(name->text, name->size) : xasprintf("arg%zu", signature->count + 1);
    return signature_add(signature, text, type);
}

SignatureDetail declaration_read_parameters(const Token *first, const Token *close,
                                            bool has_return_type, ParameterReader *read,
                                            Signature *signature) {
    SignatureDetail least = has_return_type ? DECLARED_TYPES : DECLARED_NAMES;
    for (const Token *end; first < close && least != DECLARED_NOTHING; first = end + 1) {
        end = token_find_unnested(first, close, ",");
        if (token_find_unnested(first, end, "=") < end)
            break;
        SignatureDetail detail = read(first, end, signature);
        least = detail < least ? detail : least;
    }
    return least;
}

char *declaration_name(const Parameter *parameter, const char *reserved_words) {
    const char *name = parameter->name;
    return xasprintf("%s%s", name, is_among(name, strlen(name), reserved_words) ? "_" : "");
}

void declaration_write_parameters(Buffer *out, const Signature *signature, const char *pattern,
                                  void (*write_type)(Buffer *out, Type type),
                                  const char *reserved_words) {
    for (size_t i = 0; i < signature->count; i++) {
        AUTO_FREE char *name = declaration_name(&signature->parameters[i], reserved_words);
        AUTO_BUFFER type = {0};
        if (write_type)
            write_type(&type, signature->parameters[i].type);
        AUTO_BUFFER text = {0};
        buffer_puts(&text, pattern);
        buffer_replace(&text, "{type}", buffer_text(&type));
        buffer_replace(&text, "{name}", name);
        buffer_printf(out, "%s%s", i ? ", " : "", text.data);
    }
}
