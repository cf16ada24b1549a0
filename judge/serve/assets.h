/* The page's own files, and those of the libraries that the system's packages hold. */
#pragma once

#include "serve/reply.h"

/* Fails, with what to install, when a library is missing. */
bool assets_check(Error *error);
/* The file at a request's path, or a 404. */
HttpReply assets_get(const char *path);
