#include "sandbox/host_groups.h"

#include "base/temp.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

enum { MAX_HOSTS = 4096 };

static atomic_int hosts[MAX_HOSTS];

static void signal_groups(int number) {
    for (int i = 0; i < MAX_HOSTS; i++) {
        pid_t host = hosts[i];
        if (host > 0)
            kill(-host, number);
    }
}

static void kill_groups(void) {
    signal_groups(SIGKILL);
}

static void on_stop(int number) {
    int saved = errno;
    (void)number;
    signal_groups(SIGSTOP);
    raise(SIGSTOP);
    signal_groups(SIGCONT);
    errno = saved;
}

static void install(void) {
    struct sigaction action = {.sa_handler = on_stop, .sa_flags = SA_RESTART}, old;
    if (sigaction(SIGTSTP, NULL, &old) == 0 && old.sa_handler == SIG_DFL)
        sigaction(SIGTSTP, &action, NULL);
    temp_set_stop_writers(kill_groups);
}

static void replace_one(pid_t from, pid_t to) {
    for (int i = 0; i < MAX_HOSTS; i++)
        if (atomic_compare_exchange_strong(&hosts[i], &(int){from}, to))
            return;
}

void host_groups_add(pid_t host) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install);
    replace_one(0, host);
}

void host_groups_remove(pid_t host) {
    replace_one(host, 0);
}
