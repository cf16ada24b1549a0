/* Results made in memory, so that reports are tested without compiling anything. */
#pragma once

#include "report/report.h"
#include "tests/harness/harness.h"

/* Text that would break out of a careless terminal, page, table or XML file. */
#define HOSTILE "<img src=x onerror=alert(1)>\"'&]]>|`*\033[2J\x01\xff\xEF\xBF\xBF{{&css}}"

/* A case for each word of `verdicts`, such as "AC WA"; "CE" alone is a failed build. Each failure
 * prints HOSTILE. The caller frees it. */
Result *sample_result(const char *user, const char *problem, const char *verdicts);

/* Four people, two problems: a pass, a superseded failure, a CE, a result on examples only, a
 * failure by someone called "=1+1" HOSTILE, and cells that nobody handed in. Lasts for the test. */
const Report *sample_gradebook(void);

/* Writes the report to `path` and returns its text. */
const char *sample_write(const char *path, Format format, const Report *report);
