#include "serve/drain.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_DRAINS = 8, DRAIN_MS = 3000, DISCARD_BYTES = 64 << 10 };

static struct {
    int connection;
    double until;
} drains[MAX_DRAINS];
static int count;

void drain_begin(int connection) {
    int copy = count < MAX_DRAINS ? fcntl(connection, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy < 0)
        return;
    drains[count].connection = copy;
    drains[count++].until = clock_now_ms() + DRAIN_MS;
}

int drains_watch(fd_set *readable) {
    for (int i = 0; i < count; i++)
        FD_SET(drains[i].connection, readable);
    return count;
}

void drains_update(void) {
    for (int i = count; i-- > 0;) {
        char discarded[DISCARD_BYTES];
        ssize_t size = recv(drains[i].connection, discarded, sizeof discarded, MSG_DONTWAIT);
        if ((size > 0 || (size < 0 && errno == EAGAIN)) && clock_now_ms() < drains[i].until)
            continue;
        close(drains[i].connection);
        drains[i] = drains[--count];
    }
}
