/* Who may ask. The token keeps out other programs and other sites' pages. Host and Origin stop a
 * site that has its own name resolve to this machine. */
#pragma once

#include "serve/reply.h"

enum { TOKEN_BYTES = 24 };

typedef struct Guard {
    int port;
    char token[2 * TOKEN_BYTES + 1];
} Guard;

/* With a new random token. */
Guard guard_new(int port);
/* The refusal of a request, or no answer when it may go on. */
HttpReply guard_check(const Guard *guard, struct MHD_Connection *connection, bool needs_token);
