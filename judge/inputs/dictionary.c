#include "inputs/dictionary.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_ENTRIES = 256, MAX_WORD_BYTES = 24, MAX_DIGITS = 18 };

static const struct {
    const char *open, *close;
} QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"`", "`"}};

/* Releases the entry. */
static void add_entry(json_t *entries, json_t *entry) {
    AUTO_JSON *owned = entry;
    for (size_t i = 0; i < json_array_size(entries); i++)
        if (json_equal(json_array_get(entries, i), owned))
            return;
    if (json_array_size(entries) < MAX_ENTRIES)
        json_array_append(entries, owned);
}

static bool is_digit(char letter) {
    return isdigit((unsigned char)letter);
}

/* As in 1,000 and 1_000. */
static bool starts_digit_group(const char *at) {
    return (*at == ',' || *at == '_') && strspn(at + 1, "0123456789") == 3;
}

/* Returns where the number ends. */
static const char *read_number(json_t *numbers, const char *at) {
    int64_t value = 0;
    int digits = 0;
    for (; is_digit(*at) || starts_digit_group(at); at++)
        if (is_digit(*at) && ++digits <= MAX_DIGITS)
            value = value * 10 + (*at - '0');
    if (digits <= MAX_DIGITS)
        add_entry(numbers, json_integer(value));
    return at;
}

/* Returns where to read on: after the closing quote, if a word starts here. */
static const char *read_word(json_t *words, const char *at) {
    for (size_t i = 0; i < COUNT_OF(QUOTES); i++) {
        if (!text_starts_with(at, QUOTES[i].open))
            continue;
        const char *word = at + strlen(QUOTES[i].open);
        size_t size = 0;
        while (size <= MAX_WORD_BYTES && word[size] && word[size] != '\n' &&
               !text_starts_with(word + size, QUOTES[i].close))
            size++;
        bool nests = *at == '`' && (*word == '"' || *word == '\'');
        if (nests || !text_starts_with(word + size, QUOTES[i].close))
            break;
        if (size > 0 && text_is_utf8(word, size))
            add_entry(words, json_stringn(word, size));
        return word + size + strlen(QUOTES[i].close);
    }
    return at + 1;
}

void dictionary_add_text(Dictionary *dictionary, const char *text) {
    if (!dictionary->numbers)
        *dictionary = (Dictionary){json_array(), json_array()};
    for (const char *at = text; *at;)
        at = read_word(dictionary->words, at);
    for (const char *at = text; *at;) {
        bool in_name = at > text && (isalnum((unsigned char)at[-1]) || at[-1] == '_');
        at = is_digit(*at) && !in_name ? read_number(dictionary->numbers, at) : at + 1;
    }
}

void dictionary_free(Dictionary *dictionary) {
    json_decref(dictionary->numbers);
    json_decref(dictionary->words);
    *dictionary = (Dictionary){0};
}
