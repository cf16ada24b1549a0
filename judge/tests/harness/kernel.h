/* A poorer kernel, for this test and all that it starts: a seccomp filter refuses some calls. */
#pragma once

typedef enum Lack {
    LACKS_NOTHING,
    LACKS_LANDLOCK,
    LACKS_SECCOMP,
    LACKS_NAMESPACES,
    LACKS_LISTENER, /* for seccomp, as in a container whose manager has taken it */
    LACKS_PIDFD,
} Lack;

void kernel_take_away(Lack lack);
