/* The traits that relate two sites. */
#include "inputs/trait.h"
#include "problem/constraint.h"

#include <string.h>
#include <sys/param.h>

static bool is_in_order(const Trait *trait, const json_t *first, const json_t *second) {
    int order = constraint_compare(first, second);
    if (trait->kind == &TRAIT_UNEQUAL)
        return order != 0;
    return order < 0 || (order == 0 && trait->kind == &TRAIT_AT_MOST);
}

static bool order_holds(const Trait *trait, const json_t *tree) {
    AUTO_JSON *firsts = site_nodes(tree, trait->site);
    AUTO_JSON *seconds = site_nodes(tree, trait->other);
    for (size_t i = 0; i < MIN(json_array_size(firsts), json_array_size(seconds)); i++)
        if (!is_in_order(trait, json_array_get(firsts, i), json_array_get(seconds, i)))
            return false;
    return true;
}

/* Moves one of two equal integers towards the small positive ones, which most ranges have. */
static void set_apart(json_t *first, json_t *second) {
    json_int_t value = json_integer_value(first);
    if (value > 1)
        json_integer_set(first, value - 1);
    else
        json_integer_set(second, value + 1);
}

static void impose_order(const Trait *trait, json_t *tree) {
    AUTO_JSON *firsts = site_nodes(tree, trait->site);
    AUTO_JSON *seconds = site_nodes(tree, trait->other);
    for (size_t i = 0; i < MIN(json_array_size(firsts), json_array_size(seconds)); i++) {
        json_t *first = json_array_get(firsts, i), *second = json_array_get(seconds, i);
        if (is_in_order(trait, first, second))
            continue;
        if (json_equal(first, second)) {
            set_apart(first, second);
            continue;
        }
        AUTO_JSON *held = json_deep_copy(first);
        node_assign(first, second);
        node_assign(second, held);
    }
}

/* The greatest integer that the trait allows. */
static int64_t limit_of(const Trait *trait, const json_t *tree) {
    AUTO_JSON *bounds = site_nodes(tree, trait->other);
    return MAX(nodes_span(bounds).low, INT64_MIN + trait->value) - trait->value;
}

static bool within_holds(const Trait *trait, const json_t *tree) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    return nodes_span(cells).high <= limit_of(trait, tree);
}

static void impose_within(const Trait *trait, json_t *tree) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    int64_t limit = limit_of(trait, tree);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        json_t *cell = json_array_get(cells, i);
        if (json_integer_value(cell) > limit)
            json_integer_set(cell, limit > 0 ? 1 + (json_integer_value(cell) - 1) % limit : limit);
    }
}

static int64_t amount_at(const json_t *tree, Site site) {
    return node_amount(json_array_get(tree, site.parameter));
}

static bool multiple_holds(const Trait *trait, const json_t *tree) {
    int64_t divisor = amount_at(tree, trait->other);
    return divisor > 0 && amount_at(tree, trait->site) % divisor == 0;
}

static void impose_multiple(const Trait *trait, json_t *tree) {
    json_t *node = json_array_get(tree, trait->site.parameter);
    int64_t amount = node_amount(node), divisor = amount_at(tree, trait->other);
    if (divisor <= 0)
        return;
    if (json_is_array(node))
        node_remove(node, (size_t)(amount - amount % divisor), (size_t)amount);
    else
        json_integer_set(node, MAX(amount - amount % divisor, divisor));
}

static bool disjoint_holds(const Trait *trait, const json_t *tree) {
    AUTO_JSON *nodes = site_nodes(tree, trait->site);
    AUTO_JSON *others = site_nodes(tree, trait->other);
    AUTO_VALUE_TABLE taken = {0};
    value_table_add_elements(&taken, others);
    for (size_t i = 0; i < json_array_size(nodes); i++)
        if (value_table_find(&taken, json_array_get(nodes, i)) != VALUE_ABSENT)
            return false;
    return true;
}

static void impose_disjoint(const Trait *trait, json_t *tree) {
    if (trait->site.level != 1)
        return;
    json_t *array = json_array_get(tree, trait->site.parameter);
    AUTO_JSON *others = site_nodes(tree, trait->other);
    AUTO_VALUE_TABLE taken = {0};
    value_table_add_elements(&taken, others);
    size_t kept = 0;
    for (size_t i = 0; i < json_array_size(array); i++)
        if (value_table_find(&taken, json_array_get(array, i)) == VALUE_ABSENT)
            json_array_set(array, kept++, json_array_get(array, i));
    node_remove(array, kept, json_array_size(array));
}

static bool substring_holds(const Trait *trait, const json_t *tree) {
    Signature pair = {.count = 2};
    pair.parameters[0].type = pair.parameters[1].type = (Type){SCALAR_STRING, 0};
    AUTO_JSON *words = json_pack("[OO]", json_array_get(tree, trait->site.parameter),
                                 json_array_get(tree, trait->other.parameter));
    AUTO_JSON *texts = input_from_tree(words, &pair);
    return strstr(json_string_value(json_array_get(texts, 1)),
                  json_string_value(json_array_get(texts, 0)));
}

static void impose_substring(const Trait *trait, json_t *tree) {
    json_t *part = json_array_get(tree, trait->site.parameter);
    const json_t *whole = json_array_get(tree, trait->other.parameter);
    size_t length = MIN(json_array_size(part), json_array_size(whole));
    size_t start = value_hash(part) % (json_array_size(whole) - length + 1);
    json_array_clear(part);
    for (size_t i = 0; i < length; i++)
        json_array_append_new(part, json_deep_copy(json_array_get(whole, start + i)));
}

static bool chain_holds(const Trait *trait, const json_t *tree) {
    AUTO_JSON *starts = site_nodes(tree, trait->site);
    AUTO_JSON *ends = site_nodes(tree, trait->other);
    for (size_t i = 1; i < json_array_size(starts); i++)
        if (!json_equal(json_array_get(starts, i), json_array_get(ends, i - 1)))
            return false;
    return true;
}

static void impose_chain(const Trait *trait, json_t *tree) {
    AUTO_JSON *starts = site_nodes(tree, trait->site);
    AUTO_JSON *ends = site_nodes(tree, trait->other);
    for (size_t i = 1; i < json_array_size(starts) && i <= json_array_size(ends); i++)
        node_assign(json_array_get(starts, i), json_array_get(ends, i - 1));
}

const TraitKind TRAIT_LESS = {order_holds, impose_order, .is_pair = true};
const TraitKind TRAIT_AT_MOST = {order_holds, impose_order, .is_pair = true};
const TraitKind TRAIT_UNEQUAL = {order_holds, impose_order, .is_pair = true};
const TraitKind TRAIT_WITHIN = {within_holds, impose_within, .is_pair = true};
const TraitKind TRAIT_MULTIPLE = {multiple_holds, impose_multiple, .is_pair = true};
const TraitKind TRAIT_DISJOINT = {disjoint_holds, impose_disjoint, .is_pair = true};
const TraitKind TRAIT_SUBSTRING = {substring_holds, impose_substring, .is_pair = true};
const TraitKind TRAIT_CHAIN = {chain_holds, impose_chain, .is_pair = true};
