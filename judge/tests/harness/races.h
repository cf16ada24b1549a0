/* ThreadSanitizer's reports on the judges that a test starts. They go to files, so that one is seen
 * even when the test ignores that judge's status and output, or kills it. */
#pragma once

#include <stdbool.h>

/* Programs started from now on write their reports below the folder. */
bool races_collect_in(const char *folder);
/* NULL when there is none, as always in a build without the sanitizer. */
const char *races_first_report(void);
