/* Changing a byte of JSON mostly breaks its syntax, and then only jansson is tested. So half of the
 * mutations replace one whole value, wherever in the input the JSON lies. */
#include "base/json.h"
#include "inputs/random.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

enum { MAX_TRIES = 8 };

static const char *const ODD_VALUES[] = {"null",
                                         "true",
                                         "0",
                                         "1",
                                         "-1",
                                         "0.5",
                                         "2147483648",
                                         "9223372036854775807",
                                         "-9223372036854775808",
                                         "1e308",
                                         "-1e308",
                                         "[]",
                                         "[[]]",
                                         "[null]",
                                         "[0, 0]",
                                         "{}",
                                         "\"\"",
                                         "\" \"",
                                         "\"..\"",
                                         "\"a\\u0000b\"",
                                         "\"\\u001b[2J\\n\"",
                                         "\"%s{}<|\"",
                                         "\"한\""};

typedef struct FoundValue {
    size_t start, size; /* the size is 0 when there is none */
} FoundValue;

/* The value after a random colon, comma or bracket. */
static FoundValue find_value(const char *text, size_t size, Random *random) {
    for (int tries = 0; size > 0 && tries < MAX_TRIES; tries++) {
        size_t at = random_below(random, size);
        while (at < size && text[at] != ':' && text[at] != ',' && text[at] != '[')
            at++;
        if (++at >= size)
            continue;
        json_error_t read;
        AUTO_JSON *value = json_loadb(
            text + at, size - at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &read);
        size_t end = at + (size_t)read.position;
        bool is_key = end < size && text[end] == ':';
        if (value && end <= size && !is_key)
            return (FoundValue){at, end - at};
    }
    return (FoundValue){0};
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    const char *text = (const char *)data;
    Random random = random_at(seed, 0);
    FoundValue old = random_chance(&random, 50) ? find_value(text, size, &random) : (FoundValue){0};
    if (old.size == 0)
        return LLVMFuzzerMutate(data, size, max_size);
    AUTO_BUFFER changed = {0};
    buffer_add(&changed, text, old.start);
    FoundValue other =
        random_chance(&random, 30) ? find_value(text, size, &random) : (FoundValue){0};
    if (other.size > 0)
        buffer_add(&changed, text + other.start, other.size);
    else
        buffer_puts(&changed, RANDOM_ENTRY(&random, ODD_VALUES));
    buffer_add(&changed, text + old.start + old.size, size - old.start - old.size);
    if (changed.size > max_size)
        return LLVMFuzzerMutate(data, size, max_size);
    memcpy(data, changed.data, changed.size);
    return changed.size;
}
