#include "import/prototype.h"

#include "base/text.h"
#include "import/words.h"

#include <stdlib.h>
#include <string.h>

bool prototype_from_source(const Language *language, const char *source, Prototype *prototype) {
    *prototype = (Prototype){0};
    Declared found = language->read_signature(source, &prototype->signature);
    prototype->typed = found == DECLARED_TYPES;
    return found != DECLARED_NOTHING;
}

/* Each language's reader is forgiving, so C's takes `vector<int>` for `int`. The text's own
 * language is the one that sees the most in it. */
static int detail(const Prototype *prototype) {
    const Signature *signature = &prototype->signature;
    if (!prototype->typed)
        return 1;
    int sum = 2 + signature->returns.depth;
    for (size_t i = 0; i < signature->count; i++)
        sum += signature->parameters[i].type.depth;
    return sum;
}

bool prototype_from_any_source(const char *source, Prototype *prototype) {
    int most = 0;
    for (size_t i = 0; i < language_count(); i++) {
        Prototype reading;
        if (prototype_from_source(language_at(i), source, &reading) && detail(&reading) > most) {
            *prototype = reading;
            most = detail(&reading);
        }
    }
    return most > 0;
}

static bool parse_type(const char *text, size_t size, Type *type, Error *error) {
    AUTO_BUFFER name = {0};
    buffer_add(&name, text, size);
    buffer_replace(&name, " ", "");
    return type_parse(buffer_text(&name), type) ||
           fail_input(error,
                      "`%s` is not a type; the types are int, long, double, bool and string, "
                      "and [] or [][] of each",
                      "`%s` is not a type; the types are int, long, double, bool and string, "
                      "and [] or [][] of each",
                      buffer_text(&name));
}

static bool parse_parameter(const char *written, Signature *signature, Error *error) {
    AUTO_FREE char *text = words_tidy(written, strlen(written));
    const char *name = text + strlen(text);
    while (name > text && !strchr(" ]", name[-1]))
        name--;
    if (name == text || !words_is_identifier(name))
        return fail_input(error, "`%s` is not a type followed by a name",
                          "`%s` is not a type followed by a name", text);
    Type type;
    return parse_type(text, (size_t)(name - text), &type, error) &&
           (signature_add(signature, name, type) ||
            fail_input(error, "too many parameters, or too long a name, at `%s`",
                       "too many parameters, or too long a name, at `%s`", name));
}

static bool parse_notation(const char *text, Signature *signature, Error *error) {
    const char *open = strchr(text, '(');
    const char *close = open ? strchr(open, ')') : NULL;
    const char *arrow = close ? strstr(close, "->") : NULL;
    if (arrow == NULL)
        return fail_input(error, "cannot make out the types", "cannot make out the types");
    AUTO_FREE char *inside = xstrndup(open + 1, (size_t)(close - open - 1));
    AUTO_LIST parameters = {0};
    list_split(&parameters, inside, ",");
    for (size_t i = 0; i < parameters.count; i++)
        if (!parse_parameter(parameters.items[i], signature, error))
            return false;
    return parse_type(arrow + 2, strlen(arrow + 2), &signature->returns, error);
}

/* People paste a declaration with its body, with the brace that opens it, or with neither. */
static bool parse_pasted(const char *text, Prototype *prototype) {
    AUTO_FREE char *head = xstrndup(text, strcspn(text, ";"));
    AUTO_FREE char *whole = xasprintf(strchr(head, '{') ? "%s }" : "%s {}", head);
    AUTO_FREE char *member = xasprintf("class Solution { %s }", whole);
    const char *const attempts[] = {text, whole, member};
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        if (prototype_from_any_source(attempts[i], prototype) && prototype->typed)
            return true;
    return false;
}

static bool check_names(const Signature *signature, Error *error) {
    for (size_t i = 0; i < signature->count; i++)
        for (size_t j = 0; j < i; j++)
            if (strcmp(signature->parameters[i].name, signature->parameters[j].name) == 0)
                return fail_input(error, "--signature: two parameters are called %s",
                                  "--signature: two parameters are called %s",
                                  signature->parameters[i].name);
    return true;
}

bool prototype_parse(const char *text, Prototype *prototype, Error *error) {
    AUTO_FREE char *tidy = words_tidy(text, strlen(text));
    AUTO_BUFFER notation = {0};
    buffer_puts(&notation, tidy);
    buffer_replace(&notation, "→", "->");
    *prototype = (Prototype){.typed = true};
    Error cause;
    if (!parse_notation(buffer_text(&notation), &prototype->signature, &cause) &&
        !parse_pasted(text, prototype))
        return fail_input(error,
                          "--signature: %s; write it as '(string word, int[] counts) -> int', "
                          "or paste the declaration of `solution` in a typed language",
                          "--signature: %s; write it as '(string word, int[] counts) -> int', "
                          "or paste the declaration of `solution` in a typed language",
                          error_message(&cause));
    prototype->given = true;
    prototype->origin = "--signature";
    return check_names(&prototype->signature, error);
}

void prototype_write(Buffer *out, const Signature *signature) {
    buffer_putc(out, '(');
    for (size_t i = 0; i < signature->count; i++)
        buffer_printf(out, "%s%s %s", i > 0 ? ", " : "", type_name(signature->parameters[i].type),
                      signature->parameters[i].name);
    buffer_printf(out, ") -> %s", type_name(signature->returns));
}
