/* Confines, limits, measures and kills processes.
 *
 *   judge ── control socket ── host (confined; runs none of a solution's code)
 *     │                          │ fork
 *     └───── channel socket ── child (confined further; one for each exchange)
 *
 * The host only forks and reaps. It is started afresh and never holds an input, so a child's peak
 * memory is its own. The judge watches the child from outside the sandbox and kills it at a limit.
 * When the judge dies, the kernel kills them all: see lifeline.h. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/list.h"

typedef enum SandboxProfile {
    PROFILE_RUN,     /* threads, but no other process */
    PROFILE_COMPILE, /* may start the programs that it can read */
    PROFILE_DEBUG,   /* may also trace them, and use the terminal; for sandbox_interact */
} SandboxProfile;

typedef enum HostKind {
    HOST_EXECS, /* host/exec.c is the host; each child executes `argv` */
    HOST_FORKS, /* `argv` is the host itself: it calls host_serve(), see host/serve.h */
} HostKind;

/* What to run and what it may touch. The system's libraries, /dev/null and /dev/urandom are always
 * readable. The working folder is the only writable one, and is also $HOME and $TMPDIR. */
typedef struct SandboxSpec {
    SandboxProfile profile;
    HostKind host;
    List argv;            /* argv[0] is an absolute path */
    List environment;     /* NAME=value, added to a fixed minimum; nothing is inherited */
    List readable;        /* files and folders; missing ones are ignored */
    const char *folder;   /* the working folder; NULL for scratch space, emptied after each child */
    long stack_mb;        /* RLIMIT_STACK; 0 for 8 */
    bool keeps_whole_out; /* standard output is data, and is not cut */
} SandboxSpec;

void sandbox_spec_free(SandboxSpec *spec);

typedef struct ProcessLimits {
    double cpu_ms;
    double max_paused_ms; /* beyond this, CPU time counts even after a RECORD_PAUSE */
    long memory_kb;       /* resident */
    size_t output_bytes;
    /* If not 0, a child that is out of time gets this signal, and a moment to report where it was,
     * before it is killed. */
    int timeout_signal;
} ProcessLimits;

/* The limit that a child passed, whether it was killed for it or had ended already. */
typedef enum ExceededLimit {
    EXCEEDED_NONE,
    EXCEEDED_CPU,
    EXCEEDED_WAITING, /* asleep or blocked; time spent waiting for a processor does not count */
    EXCEEDED_MEMORY,
    EXCEEDED_OUTPUT,
    EXCEEDED_REPLY,
    EXCEEDED_SCRATCH,
    EXCEEDED_THREADS,
} ExceededLimit;

enum { MAX_REPLY_MB = 64, MAX_SCRATCH_MB = 64, MAX_THREADS = 1024 };

typedef struct ProcessResult {
    ExceededLimit exceeded;
    int exit_code; /* when `signal` is 0 */
    int signal;
    bool is_kept;      /* it did not end, and is ready for another request */
    bool used_scratch; /* it made a file, even if it deleted it again */
    double cpu_ms;     /* user and system, after the child said that it was ready */
    double paused_ms;  /* left out of `cpu_ms` on the child's word, which may be forged */
    long memory_kb;    /* peak */
    Buffer out, err;   /* cut in the middle when long */
    Buffer reply;      /* what the child wrote to its channel after saying that it was ready */
} ProcessResult;

void process_result_free(ProcessResult *result);

/* Runs a command to its end, such as a compiler. False only for the judge's own failure. */
bool sandbox_run(const SandboxSpec *spec, ProcessLimits limits, ProcessResult *result,
                 Error *error);

/* Runs a command on the judge's own terminal, without limits, and gives its exit status. */
bool sandbox_interact(const SandboxSpec *spec, int *status, Error *error);

/* A host, for many exchanges. One thread at a time may use it. */
typedef struct Sandbox Sandbox;

Sandbox *sandbox_open(const SandboxSpec *spec, Error *error);
/* Starts a child, waits until it says that it is ready, sends `request` and waits for its end. */
bool sandbox_exchange(Sandbox *sandbox, const Buffer *request, ProcessLimits limits,
                      ProcessResult *result, Error *error);
/* The same, but a child that says it is ready again is kept for the next request. */
bool sandbox_exchange_warm(Sandbox *sandbox, const Buffer *request, ProcessLimits limits,
                           ProcessResult *result, Error *error);
/* The most memory that the kept child has had since it started. */
long sandbox_peak_memory_kb(const Sandbox *sandbox);
/* Kills the host and its children. After an exchange has failed, no other call is valid. */
void sandbox_close(Sandbox *sandbox);

typedef struct SandboxLayers {
    int landlock_abi; /* 0 without Landlock */
    bool seccomp;
    bool namespaces;
} SandboxLayers;

/* What this kernel offers, whether or not it is in use. */
SandboxLayers sandbox_available(void);
/* --no-sandbox: from now on processes are limited and measured, but not confined. */
void sandbox_disable(void);
/* Adds the names of the layers in use: "landlock", "seccomp", "namespaces". */
void sandbox_layer_names(List *names);
/* Whether both Landlock and seccomp are in use. */
bool sandbox_is_complete(void);
