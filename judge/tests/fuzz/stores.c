/* Targets for what the judge reads back from its cache. The cache checks a large file only by its
 * size and time, so damage may reach these readers. */
#include "base/cache.h"
#include "base/file.h"
#include "base/path.h"
#include "problem/folder_index.h"
#include "problem/group.h"
#include "problem/large_file.h"
#include "problem/stored_value.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void require_same_integers(const char *bytes, size_t size, const json_t *value) {
    PackedIntegers integers;
    if (!packed_integers(bytes, size, &integers))
        return;
    require(integers.count == json_array_size(value));
    for (size_t i = 0; i < integers.count; i++)
        require(packed_integer_at(&integers, i) == json_integer_value(json_array_get(value, i)));
}

/* Reading in place agrees with unpacking, and a value of any type is unpacked as it was packed. */
int fuzz_packed(const char *bytes, size_t size) {
    AUTO_JSON *raw = unpack_value(bytes, size);
    require_same_integers(bytes, size, raw);
    bool has_type = false;
    for (int choice = 0; choice < TYPE_COUNT; choice++) {
        Error error;
        AUTO_JSON *value = value_from_json(raw, fuzz_type(choice), &error);
        if (!value)
            continue;
        AUTO_BUFFER packed = {0};
        pack_value(&packed, value, fuzz_type(choice));
        AUTO_JSON *again = unpack_value(packed.data, packed.size);
        require(json_equal(value, again));
        has_type = true;
    }
    return has_type;
}

/* The input overwrites the start of a file with two records. A record that still opens lies within
 * the file, and one that the input did not reach is unharmed. */
int fuzz_stored(const char *bytes, size_t size) {
    static const Type TYPE = {SCALAR_STRING, 1};
    AUTO_JSON *answer = json_pack("[ss]", "ab", "한");
    size_t offsets[2];
    Error error;
    fuzz_write("values", "", 0);
    for (size_t i = 0; i < COUNT_OF(offsets); i++)
        require(stored_write_answer("values", answer, TYPE, &offsets[i], &error));
    AUTO_CLOSE int file = open("values", O_WRONLY | O_CLOEXEC);
    require(file_write_descriptor(file, bytes, size));
    size_t file_size = (size_t)lseek(file, 0, SEEK_END), opened = 0;
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        StoredValue *stored = stored_open("values", offsets[i], &error);
        AUTO_JSON *value = stored ? stored_unpack(stored) : NULL;
        require(!stored || stored->facts.size <= file_size - offsets[i]);
        require(size > offsets[i] || json_equal(value, answer));
        opened += stored != NULL;
        stored_free(stored);
    }
    return opened == COUNT_OF(offsets);
}

/* The first line is a query, and the rest are the keys of a folder with three problems. */
int fuzz_folder_index(const char *bytes, size_t size) {
    static const char NAMES[] = "a\0b\0c";
    const char *line_end = memchr(bytes, '\n', size);
    if (!line_end)
        return false;
    AUTO_FREE char *text = xstrndup(bytes, (size_t)(line_end - bytes));
    AUTO_PROBLEM_QUERY query = {0};
    problem_query_add_text(&query, text);
    /* The keys get no spare room, so that the sanitizer sees a read past their end. */
    size_t keys_size = size - (size_t)(line_end + 1 - bytes);
    AUTO(folder_index_free)
    FolderIndex index = {.keys = {xcalloc(keys_size + 1, 1), keys_size, keys_size + 1}};
    memcpy(index.keys.data, line_end + 1, keys_size);
    buffer_add(&index.names, NAMES, sizeof NAMES);
    AUTO_LIST picked = {0};
    folder_index_select(&index, &query, &picked);
    for (size_t i = 1; i < picked.count; i++)
        require(strcmp(picked.items[i - 1], picked.items[i]) < 0);
    return picked.count > 0;
}

static const Signature *indexed_signature(void) {
    static Signature signature = {.returns = {SCALAR_INT, 0}};
    if (signature.count == 0)
        signature_add(&signature, "n", (Type){SCALAR_INT, 0});
    return &signature;
}

/* The values are one input, at offset 0. */
static CacheFilled write_large_file(const char *folder, void *context, Error *error) {
    const Buffer *index = context;
    AUTO_FREE char *index_path = path_join(folder, "index");
    AUTO_FREE char *values_path = path_join(folder, "values");
    AUTO_JSON *input = json_pack("[i]", 7);
    size_t offset;
    fuzz_write(index_path, index->data, index->size);
    require(stored_write_input(values_path, input, indexed_signature(), &offset, error));
    return CACHE_KEEP;
}

/* The input is the index of a large case file. Each case that it gives has a name, and an input or
 * a recipe. One that is refused gives no case. */
int fuzz_large_index(const char *bytes, size_t size) {
    AUTO_BUFFER index = {0};
    buffer_add(&index, bytes, size);
    Digest key = hash_bytes(bytes, size);
    Error error;
    CacheEntry *cached = cache_open(&key, write_large_file, &index, &error);
    require(cached != NULL);
    AUTO(group_free) Group group = {0};
    bool found = large_file_find(&key, indexed_signature(), &group);
    folder_remove(cache_folder(cached));
    cache_close(cached);
    require(found == (group.case_count > 0));
    for (size_t i = 0; i < group.case_count; i++) {
        const Case *entry = &group.cases[i];
        AUTO_JSON *input = case_input(entry);
        require(entry->name && (input || entry->recipe));
        AUTO_JSON *written = case_as_read_to_json(entry, indexed_signature());
        require_round_trip(written);
    }
    return found;
}
