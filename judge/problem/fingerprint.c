/* The digest of all that decides a verdict. It is the same on every machine. An optional
 * feature adds to it only where it is used, so that stored results of other problems still match.
 */
#include "problem/problem.h"

#include "base/cache_memo.h"
#include "base/file.h"

#include <endian.h>
#include <string.h>

enum { CHUNK_BYTES = 1 << 16, MAX_PROGRAM_BYTES = 4 << 20 };

/* Hashing each small value by itself would be slow, so their bytes are collected first. */
typedef struct BufferedHash {
    Hash hash;
    Buffer pending;
    bool unpacks; /* stored values; otherwise their keys stand for them, which is quick */
    bool took_keys;
} BufferedHash;

static void flush(BufferedHash *hasher) {
    hash_add(&hasher->hash, buffer_text(&hasher->pending), hasher->pending.size);
    buffer_resize(&hasher->pending, 0);
}

static void add_number(BufferedHash *hasher, char tag, uint64_t number) {
    char bytes[1 + sizeof number] = {tag};
    number = htole64(number);
    memcpy(bytes + 1, &number, sizeof number);
    buffer_add(&hasher->pending, bytes, sizeof bytes);
    if (hasher->pending.size >= CHUNK_BYTES)
        flush(hasher);
}

static void add_real(BufferedHash *hasher, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    add_number(hasher, 'd', bits);
}

static void add_text(BufferedHash *hasher, const char *text) {
    size_t size = strlen(text);
    add_number(hasher, 's', size);
    buffer_add(&hasher->pending, text, size);
}

static void add_value(BufferedHash *hasher, const json_t *value) {
    if (json_is_integer(value))
        add_number(hasher, 'i', (uint64_t)json_integer_value(value));
    else if (json_is_real(value))
        add_real(hasher, json_real_value(value));
    else if (json_is_string(value))
        add_text(hasher, json_string_value(value));
    else if (json_is_array(value))
        add_number(hasher, 'a', json_array_size(value));
    else
        add_number(hasher, value ? 'b' : 'n', json_is_true(value));
    for (size_t i = 0, count = json_array_size(value); i < count; i++)
        add_value(hasher, json_array_get(value, i));
}

/* A program that cannot be read is hashed as empty. Building it reports the error later. */
static void add_program(BufferedHash *hasher, const char *path) {
    AUTO_BUFFER content = {0};
    Error ignored;
    if (path)
        file_read(path, MAX_PROGRAM_BYTES, &content, &ignored);
    add_number(hasher, 'p', content.size);
    buffer_add(&hasher->pending, buffer_text(&content), content.size);
}

static void add_time_factors(BufferedHash *hasher, json_t *factors) {
    if (factors)
        add_number(hasher, 'f', json_object_size(factors));
    const char *language;
    json_t *factor;
    json_object_foreach (factors, language, factor) {
        add_text(hasher, language);
        add_real(hasher, json_number_value(factor));
    }
}

static void add_case_value(BufferedHash *hasher, const json_t *value, const StoredValue *stored) {
    if (stored && !hasher->unpacks) {
        add_number(hasher, 'k', 0);
        add_text(hasher, stored->facts.key.hex);
        hasher->took_keys = true;
        return;
    }
    AUTO_JSON *unpacked = stored ? stored_unpack(stored) : NULL;
    add_value(hasher, stored ? unpacked : value);
}

/* A recipe counts by its digests, so pinning it changes nothing. Until it is made, only the pinned
 * ones are known. */
static void add_recipe(BufferedHash *hasher, const Case *entry) {
    CaseDigests digests = entry->stored_input ? case_digests(entry) : entry->recipe->pinned;
    add_number(hasher, 'r', 0);
    add_text(hasher, digests.input.hex);
    add_text(hasher, digests.answer.hex);
}

static void add_case(BufferedHash *hasher, const Problem *problem, const Case *entry) {
    add_text(hasher, entry->name);
    if (entry->recipe) {
        add_recipe(hasher, entry);
    } else {
        add_case_value(hasher, entry->input, entry->stored_input);
        add_case_value(hasher, entry->expected, entry->stored_expected);
    }
    if (entry->unchecked)
        add_number(hasher, 'U', 0);
    if (!problem_counts_case(problem, entry))
        add_number(hasher, 'c', 0);
}

/* Returns whether every case has its expected answer. */
static bool add_group(BufferedHash *hasher, const Problem *problem, const Group *group) {
    bool answered = true;
    add_text(hasher, group->name);
    add_real(hasher, group->score);
    add_number(hasher, 'l', (uint64_t)group->limits.time_ms);
    add_number(hasher, 'l', (uint64_t)group->limits.memory_mb);
    add_number(hasher, 'l', (uint64_t)group->limits.output_kb);
    add_time_factors(hasher, group->time_factors);
    add_number(hasher, 'g', group->case_count);
    for (size_t i = 0; i < group->case_count; i++) {
        const Case *entry = &group->cases[i];
        add_case(hasher, problem, entry);
        answered = answered && (case_has_answer(entry) || entry->recipe || entry->unchecked);
    }
    return answered;
}

static Digest digest_problem(BufferedHash *hasher, const Problem *problem) {
    hash_begin(&hasher->hash);
    for (size_t i = 0; i < problem->signature.count; i++)
        add_text(hasher, type_name(problem->signature.parameters[i].type));
    add_text(hasher, type_name(problem->signature.returns));
    add_real(hasher, problem->comparison.tolerance);
    add_number(hasher, 'u', problem->comparison.unordered);
    add_program(hasher, problem->checker);
    bool answered = true;
    for (size_t i = 0; i < problem->group_count; i++)
        answered = add_group(hasher, problem, &problem->groups[i]) && answered;
    add_program(hasher, answered ? NULL : problem->reference);
    flush(hasher);
    buffer_free(&hasher->pending);
    return hash_end(&hasher->hash);
}

/* Whether a case is stored must not change the fingerprint, and unpacking large cases is slow. So
 * the fingerprint is worked out once, and remembered under the digest that takes their keys. */
Digest problem_fingerprint(const Problem *problem) {
    BufferedHash quick = {0};
    Digest key = digest_problem(&quick, problem), fingerprint;
    if (!quick.took_keys)
        return key;
    if (cache_recall(&key, &fingerprint, sizeof fingerprint))
        return fingerprint;
    fingerprint = digest_problem(&(BufferedHash){.unpacks = true}, problem);
    cache_remember(&key, &fingerprint, sizeof fingerprint);
    return fingerprint;
}
