/* One HTTP request, from its headers to its answer. A request that waits for a worker or a job is
 * suspended, so the server goes on with the others. */
#pragma once

#include "serve/guard.h"
#include "serve/jobs.h"

enum { MAX_BODY_MB = 8, MAX_IMPORT_BODY_MB = 24, MAX_PATH_BYTES = 2048, MAX_WAIT_MS = 20000 };

typedef struct Exchange Exchange;

/* What the requests share. */
typedef struct Service {
    Guard guard;
    json_t *settings; /* the start of each worker's request */
    Locale locale;    /* for a request that names none */
    JobQueue jobs;
    Exchange *waiting;
} Service;

/* libmicrohttpd's callbacks for a request and for its end. Their context is the Service. */
enum MHD_Result exchange_handle(void *context, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **state);
void exchange_close(void *context, struct MHD_Connection *connection, void **state,
                    enum MHD_RequestTerminationCode why);

/* Resumes the requests whose wait is over, and says whether there were any. */
bool exchanges_resume(Service *service);
