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

typedef bool (*RowTest)(const Trait *trait, const json_t *row);
typedef void (*RowEdit)(const Trait *trait, json_t *row);

static bool all_rows(const Trait *trait, const json_t *tree, RowTest test) {
    AUTO_JSON *rows = site_nodes(tree, trait->site);
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!test(trait, json_array_get(rows, i)))
            return false;
    return true;
}

static void edit_rows(const Trait *trait, json_t *tree, RowEdit edit) {
    AUTO_JSON *rows = site_nodes(tree, trait->site);
    for (size_t i = 0; i < json_array_size(rows); i++)
        edit(trait, json_array_get(rows, i));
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

static bool letter_pairs_hold(const Trait *trait, const json_t *tree) {
    return all_rows(trait, tree, has_known_pairs);
}

static void impose_letter_pairs(const Trait *trait, json_t *tree) {
    edit_rows(trait, tree, drop_unknown_pairs);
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

static bool no_leading_zero_holds(const Trait *trait, const json_t *tree) {
    return all_rows(trait, tree, lacks_leading_zeros);
}

static void impose_no_leading_zero(const Trait *trait, json_t *tree) {
    edit_rows(trait, tree, raise_leading_zeros);
}

static bool lacks_repeats(const Trait *trait __attribute__((unused)), const json_t *row) {
    return nodes_variety(row) == json_array_size(row);
}

static void drop_repeats(const Trait *trait __attribute__((unused)), json_t *row) {
    node_remove_repeats(row);
}

static bool no_repeats_holds(const Trait *trait, const json_t *tree) {
    return all_rows(trait, tree, lacks_repeats);
}

static void impose_no_repeats(const Trait *trait, json_t *tree) {
    edit_rows(trait, tree, drop_repeats);
}

static bool has_halves_in_order(const Trait *trait __attribute__((unused)), const json_t *word) {
    size_t half = json_array_size(word) / 2;
    int order = 0;
    for (size_t i = 0; i < half && order == 0 && json_array_size(word) % 2; i++)
        order = constraint_compare(json_array_get(word, i), json_array_get(word, half + 1 + i));
    return order < 0 && class_at(word, 0) == CLASS_DIGIT && class_at(word, half) > CLASS_DIGIT;
}

static void order_halves(const Trait *trait, json_t *word) {
    size_t half = json_array_size(word) / 2;
    if (json_array_size(word) % 2 == 0 || has_halves_in_order(trait, word))
        return;
    for (size_t i = 0; i < half; i++)
        node_swap(word, i, half + 1 + i);
}

static bool halves_hold(const Trait *trait, const json_t *tree) {
    return all_rows(trait, tree, has_halves_in_order);
}

static void impose_halves(const Trait *trait, json_t *tree) {
    edit_rows(trait, tree, order_halves);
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

const TraitKind TRAIT_LETTER_PAIRS = {letter_pairs_hold, impose_letter_pairs, false};
const TraitKind TRAIT_NO_LEADING_ZERO = {no_leading_zero_holds, impose_no_leading_zero, false};
const TraitKind TRAIT_NO_REPEATS = {no_repeats_holds, impose_no_repeats, false};
const TraitKind TRAIT_HALVES_IN_ORDER = {halves_hold, impose_halves, false};
const TraitKind TRAIT_POWER_OF_TWO = {power_of_two_holds, impose_power_of_two, false};
