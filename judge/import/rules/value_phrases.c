#include "import/rules/value_phrases.h"

#include "import/rules/amount.h"
#include "import/rules/names.h"
#include "import/rules/string_rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHOICES = 64, MAX_DIGITS = 18 };

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LATIN "(영문|영어|영)? (알파벳)? "
#define SEPARATOR ",? (,|와|과|또는|혹은|이나|나|및|그리고|/)"
#define HOW_MANY                                                                                   \
    "(의)? ((2|3|4|5|6|7|8|9|두|세|네|다섯|여섯) (개|가지|종류) (의)? "              \
    "(문자열|문자|값)?|둘|셋|넷)?"

/* The first that matches is taken. */
static const struct {
    const char *wording, *characters;
} CLASSES[] = {
    {LATIN "(대 (/|,)? 소문자) (알파벳)?", LOWER UPPER},
    {LATIN "소문자 (영문|영어)? (알파벳)?", LOWER},
    {LATIN "대문자 (영문|영어)? (알파벳)?", UPPER},
    {"(영문|영어)? 알파벳 (문자)?|영문자|영문|영어", LOWER UPPER},
    {"(아라비아|한 자리)? 숫자|한 자리 (정수|자연수)", "0123456789"},
    {"(공백|띄어쓰기|스페이스) (문자)?", " "},
    {"소괄호", "()"},
    {"중괄호", "{}"},
    {"대괄호", "[]"},
    {"특수 문자", "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"},
};

/* Words that only say what the quoted sign after them is. */
static const char SIGN_NAME[] =
    "((와일드카드|특수)? (문자|기호) (인)?|괄호|빼기|더하기|밑줄|마침표|쉼표|콤마|하이픈|모음)";

/* A value in quotes, a number, a word that names nothing, or a lone sign. */
static bool take_literal(const Reading *reading, const char **at, char text[MAX_WORD_BYTES]) {
    const char *next = scan_spaces(*at), *start = next;
    long double number;
    if (scan_quoted(at, text))
        return true;
    next += *next == '-';
    if (scan_number(&next, &number) && next - start <= MAX_DIGITS) {
        snprintf(text, MAX_WORD_BYTES, "%s%.18Lg", *start == '-' ? "-" : "", number);
    } else if (next = start, scan_name(&next, text)) {
        if (names_parameter(reading, text) != NOWHERE)
            return false;
    } else if (*start && strchr("+-*#_?!@", *start)) {
        snprintf(text, MAX_WORD_BYTES, "%c", *next++);
    } else {
        return false;
    }
    *at = next;
    return true;
}

static bool take_literals(const Reading *reading, const char **at, List *values) {
    char text[MAX_WORD_BYTES];
    for (const char *next = *at;
         values->count < MAX_CHOICES && take_literal(reading, &next, text);) {
        list_add(values, text);
        *at = next;
        if (!scan_take(&next, SEPARATOR))
            break;
    }
    return values->count > 0;
}

/* "a부터 z까지", "0~9", "1과 9 사이의 자연수". */
static bool take_run(const Reading *reading, const char **at, Buffer *characters) {
    const char *next = *at;
    char first[MAX_WORD_BYTES], last[MAX_WORD_BYTES];
    if (!take_literal(reading, &next, first))
        return false;
    bool needs_between = scan_take(&next, "와|과");
    if ((!needs_between && !scan_take(&next, "부터|에서|~|-|이상")) ||
        !take_literal(reading, &next, last) || first[1] || last[1] || *first >= *last ||
        (!scan_take(&next, "(까지)? 사이|까지|이하") && needs_between))
        return false;
    scan_take(&next, "(의|인)? (숫자|자연수|정수|" LATIN "(소문자|대문자)?)");
    for (char c = *first; c <= *last && c < '\x7f'; c++)
        buffer_putc(characters, c);
    *at = next;
    return true;
}

static bool take_character(const Reading *reading, const char **at, Buffer *characters) {
    const char *next = *at;
    char text[MAX_WORD_BYTES];
    scan_take(&next, SIGN_NAME);
    bool bracketed = scan_take(&next, "\\(");
    if (take_run(reading, &next, characters))
        *text = '\0';
    else if (!take_literal(reading, &next, text) || text[1])
        return false;
    if (bracketed && !scan_take(&next, "\\)"))
        return false;
    buffer_puts(characters, text);
    *at = next;
    return true;
}

/* A second sentence on 특수문자 is likely to say which they are. */
static size_t count_mentions(const Reading *reading, const char *wording) {
    size_t count = 0;
    for (size_t i = 0; i < reading->sentence_count; i++)
        count += scan_find(reading->sentences[i].text, wording) != NULL;
    return count;
}

/* As in "대문자 3글자". */
static bool is_count_of_letters(const char *text) {
    long double number;
    return (scan_number(&text, &number) || scan_take(&text, "한|두|세")) &&
           scan_sees(text, "글자|자리|자|개");
}

/* In "대문자 'A', 'B'" and "숫자(0~9)" the class only says what kind the characters are. */
static bool take_class(const Reading *reading, const char **at, Buffer *characters) {
    if (characters->size > 0 && scan_take(at, "자연수")) {
        buffer_puts(characters, "0123456789");
        return true;
    }
    if (scan_sees(*at, "특수 문자") && count_mentions(reading, "특수 문자") > 1)
        return take_character(reading, at, characters);
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++)
        if (scan_take(at, CLASSES[i].wording)) {
            if (is_count_of_letters(*at) || !take_character(reading, at, characters))
                buffer_puts(characters, CLASSES[i].characters);
            return true;
        }
    return take_character(reading, at, characters);
}

static bool add_for_strings(Predicate *predicate, FactKind kind, const char *text) {
    for (size_t i = 0; i < predicate->subject.count; i++) {
        Referent string = referent_leaf(predicate->reading, predicate->subject.items[i]);
        if (!referent_is_string(predicate->reading, string) ||
            !reading_add_fact(predicate->reading, kind, string, json_text_or_null(text)))
            return false;
    }
    return true;
}

bool value_phrase_take_alphabet(Predicate *predicate, const char **at) {
    AUTO_BUFFER characters = {0};
    bool is_class = scan_is_hangul(scan_spaces(*at));
    do {
        if (characters.size > 4 * MAX_CHOICES || !take_class(predicate->reading, at, &characters))
            return false;
    } while (scan_take(at, SEPARATOR));
    bool is_character = predicate->subject.items[0].aspect == ASPECT_CHARACTER;
    bool is_spelt =
        scan_take(at, HOW_MANY "(문자)?" MADE_OF "(진|된)?") ||
        scan_take(at, "(이)? 외 (에|의)? (다른)? 문자는 (주어지지 않|없)") ||
        scan_take(at, "만 (을)? (포함|사용|존재|주어|가지|가집|있|들어|등장)") ||
        (is_class && (scan_sees(*at, "입니|이(며|고|다)|문자열|#") || is_count_of_letters(*at))) ||
        (is_character && scan_take(at, HOW_MANY "(중 하나)? (의 값 (만|을))?"));
    return is_spelt && add_for_strings(predicate, FACT_ALPHABET, buffer_text(&characters));
}

static bool add_numbers(Reading *reading, Referent referent, const List *values) {
    AUTO_JSON *numbers = json_array();
    long long least = INT64_MAX, most = INT64_MIN;
    for (size_t i = 0; i < values->count; i++) {
        char *end;
        long long number = strtoll(values->items[i], &end, 10);
        if (*end || end == values->items[i] || strlen(values->items[i]) > MAX_DIGITS)
            return false;
        json_array_append_new(numbers, json_integer(number));
        least = number < least ? number : least;
        most = number > most ? number : most;
    }
    Amount value = amount_of(referent);
    return amount_relate(reading, value, RELATION_AT_LEAST, amount_number(least)) &&
           amount_relate(reading, value, RELATION_AT_MOST, amount_number(most)) &&
           ((size_t)(most - least) + 1 == values->count ||
            reading_add_fact(reading, FACT_RULE, referent, json_pack("{sO}", "one_of", numbers)));
}

/* `in_a_row` says that a string is several of the values, one after another. */
static bool add_strings(Reading *reading, Referent string, const List *values, bool in_a_row) {
    AUTO_FREE char *joined = list_join(values, "");
    if (in_a_row && strlen(joined) == values->count)
        return reading_add_fact(reading, FACT_ALPHABET, string, json_text_or_null(joined));
    if (!in_a_row || string.depth > 0)
        return reading_add_fact(reading, FACT_RULE, string,
                                json_pack("{so}", "one_of", json_texts(values)));
    AUTO_BUFFER pattern = {0};
    for (size_t i = 0; i < values->count; i++) {
        buffer_putc(&pattern, i ? '|' : '(');
        string_rules_escape(&pattern, values->items[i]);
    }
    buffer_puts(&pattern, ")+");
    return reading_add_fact(reading, FACT_RULE, string,
                            json_pack("{so}", "pattern", json_text_or_null(pattern.data)));
}

static bool add_choices(Predicate *predicate, const List *values, bool in_a_row) {
    Reading *reading = predicate->reading;
    for (size_t i = 0; i < predicate->focus.count; i++) {
        Referent referent = predicate->focus.items[i];
        bool is_character = referent.aspect == ASPECT_CHARACTER;
        if (referent.aspect != ASPECT_LENGTH)
            referent = referent_leaf(reading, referent);
        bool added;
        if (referent_is_string(reading, referent))
            added = add_strings(reading, referent, values,
                                referent.field == NOWHERE && (in_a_row || is_character));
        else if (referent_is_number(reading, referent))
            added = add_numbers(reading, referent, values);
        else
            added = values->count == 2 && scan_is(values->items[0], "true|false|True|False");
        if (!added)
            return false;
    }
    return true;
}

bool value_phrase_take_choices(Predicate *predicate, const char **at) {
    AUTO_LIST values = {0};
    scan_take(at, "숫자|정수|문자열|문자");
    if (!take_literals(predicate->reading, at, &values) || values.count < 2)
        return false;
    if (scan_take(at, HOW_MANY MADE_OF "(진|된)?|들? (이|가) (공백 없이)? 조합"))
        return add_choices(predicate, &values, true);
    return (scan_take(at, HOW_MANY "중 (에서|의)? (하나|한 (가지|개))|(의 값)? 만|의 값") ||
            scan_sees(*at, "입니|이(며|고|다)|인$|(으)? 로 주어|#")) &&
           add_choices(predicate, &values, false);
}

/* The bullets after the sentence being read that are "S : 시작 지점", or only values. */
static void list_bullets(Reading *reading, List *values) {
    size_t at = (size_t)reading->sentence + 1;
    for (; at < reading->sentence_count && values->count < MAX_CHOICES; at++) {
        const char *text = reading->sentences[at].text;
        AUTO_LIST more = {0};
        if (!take_literals(reading, &text, &more) || !scan_sees(text, ":|#"))
            return;
        list_extend(values, &more);
        reading->sentences[at].listed = !scan_find(text, "이상|이하|≤|하나|한 (개|번)|형식|형태");
    }
}

bool value_phrase_take_listed_below(Predicate *predicate, const char **at) {
    AUTO_LIST values = {0};
    if (!scan_take(at, "(다음|아래) (과 같은|와 같은)?" HOW_MANY "(문자열|문자|값)? 들?"))
        return false;
    bool is_one = scan_take(at, "중 (하나|한 가지)");
    if (!is_one && !scan_take(at, MADE_OF))
        return false;
    list_bullets(predicate->reading, &values);
    return values.count > 1 && add_choices(predicate, &values, !is_one);
}

bool value_phrase_take_character(Predicate *predicate, const char **at) {
    char text[MAX_WORD_BYTES];
    bool spares_zero =
        scan_take(at, "(정수)? (0|\"0\"|'0') (을 제외하고 (는)?|이 아니라면|이 아닌 한) ,?");
    if (!take_literal(predicate->reading, at, text) || text[1])
        return false;
    /* A number in a format is written without leading zeros anyway. */
    if (scan_take(at, "(으)? 로 시작 (하지 않|하는 경우는 (없|주어지지 않))"))
        return (*text == '0' && predicate->subject.items[0].field != NOWHERE) ||
               add_for_strings(predicate, spares_zero ? FACT_NUMERAL : FACT_FIRST, text);
    return predicate->subject.items[0].depth + 1 !=
               referent_leaf(predicate->reading, predicate->subject.items[0]).depth &&
           scan_take(
               at,
               "(문자)? (이|가|을|를) (최소|적어도)? (하나|한 개|1개) (이상)? (포함|존재|있)") &&
           add_for_strings(predicate, FACT_HOLDS, text);
}
