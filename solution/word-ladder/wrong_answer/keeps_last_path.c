/* Flaw: every arrival at the target overwrites the answer, so the last path wins, however long. */
#include <stdbool.h>
#include <string.h>

static int depths[50]; /* 0 until reached */
static int answer;

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static void explore(const char *word, int depth, const char *target, const char *words[],
                    size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!adjacent(word, words[i]))
            continue;
        if (strcmp(words[i], target) == 0) {
            answer = depth + 1;
        } else if (depths[i] == 0 || depth + 1 < depths[i]) {
            depths[i] = depth + 1;
            explore(words[i], depth + 1, target, words, count);
        }
    }
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    explore(begin, 0, target, words, words_len);
    return answer;
}
