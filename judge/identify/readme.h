/* The README beside a solution, which may link to its problem or hold its statement. */
#pragma once

#include <stdbool.h>

/* Whether a file's name, without its folder, is a README's. Case does not count. */
bool readme_is_name(const char *name);
/* The text of the README in the file's folder, for the caller to free. NULL when there is none, or
 * it cannot be read. */
char *readme_read_beside(const char *path);
/* The same in a folder that someone else wrote: never through a link, and only up to
 * MAX_SUBMITTED_BYTES. Bytes that are not text are replaced, as they are in a solution. */
char *readme_read_submitted(const char *path);
/* Whether the text is about one problem, as BaekjoonHub saves it, and not a list of problems. */
bool readme_is_statement(const char *text);

/* The largest solution or README that is read from a folder that someone else wrote. */
enum { MAX_SUBMITTED_BYTES = 512 << 10 };
