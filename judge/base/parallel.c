#include "base/parallel.h"

#include "base/alloc.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

typedef struct WorkerThread {
    void (*work)(void *context, int worker);
    void *context;
    int number;
    bool started;
    pthread_t thread;
} WorkerThread;

int parallel_cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

static void *work_in_thread(void *argument) {
    const WorkerThread *worker = argument;
    worker->work(worker->context, worker->number);
    return NULL;
}

void parallel_run(int workers, void (*work)(void *context, int worker), void *context) {
    AUTO_FREE WorkerThread *threads = xcalloc(workers > 0 ? (size_t)workers : 1, sizeof *threads);
    for (int i = 1; i < workers; i++) {
        threads[i] = (WorkerThread){.work = work, .context = context, .number = i};
        threads[i].started =
            pthread_create(&threads[i].thread, NULL, work_in_thread, &threads[i]) == 0;
    }
    work(context, 0);
    for (int i = 1; i < workers; i++)
        if (threads[i].started)
            pthread_join(threads[i].thread, NULL);
}
