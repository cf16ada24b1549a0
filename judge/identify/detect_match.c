#include "identify/detect_match.h"

#include <string.h>

/* How far above a file a folder may lie and still be taken for its problem's: <id>/<person>/file.
 */
enum { NEAR_PARTS = 3 };

/* Solutions widen and narrow their numbers freely. */
static bool types_agree(Type a, Type b) {
    return type_equal(a, b) || (a.depth == b.depth && type_is_number(a) && type_is_number(b));
}

Fit match_parameters(const Clues *clues, const CatalogEntry *entry) {
    if (!clues->declared)
        return FIT_UNKNOWN;
    if (clues->declared->count != entry->signature.count)
        return FIT_OTHER_COUNT;
    for (size_t i = 0; i < entry->signature.count; i++) {
        const Parameter *declared = &clues->declared->parameters[i];
        const Parameter *wanted = &entry->signature.parameters[i];
        if (!name_same(declared->name, wanted->name) ||
            (clues->declared_types && !types_agree(declared->type, wanted->type)))
            return FIT_SAME_COUNT;
    }
    return FIT_SAME;
}

static void add_candidate(Match *match, const CatalogEntry *entry) {
    if (!match->entry)
        match->entry = entry;
    else if (!match->rival && entry != match->entry && catalog_entries_compete(match->entry, entry))
        match->rival = entry;
}

Match match_id(const Catalog *catalog, const char *id) {
    for (size_t i = 0; i < catalog->count; i++)
        if (catalog_entry_has_id(&catalog->entries[i], id))
            return (Match){.entry = &catalog->entries[i]};
    return (Match){0};
}

Match match_path_id(const Catalog *catalog, const PathClues *path) {
    Match match = {0};
    for (size_t part = 0; part < path->count && !match.entry; part++) {
        for (Number number = {0}; part_next_number(&path->parts[part], &number);) {
            /* "Lv3" and "week1" do not name the problems in folders called 3 and 1. */
            bool plausible = strlen(number.digits) >= MIN_ID_DIGITS;
            const CatalogEntry *entry = plausible ? match_id(catalog, number.digits).entry : NULL;
            if (entry && !match.entry)
                match = (Match){.entry = entry, .part = part, .number = number};
            else if (entry && entry != match.entry)
                match.rival = entry;
        }
    }
    return match;
}

Match match_any_id(const PathClues *path) {
    for (size_t part = 0; part < path->count && part < NEAR_PARTS; part++)
        for (Number number = {0}; part_next_number(&path->parts[part], &number);)
            if (number.like_an_id)
                return (Match){.part = part, .number = number};
    return (Match){0};
}

/* The name at `index` among all that an entry goes by, or NULL past the last. */
static const char *entry_name(const CatalogEntry *entry, size_t index) {
    if (index < 2)
        return index == 0 ? entry->name : entry->title ? entry->title : entry->name;
    return index - 2 < entry->aliases.count ? entry->aliases.items[index - 2] : NULL;
}

bool match_part(const Folded *part, const CatalogEntry *entry) {
    const char *name;
    for (size_t i = 0; (name = entry_name(entry, i)) != NULL; i++) {
        Folded folded;
        name_fold(name, &folded);
        if (!name_is_digits(name) && part_cover(part, &folded) != COVER_NONE)
            return true;
    }
    return false;
}

/* The less of a part a title makes up, or the further off the part is, the more the parameters
 * must bear it out. */
static bool is_convincing(Cover cover, size_t part, Fit fit) {
    if (cover == COVER_WORDS)
        return fit == FIT_SAME;
    if (cover == COVER_FIELD || (cover == COVER_WHOLE && part >= 2))
        return fit != FIT_OTHER_COUNT;
    return cover == COVER_WHOLE;
}

/* Orders the matches of titles: the nearer part, then the longer title, then the same parameters.
 * 0 for no match. */
static size_t rank_name(const char *name, const PathClues *path, const Clues *clues,
                        const CatalogEntry *entry, size_t *part) {
    Folded folded;
    name_fold(name, &folded);
    for (*part = 0; *part < path->count; ++*part) {
        Cover cover = part_cover(&path->parts[*part], &folded);
        Fit fit = cover == COVER_NONE ? FIT_UNKNOWN : match_parameters(clues, entry);
        if (is_convincing(cover, *part, fit))
            return ((MAX_PARTS - *part) * (MAX_FOLDED + 1) + folded.size) * 2 + (fit == FIT_SAME);
    }
    return 0;
}

Match match_path_title(const Catalog *catalog, const PathClues *path, const Clues *clues) {
    Match match = {0};
    size_t best = 1;
    for (size_t i = 0; i < catalog->count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        const char *name;
        for (size_t n = 0; (name = entry_name(entry, n)) != NULL; n++) {
            size_t part = 0;
            size_t rank = name_is_digits(name) ? 0 : rank_name(name, path, clues, entry, &part);
            if (rank > best)
                match = (Match){.part = part};
            if (rank >= best) {
                best = rank;
                add_candidate(&match, entry);
            }
        }
    }
    return match;
}

Match match_signature(const Catalog *catalog, const Clues *clues) {
    Match match = {0};
    for (size_t i = 0; i < catalog->count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        if (entry->signature.count == 0 || match_parameters(clues, entry) != FIT_SAME)
            continue;
        const char *id = match.entry ? catalog_entry_id(match.entry) : NULL;
        if (!match.entry)
            match.entry = entry;
        else if (!id || !catalog_entry_has_id(entry, id))
            match.rival = entry;
    }
    return match;
}
