/* The README beside a solution, which may link to its problem or hold its statement. */
#pragma once

#include <stdbool.h>

/* Whether a file's name, without its folder, is a README's. Case does not count. */
bool readme_is_name(const char *name);
/* The text of the README in the file's folder, for the caller to free. NULL when there is none, or
 * it cannot be read. A `submitted` one, which someone else wrote, is never read through a link or
 * beyond MAX_SUBMITTED_BYTES, and its bytes that are not text are replaced, as a solution's are. */
char *readme_read_beside(const char *path, bool submitted);
/* Whether the text is about one problem, as BaekjoonHub saves it, and not a list of problems. */
bool readme_is_statement(const char *text);
/* The same, unless its first link says that it is about another problem than the one with this id.
 */
bool readme_is_statement_of(const char *text, const char *id);

/* The largest solution or README that is read from a folder that someone else wrote. */
enum { MAX_SUBMITTED_BYTES = 512 << 10 };
