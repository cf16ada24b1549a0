#include "import/declared.h"

#include "import/words.h"

#include <string.h>

bool declared_in_source(const Language *language, const char *source, DeclaredSignature *declared) {
    *declared = (DeclaredSignature){0};
    SignatureDetail found = language->read_signature(source, &declared->signature);
    declared->typed = found == DECLARED_TYPES;
    return found != DECLARED_NOTHING;
}

/* Each language's reader is forgiving, so C's takes `vector<int>` for `int`. The text is taken to
 * be in the language whose reading has the most types and array dimensions. */
static int amount_of_detail(const DeclaredSignature *declared) {
    const Signature *signature = &declared->signature;
    if (!declared->typed)
        return 1;
    int sum = 2 + signature->returns.depth;
    for (size_t i = 0; i < signature->count; i++)
        sum += signature->parameters[i].type.depth;
    return sum;
}

bool declared_in_any_language(const char *source, DeclaredSignature *declared) {
    int most = 0;
    for (size_t i = 0; i < language_count(); i++) {
        DeclaredSignature reading;
        if (declared_in_source(language_at(i), source, &reading) &&
            amount_of_detail(&reading) > most) {
            *declared = reading;
            most = amount_of_detail(&reading);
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
                      "`%s`: 타입이 아닙니다. 타입은 int, long, double, bool, string이며, 각각 "
                      "뒤에 [] 또는 [][]를 붙일 수 있습니다",
                      buffer_text(&name));
}

static bool parse_parameter(const char *written, Signature *signature, Error *error) {
    AUTO_FREE char *text = words_tidy(written, strlen(written));
    const char *name = text + strlen(text);
    while (name > text && !strchr(" ]", name[-1]))
        name--;
    if (name == text || !words_is_identifier(name))
        return fail_input(error, "`%s` is not a type followed by a name",
                          "`%s`: 타입과 이름을 차례로 써야 합니다", text);
    Type type;
    return parse_type(text, (size_t)(name - text), &type, error) &&
           (signature_add(signature, name, type) ||
            fail_input(error, "too many parameters, or too long a name, at `%s`",
                       "`%s`에서 매개변수가 너무 많아지거나 이름이 너무 깁니다", name));
}

static bool parse_notation(const char *text, Signature *signature, Error *error) {
    const char *open = strchr(text, '(');
    const char *close = open ? strchr(open, ')') : NULL;
    const char *arrow = close ? strstr(close, "->") : NULL;
    if (arrow == NULL)
        return fail_input(error, "cannot make out the types", "타입을 알아볼 수 없습니다");
    AUTO_FREE char *inside = xstrndup(open + 1, (size_t)(close - open - 1));
    AUTO_LIST parameters = {0};
    list_split(&parameters, inside, ",");
    for (size_t i = 0; i < parameters.count; i++)
        if (!parse_parameter(parameters.items[i], signature, error))
            return false;
    return parse_type(arrow + 2, strlen(arrow + 2), &signature->returns, error);
}

/* People paste a declaration with its body, with the brace that opens it, or with neither. */
static bool parse_pasted(const char *text, DeclaredSignature *declared) {
    AUTO_FREE char *head = xstrndup(text, strcspn(text, ";"));
    AUTO_FREE char *whole = xasprintf(strchr(head, '{') ? "%s }" : "%s {}", head);
    /* Not translated: Java code. */
    AUTO_FREE char *member = xasprintf("class Solution { %s }", whole);
    const char *const attempts[] = {text, whole, member};
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        if (declared_in_any_language(attempts[i], declared) && declared->typed)
            return true;
    return false;
}

static bool check_names(const Signature *signature, Error *error) {
    for (size_t i = 0; i < signature->count; i++)
        for (size_t j = 0; j < i; j++)
            if (strcmp(signature->parameters[i].name, signature->parameters[j].name) == 0)
                return fail_input(error, "--signature: two parameters are called %s",
                                  "--signature: 이름이 %s인 매개변수가 둘입니다",
                                  signature->parameters[i].name);
    return true;
}

bool declared_parse(const char *text, DeclaredSignature *declared, Error *error) {
    AUTO_FREE char *tidy = words_tidy(text, strlen(text));
    AUTO_BUFFER notation = {0};
    buffer_puts(&notation, tidy);
    buffer_replace(&notation, "→", "->");
    *declared = (DeclaredSignature){.typed = true};
    if (!parse_notation(buffer_text(&notation), &declared->signature, error) &&
        !parse_pasted(text, declared)) {
        fail_append(error,
                    "; write it as '(string word, int[] counts) -> int', "
                    "or paste the declaration of `solution` in a typed language",
                    ". '(string word, int[] counts) -> int'처럼 쓰거나, 타입이 있는 언어의 "
                    "`solution` 선언을 붙여 넣으세요");
        return fail_at(error, "--signature");
    }
    declared->must_fit = true;
    return check_names(&declared->signature, error);
}

void declared_write(Buffer *out, const Signature *signature) {
    buffer_putc(out, '(');
    for (size_t i = 0; i < signature->count; i++)
        buffer_printf(out, "%s%s %s", i > 0 ? ", " : "", type_name(signature->parameters[i].type),
                      signature->parameters[i].name);
    buffer_printf(out, ") -> %s", type_name(signature->returns));
}
