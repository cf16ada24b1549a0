#include "base/parallel.h"

#include "base/alloc.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

typedef struct Worker {
    void (*work)(void *context, int worker);
    void *context;
    int number;
    bool started;
    pthread_t thread;
} Worker;

int parallel_cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

static void *work_in_thread(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->context, worker->number);
    return NULL;
}

void parallel_run(int workers, void (*work)(void *context, int worker), void *context) {
    AUTO_FREE Worker *team = xcalloc(workers > 0 ? (size_t)workers : 1, sizeof *team);
    for (int i = 1; i < workers; i++) {
        team[i] = (Worker){.work = work, .context = context, .number = i};
        team[i].started = pthread_create(&team[i].thread, NULL, work_in_thread, &team[i]) == 0;
    }
    work(context, 0);
    for (int i = 1; i < workers; i++)
        if (team[i].started)
            pthread_join(team[i].thread, NULL);
}
