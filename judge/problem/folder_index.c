/* FolderIndex.keys has a record for each name, in order: the problem's keys, each ending in NUL,
 * and then one more NUL. A problem fits a query whose text contains one of its keys. A record
 * without keys fits every query. */
#include "problem/folder_index.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/file_stamp.h"
#include "base/path.h"
#include "base/version.h"
#include "problem/manifest.h"
#include "problem/name.h"

#include <string.h>

enum {
    MIN_CACHED_NAMES = 16, /* fewer are read about as quickly as their index */
    MAX_INDEX_BYTES = 256 << 20,
    PAIR_SLOTS = 4096,
};

#define INDEX_FILE "index"

static void add_folded(Buffer *out, const char *text) {
    FoldedName folded;
    name_fold(text, &folded);
    buffer_add(out, folded.text, folded.size);
}

static void add_parameters(Buffer *out, const Signature *signature) {
    buffer_putc(out, '(');
    for (size_t i = 0; i < signature->count; i++) {
        add_folded(out, signature->parameters[i].name);
        buffer_putc(out, ',');
    }
    buffer_putc(out, ')');
}

void problem_query_add_text(ProblemQuery *query, const char *text) {
    add_folded(&query->text, text);
    buffer_putc(&query->text, '/');
}

void problem_query_add_texts(ProblemQuery *query, const List *texts) {
    for (size_t i = 0; i < texts->count; i++)
        problem_query_add_text(query, texts->items[i]);
}

void problem_query_add_parameters(ProblemQuery *query, const Signature *signature) {
    add_parameters(&query->text, signature);
}

void problem_query_free(ProblemQuery *query) {
    buffer_free(&query->text);
}

/* A key leaves out the name's tag, so that it fits a query with or without one. A name of
 * punctuation alone folds to nothing. Its key is "/", which ends every text of a query. */
static void add_key(Buffer *keys, const char *name) {
    FoldedName folded;
    name_fold(name, &folded);
    buffer_puts(keys, folded.size > 0 ? folded.text + folded_title_start(&folded) : "/");
    buffer_putc(keys, '\0');
}

static void add_record(Buffer *keys, const char *parent, const char *name) {
    AUTO_FREE char *folder = path_join(parent, name);
    Error ignored;
    AUTO_PROBLEM *problem = manifest_peek(folder, &ignored);
    if (problem) {
        add_key(keys, problem->name);
        add_key(keys, problem->title);
        for (size_t i = 0; i < problem->aliases.count; i++)
            add_key(keys, problem->aliases.items[i]);
        add_parameters(keys, &problem->signature);
        buffer_putc(keys, '\0');
    }
    buffer_putc(keys, '\0');
}

static const char *next_text(const char *text) {
    return text + strlen(text) + 1;
}

static const char *names_end(const FolderIndex *index) {
    return buffer_text(&index->names) + index->names.size;
}

static Digest cache_key(const char *kind, const FileStamp *folder, const FileStamp *manifests,
                        size_t count) {
    Hash hash;
    hash_begin(&hash);
    hash_add_text(&hash, JUDGE_VERSION);
    hash_add_text(&hash, kind);
    hash_add(&hash, folder, sizeof *folder);
    if (count > 0)
        hash_add(&hash, manifests, count * sizeof *manifests);
    return hash_end(&hash);
}

static bool read_cached(const Digest *key, Buffer *content) {
    CacheEntry *entry = cache_find(key);
    AUTO_FREE char *path = entry ? path_join(cache_folder(entry), INDEX_FILE) : NULL;
    Error ignored;
    bool found = path && file_read(path, MAX_INDEX_BYTES, content, &ignored);
    cache_close(entry);
    if (!found)
        buffer_resize(content, 0);
    return found;
}

static CacheFilled write_content(const char *folder, void *context, Error *error) {
    const Buffer *content = context;
    AUTO_FREE char *path = path_join(folder, INDEX_FILE);
    return file_write(path, content->data, content->size, error) ? CACHE_KEEP : CACHE_FAILED;
}

static void write_cached(const Digest *key, Buffer *content) {
    Error ignored; /* the next command then reads the folder again */
    cache_close(cache_open(key, write_content, content, &ignored));
}

static bool list_names(FolderIndex *index, const char *folder, Error *error) {
    AUTO_LIST names = {0};
    if (!folder_list(folder, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i][0] != '.')
            buffer_add(&index->names, names.items[i], strlen(names.items[i]) + 1);
    return true;
}

/* A NULL `folder_stamp` keeps the cache out of it. */
static void load_keys(FolderIndex *index, const char *folder, const FileStamp *folder_stamp,
                      const char *const *names, size_t count) {
    AUTO_FREE FileStamp *stamps = xcalloc(count, sizeof *stamps);
    bool cacheable = folder_stamp && file_stamps_read(folder, names, count, MANIFEST_NAME, stamps);
    Digest key = cacheable ? cache_key("problem-keys-2", folder_stamp, stamps, count) : (Digest){0};
    if (cacheable && read_cached(&key, &index->keys))
        return;
    for (size_t i = 0; i < count; i++)
        add_record(&index->keys, folder, names[i]);
    if (cacheable)
        write_cached(&key, &index->keys);
}

/* Even listing thousands of names is slow, so they are cached too, by the folder's own stamp. */
bool folder_index_open(FolderIndex *index, const char *folder, Error *error) {
    FileStamp stamp;
    bool cacheable = file_stamp_read(folder, &stamp) && cache_is_persistent();
    Digest key = cache_key("problem-names-1", &stamp, NULL, 0);
    bool cached = cacheable && read_cached(&key, &index->names);
    if (!cached && !list_names(index, folder, error))
        return false;
    AUTO_FREE const char **names = NULL;
    size_t count = 0;
    for (const char *name = buffer_text(&index->names); name < names_end(index);
         name = next_text(name))
        *ARRAY_PUSH(names, count) = name;
    cacheable = cacheable && count >= MIN_CACHED_NAMES;
    if (cacheable && !cached)
        write_cached(&key, &index->names);
    load_keys(index, folder, cacheable ? &stamp : NULL, names, count);
    return true;
}

/* A query's text, and which pairs of bytes occur in it. The pairs rule most keys out at a glance.
 */
typedef struct SearchedText {
    const char *text;
    bool has_pair[PAIR_SLOTS];
} SearchedText;

static size_t pair_slot(const char *pair) {
    return ((size_t)(unsigned char)pair[0] * 131 + (unsigned char)pair[1]) % PAIR_SLOTS;
}

static bool holds_key(const SearchedText *searched, const char *key, size_t size) {
    for (size_t at = 0; at + 1 < size; at++)
        if (!searched->has_pair[pair_slot(key + at)])
            return false;
    return strstr(searched->text, key) != NULL;
}

/* Moves `*record` on to the next one. The keys of a damaged index may run out at `end`, and the
 * records that are cut or missing then fit every query. */
static bool record_fits(const char **record, const char *end, const SearchedText *searched) {
    const char *key = *record;
    bool fits = *key == '\0';
    for (size_t size; key < end && (size = strlen(key)) > 0; key += size + 1)
        fits = fits || holds_key(searched, key, size);
    if (key >= end) {
        *record = end;
        return true;
    }
    *record = key + 1;
    return fits;
}

void folder_index_select(const FolderIndex *index, const ProblemQuery *query, List *names) {
    SearchedText searched = {.text = buffer_text(&query->text)};
    for (size_t at = 0; at + 1 < query->text.size; at++)
        searched.has_pair[pair_slot(searched.text + at)] = true;
    const char *record = buffer_text(&index->keys), *end = names_end(index);
    const char *keys_end = record + index->keys.size;
    for (const char *name = buffer_text(&index->names); name < end; name = next_text(name))
        if (record_fits(&record, keys_end, &searched))
            list_add(names, name);
}

void folder_index_free(FolderIndex *index) {
    buffer_free(&index->names);
    buffer_free(&index->keys);
}
