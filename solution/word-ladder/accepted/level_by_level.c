/* Breadth-first search, a whole level at a time, so one counter holds the distance. An empty level
 * covers every way of being unreachable, with no separate test for an unlisted target, and a word
 * is marked as it joins a level, so it never waits there twice. */
#include <stdbool.h>
#include <string.h>

typedef struct Level {
    const char *words[50];
    int count;
} Level;

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static bool touches(const Level *level, const char *word) {
    for (int i = 0; i < level->count; i++) {
        if (adjacent(level->words[i], word))
            return true;
    }
    return false;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    bool joined[50] = {false};
    Level level = {{begin}, 1};
    for (int steps = 1; level.count > 0; steps++) {
        Level next = {0};
        for (size_t i = 0; i < words_len; i++) {
            if (joined[i] || !touches(&level, words[i]))
                continue;
            if (strcmp(words[i], target) == 0)
                return steps;
            joined[i] = true;
            next.words[next.count++] = words[i];
        }
        level = next;
    }
    return 0;
}
