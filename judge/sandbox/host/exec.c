/* exec-host PROGRAM [ARGUMENT...]: the host whose children each execute a program. */
#include "sandbox/host/serve.h"
#include "sandbox/protocol.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv) {
    if (argc < 2)
        return 2;
    host_serve();
    fcntl(CHANNEL_DESCRIPTOR, F_SETFD, 0);
    execv(argv[1], argv + 1);
    perror(argv[1]);
    return 127;
}
