/* Reads the texts that drivers send: a runtime's own words, or a code with values. See "Coded
 * texts" in docs/drivers.md. */
#pragma once

#include "base/json.h"

/* Where a text was sent, which decides the codes that it may use. */
typedef enum CodedTextUse {
    CODED_FOR_VALUE,     /* describes a value that no type can hold */
    CODED_FOR_SHORTFALL, /* says where the memory of an answer ended too soon */
    CODED_FOR_FAILURE,   /* says why the call ended without an answer */
    CODED_FOR_MISMATCH,  /* says why `solution` cannot be called */
} CodedTextUse;

/* A new reason, or NULL unless `text` has a code allowed for this use and all of its values. */
json_t *coded_text_reason(const char *text, CodedTextUse use);
/* A new signature_mismatch, from what a build or a driver said of it. Each coded line of
 * the message becomes a reason, and they are chained through "output", the last line outermost. A
 * message with no coded line becomes the "output" as it is. */
NEVER_NULL json_t *coded_text_mismatch(const char *message);
