/* The README beside a solution, which may link to its problem or hold its statement. */
#pragma once

#include <stdbool.h>

/* Whether a file's name, without its folder, is a README's. Case does not count. */
bool readme_is_name(const char *name);
/* The text of the README in the file's folder, for the caller to free. NULL when there is none, or
 * it cannot be read. */
char *readme_read_beside(const char *path);
