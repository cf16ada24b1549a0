/* Flaw: on meeting the target it returns the deepest level handed out so far, and a word ahead of
 * the target in the queue may already have gone one deeper. */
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
    int level[51] = {0}, deepest = 0;
    bool seen[50] = {false};
    for (int head = 0, tail = 1; head < tail; head++) {
        if (strcmp(queue[head], target) == 0)
            return deepest;
        for (size_t i = 0; i < words_len; i++) {
            if (!seen[i] && adjacent(queue[head], words[i])) {
                seen[i] = true;
                deepest = level[tail] = level[head] + 1;
                queue[tail++] = words[i];
            }
        }
    }
    return 0;
}
