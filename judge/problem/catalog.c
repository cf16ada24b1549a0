#include "problem/catalog.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "identify/clue_text.h"
#include "problem/manifest.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

/* Less of a name than this suggests nothing: four letters, or two Korean syllables. */
enum { MIN_PART_BYTES = 4 };

/* A folder of problems. */
typedef struct Place {
    char *folder;
    Origin origin;
} Place;

typedef struct Places {
    Place *items;
    size_t count;
} Places;

char *catalog_imported_folder(void) {
    AUTO_FREE char *home = path_data_home();
    return home ? path_join(home, "problems") : NULL;
}

static void add_place(Places *places, const char *folder, Origin origin) {
    if (folder && folder_exists(folder))
        *ARRAY_PUSH(places->items, places->count) = (Place){xstrdup(folder), origin};
}

static Places places_find(bool with_local) {
    Places places = {0};
    AUTO_LIST listed = {0};
    const char *setting = getenv("JUDGE_PATH");
    list_split(&listed, setting ? setting : "", ":");
    for (size_t i = 0; i < listed.count; i++)
        add_place(&places, listed.items[i], ORIGIN_JUDGE_PATH);
    AUTO_FREE char *bundled = path_bundled_problems();
    AUTO_FREE char *imported = catalog_imported_folder();
    bool in_checkout = path_same("cases", bundled);
    if (with_local && !in_checkout)
        add_place(&places, "cases", ORIGIN_LOCAL);
    add_place(&places, in_checkout ? "cases" : bundled, ORIGIN_BUNDLED);
    add_place(&places, imported, ORIGIN_IMPORTED);
    return places;
}

static void places_free(Places *places) {
    for (size_t i = 0; i < places->count; i++)
        free(places->items[i].folder);
    free(places->items);
}

static bool is_hidden(const Catalog *catalog, const char *name, size_t place) {
    for (size_t i = 0; i < catalog->count && catalog->entries[i].place < place; i++)
        if (strcmp(catalog->entries[i].name, name) == 0)
            return true;
    return false;
}

static void add_entry(Catalog *catalog, const char *folder, Origin origin, size_t place) {
    Error error;
    AUTO_PROBLEM *problem = manifest_peek(folder, &error);
    if (!problem) {
        list_add(&catalog->broken, error_message(&error));
        return;
    }
    if (is_hidden(catalog, problem->name, place))
        return;
    CatalogEntry *entry = ARRAY_PUSH(catalog->entries, catalog->count);
    *entry = (CatalogEntry){.folder = xstrdup(problem->folder),
                            .name = xstrdup(problem->name),
                            .title = xstrdup(problem->title),
                            .signature = problem->signature,
                            .origin = origin,
                            .place = place};
    list_extend(&entry->aliases, &problem->aliases);
}

static void load_place(Catalog *catalog, const Places *places, size_t index) {
    const Place *place = &places->items[index];
    AUTO_LIST names = {0};
    Error error;
    if (manifest_exists(place->folder))
        add_entry(catalog, place->folder, place->origin, index);
    else if (!folder_list(place->folder, &names, &error))
        list_add(&catalog->broken, error_message(&error));
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *folder = path_join(place->folder, names.items[i]);
        if (names.items[i][0] != '.' && manifest_exists(folder))
            add_entry(catalog, folder, place->origin, index);
    }
}

static void load(Catalog *catalog, bool with_local) {
    AUTO(places_free) Places places = places_find(with_local);
    *catalog = (Catalog){0};
    for (size_t i = 0; i < places.count; i++)
        load_place(catalog, &places, i);
}

void catalog_load(Catalog *catalog) {
    load(catalog, true);
}

void catalog_load_without_local(Catalog *catalog) {
    load(catalog, false);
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
    list_free(&catalog->broken);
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
    return first->place == later->place;
}

static bool is_called(const CatalogEntry *entry, const char *word) {
    return strcmp(entry->name, word) == 0;
}

static bool is_loosely_called(const CatalogEntry *entry, const char *word) {
    for (size_t i = 0; i < entry->aliases.count; i++)
        if (name_same(entry->aliases.items[i], word))
            return true;
    return name_same(entry->name, word) || name_same(entry->title, word);
}

typedef bool (*Fits)(const CatalogEntry *entry, const char *word);

static const CatalogEntry *first_fitting(const Catalog *catalog, Fits fits, const char *word) {
    for (size_t i = 0; i < catalog->count; i++)
        if (fits(&catalog->entries[i], word))
            return &catalog->entries[i];
    return NULL;
}

static const CatalogEntry *without_rival(const Catalog *catalog, const CatalogEntry *first,
                                         Fits fits, const char *word, Error *error) {
    AUTO_LIST names = {0};
    list_add(&names, first->name);
    for (const CatalogEntry *later = first + 1; later < catalog->entries + catalog->count; later++)
        if (fits(later, word) &&
            (later->place == first->place || catalog_entries_compete(first, later)))
            list_add(&names, later->name);
    if (names.count == 1)
        return first;
    AUTO_FREE char *all = list_join(&names, ", ");
    fail_input(error, "\"%s\" names %zu problems; give one of these names: %s",
               "\"%s\" names %zu problems; give one of these names: %s", word, names.count, all);
    return NULL;
}

/* The first name or title that holds the word, as when its spaces were not quoted; or NULL. */
static const char *first_holding(const List *names, const char *word) {
    Folded part, whole;
    name_fold(word, &part);
    for (size_t i = 0; i < names->count && part.size >= MIN_PART_BYTES; i++) {
        name_fold(names->items[i], &whole);
        if (strstr(whole.text, part.text))
            return names->items[i];
    }
    return NULL;
}

static const char *suggest(const List *names, const char *word) {
    if (name_is_digits(word))
        return NULL;
    const char *nearest = text_nearest(word, (const char *const *)names->items, names->count);
    return nearest ? nearest : first_holding(names, word);
}

static void fail_unknown(const Catalog *catalog, const char *word, Error *error) {
    AUTO_LIST names = {0};
    for (size_t i = 0; i < catalog->count; i++)
        LIST_ADD(&names, catalog->entries[i].name, catalog->entries[i].title);
    const char *nearest = suggest(&names, word);
    AUTO_BUFFER message = {0};
    buffer_printf(&message, "no problem is called \"%s\"; ", word);
    if (nearest)
        buffer_printf(&message, "did you mean \"%s\"?", nearest);
    else
        buffer_puts(&message, "`judge list` shows them, and `judge import PAGE.html` adds one");
    if (catalog->broken.count > 0)
        buffer_printf(&message, " (not searched: %s)", catalog->broken.items[0]);
    fail_input(error, "%s", "%s", message.data);
}

const CatalogEntry *catalog_lookup(const Catalog *catalog, const char *word, Error *error) {
    AUTO_FREE char *composed = text_nfc(word);
    const CatalogEntry *named = first_fitting(catalog, is_called, composed);
    const CatalogEntry *aliased = first_fitting(catalog, catalog_entry_has_id, composed);
    if (named && aliased && named->place == aliased->place)
        return named;
    if (aliased)
        return without_rival(catalog, aliased, catalog_entry_has_id, composed, error);
    const CatalogEntry *titled = first_fitting(catalog, is_loosely_called, composed);
    if (titled)
        return without_rival(catalog, titled, is_loosely_called, composed, error);
    fail_unknown(catalog, word, error);
    return NULL;
}

/* Reads no further than the first place that has the exact name or alias. */
static Problem *find_in_places(const char *word, Error *error) {
    AUTO(places_free) Places places = places_find(true);
    AUTO_CATALOG catalog = {0};
    bool plain = word[0] && word[0] != '.' && !strchr(word, '/');
    for (size_t i = 0; i < places.count && !first_fitting(&catalog, catalog_entry_has_id, word);
         i++) {
        AUTO_FREE char *folder = path_join(places.items[i].folder, word);
        if (plain && manifest_exists(folder))
            return problem_open(folder, error);
        load_place(&catalog, &places, i);
    }
    const CatalogEntry *entry = catalog_lookup(&catalog, word, error);
    if (!entry && folder_exists(word))
        fail_input(error,
                   "%s: this folder has no " MANIFEST_NAME "; `judge list` shows the "
                   "problems that can be named instead",
                   "%s: this folder has no " MANIFEST_NAME "; `judge list` shows the "
                   "problems that can be named instead",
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
        clue_lesson_ids(word, &ids);
    return find_in_places(ids.count > 0 ? ids.items[0] : word, error);
}
