/* The process groups of the running hosts, for the judge's signal handlers. Ctrl-Z suspends them,
 * since a suspended judge enforces no limit. A judge that is about to end kills them before it
 * removes their folders. */
#pragma once

#include <sys/types.h>

void host_groups_add(pid_t host);
void host_groups_remove(pid_t host);
