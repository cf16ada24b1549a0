#include "serve/guard.h"

#include "base/text.h"

#include <sodium.h>
#include <strings.h>

enum { HTTP_PORT = 80 }; /* which browsers leave out of Host and Origin */

Guard guard_new(int port) {
    Guard guard = {.port = port};
    unsigned char secret[TOKEN_BYTES];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(guard.token, sizeof guard.token, secret, sizeof secret);
    return guard;
}

static bool is_own_host(const Guard *guard, const char *host) {
    static const char *const NAMES[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; host && i < COUNT_OF(NAMES); i++) {
        AUTO_FREE char *with_port = xasprintf("%s:%d", NAMES[i], guard->port);
        if (strcasecmp(host, with_port) == 0 ||
            (guard->port == HTTP_PORT && strcasecmp(host, NAMES[i]) == 0))
            return true;
    }
    return false;
}

static bool is_own_origin(const Guard *guard, const char *origin) {
    return text_starts_with(origin, "http://") && is_own_host(guard, origin + strlen("http://"));
}

static bool has_token(const Guard *guard, const char *authorization) {
    size_t scheme = strlen("Bearer "), size = strlen(guard->token);
    return authorization && strlen(authorization) == scheme + size &&
           strncasecmp(authorization, "Bearer ", scheme) == 0 &&
           sodium_memcmp(authorization + scheme, guard->token, size) == 0;
}

HttpReply guard_check(const Guard *guard, struct MHD_Connection *connection, bool needs_token) {
    const char *origin = mhd_header(connection, "Origin");
    if (!is_own_host(guard, mhd_header(connection, "Host")))
        return http_refusal(MHD_HTTP_FORBIDDEN,
                            TR("this server answers only as 127.0.0.1:%d",
                               "이 서버는 127.0.0.1:%d 주소로만 응답합니다"),
                            guard->port);
    if (origin && !is_own_origin(guard, origin))
        return http_refusal(MHD_HTTP_FORBIDDEN, TR("another site's page may not use this server",
                                                   "다른 사이트에서는 이 서버를 쓸 수 없습니다"));
    if (needs_token && !has_token(guard, mhd_header(connection, "Authorization")))
        return http_refusal(
            MHD_HTTP_UNAUTHORIZED,
            TR("the token is missing or old; open the address that `judge serve` "
               "printed",
               "토큰이 없거나 예전 것입니다. `judge serve`가 출력한 주소를 여세요"));
    return (HttpReply){0};
}
