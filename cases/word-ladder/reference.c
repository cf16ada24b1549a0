/* Floyd–Warshall: the distance between every two words, with `begin` as one more. It shares no idea
 * with the searches that it checks. */
#include <stddef.h>
#include <string.h>

enum { MAX_NODES = 51, FAR = 1000 };

static int distance[MAX_NODES][MAX_NODES];

static int direct_distance(const char *a, const char *b) {
    int differences = 0;
    for (size_t i = 0; a[i] != '\0'; i++)
        differences += a[i] != b[i];
    return differences <= 1 ? differences : FAR;
}

static void allow_stop_at(size_t via, size_t count) {
    for (size_t from = 0; from < count; from++) {
        for (size_t to = 0; to < count; to++) {
            int detour = distance[from][via] + distance[via][to];
            if (detour < distance[from][to])
                distance[from][to] = detour;
        }
    }
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    size_t start = words_len, count = words_len + 1;
    for (size_t from = 0; from < count; from++) {
        for (size_t to = 0; to < count; to++)
            distance[from][to] = direct_distance(from == start ? begin : words[from],
                                                 to == start ? begin : words[to]);
    }
    for (size_t via = 0; via < words_len; via++)
        allow_stop_at(via, count);

    for (size_t i = 0; i < words_len; i++) {
        if (strcmp(words[i], target) == 0 && distance[start][i] < FAR)
            return distance[start][i];
    }
    return 0;
}
