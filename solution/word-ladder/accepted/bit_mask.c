/* Fifty words fit in one 64-bit integer, so a whole level of the search is a few ORs. */
#include <stdint.h>
#include <string.h>

/* The set of words that differ from `word` in exactly `letters` positions. */
static uint64_t differing(const char *word, int letters, const char *words[], size_t count) {
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++) {
        int differences = 0;
        for (size_t k = 0; word[k]; k++)
            differences += word[k] != words[i][k];
        set |= (uint64_t)(differences == letters) << i;
    }
    return set;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    uint64_t goal = differing(target, 0, words, words_len);
    uint64_t level = differing(begin, 1, words, words_len), seen = level;
    for (int steps = 1; level != 0; steps++) {
        if (level & goal)
            return steps;
        uint64_t next = 0;
        for (; level != 0; level &= level - 1)
            next |= differing(words[__builtin_ctzll(level)], 1, words, words_len);
        level = next & ~seen;
        seen |= next;
    }
    return 0;
}
