/* Reading a small statement in a test. */
#pragma once

#include "tests/harness/harness.h"

/* rules_read for parameters such as "int n, int[] a" and example inputs such as "[3, [1]], [4,
 * []]". Fails the test unless the result loads and every example obeys it. */
json_t *read_rules(const char *parameters, const char *examples, const char *statement);
/* The same on one line, without quotes: "n{range: [1, 9]} require[n > m] unread[...]". */
const char *read_rules_briefly(const char *parameters, const char *examples, const char *statement);
