/* The listening socket, on 127.0.0.1 alone. */
#pragma once

#include "base/error.h"

/* A socket that does not block, or -1. `port` is as in ServeOptions, and gets the one in use. */
int listener_open(int *port, Error *error);
/* Whether a connection comes from another user of this machine, root aside. Such a user may have
 * read the token from the browser's command line. */
bool listener_is_from_stranger(int connection);
