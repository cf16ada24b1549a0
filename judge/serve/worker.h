/* A worker, as the server sees it. What passes between them is in protocol.h. */
#pragma once

#include "base/json.h"
#include "serve/reply.h"

#include <sys/types.h>

/* What a worker needs to answer a request. */
typedef struct WorkerTask {
    json_t *request;
    int body; /* a file in memory */
} WorkerTask;

#define NO_TASK ((WorkerTask){NULL, -1})

typedef struct Worker {
    struct Worker *next;
    pid_t pid;      /* 0 once it has been reaped */
    int output;     /* -1 once it has been read to its end */
    double kill_at; /* 0 unless it has been told to stop */
    Buffer line;    /* that is being read */
    List events;
    HttpReply answer;
} Worker;

void worker_task_free(WorkerTask *task);

/* NULL on failure. */
Worker *worker_start(const WorkerTask *task, Error *error);
/* Adds to its events and its answer from the next piece of what it wrote. */
void worker_take_output(Worker *worker, const char *bytes, size_t size);
/* Whether the process has gone. There is then always an answer, if only that it died. */
bool worker_is_done(const Worker *worker);
/* Tells it to stop, and kills it if it has not soon after. */
void worker_stop(Worker *worker);
/* For one that is done. */
void worker_free(Worker *worker);

/* The first of those that have not been freed. */
Worker *workers_first(void);
/* Reads what they have written, reaps every child that has ended, and kills the overdue. */
void workers_update(void);
/* Gives them a moment to end by themselves, kills the rest, and waits until all are done. */
void workers_finish(void);
