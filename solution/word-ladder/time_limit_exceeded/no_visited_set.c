/* Flaw: nothing records the words of earlier levels. When the target is listed but cut off, two
 * neighbours hand the search back and forth for ever. */
#include <stdbool.h>
#include <string.h>

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    size_t goal = 0;
    while (goal < words_len && strcmp(words[goal], target) != 0)
        goal++;
    if (goal == words_len)
        return 0;

    const char *level[50] = {begin};
    size_t count = 1;
    for (long long steps = 1; count > 0; steps++) {
        bool reached[50] = {false};
        for (size_t from = 0; from < count; from++) {
            for (size_t to = 0; to < words_len; to++)
                reached[to] |= adjacent(level[from], words[to]);
        }
        if (reached[goal])
            return (int)steps;
        count = 0;
        for (size_t i = 0; i < words_len; i++) {
            if (reached[i])
                level[count++] = words[i];
        }
    }
    return 0;
}
