/* Flaw: backtracking walks every path. Pruning by the best answer does nothing when the target is
 * cut off, and then k words that are all neighbours cost k! paths. */
#include <stdbool.h>
#include <string.h>

static bool on_path[50];
static int best; /* 0 until a path is found */

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static void walk(const char *word, int steps, const char *target, const char *words[],
                 size_t count) {
    if (best != 0 && steps >= best)
        return;
    if (strcmp(word, target) == 0)
        best = steps;
    for (size_t i = 0; i < count; i++) {
        if (!on_path[i] && adjacent(word, words[i])) {
            on_path[i] = true;
            walk(words[i], steps + 1, target, words, count);
            on_path[i] = false;
        }
    }
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    for (size_t i = 0; i < words_len; i++) {
        if (strcmp(words[i], target) == 0)
            walk(begin, 0, target, words, words_len);
    }
    return best;
}
