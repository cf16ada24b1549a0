/* A poorer kernel, for this test and all that it starts: a seccomp filter refuses some calls. */
#pragma once

typedef enum Lack {
    LACKS_NOTHING,
    LACKS_LANDLOCK,
    LACKS_SECCOMP,
    LACKS_NAMESPACES,
    LACKS_LISTENER, /* for seccomp, as in a container whose manager has taken it */
    LACKS_PIDFD,
    LACKS_CONTINUE,  /* Linux 5.0 to 5.4: a seccomp listener that cannot let a call continue */
    LACKS_RESPONSES, /* the same, but with nothing that gives it away beforehand */
} Lack;

void kernel_take_away(Lack lack);
