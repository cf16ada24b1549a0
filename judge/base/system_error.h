/* errno in words. The C library's own Korean needs a locale that few machines have generated. */
#pragma once

#include "base/locale.h"

/* For an errno that users rarely meet, the Korean text is its symbol, such as ENOTSOCK. */
Translation system_error_text(int number);
