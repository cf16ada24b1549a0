/* Where in the solution's file a failure lies, for pages and editors. `path` names that file. */
#pragma once

#include "report/report.h"

/* Sets "location" to {"file", "line", "column"}, if the reason has a line. It may be NULL. */
void location_add_json(json_t *object, const char *path, const json_t *reason);

/* These write "path:line:column: error: message", which editors can follow: see docs/editors.md.
 * The form is the same in every locale, and lacks the column where that is unknown. */

/* Writes nothing for a reason without a line. */
void location_write(const Output *output, const char *path, const json_t *reason);
/* A line for each of the first few places at which cases that count have failed. */
void location_write_cases(const Output *output, const Result *result);
/* For a compile error, unless `shown`, the compiler's words as the reader got them, has the line.
 */
void location_write_unless_shown(const Output *output, const char *path, const json_t *reason,
                                 const char *shown);
