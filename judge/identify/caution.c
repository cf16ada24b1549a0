#include "identify/caution.h"

#include "base/text.h"
#include "identify/clue_source.h"
#include "problem/link.h"

/* Not translated: names of parameters. Each list ends in NULL. */
static const char *const NUMBER_NAMES[] = {"n", "m", "k", "num", "number", NULL};
static const char *const COUNT_NAMES[] = {"n", "m", "k", NULL};
static const char *const COMMON_NAMES[] = {
    "a",    "b",        "k",       "m",     "n",    "p",    "s",    "t",      "x",
    "y",    "num",      "money",   "order", "str",  "str1", "str2", "string", "my_string",
    "word", "words",    "name",    "names", "msg",  "arr",  "arr1", "arr2",   "array",
    "nums", "num_list", "numbers", "board", "maps", "land", NULL};
/* Rare on this site, but what anyone might call the parameters of a function of their own. */
static const char *const EVERYDAY_NAMES[] = {"left",  "right",    "info",    "expression",
                                             "files", "elements", "targets", "record",
                                             "dirs",  "moves",    NULL};

static bool is_among(const char *name, const char *const *names) {
    for (; *names; names++)
        if (name_same(name, *names))
            return true;
    return false;
}

bool caution_has_common_parameters(const Clues *clues, const CatalogEntry *entry) {
    for (size_t i = 0; i < entry->signature.count; i++) {
        const char *name = entry->signature.parameters[i].name;
        if (!is_among(name, COMMON_NAMES) &&
            !(clues->is_standalone && is_among(name, EVERYDAY_NAMES)))
            return false;
    }
    return true;
}

static bool is_about_numbers_in_arrays(const Signature *signature) {
    bool has_array = false;
    for (size_t i = 0; i < signature->count; i++) {
        if (signature->parameters[i].type.scalar == SCALAR_STRING)
            return false;
        has_array |= signature->parameters[i].type.depth > 0;
    }
    return has_array && signature->returns.scalar != SCALAR_STRING;
}

bool caution_reads_other_values(const Clues *clues, const CatalogEntry *entry) {
    return !clues->declared_types && is_about_numbers_in_arrays(&entry->signature) &&
           caution_has_common_parameters(clues, entry) && source_reads_letters(clues->source);
}

/* Where the language declares no types, a name such as `n` still says that this is one number. */
static bool could_be(const Parameter *declared, bool typed, const Parameter *wanted) {
    if (typed)
        return type_agrees(declared->type, wanted->type);
    return name_same(declared->name, wanted->name) || !is_among(declared->name, NUMBER_NAMES) ||
           (type_is_number(wanted->type) && wanted->type.depth == 0);
}

bool caution_contradicts(const Clues *clues, const CatalogEntry *entry) {
    const Signature *declared = clues->declared, *wanted = &entry->signature;
    if (!declared)
        return false;
    for (size_t i = 0; i < wanted->count && declared->count == wanted->count; i++)
        if (!could_be(&declared->parameters[i], clues->declared_types, &wanted->parameters[i]))
            return true;
    return declared->count != wanted->count;
}

/* Nearly every program for Baekjoon reads an `n`, `m` or `k`, so there those are no evidence. */
bool caution_confirms(const Clues *clues, const CatalogEntry *entry) {
    if (!clues->declared || caution_contradicts(clues, entry))
        return false;
    for (size_t i = 0; i < entry->signature.count; i++) {
        const char *name = entry->signature.parameters[i].name;
        if (name_same(clues->declared->parameters[i].name, name) &&
            !(clues->is_standalone && is_among(name, COUNT_NAMES)))
            return true;
    }
    return false;
}

/* Whether a parameter has the start of the site's name for it, as `tri` for `triangle`. */
static bool shortens_a_name(const Signature *declared, const Signature *wanted) {
    for (size_t i = 0; declared && i < declared->count && i < wanted->count; i++) {
        const char *name = declared->parameters[i].name;
        if (!is_among(name, COMMON_NAMES) && text_starts_with(wanted->parameters[i].name, name))
            return true;
    }
    return false;
}

static bool readme_is_about_another(const Clues *clues, const CatalogEntry *entry) {
    AUTO_LIST ids = {0};
    link_find_lesson_ids(clues->readme, &ids);
    return ids.count == 1 && !catalog_entry_has_id(entry, ids.items[0]);
}

/* The whole name of the file or of its folder is enough, unless something speaks against it. */
bool caution_allows_title(const Clues *clues, const CatalogEntry *entry, TitleMatch extent,
                          size_t part) {
    return caution_confirms(clues, entry) ||
           (extent == TITLE_WHOLE && part <= 1 && !caution_contradicts(clues, entry) &&
            (!clues->is_standalone || shortens_a_name(clues->declared, &entry->signature)) &&
            !readme_is_about_another(clues, entry));
}
