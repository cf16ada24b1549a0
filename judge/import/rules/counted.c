#include "import/rules/counted.h"

#include "problem/constraint.h"

#include <string.h>

enum { MAX_NOUN_BYTES = 45 };

static const struct {
    const char *wording;
    int remainder;     /* modulo 2, or NOWHERE */
    int64_t low, high; /* otherwise; these stand for the limits of the type too */
} NUMBER_CLASSES[] = {
    {"짝수", .remainder = 0},
    {"홀수", .remainder = 1},
    {"양수|양의 정수|자연수", NOWHERE, 1, INT32_MAX},
    {"음수|음의 정수", NOWHERE, INT32_MIN, -1},
};

static const struct {
    const char *wording, *alphabet;
} LETTER_CLASSES[] = {
    {"(알파벳|영문|영어|영)? 소문자", "a-z"},
    {"(알파벳|영문|영어|영)? 대문자", "A-Z"},
    {"알파벳|영문자", "A-Za-z"},
    {"숫자", "0-9"},
    {"공백 (문자)?", " "},
};

static json_t *take_class(const char **at, Scalar scalar) {
    bool is_long = scalar == SCALAR_LONG;
    for (size_t i = 0; (scalar == SCALAR_INT || is_long) && i < COUNT_OF(NUMBER_CLASSES); i++) {
        if (!scan_take(at, NUMBER_CLASSES[i].wording))
            continue;
        if (NUMBER_CLASSES[i].remainder != NOWHERE)
            return json_pack("{si si}", "multiple_of", 2, "remainder", NUMBER_CLASSES[i].remainder);
        json_int_t low = NUMBER_CLASSES[i].low, high = NUMBER_CLASSES[i].high;
        return json_pack("{s[II]}", "range", is_long && low == INT32_MIN ? INT64_MIN : low,
                         is_long && high == INT32_MAX ? INT64_MAX : high);
    }
    for (size_t i = 0; scalar == SCALAR_STRING && i < COUNT_OF(LETTER_CLASSES); i++)
        if (scan_take(at, LETTER_CLASSES[i].wording))
            return json_pack("{ss}", "alphabet", LETTER_CLASSES[i].alphabet);
    return NULL;
}

/* Whether the examples hold something outside the class. If they do not, "자연수가 5개 있습니다"
 * may well say what all the elements are. */
static bool is_only_some(const Reading *reading, int parameter, json_t *entry) {
    Type type = reading->signature->parameters[parameter].type;
    Signature alone = {0};
    AUTO(constraints_free) Constraints constraints = {0};
    AUTO_JSON *rules = json_pack("[{s[O]}]", "contains", entry);
    AUTO_JSON *values =
        reading_example_values(reading, referent_leaf(reading, referent_of(parameter)));
    Error ignored;
    if (!signature_add(&alone, "values", (Type){type.scalar, 1}) ||
        !constraints_read(&constraints, &alone, NULL, rules, &ignored))
        return false;
    int64_t all = 0;
    for (size_t i = 0; i < json_array_size(values); i++)
        all += type.scalar == SCALAR_STRING
                   ? (int64_t)constraint_length_of(json_array_get(values, i))
                   : 1;
    return tally_count(constraints.parameters[0].contains, values) < all;
}

/* A single character is counted inside the strings, unless an example has it as a whole word among
 * longer ones. Any longer text must be a whole word in some example. */
static json_t *count_text(const Reading *reading, int parameter, const char *text) {
    Referent leaf = referent_leaf(reading, referent_of(parameter));
    AUTO_JSON *words = reading_example_values(reading, leaf);
    bool is_word = false, is_part = false;
    for (size_t i = 0; i < json_array_size(words); i++) {
        const char *word = json_string_value(json_array_get(words, i));
        is_word = is_word || (leaf.depth > 0 && strcmp(word, text) == 0);
        is_part = is_part || (strstr(word, text) && strcmp(word, text) != 0);
    }
    if (is_word && !is_part)
        return json_pack("{s[s]}", "one_of", text);
    return strlen(text) == 1 ? json_pack("{ss}", "alphabet", text) : NULL;
}

static json_t *take_literal(const Reading *reading, const char **at, int parameter) {
    Scalar scalar = reading->signature->parameters[parameter].type.scalar;
    char text[MAX_WORD_BYTES];
    if (scalar == SCALAR_BOOL) {
        bool is_true = scan_take(at, "true|True");
        return is_true || scan_take(at, "false|False") ? json_pack("{s[b]}", "one_of", is_true)
                                                       : NULL;
    }
    if (scalar == SCALAR_STRING) {
        if (scan_quoted(at, text))
            return *text ? count_text(reading, parameter, text) : NULL;
        const char *sign = scan_spaces(*at);
        if (!*sign || (*sign & 0x80) || scan_is_name_byte(sign[1]) ||
            !(strchr("#*@?.", *sign) || (*sign >= 'A' && *sign <= 'Z') ||
              (*sign >= '0' && *sign <= '9')))
            return NULL;
        *at = sign + 1;
        return count_text(reading, parameter, (char[]){*sign, '\0'});
    }
    bool is_negative = scan_take(at, "-");
    long double number = 0;
    if (scalar == SCALAR_DOUBLE || !scan_number(at, &number) || number > INT32_MAX ||
        number != (int32_t)number)
        return NULL;
    return json_pack("{s[i]}", "one_of", is_negative ? -(int)number : (int)number);
}

/* "S : 시작 지점", "0은 빈칸을", "파일이 있는 칸은 \"#\"" or "1은 조각이 놓인 칸을". */
static json_t *explanation_at(const Reading *reading, const char *at, const char *noun,
                              int parameter) {
    const char *next = at;
    if (scan_take(&next, noun) &&
        scan_take(&next, "((이|가) (있는|놓인) (칸|곳|위치))? (은|는)$")) {
        AUTO_JSON *entry = take_literal(reading, &next, parameter);
        return scan_sees(next, "(으)? 로|,|의 값|입니다|이고|이며") ? json_incref(entry) : NULL;
    }
    AUTO_JSON *entry = take_literal(reading, &at, parameter);
    return entry && scan_take(&at, ":|은|는") && scan_take(&at, noun) &&
                   scan_sees(at, "((이|가) (있는|놓인) (칸|곳|위치))? "
                                 "(#|,|(을|를) (나타|의미|뜻)|입니다|이고|이며)")
               ? json_incref(entry)
               : NULL;
}

/* NULL unless the statement explains the noun in just one way. */
static json_t *find_explanation(const Reading *reading, const char *noun, int parameter) {
    AUTO_JSON *found = NULL;
    for (size_t i = 0; i < reading->sentence_count; i++) {
        const char *text = reading->sentences[i].text;
        if (reading->sentences[i].opaque || !scan_find(text, noun))
            continue;
        for (const char *at = text; *at; at++) {
            if (at > text && (at[-1] != ' ' || *at == ' '))
                continue;
            AUTO_JSON *entry = explanation_at(reading, at, noun, parameter);
            if (entry && found && !json_equal(entry, found))
                return NULL;
            if (entry && !found)
                found = json_incref(entry);
        }
    }
    return json_incref(found);
}

/* The noun is the shortest run of syllables, up to a particle, that has an explanation. */
static json_t *take_explained(const Reading *reading, const char **at, int parameter) {
    const char *start = scan_spaces(*at);
    for (const char *end = start; scan_is_hangul(scan_spaces(end));) {
        end = scan_spaces(end) + SYLLABLE_BYTES;
        if (end - start > MAX_NOUN_BYTES)
            break;
        if (!scan_sees(end, ",|(이|가|은|는|을|를|와|과)$"))
            continue;
        AUTO_FREE char *noun = xstrndup(start, (size_t)(end - start));
        json_t *entry = find_explanation(reading, noun, parameter);
        if (entry) {
            *at = end;
            return entry;
        }
    }
    return NULL;
}

json_t *counted_take(const Reading *reading, const char **at, int parameter) {
    const char *next = *at;
    scan_take(&next, "(문자열?|숫자|정수|알파벳|원소)$");
    json_t *entry = take_literal(reading, &next, parameter);
    if (entry)
        scan_take(&next, "문자");
    if (!entry) {
        next = *at;
        entry = take_class(&next, reading->signature->parameters[parameter].type.scalar);
        if (entry && !is_only_some(reading, parameter, entry)) {
            json_decref(entry);
            return NULL;
        }
    }
    if (!entry) {
        next = *at;
        entry = take_explained(reading, &next, parameter);
    }
    if (entry)
        *at = next;
    return entry;
}
