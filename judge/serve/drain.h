/* Discarding the rest of a body that has been refused. A client that sends its whole request before
 * it reads would otherwise get a broken pipe, and never see the refusal. */
#pragma once

#include <sys/select.h>

/* Keeps the connection open for a few seconds after the HTTP library has closed it. */
void drain_begin(int connection);
/* Adds those connections to a set, and says how many there are. */
int drains_watch(fd_set *readable);
/* Reads what has come, and closes those that are done or out of time. */
void drains_update(void);
