#include "problem/catalog.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/link.h"
#include "problem/manifest.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

/* A word must be this long, four letters or two Korean syllables, for a name that contains it to
 * be suggested. */
enum { MIN_PART_BYTES = 4 };

/* A folder in which problems are looked for. */
typedef struct SearchFolder {
    char *folder;
    ProblemOrigin origin;
} SearchFolder;

typedef struct SearchPath {
    SearchFolder *items;
    size_t count;
} SearchPath;

char *catalog_imported_folder(void) {
    AUTO_FREE char *home = path_data_home();
    return home ? path_join(home, "problems") : NULL;
}

static void add_search_folder(SearchPath *search, const char *folder, ProblemOrigin origin) {
    if (folder && folder_exists(folder))
        *ARRAY_PUSH(search->items, search->count) = (SearchFolder){xstrdup(folder), origin};
}

static SearchPath search_path_make(bool with_local) {
    SearchPath search = {0};
    AUTO_LIST listed = {0};
    const char *setting = getenv("JUDGE_PATH");
    list_split(&listed, setting ? setting : "", ":");
    for (size_t i = 0; i < listed.count; i++)
        add_search_folder(&search, listed.items[i], ORIGIN_JUDGE_PATH);
    AUTO_FREE char *bundled = path_bundled_problems();
    AUTO_FREE char *imported = catalog_imported_folder();
    bool in_checkout = path_same("cases", bundled);
    if (with_local && !in_checkout)
        add_search_folder(&search, "cases", ORIGIN_LOCAL);
    add_search_folder(&search, in_checkout ? "cases" : bundled, ORIGIN_BUNDLED);
    add_search_folder(&search, imported, ORIGIN_IMPORTED);
    return search;
}

static void search_path_free(SearchPath *search) {
    for (size_t i = 0; i < search->count; i++)
        free(search->items[i].folder);
    free(search->items);
}

static bool is_shadowed(const Catalog *catalog, const char *name, size_t order) {
    for (size_t i = 0; i < catalog->count && catalog->entries[i].search_order < order; i++)
        if (strcmp(catalog->entries[i].name, name) == 0)
            return true;
    return false;
}

static void add_entry(Catalog *catalog, const char *folder, ProblemOrigin origin, size_t order) {
    Error error;
    AUTO_PROBLEM *problem = manifest_peek(folder, &error);
    if (!problem) {
        *ARRAY_PUSH(catalog->broken, catalog->broken_count) = error;
        return;
    }
    if (is_shadowed(catalog, problem->name, order))
        return;
    CatalogEntry *entry = ARRAY_PUSH(catalog->entries, catalog->count);
    *entry = (CatalogEntry){.folder = xstrdup(problem->folder),
                            .name = xstrdup(problem->name),
                            .title = xstrdup(problem->title),
                            .signature = problem->signature,
                            .types_inferred = problem->types_inferred,
                            .origin = origin,
                            .search_order = order};
    list_extend(&entry->aliases, &problem->aliases);
}

static void load_search_folder(Catalog *catalog, const SearchPath *search, size_t index) {
    const SearchFolder *searched = &search->items[index];
    AUTO_LIST names = {0};
    Error error;
    if (manifest_exists(searched->folder))
        add_entry(catalog, searched->folder, searched->origin, index);
    else if (!folder_list(searched->folder, &names, &error))
        *ARRAY_PUSH(catalog->broken, catalog->broken_count) = error;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *folder = path_join(searched->folder, names.items[i]);
        if (names.items[i][0] != '.' && manifest_exists(folder))
            add_entry(catalog, folder, searched->origin, index);
    }
}

static void load(Catalog *catalog, bool with_local) {
    AUTO(search_path_free) SearchPath search = search_path_make(with_local);
    *catalog = (Catalog){0};
    for (size_t i = 0; i < search.count; i++)
        load_search_folder(catalog, &search, i);
}

void catalog_load(Catalog *catalog) {
    load(catalog, true);
}

void catalog_load_without_local(Catalog *catalog) {
    load(catalog, false);
}

void catalog_describe_broken(const Catalog *catalog, List *messages) {
    for (size_t i = 0; i < catalog->broken_count; i++)
        list_add(messages, error_message(&catalog->broken[i]));
}

void catalog_free(Catalog *catalog) {
    for (size_t i = 0; i < catalog->count; i++) {
        CatalogEntry *entry = &catalog->entries[i];
        free(entry->folder);
        free(entry->name);
        free(entry->title);
        list_free(&entry->aliases);
    }
    free(catalog->entries);
    free(catalog->broken);
    *catalog = (Catalog){0};
}

const char *catalog_entry_id(const CatalogEntry *entry) {
    return name_find_id(entry->name, &entry->aliases);
}

bool catalog_entry_has_id(const CatalogEntry *entry, const char *id) {
    return strcmp(entry->name, id) == 0 || list_contains(&entry->aliases, id);
}

bool catalog_entries_compete(const CatalogEntry *first, const CatalogEntry *later) {
    const char *id = catalog_entry_id(first);
    if (id && catalog_entry_id(later))
        return !catalog_entry_has_id(later, id);
    return first->search_order == later->search_order;
}

static bool has_name(const CatalogEntry *entry, const char *word) {
    return strcmp(entry->name, word) == 0;
}

static bool has_similar_name(const CatalogEntry *entry, const char *word) {
    for (size_t i = 0; i < entry->aliases.count; i++)
        if (name_same(entry->aliases.items[i], word))
            return true;
    return name_same(entry->name, word) || name_same(entry->title, word);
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

const CatalogEntry *catalog_lookup(const Catalog *catalog, const char *word, Error *error) {
    AUTO_FREE char *composed = text_nfc(word);
    const CatalogEntry *named = first_match(catalog, has_name, composed);
    const CatalogEntry *aliased = first_match(catalog, catalog_entry_has_id, composed);
    if (named && aliased && named->search_order == aliased->search_order)
        return named;
    if (aliased)
        return unless_ambiguous(catalog, aliased, catalog_entry_has_id, composed, error);
    const CatalogEntry *titled = first_match(catalog, has_similar_name, composed);
    if (titled)
        return unless_ambiguous(catalog, titled, has_similar_name, composed, error);
    fail_unknown(catalog, word, error);
    return NULL;
}

/* To save time, stops reading at the first folder that has the exact name or alias. */
static Problem *find_by_name(const char *word, Error *error) {
    AUTO(search_path_free) SearchPath search = search_path_make(true);
    AUTO_CATALOG catalog = {0};
    bool is_folder_name = word[0] && word[0] != '.' && !strchr(word, '/');
    for (size_t i = 0; i < search.count && !first_match(&catalog, catalog_entry_has_id, word);
         i++) {
        AUTO_FREE char *folder = path_join(search.items[i].folder, word);
        if (is_folder_name && manifest_exists(folder))
            return problem_open(folder, error);
        load_search_folder(&catalog, &search, i);
    }
    const CatalogEntry *entry = catalog_lookup(&catalog, word, error);
    if (!entry && folder_exists(word))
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
    return find_by_name(ids.count > 0 ? ids.items[0] : word, error);
}
