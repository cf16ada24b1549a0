#include "problem/catalog_entry.h"

#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

static bool has_folded_name(const CatalogEntry *entry, const char *text) {
    for (size_t i = 0; i < entry->name_count; i++)
        if (strcmp(entry->names[i].text, text) == 0)
            return true;
    return false;
}

static void add_folded_name(CatalogEntry *entry, const char *text) {
    if (has_folded_name(entry, text))
        return;
    *ARRAY_PUSH(entry->names, entry->name_count) =
        (EntryName){xstrdup(text), strlen(text), name_pair_bits(text)};
}

static void add_name(CatalogEntry *entry, const char *name) {
    FoldedName folded;
    name_fold(name, &folded);
    if (folded.size == 0 || name_is_digits(name))
        return;
    add_folded_name(entry, folded.text);
    const char *untagged = folded.text + folded_title_start(&folded);
    if (!name_is_digits(untagged))
        add_folded_name(entry, untagged);
}

CatalogEntry catalog_entry_make(const Problem *problem, ProblemOrigin origin) {
    CatalogEntry entry = {.folder = xstrdup(problem->folder),
                          .name = xstrdup(problem->name),
                          .title = xstrdup(problem->title),
                          .tags = tags_copy(&problem->tags),
                          .signature = problem->signature,
                          .types_inferred = problem->types_inferred,
                          .origin = origin,
                          .cautious = origin == ORIGIN_BUNDLED && !problem->lenient_detection};
    list_extend(&entry.aliases, &problem->aliases);
    add_name(&entry, entry.name);
    add_name(&entry, entry.title);
    for (size_t i = 0; i < entry.aliases.count; i++)
        add_name(&entry, entry.aliases.items[i]);
    return entry;
}

void catalog_entry_free(CatalogEntry *entry) {
    free(entry->folder);
    free(entry->name);
    free(entry->title);
    free(entry->gives_way_to);
    for (size_t i = 0; i < entry->name_count; i++)
        free(entry->names[i].text);
    free(entry->names);
    list_free(&entry->aliases);
    tags_free(&entry->tags);
}

const char *catalog_entry_id(const CatalogEntry *entry) {
    return name_find_id(entry->name, &entry->aliases);
}

bool catalog_entry_has_id(const CatalogEntry *entry, const char *id) {
    return strcmp(entry->name, id) == 0 || list_contains(&entry->aliases, id);
}

bool catalog_entry_is_called(const CatalogEntry *entry, const char *word) {
    /* Folding the entry's names is slow, and most words are ruled out without it. */
    FoldedName folded;
    name_fold(word, &folded);
    if (name_is_digits(folded.text))
        return catalog_entry_has_id(entry, folded.text) || strcmp(entry->title, folded.text) == 0;
    if (!has_folded_name(entry, folded.text))
        return false;
    for (size_t i = 0; i < entry->aliases.count; i++)
        if (name_same(entry->aliases.items[i], word))
            return true;
    return name_same(entry->name, word) || name_same(entry->title, word);
}

bool catalog_entry_is_called_but_for_tag(const CatalogEntry *entry, const char *word) {
    FoldedName folded;
    name_fold(word, &folded);
    return has_folded_name(entry, folded.text + folded_title_start(&folded));
}

bool catalog_entries_share_name(const CatalogEntry *a, const CatalogEntry *b) {
    for (size_t i = 0; i < a->name_count; i++)
        if (has_folded_name(b, a->names[i].text))
            return true;
    return false;
}

void catalog_entry_add_names(const CatalogEntry *entry, ProblemQuery *query) {
    problem_query_add_text(query, entry->name);
    problem_query_add_text(query, entry->title);
    problem_query_add_texts(query, &entry->aliases);
}
