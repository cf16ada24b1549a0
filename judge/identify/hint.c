#include "identify/hint.h"

#include "identify/caution.h"
#include "identify/detect_match.h"
#include "problem/link.h"

#include <string.h>

enum { TOP_LINES = 10 };

bool hint_is_confirmed(const Source *source, const CatalogEntry *entry) {
    Signature signature = {0};
    const char *text = buffer_text(&source->text);
    SignatureDetail declared = source->language->read_signature(text, &signature);
    Clues clues = {.source = text,
                   .declared = declared == DECLARED_NOTHING ? NULL : &signature,
                   .declared_types = declared == DECLARED_TYPES};
    return caution_confirms(&clues, entry) && !caution_reads_other_values(&clues, entry);
}

/* A title among other Korean words may be a piece of a longer title, or of a sentence. */
static const CatalogEntry *title_in_line(const Catalog *catalog, const char *line) {
    FoldedName folded;
    name_fold(line, &folded);
    size_t start, end;
    const CatalogEntry *entry = match_title_in_part(catalog, &folded, &start, &end);
    return entry && folded.korean && part_match_entry(&folded, entry) >= TITLE_SET_APART ? entry
                                                                                         : NULL;
}

const CatalogEntry *hint_from_comment(const Catalog *catalog, const Source *source) {
    const char *at = buffer_text(&source->text);
    for (size_t i = 0; i < TOP_LINES && *at; i++) {
        at += strspn(at, " \t\n");
        AUTO_FREE char *line = xstrndup(at, strcspn(at, "\n"));
        at += strlen(line);
        const CatalogEntry *entry = strchr("/#*", *line) ? title_in_line(catalog, line) : NULL;
        if (entry)
            return catalog_copy_in_use(catalog, entry);
    }
    return NULL;
}

const CatalogEntry *hint_from_list(const Catalog *catalog, const char *readme, long number) {
    AUTO_LIST lines = {0};
    list_split(&lines, readme, "\n");
    for (size_t i = 0; i < lines.count; i++) {
        AUTO_LIST ids = {0};
        link_find_lesson_ids(lines.items[i], &ids);
        if ((ids.count == 0 && !link_find_other_site(lines.items[i])) || --number != 0)
            continue;
        const CatalogEntry *entry = ids.count == 1 ? match_id(catalog, ids.items[0]) : NULL;
        return entry ? catalog_copy_in_use(catalog, entry) : NULL;
    }
    return NULL;
}
