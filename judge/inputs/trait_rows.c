/* The traits that each string or row of a site has by itself. */
#include "inputs/trait.h"
#include "problem/constraint.h"

#include <ctype.h>

typedef enum LetterClass {
    CLASS_END, /* before the first letter, or after the last */
    CLASS_LETTER,
    CLASS_DIGIT,
    CLASS_SPACE,
    CLASS_SIGN,
    CLASS_COUNT
} LetterClass;

static bool rows_hold(const Trait *trait, const json_t *tree) {
    AUTO_JSON *rows = site_nodes(tree, trait->site);
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!trait->kind->row_holds(trait, json_array_get(rows, i)))
            return false;
    return true;
}

static void impose_on_rows(const Trait *trait, json_t *tree) {
    AUTO_JSON *rows = site_nodes(tree, trait->site);
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!trait->kind->row_holds(trait, json_array_get(rows, i)))
            trait->kind->impose_on_row(trait, json_array_get(rows, i));
}

/* A place outside the word, such as 0 - 1, is its end. */
static LetterClass class_at(const json_t *word, size_t place) {
    if (place >= json_array_size(word))
        return CLASS_END;
    uint32_t letter = letter_to_code_point(json_integer_value(json_array_get(word, place)));
    if (letter >= 0x80 || isalpha((int)letter))
        return CLASS_LETTER;
    if (letter == ' ')
        return CLASS_SPACE;
    return isdigit((int)letter) ? CLASS_DIGIT : CLASS_SIGN;
}

static int64_t pair_bit(LetterClass first, LetterClass second) {
    return INT64_C(1) << (first * CLASS_COUNT + second);
}

int64_t letter_pairs(const json_t *word) {
    int64_t pairs = 0;
    for (size_t i = 0; i <= json_array_size(word); i++)
        pairs |= pair_bit(class_at(word, i - 1), class_at(word, i));
    return pairs;
}

bool letter_pairs_have_digit(int64_t pairs) {
    return (pairs >> CLASS_DIGIT * CLASS_COUNT) % (1 << CLASS_COUNT) != 0;
}

static bool has_known_pairs(const Trait *trait, const json_t *word) {
    return (letter_pairs(word) & ~trait->value) == 0;
}

static void drop_unknown_pairs(const Trait *trait, json_t *word) {
    size_t kept = 0;
    for (size_t i = 0; i < json_array_size(word); i++)
        if (trait->value & pair_bit(class_at(word, kept - 1), class_at(word, i)))
            json_array_set(word, kept++, json_array_get(word, i));
    while (kept > 0 && !(trait->value & pair_bit(class_at(word, kept - 1), CLASS_END)))
        kept--;
    node_remove(word, kept, json_array_size(word));
}

/* A lone zero counts too at the start of a word, as the words are then one number. */
static bool is_leading_zero(const json_t *word, size_t place) {
    return json_integer_value(json_array_get(word, place)) == letter_from_code_point('0') &&
           class_at(word, place - 1) != CLASS_DIGIT &&
           (place == 0 || class_at(word, place + 1) == CLASS_DIGIT);
}

static bool lacks_leading_zeros(const Trait *trait __attribute__((unused)), const json_t *word) {
    for (size_t i = 0; i < json_array_size(word); i++)
        if (is_leading_zero(word, i))
            return false;
    return true;
}

static void raise_leading_zeros(const Trait *trait __attribute__((unused)), json_t *word) {
    for (size_t i = 0; i < json_array_size(word); i++)
        if (is_leading_zero(word, i))
            json_integer_set(json_array_get(word, i), letter_from_code_point('1'));
}

static bool lacks_repeats(const Trait *trait __attribute__((unused)), const json_t *row) {
    return nodes_variety(row) == json_array_size(row);
}

static void drop_repeats(const Trait *trait __attribute__((unused)), json_t *row) {
    node_remove_repeats(row);
}

static bool has_letter(const Trait *trait, const json_t *word) {
    for (size_t i = 0; i < json_array_size(word); i++)
        if (json_integer_value(json_array_get(word, i)) == trait->value)
            return true;
    return false;
}

static void end_with_letter(const Trait *trait, json_t *word) {
    json_integer_set(json_array_get(word, json_array_size(word) - 1), trait->value);
}

static bool starts_otherwise(const Trait *trait, const json_t *word) {
    const json_t *first = json_array_get(word, 0);
    return !first || json_integer_value(first) != trait->value;
}

static void drop_first_letters(const Trait *trait, json_t *word) {
    size_t count = 0;
    while (count < json_array_size(word) &&
           json_integer_value(json_array_get(word, count)) == trait->value)
        count++;
    node_remove(word, 0, count);
}

static bool has_halves_in_order(const Trait *trait __attribute__((unused)), const json_t *word) {
    size_t half = json_array_size(word) / 2;
    int order = 0;
    for (size_t i = 0; i < half && order == 0 && json_array_size(word) % 2; i++)
        order = constraint_compare(json_array_get(word, i), json_array_get(word, half + 1 + i));
    return order < 0 && class_at(word, 0) == CLASS_DIGIT && class_at(word, half) > CLASS_DIGIT;
}

static void swap_halves(const Trait *trait __attribute__((unused)), json_t *word) {
    size_t half = json_array_size(word) / 2;
    if (json_array_size(word) % 2 == 0)
        return;
    for (size_t i = 0; i < half; i++)
        node_swap(word, i, half + 1 + i);
}

static bool power_of_two_holds(const Trait *trait, const json_t *tree) {
    int64_t amount = node_amount(json_array_get(tree, trait->site.parameter));
    return amount > 0 && (amount & (amount - 1)) == 0;
}

/* A square stays one. */
static void impose_power_of_two(const Trait *trait, json_t *tree) {
    json_t *node = json_array_get(tree, trait->site.parameter);
    int64_t amount = node_amount(node);
    if (amount <= 0)
        return;
    size_t power = (size_t)1 << (63 - __builtin_clzll((uint64_t)amount));
    json_integer_set(node, (json_int_t)power);
    node_remove(node, power, (size_t)amount);
    for (size_t i = 0; i < json_array_size(node); i++)
        if (json_array_size(json_array_get(node, i)) == (size_t)amount)
            node_remove(json_array_get(node, i), power, (size_t)amount);
}

#define ROW_TRAIT(holds, impose)                                                                   \
    { rows_hold, impose_on_rows, false, holds, impose }

const TraitKind TRAIT_LETTER_PAIRS = ROW_TRAIT(has_known_pairs, drop_unknown_pairs);
const TraitKind TRAIT_NO_LEADING_ZERO = ROW_TRAIT(lacks_leading_zeros, raise_leading_zeros);
const TraitKind TRAIT_NO_REPEATS = ROW_TRAIT(lacks_repeats, drop_repeats);
const TraitKind TRAIT_IN_EACH = ROW_TRAIT(has_letter, end_with_letter);
const TraitKind TRAIT_NOT_FIRST = ROW_TRAIT(starts_otherwise, drop_first_letters);
const TraitKind TRAIT_HALVES_IN_ORDER = ROW_TRAIT(has_halves_in_order, swap_halves);
const TraitKind TRAIT_POWER_OF_TWO = {power_of_two_holds, impose_power_of_two, .is_pair = false};
