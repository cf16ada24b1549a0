#include "identify/other_title.h"

#include "identify/detect_match.h"

#include <string.h>

/* Not translated: things that problems are about. They are looked for inside words, so none may be
 * part of a method's name or of a person's. */
static const char *const SUBJECTS[] = {
    "island", "desert",   "escape",  "treasure", "robot",    "ricochet", "tomato",    "virus",
    "castle", "mountain", "iceberg", "cheese",   "laborat",  "puzzle",   "tetris",    "sudoku",
    "chess",  "knight",   "bomb",    "safezone", "safearea", "drilling", "warehouse", "travel",
};

static bool any_name_contains(const CatalogEntry *entry, const char *word) {
    for (size_t i = 0; i < entry->name_count; i++)
        if (strstr(entry->names[i].text, word))
            return true;
    return false;
}

/* An English word could be the translation of a Korean title, so it speaks only against a problem
 * of the site that has an English name. */
static bool has_other_subject(const FoldedName *part, const CatalogEntry *entry) {
    FoldedName name;
    name_fold(entry->name, &name);
    if (name.korean || name_is_digits(entry->name) || !catalog_entry_id(entry))
        return false;
    for (size_t i = 0; i < COUNT_OF(SUBJECTS); i++)
        if (strstr(part->text, SUBJECTS[i]) && !any_name_contains(entry, SUBJECTS[i]))
            return true;
    return false;
}

bool path_has_other_title(const Catalog *catalog, const PathClues *path,
                          const CatalogEntry *entry) {
    const FoldedName *part = &path->parts[path->count > 1 && path->parts[0].size == 0 ? 1 : 0];
    if (path->count == 0 || part_names_entry(part, entry))
        return false;
    size_t start, end;
    const CatalogEntry *titled = match_title_in_part(catalog, part, &start, &end);
    return (titled && part_match_entry(part, titled) >= TITLE_SET_APART) ||
           part_is_korean_name(part) || has_other_subject(part, entry);
}
