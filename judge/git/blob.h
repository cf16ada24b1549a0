/* Compares a file on disk with a committed one by its content alone, so time stamps, the index and
 * the repository's filters play no part. */
#pragma once

#include <stdbool.h>

/* CRLF on disk also matches a committed LF. A file that cannot be read matches nothing. */
bool git_blob_matches(const char *id, const char *path);
