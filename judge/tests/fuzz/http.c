/* The target for the server's side of an HTTP request. It talks to libmicrohttpd over a pair of
 * sockets, so nothing listens on a port. */
#include "base/file.h"
#include "base/text.h"
#include "serve/drain.h"
#include "serve/exchange.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

#include <netinet/in.h>
#include <strings.h>
#include <sys/socket.h>
#include <unistd.h>

#define TOKEN "0123456789abcdef0123456789abcdef0123456789abcdef"
#define JOB_RESULT "\"only for the token's holder\""
#define PRIVATE_FILE "not one of the page's files"

enum { PORT = 8000 };

static bool is_either(const char *text, const char *one, const char *other) {
    return text && (strcasecmp(text, one) == 0 || strcasecmp(text, other) == 0);
}

/* Passes a request on, but hangs up where a worker would start, since that runs this program again.
 */
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state) {
    const Service *service = context;
    bool is_api = text_starts_with(path, "/api/");
    HttpReply refusal = guard_check(&service->guard, connection, is_api);
    buffer_free(&refusal.body);
    if (!refusal.status) {
        const char *origin = mhd_header(connection, "Origin");
        require(is_either(mhd_header(connection, "Host"), "127.0.0.1:8000", "localhost:8000"));
        require(!origin || is_either(origin, "http://127.0.0.1:8000", "http://localhost:8000"));
        if (is_api && !text_starts_with(path, "/api/jobs/") && *state && *upload_size == 0)
            return MHD_NO;
    }
    return exchange_handle(context, connection, path, method, version, upload, upload_size, state);
}

static void converse(Service *service, const char *bytes, size_t size, Buffer *response) {
    int ends[2];
    struct MHD_Daemon *http =
        mhd.start_daemon(MHD_USE_NO_LISTEN_SOCKET, 0, NULL, NULL, handle, service,
                         MHD_OPTION_NOTIFY_COMPLETED, exchange_close, service, MHD_OPTION_END);
    require(http && socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends) == 0);
    struct sockaddr_in peer = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    require(mhd.add_connection(http, ends[1], (struct sockaddr *)&peer, sizeof peer) == MHD_YES);
    require(file_write_descriptor(ends[0], bytes, size));
    for (int idle_rounds = 0; idle_rounds < 3; idle_rounds++) {
        char piece[16 << 10];
        mhd.run(http);
        for (ssize_t got; (got = read(ends[0], piece, sizeof piece)) > 0; idle_rounds = 0)
            buffer_add(response, piece, (size_t)got);
    }
    close(ends[0]);
    mhd.stop_daemon(http);
    for (fd_set ignored = {0}; drains_watch(&ignored) > 0;)
        drains_update();
}

static bool holds(const char *bytes, size_t size, const char *part) {
    return memmem(bytes, size, part, strlen(part)) != NULL;
}

/* Another host or origin is refused, a job's result needs the token, and no path leads out of the
 * folders that are served. */
int fuzz_http(const char *bytes, size_t size) {
    Error error;
    require((mhd.run || mhd_load(&error)) && folder_make("libraries/javascript/marked", &error));
    setenv("JUDGE_PAGE_LIBRARIES", "libraries", true);
    fuzz_write("libraries/javascript/private.js", PRIVATE_FILE, strlen(PRIVATE_FILE));

    ServeJob *job = xmalloc(sizeof *job);
    *job = (ServeJob){.id = 1, .state = JOB_DONE, .task = NO_TASK, .answer.status = MHD_HTTP_OK};
    buffer_puts(&job->answer.body, JOB_RESULT);
    LIST_ADD(&job->events, "1", "2");
    AUTO_JSON *settings = json_object();
    Service service = {{PORT, TOKEN}, settings, .jobs = {job, job->id}};
    AUTO_BUFFER response = {0};
    converse(&service, bytes, size, &response);
    jobs_free(&service.jobs);

    const char *text = buffer_text(&response);
    require(!holds(text, response.size, PRIVATE_FILE));
    require(!holds(text, response.size, JOB_RESULT) || holds(bytes, size, TOKEN));
    return text_starts_with(text, "HTTP/1.1 200");
}
