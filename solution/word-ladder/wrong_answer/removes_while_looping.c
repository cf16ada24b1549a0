/* Flaw: removes a word from the list while looping over it. The next word slides into the gap, and
 * the loop steps over it. */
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
    int steps[51] = {0};
    for (int head = 0, tail = 1; head < tail; head++) {
        if (strcmp(queue[head], target) == 0)
            return steps[head];
        for (size_t i = 0; i < words_len; i++) {
            if (!adjacent(queue[head], words[i]))
                continue;
            queue[tail] = words[i];
            steps[tail++] = steps[head] + 1;
            words_len--;
            memmove(&words[i], &words[i + 1], (words_len - i) * sizeof *words);
        }
    }
    return 0;
}
