/* errno in words. The C library's own Korean needs a locale that few machines have generated. */
#pragma once

#include "base/locale.h"

/* A number that users rarely meet has its symbol, such as ENOTSOCK, for its Korean. */
Translation system_error_text(int number);
