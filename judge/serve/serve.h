/* `judge serve`: the practice page and its API, on this machine's loopback address.
 *
 * The server is one thread that never reads a problem or parses a request's body. It checks who is
 * asking, serves the page's files, and hands each call of the API to a worker: a new process of
 * this program, which answers and exits. So the server stays small, and outlives any call that
 * fails.
 *
 *   server.c     the loop that waits for connections, workers and signals
 *   listener.c   the socket, and whose connections it takes
 *   exchange.c   one HTTP request, from its headers to its answer
 *   guard.c      Host, Origin and the token
 *   assets.c     the page's files
 *   jobs.c       the queue of jobs, and their results
 *   worker.c     starting a worker, and reading what it says
 *   api/         what a worker does
 *   runtime/     the page */
#pragma once

#include "problem/problem.h"

#define SERVE_WORKER_COMMAND "__serve-worker"

enum { SERVE_DEFAULT_PORT = 4316, SERVE_PORT_UNSET = -1 };

typedef struct ServeOptions {
    const char *folder;   /* for the solutions; it is made if it is missing */
    int port;             /* 0 for any; unset for the default, or any if that is taken */
    const char *database; /* NULL for the user's own history */
    const char *user;     /* NULL for the login name */
    int jobs;
    Limits limits; /* overrides */
    /* Called once requests can be answered. The address has the token, and the folder is resolved.
     */
    void (*on_ready)(const void *context, const char *address, int port, const char *folder);
    const void *context;
} ServeOptions;

/* Serves until SIGINT, SIGTERM or SIGHUP, and then ends every job. */
bool serve_run(const ServeOptions *options, Error *error);
