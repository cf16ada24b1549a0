#include "base/text.h"
#include "inputs/infer/format.h"
#include "inputs/infer/steps.h"

#include <string.h>

enum {
    MAX_VOCABULARY = 8,
    MAX_TOKEN_LENGTH = 12,
    MAX_FORMATTED_STRINGS = 1000,
    REPEATS_OF_A_SYMBOL = 4, /* letters that repeat this often, on average, are all that there is */
    MAX_SYMBOLS = 6,
    MIN_OPERATORS = 3,
};

static const struct {
    char first, last;
    size_t min_seen; /* different ones, before the others are taken to be allowed too */
} LETTER_CLASSES[] = {{'a', 'z', 3}, {'A', 'Z', 5}, {'0', '9', 3}};

static bool has_value(const json_t *array, const json_t *value) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_equal(json_array_get(array, i), value))
            return true;
    return false;
}

/* Whether a quoted word is one of the strings, or a piece of one. */
static bool is_used(const json_t *word, const json_t *strings, bool as_piece) {
    for (size_t i = 0; as_piece && i < json_array_size(strings); i++)
        if (strstr(json_string_value(json_array_get(strings, i)), json_string_value(word)))
            return true;
    return has_value(strings, word);
}

/* Adds the words that a sentence quotes, if the examples use one of them. */
static void add_quoted(const Draft *draft, const char *sentence, const json_t *strings,
                       bool as_pieces, json_t *words) {
    AUTO_DICTIONARY quoted = {0};
    dictionary_add_text(&quoted, sentence);
    bool is_relevant = false;
    for (size_t i = 0; i < json_array_size(quoted.words); i++)
        is_relevant |= is_used(json_array_get(quoted.words, i), strings, as_pieces);
    for (size_t i = 0; is_relevant && i < json_array_size(quoted.words); i++) {
        json_t *word = json_array_get(quoted.words, i);
        if (!has_value(words, word) && !signature_has(draft->signature, json_string_value(word)))
            json_array_append(words, word);
    }
}

static json_t *quoted_in_unread(const Draft *draft, Site site, const json_t *strings,
                                bool as_pieces) {
    const Phrasing *phrasing = draft->phrasing;
    json_t *words = json_array();
    for (size_t i = 0; i < phrasing->unread->count; i++)
        if (phrasing->concerns[i] >> site.parameter & 1)
            add_quoted(draft, phrasing->unread->items[i], strings, as_pieces, words);
    return words;
}

/* An unread sentence may list the values, or the words that they are put together from. */
static bool take_quoted_words(Draft *draft, Site site, const json_t *strings) {
    AUTO_JSON *values = quoted_in_unread(draft, site, strings, false);
    if (json_array_size(values) > 1 && draft_offer_key(draft, site, "one_of", json_incref(values)))
        return true;
    AUTO_JSON *pieces = quoted_in_unread(draft, site, strings, true);
    AUTO_BUFFER pattern = {0};
    bool has_long_piece = false;
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        const char *piece = json_string_value(json_array_get(pieces, i));
        buffer_putc(&pattern, i == 0 ? '(' : '|');
        pattern_add_literal(&pattern, piece);
        has_long_piece |= strlen(piece) > 1;
    }
    return json_array_size(pieces) > 1 && has_long_piece &&
           draft_offer_key(draft, site, "pattern", json_sprintf("%s)+", pattern.data));
}

/* An unread sentence may point to a table of the values. */
static bool take_tabled_words(Draft *draft, Site site, const json_t *strings) {
    const char *story = draft->phrasing->story, *table = strstr(story, "<table");
    table = table ? table : strstr(story, "\n|");
    if (!table || !phrasing_supports(draft->phrasing, site.parameter, TOPIC_LISTED))
        return false;
    AUTO_JSON *values = json_array();
    add_quoted(draft, table, strings, false, values);
    return json_array_size(values) > 1 &&
           draft_offer_key(draft, site, "one_of", json_incref(values));
}

/* The only word that is quoted of a list may have to be in it, perhaps just once. */
static void keep_quoted_element(Draft *draft, Site site, const json_t *strings) {
    AUTO_JSON *words = quoted_in_unread(draft, site, strings, false);
    if (site.level != 1 || site.width > 0 || json_array_size(words) != 1)
        return;
    Site list = {.parameter = site.parameter};
    const Phrasing *phrasing = draft->phrasing;
    if (draft_rule(draft, list)->tally_count > 0)
        return;
    bool may_repeat = phrasing_supports(phrasing, site.parameter, TOPIC_AT_LEAST_ONE);
    if (!may_repeat && phrasing_supports(phrasing, site.parameter, TOPIC_ONCE) &&
        draft_offer_key(draft, list, "contains",
                        json_pack("[{sO si si}]", "one_of", words, "at_least", 1, "at_most", 1)))
        return;
    if (may_repeat || phrasing_supports(phrasing, site.parameter, TOPIC_MEMBER))
        draft_offer_key(draft, list, "contains", json_pack("[{sO}]", "one_of", words));
}

/* A few values that keep repeating are all that there are. So may be the values of a short string
 * of which nothing is stated. */
static bool take_seen_values(Draft *draft, Site site, const json_t *strings) {
    const Constraint *rule = draft_rule(draft, site);
    AUTO_JSON *values = json_copy((json_t *)strings);
    node_remove_repeats(values);
    AUTO_JSON *words = input_to_tree(values);
    Span lengths = nodes_span(words);
    bool is_bare = !rule->alphabet && !rule->length.present;
    bool repeats = json_array_size(strings) >= 2 * json_array_size(values) + (site.level > 0);
    bool is_option = is_bare && site.level == 0 && draft->signature->count > 1;
    bool is_map = site.level > 0 && lengths.high > 2 && lengths.low == lengths.high;
    Observation vocabulary = {repeats ? STRENGTH_FAIR : STRENGTH_WEAK, TOPIC_FORM,
                              PARAMETER_BIT(site.parameter), is_bare};
    return json_array_size(values) <= MAX_VOCABULARY && lengths.high <= MAX_TOKEN_LENGTH &&
           !is_map && ((repeats && json_array_size(values) > 1) || is_option) &&
           draft_believes(draft, vocabulary) &&
           draft_offer_key(draft, site, "one_of", json_incref(values));
}

static bool take_format(Draft *draft, Site site, const json_t *strings) {
    const Constraint *rule = draft_rule(draft, site);
    Observation formatted = {STRENGTH_FAIR, TOPIC_SPACING, PARAMETER_BIT(site.parameter),
                             !rule->alphabet || draft_has_unread_about(draft, site.parameter)};
    if (json_array_size(strings) > MAX_FORMATTED_STRINGS || !draft_believes(draft, formatted))
        return false;
    bool may_grow = site.level == 0 && rule->length.present && !interval_is_exact(&rule->length);
    AUTO_FREE char *pattern = format_of_strings(strings, may_grow);
    return pattern && draft_offer_key(draft, site, "pattern", json_string(pattern));
}

static size_t count_in_class(const json_t *letters, size_t class) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(letters); i++) {
        int64_t letter = letter_to_code_point(json_integer_value(json_array_get(letters, i)));
        count += letter >= LETTER_CLASSES[class].first && letter <= LETTER_CLASSES[class].last;
    }
    return count;
}

static void guess_alphabet(Draft *draft, Site site, const json_t *strings) {
    AUTO_JSON *words = input_to_tree(strings);
    AUTO_JSON *letters = json_array();
    for (size_t i = 0; i < json_array_size(words); i++)
        json_array_extend(letters, json_array_get(words, i));
    size_t total = json_array_size(letters);
    node_remove_repeats(letters);
    size_t variety = json_array_size(letters);
    bool are_symbols = variety <= MAX_SYMBOLS && total >= REPEATS_OF_A_SYMBOL * variety;
    bool widens = !are_symbols && !draft->is_blind &&
                  !(draft->is_cautious && draft_has_unread_about(draft, site.parameter));
    AUTO_BUFFER alphabet = {0};
    for (size_t i = 0; i < COUNT_OF(LETTER_CLASSES); i++)
        if ((widens && count_in_class(letters, i) >= LETTER_CLASSES[i].min_seen) ||
            (total == 0 && i == 0))
            buffer_printf(&alphabet, "%c-%c", LETTER_CLASSES[i].first, LETTER_CLASSES[i].last);
    /* Each is written as a range, so that a dash needs no place of its own. */
    for (size_t i = 0; i < variety; i++) {
        uint32_t letter = letter_to_code_point(json_integer_value(json_array_get(letters, i)));
        text_put(&alphabet, (int32_t)letter);
        buffer_putc(&alphabet, '-');
        text_put(&alphabet, (int32_t)letter);
    }
    draft_offer_key(draft, site, "alphabet", json_string(alphabet.data));
}

static size_t count_numerals(const Draft *draft, Site site, size_t *total) {
    AUTO_JSON *strings = site_nodes_of_all(draft->examples, site);
    size_t count = 0;
    *total = json_array_size(strings);
    for (size_t i = 0; i < *total; i++)
        count += strpbrk(json_string_value(json_array_get(strings, i)), "0123456789") != NULL;
    return count;
}

/* In a list of strings, numbers and operators may take turns. */
static void split_turns(Draft *draft, size_t parameter) {
    Site list = {.parameter = parameter};
    if (!type_equal(draft_type(draft, list), (Type){SCALAR_STRING, 1}) ||
        draft_rule(draft, list)->column_count > 0 || draft_is_spoken_for(draft, site_inside(list)))
        return;
    size_t operands, operators;
    size_t numerals = count_numerals(draft, (Site){parameter, 1, 0, 2}, &operands);
    if (numerals < operands || count_numerals(draft, (Site){parameter, 1, 1, 2}, &operators) > 0 ||
        operators < MIN_OPERATORS)
        return;
    json_t *edit = draft_edit(draft), *rule = edit_rule(edit, list);
    json_t *shared = edit_rule(edit, site_inside(list));
    json_object_set_new(rule, "alternating", json_pack("[Oo]", shared, json_deep_copy(shared)));
    json_object_del(rule, "items");
    draft_offer(draft, edit);
}

void infer_strings(Draft *draft) {
    for (size_t i = 0; i < draft->signature->count; i++)
        split_turns(draft, i);
    for (Site site = SITE_START; draft_next_scalars(draft, &site);) {
        if (draft_type(draft, site).scalar != SCALAR_STRING || draft_is_spoken_for(draft, site))
            continue;
        AUTO_JSON *strings = site_nodes_of_all(draft->examples, site);
        bool is_formed =
            take_quoted_words(draft, site, strings) || take_tabled_words(draft, site, strings) ||
            take_format(draft, site, strings) || take_seen_values(draft, site, strings);
        if (!is_formed && !draft_rule(draft, site)->alphabet)
            guess_alphabet(draft, site, strings);
        keep_quoted_element(draft, site, strings);
    }
}
