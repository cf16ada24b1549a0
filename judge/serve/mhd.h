/* libmicrohttpd, loaded on first use. It brings GnuTLS, which would slow every command's start. */
#pragma once

#include "base/error.h"

#include <microhttpd.h>

#define MHD_FUNCTIONS(EACH)                                                                        \
    EACH(start_daemon)                                                                             \
    EACH(stop_daemon)                                                                              \
    EACH(run)                                                                                      \
    EACH(get_timeout)                                                                              \
    EACH(get_fdset2)                                                                               \
    EACH(get_connection_info)                                                                      \
    EACH(get_daemon_info)                                                                          \
    EACH(add_connection)                                                                           \
    EACH(lookup_connection_value)                                                                  \
    EACH(suspend_connection)                                                                       \
    EACH(resume_connection)                                                                        \
    EACH(create_response_from_buffer)                                                              \
    EACH(add_response_header)                                                                      \
    EACH(queue_response)                                                                           \
    EACH(destroy_response)

/* `mhd.run` is MHD_run, and so on. */
typedef struct MhdLibrary {
#define DECLARE(name) __typeof__(MHD_##name) *(name);
    MHD_FUNCTIONS(DECLARE)
#undef DECLARE
} MhdLibrary;

extern MhdLibrary mhd;

bool mhd_load(Error *error);
/* A request's header or query argument, or NULL. */
const char *mhd_header(struct MHD_Connection *connection, const char *name);
const char *mhd_argument(struct MHD_Connection *connection, const char *name);
int mhd_socket(struct MHD_Connection *connection);
