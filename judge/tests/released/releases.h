/* The releases whose files and interface must keep working. README.md describes their folders. */
#pragma once

#include "tests/harness/harness.h"

static const char *const RELEASES[] = {"0.1.0"};

/* The path of a file in a release's folder. */
const char *release_path(const char *release, const char *name);
/* Copies into the working folder what the release was given, and its written/ folder. */
void release_copy(const char *release);
/* The non-empty lines of a file in a release's folder, ending in NULL. They last until the next
 * call. */
const char *const *release_lines(const char *release, const char *name);
