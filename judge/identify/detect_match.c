#include "identify/detect_match.h"

#include "identify/caution.h"
#include "problem/precedence.h"

#include <string.h>

ParameterMatch match_parameters(const Clues *clues, const CatalogEntry *entry) {
    if (!clues->declared)
        return PARAMETERS_UNKNOWN;
    if (clues->declared->count != entry->signature.count)
        return PARAMETERS_OTHER_COUNT;
    for (size_t i = 0; i < entry->signature.count; i++) {
        const Parameter *declared = &clues->declared->parameters[i];
        const Parameter *wanted = &entry->signature.parameters[i];
        if (!name_same(declared->name, wanted->name) ||
            (clues->declared_types && !type_agrees(declared->type, wanted->type)))
            return PARAMETERS_SAME_COUNT;
    }
    return PARAMETERS_SAME;
}

static void add_candidate(CatalogMatch *match, const CatalogEntry *entry) {
    if (!match->entry)
        match->entry = entry;
    else if (!match->tied && entry != match->entry && catalog_entries_compete(match->entry, entry))
        match->tied = entry;
}

const CatalogEntry *match_id(const Catalog *catalog, const char *id) {
    for (size_t i = 0; i < catalog->count; i++)
        if (catalog_entry_has_id(&catalog->entries[i], id))
            return &catalog->entries[i];
    return NULL;
}

CatalogMatch match_path_id(const Catalog *catalog, const PathClues *path, const Clues *clues) {
    CatalogMatch match = {0};
    for (size_t part = 0; part < path->count && !match.entry; part++) {
        for (PathNumber number = {0}; part_next_number(&path->parts[part], &number);) {
            /* "Lv3" and "week1" do not name the problems in folders called 3 and 1. */
            bool plausible = strlen(number.digits) >= MIN_ID_DIGITS;
            const CatalogEntry *entry = plausible ? match_id(catalog, number.digits) : NULL;
            bool may_be_chance = !number.looks_like_id || part >= NEAR_PARTS;
            if (entry && entry->cautious && may_be_chance && !caution_confirms(clues, entry))
                continue;
            if (entry && !match.entry)
                match = (CatalogMatch){.entry = entry, .part = part, .number = number};
            else if (entry && entry != match.entry)
                match.tied = entry;
        }
    }
    return match;
}

CatalogMatch match_any_id(const PathClues *path) {
    for (size_t part = 0; part < path->count && part < NEAR_PARTS; part++)
        for (PathNumber number = {0}; part_next_number(&path->parts[part], &number);)
            if (number.looks_like_id)
                return (CatalogMatch){.part = part, .number = number};
    return (CatalogMatch){0};
}

TitleMatch part_match_entry(const FoldedName *part, const CatalogEntry *entry) {
    TitleMatch best = TITLE_ABSENT;
    for (size_t i = 0; i < entry->name_count; i++) {
        TitleMatch extent = part_match_title(part, &entry->names[i]);
        best = extent > best ? extent : best;
    }
    return best;
}

bool part_names_entry(const FoldedName *part, const CatalogEntry *entry) {
    return part_match_entry(part, entry) != TITLE_ABSENT;
}

static bool may_occur(const EntryName *name, uint64_t pair_bits) {
    return (name->pair_bits & ~pair_bits) == 0;
}

static bool any_may_occur(const CatalogEntry *entry, uint64_t pair_bits) {
    for (size_t i = 0; i < entry->name_count; i++)
        if (may_occur(&entry->names[i], pair_bits))
            return true;
    return false;
}

const CatalogEntry *match_whole_title(const Catalog *catalog, const FoldedName *part) {
    uint64_t pair_bits = name_pair_bits(part->text);
    for (size_t i = 0; i < catalog->count; i++)
        if (any_may_occur(&catalog->entries[i], pair_bits) &&
            part_match_entry(part, &catalog->entries[i]) == TITLE_WHOLE)
            return &catalog->entries[i];
    return NULL;
}

/* Where the name first makes up whole words of the part, or NULL. */
static const char *find_words(const FoldedName *part, const EntryName *name) {
    for (const char *at = part->text; (at = strstr(at, name->text)) != NULL; at++) {
        size_t start = (size_t)(at - part->text);
        if (part->gaps[start] != BREAK_NONE && part->gaps[start + name->size] != BREAK_NONE)
            return at;
    }
    return NULL;
}

const CatalogEntry *match_title_in_part(const Catalog *catalog, const FoldedName *part,
                                        size_t *start, size_t *end) {
    uint64_t pair_bits = name_pair_bits(part->text);
    const CatalogEntry *best = NULL;
    size_t longest = 0;
    for (size_t i = 0; i < catalog->count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        for (size_t n = 0; n < entry->name_count; n++) {
            const EntryName *name = &entry->names[n];
            const char *found =
                may_occur(name, pair_bits) && name->size > longest ? find_words(part, name) : NULL;
            if (!found)
                continue;
            best = entry;
            longest = name->size;
            *start = (size_t)(found - part->text);
            *end = *start + longest;
        }
    }
    return best;
}

/* A title that is only a piece of a part, or in a distant folder, may be chance. The weaker the
 * match, the better the parameters have to agree. */
static bool is_convincing(TitleMatch extent, size_t part, ParameterMatch parameters) {
    if (extent == TITLE_AMONG_WORDS)
        return parameters == PARAMETERS_SAME;
    if (extent == TITLE_SET_APART || (extent == TITLE_WHOLE && part >= 2))
        return parameters != PARAMETERS_OTHER_COUNT;
    return extent == TITLE_WHOLE;
}

/* How well a name matches a part of the path; 0 for not at all. A longer title ranks higher, then
 * equal parameters. */
static size_t rank_name(const EntryName *name, const CatalogEntry *entry, const PathClues *path,
                        size_t part, const Clues *clues) {
    TitleMatch extent = part_match_title(&path->parts[part], name);
    if (extent == TITLE_ABSENT)
        return 0;
    ParameterMatch parameters = match_parameters(clues, entry);
    if (!is_convincing(extent, part, parameters) ||
        (entry->cautious && !caution_allows_title(clues, entry, extent, part)))
        return 0;
    return name->size * 2 + (parameters == PARAMETERS_SAME);
}

static CatalogMatch match_part_title(const Catalog *catalog, const PathClues *path, size_t part,
                                     const Clues *clues) {
    uint64_t pair_bits = name_pair_bits(path->parts[part].text);
    CatalogMatch match = {0};
    size_t best = 1;
    for (size_t i = 0; i < catalog->count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        for (size_t n = 0; n < entry->name_count; n++) {
            if (!may_occur(&entry->names[n], pair_bits))
                continue;
            size_t rank = rank_name(&entry->names[n], entry, path, part, clues);
            if (rank > best)
                match = (CatalogMatch){.part = part};
            if (rank >= best) {
                best = rank;
                add_candidate(&match, entry);
            }
        }
    }
    return match;
}

CatalogMatch match_path_title(const Catalog *catalog, const PathClues *path, const Clues *clues) {
    CatalogMatch match = {0};
    for (size_t part = 0; part < path->count && !match.entry; part++)
        match = match_part_title(catalog, path, part, clues);
    return match;
}

CatalogMatch match_signature(const Catalog *catalog, const Clues *clues) {
    CatalogMatch match = {0};
    for (size_t i = 0; clues->declared && i < catalog->count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        if (entry->signature.count == 0 || match_parameters(clues, entry) != PARAMETERS_SAME ||
            (entry->cautious && caution_has_common_parameters(clues, entry)))
            continue;
        const char *id = match.entry ? catalog_entry_id(match.entry) : NULL;
        if (!match.entry)
            match.entry = entry;
        else if ((!id || !catalog_entry_has_id(entry, id)) &&
                 catalog_copy_in_use(catalog, entry) != catalog_copy_in_use(catalog, match.entry))
            match.tied = entry;
    }
    return match;
}
