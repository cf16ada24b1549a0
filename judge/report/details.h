/* What every format shows of a failing case. */
#pragma once

#include "report/report.h"

typedef struct Detail {
    const char *label;
    Buffer text;   /* safe for a terminal; may have several lines */
    bool is_prose; /* a sentence, which may be wrapped, and not a value or a trace */
} Detail;

/* Reason, input, expected, returned, the command for the whole case, hint and the two streams; only
 * those that there are. */
typedef struct Details {
    Detail items[9];
    size_t count;
} Details;

#define AUTO_DETAILS AUTO(details_free) Details

typedef enum Depth { DEPTH_BRIEF, DEPTH_FULL } Depth;

Details details_of(const Failure *failure, Depth depth);
void details_free(Details *details);
/* Adds one more, and returns its text to fill in. */
Buffer *details_add(Details *details, const char *label, bool is_prose);
const char *details_expected_label(void);
/* Writes the details with their labels in a column, each line after `indent` spaces. */
void details_write(const Output *output, const Failure *failure, Depth depth, size_t indent);

/* The caller frees each of these. */

/* The brief details, as details_write lays them out. */
NEVER_NULL char *details_text(const Failure *failure);
/* The same layout for any details. */
NEVER_NULL char *details_lay_out(const Details *details, bool color, size_t indent);
/* The reason in one short line. */
NEVER_NULL char *details_reason(const Failure *failure);
/* The same for a whole result: what stopped the build, or its first failure. */
NEVER_NULL char *details_result_reason(const Result *result);
