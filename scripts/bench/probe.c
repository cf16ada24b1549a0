/* The benchmark's minimal process. Each use prints one number.
 *
 *   probe fork COUNT             milliseconds for one bare fork and wait
 *   probe exec COUNT COMMAND...  milliseconds for one run of the command
 *   probe peak COMMAND...        its peak memory in KB, which a large parent would inflate */
#include "base/clock.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static long run(char **command) {
    pid_t child = fork();
    if (child == 0 && !command[0])
        _exit(0);
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execvp(command[0], command);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        exit(EXIT_FAILURE);
    return usage.ru_maxrss;
}

int main(int argc, char **argv) {
    if (argc < 3)
        return EXIT_FAILURE;
    if (strcmp(argv[1], "peak") == 0)
        return printf("%ld\n", run(argv + 2)) < 0;
    long count = strtol(argv[2], NULL, 10);
    double start = clock_now_ms();
    for (long i = 0; i < count; i++)
        run(argv + 3);
    return printf("%f\n", (clock_now_ms() - start) / (double)count) < 0;
}
