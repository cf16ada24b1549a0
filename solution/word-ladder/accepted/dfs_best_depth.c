/* Depth-first search that enters a word again only by a shorter path. A word's depth can fall at
 * most 50 times, which keeps the search polynomial. */
#include <stdbool.h>
#include <string.h>

static int best_depth[50]; /* 0 until reached */

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static void descend(const char *word, int depth, const char *words[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        bool improves = best_depth[i] == 0 || depth + 1 < best_depth[i];
        if (improves && adjacent(word, words[i])) {
            best_depth[i] = depth + 1;
            descend(words[i], depth + 1, words, count);
        }
    }
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    descend(begin, 0, words, words_len);
    for (size_t i = 0; i < words_len; i++) {
        if (strcmp(words[i], target) == 0)
            return best_depth[i];
    }
    return 0;
}
