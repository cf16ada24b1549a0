/* Checks that a page and an editor are sent to the right line. */
#pragma once

#include "tests/harness/harness.h"

/* What the problem matcher of docs/editors.md finds in `output`: a line "file|line|column" for each
 * error. */
const char *jump_matches(const char *output);

/* Judges the file on the folder "problem", under a name that is hard to parse. Its compile error,
 * or its first case, must lie on `line`, both in JSON and for the matcher. The build comes from the
 * cache if the test has judged the file already. */
void assert_jumps_to(const char *path, int line);
