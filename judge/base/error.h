/* A function that can fail returns false or NULL and fills the Error given as its last argument.
 * A message names the fault, its place and a remedy. It may hold a user's text as it is:
 * whoever prints it escapes it. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>

/* The process's exit status. A command over many files ends with the highest. */
typedef enum Status {
    STATUS_OK = 0,
    STATUS_FAILED = 1,    /* a solution or a check did not pass */
    STATUS_BAD_INPUT = 2, /* the command line or a file that was read is invalid */
    STATUS_JUDGE = 3,     /* the judge itself went wrong, or lacks a toolchain */
} Status;

typedef struct Error {
    Status status;
    char message[2048];
} Error;

/* Each returns false, for `return fail_input(error, ...)`. */
PRINTF_LIKE(2, 3) bool fail_input(Error *error, const char *format, ...);
PRINTF_LIKE(2, 3) bool fail_judge(Error *error, const char *format, ...);
/* fail_judge, with errno's text after a colon. */
PRINTF_LIKE(2, 3) bool fail_system(Error *error, const char *format, ...);
/* Puts "<context>: " before the message. */
PRINTF_LIKE(2, 3) bool fail_within(Error *error, const char *format, ...);

static inline Status status_max(Status a, Status b) {
    return a > b ? a : b;
}
