/* Ctrl-Z. A suspended judge enforces no limit, so what its hosts are running is suspended too. */
#pragma once

#include <sys/types.h>

void suspend_add(pid_t host);
void suspend_remove(pid_t host);
