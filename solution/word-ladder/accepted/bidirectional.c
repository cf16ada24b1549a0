/* Searches from both ends, always widening the smaller frontier, until the two touch. */
#include <stdbool.h>
#include <string.h>

typedef struct Frontier {
    const char *words[50];
    int count;
} Frontier;

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static bool borders(const Frontier *frontier, const char *word) {
    for (int i = 0; i < frontier->count; i++) {
        if (adjacent(frontier->words[i], word))
            return true;
    }
    return false;
}

static bool meet(const Frontier *a, const Frontier *b) {
    for (int i = 0; i < a->count; i++) {
        if (borders(b, a->words[i]))
            return true;
    }
    return false;
}

static void widen(Frontier *frontier, const char *words[], size_t count, bool claimed[]) {
    Frontier next = {0};
    for (size_t i = 0; i < count; i++) {
        if (!claimed[i] && borders(frontier, words[i])) {
            claimed[i] = true;
            next.words[next.count++] = words[i];
        }
    }
    *frontier = next;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    bool claimed[50] = {false}, listed = false;
    for (size_t i = 0; i < words_len; i++) {
        claimed[i] = strcmp(words[i], target) == 0;
        listed |= claimed[i];
    }
    Frontier forward = {{begin}, 1}, backward = {{target}, listed ? 1 : 0};
    for (int steps = 1; forward.count > 0 && backward.count > 0; steps++) {
        if (meet(&forward, &backward))
            return steps;
        widen(forward.count <= backward.count ? &forward : &backward, words, words_len, claimed);
    }
    return 0;
}
