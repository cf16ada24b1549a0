/* What passes between the judge, a host and its children. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

enum { CHANNEL_DESCRIPTOR = 3, CONTROL_DESCRIPTOR = 4 };

/* How a host keeps its children from starting and signalling processes. */
typedef enum Tightening {
    TIGHTEN_NOTHING,  /* compilers, and kernels without seccomp */
    TIGHTEN_FORKED,   /* through the gate (see gate.h), or else by a filter in each child */
    TIGHTEN_EXECUTED, /* by a filter in each child that still lets it execute its program */
} Tightening;

/* Judge to host: fork a child. Its channel comes along as a descriptor. The child's first act is to
 * write its process id there, as an int32_t. */
typedef struct Order {
    int32_t tightening;
} Order;

typedef enum NewsKind {
    NEWS_GATE,    /* the gate's descriptor comes along */
    NEWS_ENDED,   /* `pid` ended with the wait status `status` */
    NEWS_NO_FORK, /* `status` is the errno */
} NewsKind;

/* Host to judge. */
typedef struct News {
    int32_t kind;
    int32_t pid; /* as the host sees it, which differs from the judge's view in a namespace */
    int64_t status;
    int64_t cpu_us;
    int64_t memory_kb;
} News;

/* A channel carries records: a tag, a 32-bit size and that many bytes. */
enum { RECORD_HEADER_SIZE = 5, RECORD_READY = 'R' };

typedef struct Record {
    char tag;
    const char *data;
    size_t size;
} Record;

/* Takes the record at *offset and moves past it. False when it is not all there. */
bool record_next(const char *bytes, size_t size, size_t *offset, Record *record);

/* One message with at most one descriptor, -1 standing for none. */
bool message_send(int socket, const void *message, size_t size, int descriptor);
/* Returns the size, as recv does. `sender` gets the process id on a socket with SO_PASSCRED. */
ssize_t message_receive(int socket, void *message, size_t size, int *descriptor, pid_t *sender);
