/* Flaw: counts the words taken from the queue, not the levels, so every dead end adds a step. */
#include <stdbool.h>
#include <string.h>

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    const char *queue[51] = {begin};
    bool seen[50] = {false};
    for (int popped = 0, pushed = 1; popped < pushed; popped++) {
        if (strcmp(queue[popped], target) == 0)
            return popped;
        for (size_t i = 0; i < words_len; i++) {
            if (!seen[i] && adjacent(queue[popped], words[i])) {
                seen[i] = true;
                queue[pushed++] = words[i];
            }
        }
    }
    return 0;
}
