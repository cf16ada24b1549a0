/* A wrong guess gives a confident wrong verdict, while no guess only costs the user a -p. So each
 * step declines when another clue contradicts it. A step returns true once it has concluded. */
#include "identify/detect.h"

#include "identify/caution.h"
#include "identify/clue_source.h"
#include "identify/detect_match.h"
#include "identify/link_conflict.h"
#include "identify/other_title.h"
#include "problem/link.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Baekjoon numbers its problems below this too, so a smaller id does not tell the site. */
enum { FIRST_UNSHARED_ID = 40000 };

typedef struct Detector {
    const Catalog *catalog;
    const Clues *clues;
    const PathClues *path;
    List source_links, readme_links;
    CatalogMatch known_id; /* a number in the path that is the id of a problem in the catalog */
    CatalogMatch any_id;   /* a number in the path that looks like an id */
    CatalogMatch named;    /* the known id or the title that counts; a title has no `number` */
    Detection detection;
} Detector;

static bool conclude(Detector *detector, DetectionBasis basis) {
    detection_set_basis(&detector->detection, basis);
    return true;
}

static bool conclude_problem(Detector *detector, DetectionBasis basis, const CatalogEntry *entry) {
    detector->detection.entry = entry;
    return conclude(detector, basis);
}

static bool conclude_naming(Detector *detector, DetectionBasis basis, const char *name) {
    detector->detection.name = name;
    return conclude(detector, basis);
}

static void note_id(Detector *detector, const char *id) {
    snprintf(detector->detection.id, sizeof detector->detection.id, "%s", id);
}

static const char *only_link(const List *links) {
    return links->count == 1 ? links->items[0] : NULL;
}

static bool conclude_tie(Detector *detector, const CatalogMatch *match) {
    detector->detection.other_name = match->tied->name;
    return conclude_naming(detector, BASIS_TWO_PROBLEMS, match->entry->name);
}

static bool conclude_unknown_id(Detector *detector, const char *id) {
    note_id(detector, id);
    return conclude(detector, BASIS_UNKNOWN_ID);
}

/* A README for a whole week links to several sites. So its link to another site counts only if it
 * has none to this one, and the file declares no `solution`. */
static const char *other_site_link(const Detector *detector) {
    const char *link = link_find_other_site(detector->clues->source);
    if (link || detector->readme_links.count > 0 || detector->clues->declared)
        return link;
    return link_find_other_site(detector->clues->readme);
}

/* The remaining steps then go on as if the source had no link. */
static void set_links_aside(Detector *detector) {
    snprintf(detector->detection.stale_link, sizeof detector->detection.stale_link, "%s",
             detector->source_links.items[0]);
    list_free(&detector->source_links);
}

/* Whether both the path and the code say that the file is for another site, whatever it links to.
 */
static bool other_site_outweighs_link(const Detector *detector) {
    const Clues *clues = detector->clues;
    const char *link = only_link(&detector->source_links);
    if (!link || detector->path->site != SITE_OTHER)
        return false;
    if (!clues->declared)
        return source_is_for_other_site(clues->source);
    const CatalogEntry *linked = match_id(detector->catalog, link);
    return linked && caution_contradicts(clues, linked) && source_runs_alone(clues->source);
}

static bool is_shared_id(const char *id) {
    return strtol(id, NULL, 10) < FIRST_UNSHARED_ID;
}

/* B1844.py, if it is a whole program and its parameters do not speak for this site's 1844. */
static bool is_marked_as_baekjoon(const Detector *detector) {
    const PathNumber *number = &detector->any_id.number;
    const CatalogEntry *named = detector->named.entry;
    return number->after_b && is_shared_id(number->digits) && detector->clues->is_standalone &&
           !(named && caution_confirms(detector->clues, named));
}

static bool by_other_site(Detector *detector) {
    if (other_site_outweighs_link(detector))
        set_links_aside(detector);
    const PathClues *path = detector->path;
    const char *id = detector->any_id.number.digits;
    if (detector->source_links.count > 0 || list_contains(&detector->readme_links, id))
        return false;
    if (path->site == SITE_OTHER)
        return conclude_naming(detector, BASIS_OTHER_SITE_IN_PATH, path->site_name);
    bool unshared = !is_shared_id(detector->known_id.number.digits);
    /* Only a near folder counts: a repository called "programmers" may hold anything. */
    if (unshared || (path->site == SITE_OURS && path->site_part <= 3))
        return false;
    if (is_marked_as_baekjoon(detector))
        return conclude_naming(detector, BASIS_OTHER_SITE_IN_PATH, "Baekjoon");
    const char *link = other_site_link(detector);
    if (link)
        return conclude_naming(detector, BASIS_OTHER_SITE_LINK, link);
    return !detector->clues->declared && source_is_for_other_site(detector->clues->source) &&
           conclude(detector, BASIS_OTHER_SITE_PROGRAM);
}

static bool parameters_confirm_id(const Clues *clues, const CatalogMatch *match) {
    const CatalogEntry *entry = match->entry;
    ParameterMatch parameters = match_parameters(clues, entry);
    if (parameters == PARAMETERS_UNKNOWN)
        return match->number.prefixed && !(entry->cautious && clues->is_standalone);
    if (entry->cautious && match->number.prefixed && !clues->is_standalone)
        return !caution_contradicts(clues, entry);
    if (entry->cautious || parameters == PARAMETERS_OTHER_COUNT)
        return caution_confirms(clues, entry);
    if (parameters == PARAMETERS_SAME || caution_confirms(clues, entry))
        return true;
    return clues->is_standalone ? match->number.prefixed && !caution_contradicts(clues, entry)
                                : match->number.prefixed || !caution_contradicts(clues, entry);
}

/* Whether another clue confirms that the id is this site's, and not the same number on Baekjoon. */
static bool id_is_ours(const Detector *detector, const CatalogMatch *match) {
    const char *id = match->number.digits;
    if (!is_shared_id(id) || detector->detection.stale_link[0] ||
        detector->path->site == SITE_OURS || list_contains(&detector->source_links, id) ||
        list_contains(&detector->readme_links, id))
        return true;
    for (size_t part = 0; part < detector->path->count; part++)
        if (part_names_entry(&detector->path->parts[part], match->entry))
            return true;
    return parameters_confirm_id(detector->clues, match);
}

static bool by_id(Detector *detector) {
    const CatalogMatch *match = &detector->known_id;
    const char *id = match->number.digits;
    if (!match->entry)
        return false;
    if (match->tied)
        return conclude_tie(detector, match);
    note_id(detector, id);
    if (id_is_ours(detector, match))
        return conclude_problem(detector, BASIS_ID_IN_PATH, match->entry);
    return !only_link(&detector->source_links) &&
           conclude_naming(detector, BASIS_ID_OF_TWO_SITES, match->entry->name);
}

/* The id that the README links to, if its first line has the entry's title. Otherwise NULL. */
static const char *titled_readme_link(const Detector *detector, const CatalogEntry *entry) {
    const char *link = only_link(&detector->readme_links), *readme = detector->clues->readme;
    if (!link)
        return NULL;
    AUTO_FREE char *line = xstrndup(readme, strcspn(readme, "\n"));
    FoldedName heading;
    name_fold(line, &heading);
    return part_names_entry(&heading, entry) ? link : NULL;
}

/* Whether a link or an id says that this is another problem with the same title. */
static bool is_other_problem_of_same_title(const Detector *detector, const CatalogMatch *title) {
    const char *link = only_link(&detector->source_links);
    link = link ? link : titled_readme_link(detector, title->entry);
    if (link && (title->tied || catalog_entry_id(title->entry)))
        return title->tied || !catalog_entry_has_id(title->entry, link);
    const CatalogMatch *id = &detector->any_id;
    if (!id->number.digits[0] || !catalog_entry_id(title->entry) ||
        match_id(detector->catalog, id->number.digits))
        return false;
    bool together = part_names_entry(&detector->path->parts[id->part], title->entry);
    if (together && strlen(id->number.digits) > 4 &&
        !strstr(title->entry->title, id->number.digits))
        return true;
    return (together || id->part < title->part) &&
           match_parameters(detector->clues, title->entry) != PARAMETERS_SAME;
}

/* Of an id and a title, the one nearer to the file counts. */
static CatalogMatch match_path(const Detector *detector) {
    const CatalogMatch *id = &detector->known_id;
    if (id->entry && id->part == 0)
        return *id;
    CatalogMatch title = match_path_title(detector->catalog, detector->path, detector->clues);
    if (!title.entry ||
        (id->entry && (id->part <= title.part ||
                       part_names_entry(&detector->path->parts[title.part], id->entry))))
        return *id;
    return title;
}

static bool by_path(Detector *detector) {
    const CatalogMatch *named = &detector->named;
    if (!named->entry || named->number.digits[0])
        return by_id(detector);
    if (is_other_problem_of_same_title(detector, named))
        return false;
    if (named->tied)
        return conclude_tie(detector, named);
    return conclude_problem(detector, named->part == 0 ? BASIS_FILE_NAME : BASIS_FOLDER_NAME,
                            named->entry);
}

static bool by_link(Detector *detector) {
    const char *id = only_link(&detector->source_links), *named = detector->any_id.number.digits;
    bool in_source = id != NULL;
    id = id ? id : only_link(&detector->readme_links);
    if (!id || (!in_source && named[0] && strcmp(named, id) != 0))
        return false;
    const CatalogEntry *entry = match_id(detector->catalog, id);
    if (!entry)
        return conclude_unknown_id(detector, id);
    if (!in_source && !named[0] &&
        match_parameters(detector->clues, entry) == PARAMETERS_OTHER_COUNT)
        return false;
    note_id(detector, id);
    return conclude_problem(detector, in_source ? BASIS_LINK_IN_SOURCE : BASIS_LINK_IN_README,
                            entry);
}

static bool by_conflict(Detector *detector) {
    const char *link = only_link(&detector->source_links);
    if (!link)
        return false;
    LinkVerdict verdict =
        link_conflict_weigh(&(LinkCase){.catalog = detector->catalog,
                                        .clues = detector->clues,
                                        .path = detector->path,
                                        .link = link,
                                        .readme_link = only_link(&detector->readme_links),
                                        .named = detector->named},
                            &detector->detection);
    if (verdict == LINK_IS_STALE)
        set_links_aside(detector);
    if (verdict != LINK_UNDECIDED)
        return verdict == LINK_WINS && by_link(detector);
    const CatalogEntry *linked = match_id(detector->catalog, link);
    note_id(detector, link);
    detector->detection.other_name = linked ? linked->name : NULL;
    return conclude_naming(detector, BASIS_PATH_AGAINST_LINK, detector->detection.path_name);
}

static bool by_unknown_name(Detector *detector) {
    const char *id = detector->any_id.number.digits;
    if (id[0] && !match_id(detector->catalog, id))
        return conclude_unknown_id(detector, id);
    const FoldedName *title = path_korean_title(detector->path);
    if (!title)
        return false;
    const CatalogEntry *titled = match_whole_title(detector->catalog, title);
    return titled ? conclude_naming(detector, BASIS_UNCONFIRMED_TITLE, titled->name)
                  : conclude(detector, BASIS_UNKNOWN_TITLE);
}

static bool by_parameters(Detector *detector) {
    detector->detection.tried_parameters = true;
    CatalogMatch match = match_signature(detector->catalog, detector->clues);
    if (!match.entry)
        return false;
    if (caution_reads_other_values(detector->clues, match.entry))
        return conclude_naming(detector, BASIS_OTHER_VALUES, match.entry->name);
    if (match.tied)
        return conclude_tie(detector, &match);
    const char *id = catalog_entry_id(match.entry);
    if (id && detector->source_links.count > 0 && !list_contains(&detector->source_links, id))
        return conclude_unknown_id(detector, detector->source_links.items[0]);
    return conclude_problem(detector, BASIS_PARAMETERS, match.entry);
}

/* With several links none decides, but the user is told when none is the detected problem's. */
static void note_unused_links(Detector *detector) {
    const CatalogEntry *entry = detector->detection.entry;
    const List *links = &detector->source_links;
    if (!entry || !catalog_entry_id(entry) || links->count < 2)
        return;
    for (size_t i = 0; i < links->count; i++)
        if (catalog_entry_has_id(entry, links->items[i]))
            return;
    set_links_aside(detector);
}

static bool is_standalone_program(const Detector *detector) {
    return detector->path->site != SITE_OURS && detector->source_links.count == 0 &&
           detector->readme_links.count == 0 && source_runs_alone(detector->clues->source);
}

static Detection detect_among(const Catalog *catalog, const Clues *given, const PathClues *path) {
    Clues own = *given;
    const Clues *clues = &own;
    Detector detector = {.catalog = catalog, .clues = clues, .path = path};
    link_find_lesson_ids(clues->source, &detector.source_links);
    link_find_lesson_ids(clues->readme, &detector.readme_links);
    own.is_standalone = is_standalone_program(&detector);
    detector.known_id = match_path_id(catalog, path, clues);
    detector.any_id = match_any_id(path);
    detector.named = match_path(&detector);
    if (!by_other_site(&detector) && !by_conflict(&detector) && !by_path(&detector) &&
        !by_link(&detector) && !by_unknown_name(&detector) && !by_parameters(&detector))
        conclude(&detector, BASIS_NO_CLUE);
    note_unused_links(&detector);
    list_free(&detector.source_links);
    list_free(&detector.readme_links);
    return detector.detection;
}

static bool fits_exactly(const Clues *clues, const CatalogEntry *entry) {
    return entry && match_parameters(clues, entry) == PARAMETERS_SAME;
}

/* A cautious entry never takes a file from a problem whose parameters fit better. Nor does it make
 * one doubtful that is clear without it, except by disagreeing with the file's link. */
static Detection detect_preferring_own(const Catalog *catalog, const Clues *clues,
                                       const PathClues *path) {
    Detection detection = detect_among(catalog, clues, path);
    const CatalogEntry *found = detection.entry;
    if (found && (!found->cautious || fits_exactly(clues, found)))
        return detection;
    Catalog preferred = catalog_without_cautious(catalog);
    if (preferred.count == catalog->count)
        return detection;
    Detection without = detect_among(&preferred, clues, path);
    bool tried_parameters = detection.tried_parameters || without.tried_parameters;
    bool hides_conflict = detection_has_conflict(&detection) && !without.stale_link[0];
    if (!hides_conflict && (found ? fits_exactly(clues, without.entry) : without.entry != NULL))
        detection = without;
    detection.tried_parameters = tried_parameters;
    return detection;
}

/* Common parameters say less than a file's name that is another problem's title. */
static void check_own_name(const Catalog *catalog, const Clues *clues, const PathClues *path,
                           Detection *detection) {
    const CatalogEntry *entry = detection->basis == BASIS_PARAMETERS ? detection->entry : NULL;
    if (detection->basis == BASIS_OTHER_VALUES)
        entry = catalog_entry_named(catalog, detection->name);
    if (!entry || !caution_has_common_parameters(clues, entry) ||
        !path_has_other_title(catalog, path, entry))
        return;
    detection->name = entry->name;
    detection->entry = NULL;
    detection_set_basis(detection, BASIS_OTHER_TITLE);
}

Detection problem_detect(const Catalog *catalog, const Clues *clues) {
    PathClues path;
    path_clues_read(clues->path, &path);
    Detection detection = detect_preferring_own(catalog, clues, &path);
    if (detection.entry)
        detection.entry = catalog_copy_in_use(catalog, detection.entry);
    check_own_name(catalog, clues, &path, &detection);
    return detection;
}

void detect_add_name_clues(const Clues *clues, ProblemQuery *query) {
    PathClues path;
    path_clues_read(clues->path, &path);
    for (size_t i = 0; i < path.count; i++)
        problem_query_add_text(query, path.parts[i].text);
    const char *const linking[] = {clues->source, clues->readme};
    for (size_t i = 0; i < COUNT_OF(linking); i++) {
        AUTO_LIST ids = {0};
        link_find_lesson_ids(linking[i], &ids);
        problem_query_add_texts(query, &ids);
    }
}
