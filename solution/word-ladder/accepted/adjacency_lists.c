/* Builds the graph first, as lists of indices, and searches it breadth-first. `begin` is the last
 * node, so that every word keeps its own index. */
#include <stdbool.h>
#include <string.h>

typedef struct Node {
    int neighbours[50];
    int degree;
    int depth; /* -1 until found */
} Node;

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static Node make_node(const char *word, const char *words[], int count) {
    Node node = {.depth = -1};
    for (int i = 0; i < count; i++) {
        if (adjacent(word, words[i]))
            node.neighbours[node.degree++] = i;
    }
    return node;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    int last = (int)words_len;
    Node graph[51];
    for (int i = 0; i <= last; i++)
        graph[i] = make_node(i == last ? begin : words[i], words, last);

    int queue[51] = {last};
    graph[last].depth = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        const Node *node = &graph[queue[head]];
        for (int i = 0; i < node->degree; i++) {
            int next = node->neighbours[i];
            if (graph[next].depth >= 0)
                continue;
            graph[next].depth = node->depth + 1;
            if (strcmp(words[next], target) == 0)
                return graph[next].depth;
            queue[tail++] = next;
        }
    }
    return 0;
}
