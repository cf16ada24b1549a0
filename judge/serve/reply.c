#include "serve/reply.h"

#include "base/json.h"

/* Not translated: HTTP headers. */
static const char *const HEADERS[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

HttpReply http_refusal(unsigned status, const char *format, ...) {
    AUTO_BUFFER sentence = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&sentence, format, values);
    va_end(values);
    AUTO_JSON *body = json_pack("{so}", "error", json_text_or_null(buffer_text(&sentence)));
    HttpReply reply = {.status = status};
    json_write(&reply.body, body);
    return reply;
}

HttpReply http_failure(const Error *error) {
    return http_refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, "%s", error_message(error));
}

enum MHD_Result http_send(struct MHD_Connection *connection, HttpReply *reply) {
    size_t size = reply->body.size;
    struct MHD_Response *response =
        mhd.create_response_from_buffer(size, buffer_take(&reply->body), MHD_RESPMEM_MUST_FREE);
    if (!response)
        alloc_failed();
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++)
        mhd.add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
    /* Not translated: a media type. */
    mhd.add_response_header(response, "Content-Type",
                            reply->type ? reply->type : "application/json; charset=utf-8");
    if (reply->status == MHD_HTTP_UNAUTHORIZED)
        mhd.add_response_header(response, "WWW-Authenticate", "Bearer");
    enum MHD_Result queued = mhd.queue_response(connection, reply->status, response);
    mhd.destroy_response(response);
    return queued;
}
