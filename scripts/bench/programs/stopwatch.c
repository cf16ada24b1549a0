/* Prints the milliseconds of CPU time that it has used, four times in each, until it is killed. */
#include <stdio.h>
#include <time.h>

static double used_ms(void) {
    return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}

int solution(int n) {
    double start = used_ms(), shown = 0;
    while (shown < 60000)
        if (used_ms() - start > shown + 0.25)
            printf("%.2f\n", shown = used_ms() - start);
    return n;
}
