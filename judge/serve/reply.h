/* An answer to a request, and the headers that every answer carries. */
#pragma once

#include "base/buffer.h"
#include "serve/mhd.h"

/* {0} is no answer yet. */
typedef struct HttpReply {
    unsigned status;
    const char *type; /* NULL for JSON */
    Buffer body;
} HttpReply;

/* {"error": SENTENCE} */
PRINTF_LIKE(2, 3) HttpReply http_refusal(unsigned status, const char *format, ...);
/* The refusal for a failure of the server's own: status 500, with the error's message. */
HttpReply http_failure(const Error *error);
/* Takes the body over. */
enum MHD_Result http_send(struct MHD_Connection *connection, HttpReply *reply);
