/* Word ladder (단어 변환), by breadth-first search.
 *
 * Think of the words as a graph, with an edge between two words that differ in one letter. A queue
 * hands out words in the order they were found: all those one step from `begin`, then all those two
 * steps away, and so on. So the first time `target` comes out, no shorter way to it exists.
 *
 * Each word enters the queue once and is then compared with every word: O(words² × letters). */
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { MAX_WORDS = 50 };

typedef struct Visit {
    const char *word;
    int steps; /* from `begin` */
} Visit;

/* Both words have the same length. */
static bool one_letter_apart(const char *a, const char *b) {
    int differences = 0;
    for (size_t i = 0; a[i] != '\0'; i++) {
        if (a[i] != b[i])
            differences++;
    }
    return differences == 1;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    Visit queue[MAX_WORDS + 1]; /* every word, and `begin` */
    bool queued[MAX_WORDS] = {false};
    size_t head = 0, tail = 0;

    queue[tail++] = (Visit){begin, 0};
    while (head < tail) {
        Visit current = queue[head++];
        if (strcmp(current.word, target) == 0)
            return current.steps;

        for (size_t i = 0; i < words_len; i++) {
            if (queued[i] || !one_letter_apart(current.word, words[i]))
                continue;
            /* Mark a word as it goes in. Marked only as it comes out, it could go in once for
             * every shortest path to it, and there can be hundreds of thousands of those. */
            queued[i] = true;
            queue[tail++] = (Visit){words[i], current.steps + 1};
        }
    }
    return 0; /* `target` is not among the words, or nothing leads to it */
}
