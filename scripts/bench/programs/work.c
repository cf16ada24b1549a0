/* Breadth-first search of a fixed graph, n times over; the other languages here do the same. Run
 * alone with n as its argument, it prints the answer and the milliseconds that the call took. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { NODES = 65536 };

static int search(int start) {
    int *distance = calloc(NODES, sizeof(int)), *queue = malloc(NODES * sizeof(int)), size = 1;
    distance[queue[0] = start] = 1;
    for (int head = 0; head < size; head++) {
        for (int step = 1; step <= 3; step++) {
            int next = (queue[head] * step * 7 + step) % NODES;
            if (distance[next] == 0)
                distance[queue[size++] = next] = distance[queue[head]] + 1;
        }
    }
    int farthest = distance[queue[size - 1]];
    free(distance);
    free(queue);
    return farthest;
}

int solution(int n) {
    int total = 0;
    for (int start = 0; start < n; start++)
        total += search(start);
    return total;
}

int main(int argc, char **argv) {
    clock_t start = clock();
    int answer = solution((int)strtol(argv[argc - 1], NULL, 10));
    printf("%d %f\n", answer, (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC);
}
