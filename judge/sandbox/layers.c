#include "sandbox/layers.h"

#include "sandbox/landlock.h"

#include <linux/seccomp.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { UNTRIED, GRANTED, REFUSED };

static bool disabled;
static SandboxLayers kernel;
static atomic_int namespaces = UNTRIED;

static void ask_kernel(void) {
    unsigned action = SECCOMP_RET_ERRNO;
    kernel.landlock_abi = landlock_abi();
    kernel.seccomp = syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

static SandboxLayers known_layers(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, ask_kernel);
    SandboxLayers layers = kernel;
    layers.namespaces = namespaces != REFUSED;
    return layers;
}

SandboxLayers layers_to_use(void) {
    return disabled ? (SandboxLayers){0} : known_layers();
}

void layers_note_namespaces(bool granted) {
    if (namespaces != REFUSED)
        namespaces = granted ? GRANTED : REFUSED;
}

static void try_namespaces(void) {
    pid_t child = (pid_t)syscall(SYS_clone, LAYER_NAMESPACES | SIGCHLD, 0, 0, 0, 0);
    if (child == 0)
        syscall(SYS_exit_group, 0);
    if (child > 0)
        waitpid(child, NULL, 0);
    layers_note_namespaces(child > 0);
}

SandboxLayers sandbox_available(void) {
    if (namespaces == UNTRIED)
        try_namespaces();
    return known_layers();
}

void sandbox_disable(void) {
    disabled = true;
}

void sandbox_layer_names(List *names) {
    SandboxLayers layers = disabled ? (SandboxLayers){0} : sandbox_available();
    if (layers.landlock_abi > 0)
        list_add(names, "landlock");
    if (layers.seccomp)
        list_add(names, "seccomp");
    if (layers.namespaces)
        list_add(names, "namespaces");
}

bool sandbox_is_complete(void) {
    SandboxLayers layers = layers_to_use();
    return layers.landlock_abi > 0 && layers.seccomp;
}
