/* Flaw: a stack where a queue belongs. A word keeps the depth at which it was first seen, and
 * last-in, first-out order may see it first from the long way round. */
#include <stdbool.h>
#include <string.h>

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    struct Entry {
        const char *word;
        int depth;
    } stack[51] = {{begin, 0}};
    bool seen[50] = {false};
    for (int height = 1; height > 0;) {
        struct Entry top = stack[--height];
        if (strcmp(top.word, target) == 0)
            return top.depth;
        for (size_t i = 0; i < words_len; i++) {
            if (!seen[i] && adjacent(top.word, words[i])) {
                seen[i] = true;
                stack[height++] = (struct Entry){words[i], top.depth + 1};
            }
        }
    }
    return 0;
}
