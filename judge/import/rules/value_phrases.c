#include "import/rules/value_phrases.h"

#include "import/rules/amount.h"
#include "import/rules/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHOICES = 64, MAX_DIGITS = 18 };

bool value_take_literal(const Reading *reading, const char **at, char text[MAX_WORD_BYTES]) {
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
         values->count < MAX_CHOICES && value_take_literal(reading, &next, text);) {
        list_add(values, text);
        *at = next;
        if (!scan_take(&next, SEPARATOR))
            break;
    }
    return values->count > 0;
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

static bool are_single_letters(const Reading *reading, Referent string) {
    AUTO_JSON *values = reading_example_values(reading, string);
    for (size_t i = 0; i < json_array_size(values); i++)
        if (json_string_length(json_array_get(values, i)) != 1)
            return false;
    return json_array_size(values) > 1;
}

/* `in_a_row` says that a string is several of the values, one after another. */
static bool add_strings(Reading *reading, Referent string, const List *values, bool in_a_row) {
    AUTO_FREE char *joined = list_join(values, "");
    in_a_row = in_a_row && !(string.depth > 0 && are_single_letters(reading, string));
    if (in_a_row && strlen(joined) == values->count)
        return reading_add_fact(reading, FACT_ALPHABET, string, json_text_or_null(joined));
    if (!in_a_row || string.depth > 0)
        return reading_add_fact(reading, FACT_RULE, string,
                                json_pack("{so}", "one_of", json_texts(values)));
    AUTO_BUFFER pattern = {0};
    for (size_t i = 0; i < values->count; i++) {
        buffer_putc(&pattern, i ? '|' : '(');
        pattern_add_literal(&pattern, values->items[i]);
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

/* The words for a case, up to and with its value: "켜진 경우 1". */
static bool take_case(const Reading *reading, const char **at, List *values) {
    const char *next = scan_find(*at, "경우|이면|으면|라면|다면");
    AUTO_FREE char *words = next ? xstrndup(*at, (size_t)(next - *at)) : NULL;
    char text[MAX_WORD_BYTES];
    if (!next || names_mentioned(reading, words) ||
        scan_find(words, "이며|이고|이상|이하|미만|≤|<") ||
        !scan_take(&next, "경우 (에는|는)?|이면|으면|라면|다면") ||
        !value_take_literal(reading, &next, text))
        return false;
    list_add(values, text);
    *at = next;
    return true;
}

bool value_phrase_take_either_case(Predicate *predicate, const char **at) {
    AUTO_LIST values = {0};
    if (predicate->focus.items[0].depth == 0 &&
        !referent_is_number(predicate->reading, predicate->focus.items[0]))
        return false;
    if (!take_case(predicate->reading, at, &values) || !scan_take(at, ","))
        return false;
    return scan_find(*at, "지 않(은|는) 경우|지 않(으면|다면)|아닌 경우|그 외의 경우|아니라면") &&
           take_case(predicate->reading, at, &values) && scan_sees(*at, "입니|이(며|고|다)") &&
           add_choices(predicate, &values, false);
}

bool value_phrase_take_letters(Predicate *predicate, const char **at) {
    Referent string = referent_leaf(predicate->reading, predicate->subject.items[0]);
    return predicate->subject.count == 1 && string.depth > 0 && scan_sees(*at, "\"|'") &&
           are_single_letters(predicate->reading, string) &&
           value_phrase_take_choices(predicate, at);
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
