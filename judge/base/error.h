/* A function that can fail returns false or NULL and fills the Error given as its last argument.
 *
 * A message names the fault, its place and a remedy. It is kept in both languages, because it may
 * become part of a result that is read in the other one later. It may hold a user's text as it is:
 * whoever prints it escapes it. */
#pragma once

#include "base/alloc.h"
#include "base/locale.h"

#include <stdbool.h>

/* The process's exit status. A command over many files ends with the highest. */
typedef enum Status {
    STATUS_OK = 0,
    STATUS_FAILED = 1,    /* a solution or a check did not pass */
    STATUS_BAD_INPUT = 2, /* the command line or a file that was read is invalid */
    STATUS_JUDGE = 3,     /* the judge itself went wrong, or lacks a toolchain */
} Status;

enum { MAX_ERROR_BYTES = 3072 };

typedef struct Error {
    Status status;
    char english[MAX_ERROR_BYTES], korean[MAX_ERROR_BYTES];
    /* "" unless a program's failure led to this error: see fail_because in result/reason.h. */
    char cause[MAX_ERROR_BYTES];
} Error;

/* Both formats take the same arguments; one that needs another order numbers them, as in %2$s. */
#define BILINGUAL PRINTF_LIKE(2, 4) PRINTF_LIKE(3, 4)

/* Each returns false, for `return fail_input(error, ...)`. */
BILINGUAL bool fail_input(Error *error, const char *english, const char *korean, ...);
BILINGUAL bool fail_judge(Error *error, const char *english, const char *korean, ...);
/* fail_judge, with errno's text after a colon. */
BILINGUAL bool fail_system(Error *error, const char *english, const char *korean, ...);
/* The same as bad input, for a file that the user named. */
BILINGUAL bool fail_file(Error *error, const char *english, const char *korean, ...);
/* For a message from a table. */
bool fail_with(Error *error, Status status, Translation message);

/* These add to an error that is already filled, and keep its status and cause. */

/* Puts "<context>: " before the message. */
BILINGUAL bool fail_within(Error *error, const char *english, const char *korean, ...);
/* The same for a place that needs no translating: a path, a key or an option. */
PRINTF_LIKE(2, 3) bool fail_at(Error *error, const char *format, ...);
/* Appends to the message. The formats begin with their own punctuation. */
BILINGUAL bool fail_append(Error *error, const char *english, const char *korean, ...);
/* The same for a text from a table. */
bool fail_append_with(Error *error, Translation text);
/* Appends the question whether `nearest` was meant. */
bool fail_suggest(Error *error, const char *nearest);

/* The message in both languages, without the cause. It points into the error. */
Translation error_translation(const Error *error);
/* In the current locale, without the cause. */
const char *error_message(const Error *error);

static inline Status status_max(Status a, Status b) {
    return a > b ? a : b;
}
