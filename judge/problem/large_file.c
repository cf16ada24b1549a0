/* The cache entry has two files. VALUES holds the records of the stored values. INDEX is an array
 * of the cases, in which a stored case has "stored", its records' offsets, in place of its values.
 */
#include "problem/large_file.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/file_digest.h"
#include "base/path.h"
#include "problem/group.h"
#include "problem/hint.h"

#include <string.h>
#include <sys/stat.h>

#define INDEX "index"
#define VALUES "values"

enum { LARGE_FILE_BYTES = 1 << 20, LARGE_CASE_ITEMS = 4000 };

typedef struct GroupToKeep {
    const Group *group;
    const Signature *signature;
} GroupToKeep;

bool large_file_key(const char *path, const Signature *signature, Digest *key) {
    struct stat status;
    Digest content;
    if (stat(path, &status) != 0 || status.st_size < LARGE_FILE_BYTES ||
        status.st_size > MAX_CASE_FILE_BYTES || !file_digest(path, &content))
        return false;
    Hash hash;
    stored_begin_key(&hash, "case_file", signature);
    hash_add_text(&hash, content.hex);
    *key = hash_end(&hash);
    return true;
}

static bool is_large(const Case *entry) {
    return entry->input &&
           extent_items(case_input_extent(entry)) + extent_items(case_expected_extent(entry)) >=
               LARGE_CASE_ITEMS;
}

/* A new element of the index, or NULL. */
static json_t *store_case(const char *values, const Case *entry, const Signature *signature,
                          Error *error) {
    size_t input, expected;
    if (!stored_write_input(values, entry->input, signature, &input, error) ||
        (entry->expected &&
         !stored_write_answer(values, entry->expected, signature->returns, &expected, error)))
        return NULL;
    json_t *object =
        json_pack("{ss sb sb s{sI so*}}", "name", entry->name, "challenge", entry->challenge,
                  "unchecked", entry->unchecked, "stored", "input", (json_int_t)input, "expected",
                  entry->expected ? json_integer((json_int_t)expected) : NULL);
    hints_write(object, entry);
    return object;
}

static CacheFilled write_entry(const char *folder, void *context, Error *error) {
    const GroupToKeep *kept = context;
    AUTO_FREE char *values = path_join(folder, VALUES);
    AUTO_JSON *index = json_array();
    for (size_t i = 0; i < kept->group->case_count; i++) {
        const Case *entry = &kept->group->cases[i];
        json_t *object = is_large(entry) ? store_case(values, entry, kept->signature, error)
                                         : case_as_read_to_json(entry, kept->signature);
        if (!object)
            return CACHE_FAILED;
        json_array_append_new(index, object);
    }
    AUTO_FREE char *path = path_join(folder, INDEX);
    AUTO_BUFFER text = {0};
    json_write(&text, index);
    return file_write(path, text.data, text.size, error) ? CACHE_KEEP : CACHE_FAILED;
}

static bool open_value(const char *values, const json_t *offset, StoredValue **value,
                       Error *error) {
    if (offset)
        *value = stored_open(values, (size_t)json_integer_value(offset), error);
    return !offset || *value;
}

static bool read_indexed(json_t *raw, const char *values, const Signature *signature, Case *entry,
                         Error *error) {
    const json_t *stored = json_object_get(raw, "stored");
    if (!stored)
        return case_read(raw, signature, entry, error) && entry->name;
    const json_t *input = json_object_get(stored, "input");
    return input && case_read_labels(raw, entry, error) && entry->name &&
           open_value(values, input, &entry->stored_input, error) &&
           open_value(values, json_object_get(stored, "expected"), &entry->stored_expected, error);
}

/* Closes the cache entry, which may be NULL. A failure leaves the group as it was. */
static bool take_cases(CacheEntry *entry, const Signature *signature, Group *group) {
    if (!entry)
        return false;
    AUTO_FREE char *path = path_join(cache_folder(entry), INDEX);
    AUTO_FREE char *values = path_join(cache_folder(entry), VALUES);
    Error ignored;
    AUTO_JSON *index = json_read_file(path, &ignored);
    Group kept = {0};
    bool read = json_array_size(index) > 0;
    for (size_t i = 0; read && i < json_array_size(index); i++)
        read = read_indexed(json_array_get(index, i), values, signature,
                            ARRAY_PUSH(kept.cases, kept.case_count), &ignored);
    cache_close(entry);
    if (!read) {
        group_drop_cases(&kept);
        return false;
    }
    group_drop_cases(group);
    group->cases = kept.cases;
    group->case_count = kept.case_count;
    return true;
}

bool large_file_find(const Digest *key, const Signature *signature, Group *group) {
    return take_cases(cache_find(key), signature, group);
}

static bool has_large_case(const Group *group) {
    for (size_t i = 0; i < group->case_count; i++)
        if (is_large(&group->cases[i]))
            return true;
    return false;
}

void large_file_keep(const char *path, const Digest *key, const Signature *signature,
                     Group *group) {
    Digest now;
    /* If the file changed while it was read, the cases are not those of the key. */
    if (!has_large_case(group) || !large_file_key(path, signature, &now) ||
        strcmp(now.hex, key->hex) != 0)
        return;
    Error ignored;
    take_cases(cache_open(key, write_entry, &(GroupToKeep){group, signature}, &ignored), signature,
               group);
}
