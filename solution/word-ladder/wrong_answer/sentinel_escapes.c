/* Flaw: takes "listed" to mean "reachable", so a cut-off target returns the starting value. */
#include <limits.h>
#include <stdbool.h>
#include <string.h>

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static void relax(const char *word, int steps, const char *words[], size_t count, int best[]) {
    for (size_t i = 0; i < count; i++) {
        if (steps + 1 < best[i] && adjacent(word, words[i])) {
            best[i] = steps + 1;
            relax(words[i], steps + 1, words, count, best);
        }
    }
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    int best[50];
    for (size_t i = 0; i < words_len; i++)
        best[i] = INT_MAX;
    relax(begin, 0, words, words_len, best);
    for (size_t i = 0; i < words_len; i++) {
        if (strcmp(words[i], target) == 0)
            return best[i];
    }
    return 0;
}
