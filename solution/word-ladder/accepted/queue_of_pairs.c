/* Breadth-first search with a queue of (word, distance) pairs. Two words are neighbours when they
 * agree in all positions but one. */
#include <stdbool.h>
#include <string.h>

typedef struct Pair {
    const char *word;
    int distance;
} Pair;

typedef struct Queue {
    Pair pairs[51];
    int front, back;
} Queue;

static bool agree_in_all_but_one(const char *a, const char *b) {
    size_t length = strlen(a), agreeing = 0;
    for (size_t i = 0; i < length; i++)
        agreeing += a[i] == b[i];
    return agreeing + 1 == length;
}

static void push(Queue *queue, const char *word, int distance) {
    queue->pairs[queue->back++] = (Pair){word, distance};
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    Queue queue = {0};
    bool taken[50] = {false};
    for (push(&queue, begin, 0); queue.front < queue.back; queue.front++) {
        Pair pair = queue.pairs[queue.front];
        if (strcmp(pair.word, target) == 0)
            return pair.distance;
        for (size_t i = 0; i < words_len; i++) {
            if (!taken[i] && agree_in_all_but_one(pair.word, words[i])) {
                taken[i] = true;
                push(&queue, words[i], pair.distance + 1);
            }
        }
    }
    return 0;
}
