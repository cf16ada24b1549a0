#include "problem/lookup.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/link.h"
#include "problem/manifest.h"
#include "problem/name.h"
#include "problem/precedence.h"

#include <string.h>

/* A word must be this long, four letters or two Korean syllables, for a name that contains it to
 * be suggested. */
enum { MIN_PART_BYTES = 4 };

static bool has_name(const CatalogEntry *entry, const char *word) {
    return strcmp(entry->name, word) == 0;
}

typedef bool (*EntryMatcher)(const CatalogEntry *entry, const char *word);

static const CatalogEntry *first_match(const Catalog *catalog, EntryMatcher matches,
                                       const char *word) {
    for (size_t i = 0; i < catalog->count; i++)
        if (matches(&catalog->entries[i], word))
            return &catalog->entries[i];
    return NULL;
}

/* `first`, or NULL when a different problem matches the word too. */
static const CatalogEntry *unless_ambiguous(const Catalog *catalog, const CatalogEntry *first,
                                            EntryMatcher matches, const char *word, Error *error) {
    AUTO_LIST names = {0};
    list_add(&names, first->name);
    for (const CatalogEntry *later = first + 1; later < catalog->entries + catalog->count; later++)
        if (matches(later, word) &&
            (later->search_order == first->search_order || catalog_entries_compete(first, later)))
            list_add(&names, later->name);
    if (names.count == 1)
        return first;
    AUTO_FREE char *all = list_join(&names, ", ");
    fail_input(error, "\"%s\" names %zu problems; give one of these names: %s",
               "\"%s\"에 해당하는 문제가 %zu개입니다. 다음 이름 중 하나를 지정하세요: %s", word,
               names.count, all);
    return NULL;
}

/* The first name or title that contains the word, or NULL. A title with spaces that was not quoted
 * in the shell arrives as its first word alone. */
static const char *first_containing(const List *names, const char *word) {
    FoldedName part, whole;
    name_fold(word, &part);
    for (size_t i = 0; i < names->count && part.size >= MIN_PART_BYTES; i++) {
        name_fold(names->items[i], &whole);
        if (strstr(whole.text, part.text))
            return names->items[i];
    }
    return NULL;
}

static void fail_unknown(const Catalog *catalog, const char *word, Error *error) {
    AUTO_LIST names = {0};
    for (size_t i = 0; i < catalog->count; i++)
        LIST_ADD(&names, catalog->entries[i].name, catalog->entries[i].title);
    const char *nearest = text_nearest(word, (const char *const *)names.items, names.count);
    if (!nearest)
        nearest = first_containing(&names, word);
    fail_input(error, "no problem is called \"%s\"", "\"%s\"에 해당하는 문제가 없습니다", word);
    if (nearest && !name_is_digits(word))
        fail_suggest(error, nearest);
    else
        fail_append(
            error, "; `judge list` shows them, and `judge import PAGE.html` adds one",
            ". 목록은 `judge list`로 보고, 새 문제는 `judge import PAGE.html`로 추가하세요");
    if (catalog->broken_count > 0) {
        fail_append(error, " (not searched: ", " (찾아보지 못한 곳: ");
        fail_append_with(error, error_translation(&catalog->broken[0]));
        fail_append(error, ")", ")");
    }
}

static const CatalogEntry *best_match(const Catalog *catalog, const char *word, Error *error) {
    const CatalogEntry *named = first_match(catalog, has_name, word);
    const CatalogEntry *aliased = first_match(catalog, catalog_entry_has_id, word);
    if (named && aliased && named->search_order == aliased->search_order)
        return named;
    if (aliased)
        return unless_ambiguous(catalog, aliased, catalog_entry_has_id, word, error);
    const EntryMatcher by_title[] = {catalog_entry_is_called, catalog_entry_is_called_but_for_tag};
    for (size_t i = 0; i < COUNT_OF(by_title); i++) {
        const CatalogEntry *titled = first_match(catalog, by_title[i], word);
        if (titled)
            return unless_ambiguous(catalog, titled, by_title[i], word, error);
    }
    fail_unknown(catalog, word, error);
    return NULL;
}

const CatalogEntry *catalog_lookup(const Catalog *catalog, const char *word, Error *error) {
    AUTO_FREE char *composed = text_nfc(word);
    Catalog preferred = catalog_without_cautious(catalog);
    const CatalogEntry *entry = first_match(&preferred, catalog_entry_is_called, composed)
                                    ? best_match(&preferred, composed, error)
                                    : NULL;
    entry = entry ? entry : best_match(catalog, composed, error);
    if (!entry)
        return NULL;
    /* A name that only this copy of the problem goes by is the way to ask for this copy. */
    const CatalogEntry *used = catalog_copy_in_use(catalog, entry);
    return has_name(entry, composed) && !catalog_entry_is_called(used, composed) ? entry : used;
}

/* The first folder that is called `word` and holds a problem.json, in a place that is searched no
 * later than the entry's. NULL when there is none. */
static char *folder_called(const SearchPath *search, const char *word, const CatalogEntry *entry) {
    if (!word[0] || word[0] == '.' || strchr(word, '/'))
        return NULL;
    for (size_t i = 0; i < search->count && (!entry || i <= entry->search_order); i++) {
        AUTO_FREE char *folder = path_join(search->items[i].folder, word);
        if (manifest_exists(folder))
            return xstrdup(folder);
    }
    return NULL;
}

/* The catalog leaves a broken problem out. When that is the one named, no other may stand in. */
static bool check_named_is_readable(const SearchPath *search, const Catalog *catalog,
                                    const char *word, Error *error) {
    AUTO_FREE char *folder =
        folder_called(search, word, first_match(catalog, catalog_entry_has_id, word));
    AUTO_PROBLEM *problem = folder ? manifest_peek(folder, error) : NULL;
    return !folder || problem;
}

/* `may_be_folder` says that a folder without a problem.json is worth a message of its own. */
static Problem *find_by_name(const char *word, bool may_be_folder, Error *error) {
    AUTO_SEARCH_PATH search = search_path_open();
    AUTO_PROBLEM_QUERY query = {0};
    AUTO_CATALOG catalog = {0};
    problem_query_add_text(&query, word);
    catalog_load_matching(&catalog, &search, &query);
    if (!check_named_is_readable(&search, &catalog, word, error))
        return NULL;
    const CatalogEntry *entry = catalog_lookup(&catalog, word, error);
    if (!entry) { /* the error suggests the nearest name of all */
        catalog_free(&catalog);
        catalog_load(&catalog);
        entry = catalog_lookup(&catalog, word, error);
    }
    if (!entry && may_be_folder && folder_exists(word))
        fail_input(error,
                   "%s: this folder has no " MANIFEST_NAME "; `judge list` shows the "
                   "problems that can be named instead",
                   "%s: 이 폴더에는 problem.json이 없습니다. 이름으로 지정할 수 있는 문제는 `judge "
                   "list`로 확인하세요",
                   word);
    return entry ? problem_open(entry->folder, error) : NULL;
}

Problem *problem_find(const char *word, Error *error) {
    if (word[0] && manifest_exists(word))
        return problem_open(word, error);
    if (strcmp(path_name(word), MANIFEST_NAME) == 0) {
        AUTO_FREE char *folder = path_folder(word);
        return problem_open(folder, error);
    }
    AUTO_LIST ids = {0};
    if (strstr(word, "://"))
        link_find_lesson_ids(word, &ids);
    return find_by_name(ids.count > 0 ? ids.items[0] : word, true, error);
}

Problem *problem_find_in_catalog(const char *word, Error *error) {
    return find_by_name(word, false, error);
}

/* Only a failure needs the name, so the catalog is not read for it beforehand. */
const char *problem_command_name(const Problem *problem) {
    const char *name = problem->command_name;
    if (name)
        return name;
    Error ignored;
    AUTO_PROBLEM *found = problem->folder ? problem_find(problem->name, &ignored) : NULL;
    bool name_serves = !problem->folder || (found && path_same(found->folder, problem->folder));
    name = name_serves ? problem->name : problem->folder;
    ((Problem *)problem)->command_name = name;
    return name;
}
