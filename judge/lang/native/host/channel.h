/* A child's request and reply. Neither uses malloc, whose heap a solution may have damaged. */
#pragma once

#include "lang/fault.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Writes one record at once. Safe in a signal handler. */
void channel_send(char tag, const void *content, size_t size);
/* Sends an F record and exits. */
_Noreturn void channel_fail(Fault fault, const char *message);

/* Reads the C record from a descriptor; exits when the judge has hung up. */
void request_receive(int descriptor);
/* The next bytes of it. They run out only if the solution has damaged the request; that exits. */
const char *request_take(size_t size);
/* Frees what has been taken, so that it does not count as the solution's memory. */
void request_free_taken(void);

void reply_put(const void *bytes, size_t size);
/* Sends the V record with what was put, and exits. */
_Noreturn void reply_send(double call_ms);
