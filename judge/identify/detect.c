/* Weighing the clues. A wrong guess gives a confident wrong verdict, while no guess only costs a
 * -p, so each step gives way when another clue speaks against it. */
#include "identify/detect.h"

#include "base/locale.h"
#include "identify/clue_text.h"
#include "identify/detect_match.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An id below this may as well be one of Baekjoon's. */
enum { FIRST_UNSHARED_ID = 40000 };

typedef struct Inquiry {
    const Catalog *catalog;
    const Clues *clues;
    PathClues path;
    List source_links, readme_links;
    Match known_id, any_id;
    Detection detection;
} Inquiry;

/* Returns true, so that a step can end with it. */
PRINTF_LIKE(4, 5)
static bool conclude(Inquiry *inquiry, Detected outcome, const CatalogEntry *entry,
                     const char *format, ...) {
    Detection *detection = &inquiry->detection;
    detection->outcome = outcome;
    detection->entry = entry;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detection->reason, sizeof detection->reason, format, arguments);
    va_end(arguments);
    return true;
}

static void note_id(Inquiry *inquiry, const char *id) {
    snprintf(inquiry->detection.id, sizeof inquiry->detection.id, "%s", id);
}

static const char *only_link(const List *links) {
    return links->count == 1 ? links->items[0] : NULL;
}

static bool conclude_rivals(Inquiry *inquiry, const Match *match) {
    return conclude(inquiry, DETECTED_AMBIGUOUS, NULL,
                    TR("it could be %s or %s", "%s 또는 %s일 수 있습니다"), match->entry->name,
                    match->rival->name);
}

static bool conclude_unknown_id(Inquiry *inquiry, const char *id) {
    note_id(inquiry, id);
    return conclude(inquiry, DETECTED_OTHER_PROBLEM, NULL,
                    TR("it names problem %s, which the judge does not have",
                       "등록되지 않은 문제 %s번을 가리킵니다"),
                    id);
}

/* A folder's README lists the problems of both sites when it is a week's, not a problem's. */
static const char *foreign_link(const Inquiry *inquiry) {
    const char *link = clue_foreign_link(inquiry->clues->source);
    if (link || inquiry->readme_links.count > 0 || inquiry->clues->declared)
        return link;
    return clue_foreign_link(inquiry->clues->readme);
}

static bool by_other_site(Inquiry *inquiry) {
    const PathClues *path = &inquiry->path;
    const char *id = inquiry->any_id.number.digits;
    if (inquiry->source_links.count > 0 || list_contains(&inquiry->readme_links, id))
        return false;
    if (path->site == SITE_OTHER)
        return conclude(inquiry, DETECTED_OTHER_SITE, NULL,
                        TR("the path names %s", "경로가 %s 문제를 가리킵니다"), path->site_name);
    bool unshared = strtol(inquiry->known_id.number.digits, NULL, 10) >= FIRST_UNSHARED_ID;
    /* A study group's repository may be called "programmers" and hold anything. */
    if (unshared || (path->site == SITE_OURS && path->site_part <= 3))
        return false;
    const char *link = foreign_link(inquiry);
    if (link)
        return conclude(inquiry, DETECTED_OTHER_SITE, NULL,
                        TR("it links to %s", "%s 링크가 있습니다"), link);
    return !inquiry->clues->declared && clue_foreign_program(inquiry->clues->source) &&
           conclude(inquiry, DETECTED_OTHER_SITE, NULL,
                    TR("it has no solution function, and is written for another site",
                       "solution 함수가 없고 다른 사이트의 형식입니다"));
}

static bool id_is_ours(const Inquiry *inquiry, const Match *match) {
    const char *id = match->number.digits;
    if (strtol(id, NULL, 10) >= FIRST_UNSHARED_ID || inquiry->path.site == SITE_OURS ||
        list_contains(&inquiry->source_links, id) || list_contains(&inquiry->readme_links, id))
        return true;
    for (size_t part = 0; part < inquiry->path.count; part++)
        if (match_part(&inquiry->path.parts[part], match->entry))
            return true;
    Fit fit = match_parameters(inquiry->clues, match->entry);
    return fit >= FIT_SAME_COUNT || (fit == FIT_UNKNOWN && match->number.prefixed);
}

static bool by_id(Inquiry *inquiry) {
    const Match *match = &inquiry->known_id;
    const char *id = match->number.digits;
    if (!match->entry)
        return false;
    if (match->rival)
        return conclude_rivals(inquiry, match);
    note_id(inquiry, id);
    if (id_is_ours(inquiry, match))
        return conclude(inquiry, DETECTED_PROBLEM, match->entry,
                        TR("the id %s in the path", "경로의 문제 번호 %s"), id);
    return !only_link(&inquiry->source_links) &&
           conclude(inquiry, DETECTED_AMBIGUOUS, NULL,
                    TR("%s may be %s, or Baekjoon's problem of that number",
                       "%s번은 %s일 수도, 같은 번호의 백준 문제일 수도 있습니다"),
                    id, match->entry->name);
}

/* The link of a README that opens with the entry's title, and so is about a problem of that name.
 */
static const char *titled_readme_link(const Inquiry *inquiry, const CatalogEntry *entry) {
    const char *link = only_link(&inquiry->readme_links), *readme = inquiry->clues->readme;
    if (!link)
        return NULL;
    AUTO_FREE char *line = xstrndup(readme, strcspn(readme, "\n"));
    Folded heading;
    name_fold(line, &heading);
    return match_part(&heading, entry) ? link : NULL;
}

/* Whether a link or an id says that this is another problem with the same title. */
static bool is_namesake(const Inquiry *inquiry, const Match *title) {
    const char *link = only_link(&inquiry->source_links);
    link = link ? link : titled_readme_link(inquiry, title->entry);
    if (link && (title->rival || catalog_entry_id(title->entry)))
        return title->rival || !catalog_entry_has_id(title->entry, link);
    const Match *id = &inquiry->any_id;
    if (!id->number.digits[0] || !catalog_entry_id(title->entry) ||
        match_id(inquiry->catalog, id->number.digits).entry)
        return false;
    bool together = match_part(&inquiry->path.parts[id->part], title->entry);
    if (together && strlen(id->number.digits) > 4 &&
        !strstr(title->entry->title, id->number.digits))
        return true;
    return (together || id->part < title->part) &&
           match_parameters(inquiry->clues, title->entry) != FIT_SAME;
}

static bool by_path(Inquiry *inquiry) {
    const Match *id = &inquiry->known_id;
    if (id->entry && id->part == 0)
        return by_id(inquiry);
    Match title = match_path_title(inquiry->catalog, &inquiry->path, inquiry->clues);
    if (!title.entry || (id->entry && (id->part <= title.part ||
                                       match_part(&inquiry->path.parts[title.part], id->entry))))
        return by_id(inquiry);
    if (is_namesake(inquiry, &title))
        return false;
    if (title.rival)
        return conclude_rivals(inquiry, &title);
    return conclude(inquiry, DETECTED_PROBLEM, title.entry,
                    title.part == 0 ? TR("the file's name", "파일 이름")
                                    : TR("the folder's name", "폴더 이름"));
}

static bool by_link(Inquiry *inquiry) {
    const char *id = only_link(&inquiry->source_links), *named = inquiry->any_id.number.digits;
    bool in_source = id != NULL;
    id = id ? id : only_link(&inquiry->readme_links);
    if (!id || (!in_source && named[0] && strcmp(named, id) != 0))
        return false;
    const CatalogEntry *entry = match_id(inquiry->catalog, id).entry;
    if (!entry)
        return conclude_unknown_id(inquiry, id);
    if (!in_source && !named[0] && match_parameters(inquiry->clues, entry) == FIT_OTHER_COUNT)
        return false;
    note_id(inquiry, id);
    return conclude(inquiry, DETECTED_PROBLEM, entry,
                    in_source
                        ? TR("the link to lessons/%s in the file", "파일 안의 lessons/%s 링크")
                        : TR("the link to lessons/%s in the README", "README의 lessons/%s 링크"),
                    id);
}

static bool by_unknown_name(Inquiry *inquiry) {
    const PathClues *path = &inquiry->path;
    const char *id = inquiry->any_id.number.digits;
    if (id[0] && !match_id(inquiry->catalog, id).entry)
        return conclude_unknown_id(inquiry, id);
    bool korean_file = path->count > 0 && part_is_korean_name(&path->parts[0]);
    return (korean_file || (path->count > 1 && part_is_prefixed_title(&path->parts[1]))) &&
           conclude(inquiry, DETECTED_OTHER_PROBLEM, NULL,
                    TR("its Korean name is not the title of a problem that the judge has",
                       "이름과 제목이 같은 문제가 등록되어 있지 않습니다"));
}

static bool by_parameters(Inquiry *inquiry) {
    Match match = match_signature(inquiry->catalog, inquiry->clues);
    if (!match.entry)
        return false;
    if (match.rival)
        return conclude_rivals(inquiry, &match);
    const char *id = catalog_entry_id(match.entry);
    if (id && inquiry->source_links.count > 0 && !list_contains(&inquiry->source_links, id))
        return conclude_unknown_id(inquiry, inquiry->source_links.items[0]);
    return conclude(inquiry, DETECTED_PROBLEM, match.entry,
                    TR("the parameters of solution", "solution의 매개변수"));
}

Detection problem_detect(const Catalog *catalog, const Clues *clues) {
    Inquiry inquiry = {.catalog = catalog, .clues = clues};
    path_clues_read(clues->path, &inquiry.path);
    clue_lesson_ids(clues->source, &inquiry.source_links);
    clue_lesson_ids(clues->readme, &inquiry.readme_links);
    inquiry.known_id = match_path_id(catalog, &inquiry.path);
    inquiry.any_id = match_any_id(&inquiry.path);
    if (!by_other_site(&inquiry) && !by_path(&inquiry) && !by_link(&inquiry) &&
        !by_unknown_name(&inquiry) && !by_parameters(&inquiry))
        conclude(&inquiry, DETECTED_NOTHING, NULL,
                 TR("neither its path, a link nor its parameters name a problem",
                    "경로, 링크, 매개변수 어디에도 문제를 알 단서가 없습니다"));
    list_free(&inquiry.source_links);
    list_free(&inquiry.readme_links);
    return inquiry.detection;
}
