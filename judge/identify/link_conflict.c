/* The side that the parameters fit better wins. When they fit both alike, the side with more clues
 * does. */
#include "identify/link_conflict.h"

#include "identify/caution.h"

#include <stdio.h>
#include <string.h>

/* A number of this length is an id even without a prefix: dates have four, six or eight digits. */
enum { USUAL_ID_DIGITS = 5 };

/* How the file's parameters fit a problem, from worst to best. */
typedef enum ParameterFit { FIT_IMPOSSIBLE, FIT_POSSIBLE, FIT_ONE_NAME, FIT_EXACT } ParameterFit;

/* A problem that some clues point to. */
typedef struct ConflictSide {
    const CatalogEntry *entry; /* NULL when the catalog lacks it */
    const char *id;            /* or NULL */
} ConflictSide;

static ParameterFit fit_of(const Clues *clues, const CatalogEntry *entry) {
    if (!entry)
        return FIT_POSSIBLE;
    if (match_parameters(clues, entry) == PARAMETERS_SAME)
        return FIT_EXACT;
    if (caution_contradicts(clues, entry))
        return FIT_IMPOSSIBLE;
    return caution_confirms(clues, entry) ? FIT_ONE_NAME : FIT_POSSIBLE;
}

static bool path_has_id(const PathClues *path, ConflictSide side) {
    for (size_t part = 0; side.id && part < path->count && part < NEAR_PARTS; part++)
        for (PathNumber number = {0}; part_next_number(&path->parts[part], &number);)
            if (number.looks_like_id && strcmp(number.digits, side.id) == 0 &&
                (side.entry || number.prefixed || strlen(side.id) == USUAL_ID_DIGITS))
                return true;
    return false;
}

static bool path_has_title(const PathClues *path, ConflictSide side) {
    for (size_t part = 0; side.entry && part < path->count && part < NEAR_PARTS; part++)
        if (part_names_entry(&path->parts[part], side.entry))
            return true;
    return false;
}

static bool readme_links_to(const LinkCase *given, ConflictSide side) {
    return given->readme_link && side.id && strcmp(given->readme_link, side.id) == 0;
}

/* The clues for a side, other than the parameters and the source's link. */
static int count_clues(const LinkCase *given, ConflictSide side) {
    return path_has_id(given->path, side) + path_has_title(given->path, side) +
           readme_links_to(given, side);
}

static bool is_linked(const LinkCase *given, const CatalogEntry *entry, ConflictSide link) {
    return entry && (catalog_entry_has_id(entry, link.id) ||
                     (link.entry && catalog_copy_in_use(given->catalog, entry) ==
                                        catalog_copy_in_use(given->catalog, link.entry)));
}

/* Whether the path's problem is no rival: it is the linked one, or only has the same title. */
static bool agrees(const LinkCase *given, const CatalogMatch *named, ConflictSide link) {
    if (is_linked(given, named->entry, link) || is_linked(given, named->tied, link))
        return true;
    if (named->number.digits[0])
        return false;
    if (link.entry)
        return catalog_entries_share_name(named->entry, link.entry);
    return !catalog_entry_id(named->entry) || readme_links_to(given, link) ||
           strcmp(match_any_id(given->path).number.digits, link.id) == 0;
}

/* Without types, a common name such as `n` may be the author's own word for the path's parameter.
 */
static bool may_fit_by_chance(const Clues *clues, ConflictSide path, ConflictSide link) {
    return path.entry && link.entry && !clues->declared_types &&
           match_parameters(clues, path.entry) == PARAMETERS_SAME_COUNT &&
           caution_has_common_parameters(clues, link.entry);
}

static LinkVerdict compare_sides(const LinkCase *given, ConflictSide path, ConflictSide link) {
    ParameterFit path_fit = fit_of(given->clues, path.entry);
    ParameterFit link_fit = fit_of(given->clues, link.entry);
    int path_clues = count_clues(given, path), link_clues = 1 + count_clues(given, link);
    if (link_fit > path_fit && path_clues >= link_clues &&
        may_fit_by_chance(given->clues, path, link))
        return LINK_UNDECIDED;
    if (path_fit != link_fit)
        return path_fit > link_fit ? LINK_IS_STALE : LINK_WINS;
    if (path_clues != link_clues)
        return path_clues > link_clues ? LINK_IS_STALE : LINK_WINS;
    if (path_fit >= FIT_ONE_NAME)
        return LINK_IS_STALE;
    /* A problem that the catalog lacks may have the same title. */
    return link.entry || path_has_id(given->path, path) ? LINK_UNDECIDED : LINK_WINS;
}

static LinkVerdict against_path(const LinkCase *given, ConflictSide path, ConflictSide link,
                                Detection *detection) {
    LinkVerdict verdict = compare_sides(given, path, link);
    if (verdict == LINK_IS_STALE || count_clues(given, path) == 0)
        return verdict;
    if (path.entry)
        detection->path_name = path.entry->name;
    else
        snprintf(detection->path_id, sizeof detection->path_id, "%s", path.id);
    return verdict;
}

/* One parameter's name may be the author's own choice, so it outweighs only a link that cannot be
 * right. */
static bool parameters_name_another(const LinkCase *given, ConflictSide link) {
    const Clues *clues = given->clues;
    CatalogMatch match = match_signature(given->catalog, clues);
    return match.entry && catalog_entry_id(match.entry) && !is_linked(given, match.entry, link) &&
           !caution_has_common_parameters(clues, match.entry) &&
           (clues->declared->count > 1 || caution_contradicts(clues, link.entry));
}

static LinkVerdict against_parameters(const LinkCase *given, ConflictSide link,
                                      Detection *detection) {
    if (!link.entry || count_clues(given, link) > 0)
        return LINK_UNOPPOSED;
    ParameterMatch parameters = match_parameters(given->clues, link.entry);
    if (parameters == PARAMETERS_UNKNOWN || parameters == PARAMETERS_SAME)
        return LINK_UNOPPOSED;
    detection->tried_parameters = true;
    bool has_other_title = parameters == PARAMETERS_OTHER_COUNT && path_korean_title(given->path);
    return has_other_title || parameters_name_another(given, link) ? LINK_IS_STALE : LINK_UNOPPOSED;
}

/* A title that the parameters speak against leads nowhere, but it still disagrees with a link. */
static CatalogMatch find_rejected_title(const LinkCase *given, ConflictSide link) {
    TitleMatch least = link.entry ? TITLE_SET_APART : TITLE_WHOLE;
    for (size_t i = 0; i < given->path->count && i < 2; i++) {
        const FoldedName *part = &given->path->parts[i];
        size_t start, end;
        const CatalogEntry *entry = match_title_in_part(given->catalog, part, &start, &end);
        if (entry && part_match_entry(part, entry) >= least)
            return (CatalogMatch){.entry = entry, .part = i};
    }
    return (CatalogMatch){0};
}

LinkVerdict link_conflict_weigh(const LinkCase *given, Detection *detection) {
    ConflictSide link = {match_id(given->catalog, given->link), given->link};
    CatalogMatch named = given->named.entry ? given->named : find_rejected_title(given, link);
    if (named.entry && !agrees(given, &named, link))
        return against_path(given, (ConflictSide){named.entry, catalog_entry_id(named.entry)}, link,
                            detection);
    CatalogMatch any = match_any_id(given->path);
    ConflictSide unknown = {.id = any.number.digits};
    if (path_has_id(given->path, unknown) && strcmp(unknown.id, link.id) != 0 &&
        !path_has_id(given->path, link) && !match_id(given->catalog, unknown.id))
        return against_path(given, unknown, link, detection);
    return named.entry ? LINK_UNOPPOSED : against_parameters(given, link, detection);
}
