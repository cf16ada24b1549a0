/* What passes between the judge, a host and its children. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

enum { CHANNEL_DESCRIPTOR = 3, CONTROL_DESCRIPTOR = 4 };

/* How a host keeps its children from starting and signalling processes. */
typedef enum ChildFilter {
    CHILD_FILTER_NONE,     /* compilers, and kernels without seccomp */
    CHILD_FILTER_FORKED,   /* by seccomp_listener.h, or else a filter in each child */
    CHILD_FILTER_EXECUTED, /* by a filter in each child that still allows execve */
} ChildFilter;

/* Judge to host: fork a child. Its channel is attached as a descriptor. The child first writes
 * its process id there, as an int32_t. */
typedef struct ForkRequest {
    int32_t child_filter; /* a ChildFilter */
} ForkRequest;

typedef enum HostEventKind {
    HOST_EVENT_LISTENER,    /* the seccomp listener's descriptor is attached */
    HOST_EVENT_CHILD_ENDED, /* `pid` ended with the wait status `status` */
    HOST_EVENT_FORK_FAILED, /* `status` is the errno */
} HostEventKind;

/* Host to judge. */
typedef struct HostEvent {
    int32_t kind; /* a HostEventKind */
    int32_t pid;  /* as the host sees it, which differs from the judge's view in a namespace */
    int64_t status;
    int64_t cpu_us;
    int64_t memory_kb;
} HostEvent;

/* A channel carries records: a tag, a 32-bit size and that many bytes. */
enum { RECORD_HEADER_SIZE = 5 };

enum {
    RECORD_READY = 'R',
    RECORD_CALL = 'C',
    RECORD_LARGE_CALL = 'B', /* time counts from the child's first RECORD_RESUME */
    /* After each of these the child waits for one byte, which says that its clock has been read. */
    RECORD_PAUSE = 'P',
    RECORD_RESUME = 'G',
};

typedef struct Record {
    char tag;
    const char *data;
    size_t size;
} Record;

/* Takes the record at *offset and moves past it. False when it is not all there. */
bool record_next(const char *bytes, size_t size, size_t *offset, Record *record);

/* One message with at most one descriptor, which is -1 for none. */
bool message_send(int socket, const void *message, size_t size, int descriptor);
/* Returns the size, as recv does. `sender` gets the process id on a socket with SO_PASSCRED. */
ssize_t message_receive(int socket, void *message, size_t size, int *descriptor, pid_t *sender);
