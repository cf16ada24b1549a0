#include "serve/serve.h"

#include "base/cache.h"
#include "base/file.h"
#include "serve/assets.h"
#include "serve/drain.h"
#include "serve/exchange.h"
#include "serve/listener.h"
#include "serve/protocol.h"

#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum {
    MAX_CONNECTIONS = 64,
    IDLE_SECONDS = 30,
    TICK_MS = 500, /* how late a wait may end, or an overdue worker be killed */
    LARGE_BLOCK_BYTES = 128 << 10,
};

/* Not translated: HTTP. */
static const char BUSY[] = "HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n"
                           "Connection: close\r\n\r\n";

typedef struct Server {
    Service service;
    int listener, signals;
    struct MHD_Daemon *http;
} Server;

static unsigned count_connections(const Server *server) {
    return mhd.get_daemon_info(server->http, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)->num_connections;
}

/* libmicrohttpd would leave a connection past its limit waiting, so the server accepts them. */
static void accept_connection(Server *server) {
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    int connection =
        accept4(server->listener, (struct sockaddr *)&peer, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (connection < 0)
        return;
    if (listener_is_from_stranger(connection)) {
        close(connection);
    } else if (count_connections(server) >= MAX_CONNECTIONS) {
        send(connection, BUSY, strlen(BUSY), MSG_NOSIGNAL);
        close(connection);
    } else { /* the library closes it, even after a failure */
        mhd.add_connection(server->http, connection, (struct sockaddr *)&peer, size);
    }
}

/* A descriptor from which the signals are read, or -1. Under nohup, SIGHUP stays ignored. */
static int catch_signals(void) {
    sigset_t caught;
    sigemptyset(&caught);
    sigaddset(&caught, SIGCHLD);
    sigaddset(&caught, SIGINT);
    sigaddset(&caught, SIGTERM);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaddset(&caught, SIGHUP);
    signal(SIGPIPE, SIG_IGN);
    sigprocmask(SIG_BLOCK, &caught, NULL);
    return signalfd(-1, &caught, SFD_NONBLOCK | SFD_CLOEXEC);
}

static bool is_told_to_stop(const Server *server) {
    struct signalfd_siginfo received;
    while (read(server->signals, &received, sizeof received) == sizeof received)
        if (received.ssi_signo != SIGCHLD)
            return true;
    return false;
}

/* The library's epoll mode can miss a client's hanging up, so this uses select. The caps keep every
 * descriptor far below FD_SETSIZE. */
static void wait_for_work(const Server *server) {
    fd_set readable, writable, failed;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&failed);
    mhd.get_fdset2(server->http, &readable, &writable, &failed, NULL, FD_SETSIZE);
    FD_SET(server->listener, &readable);
    FD_SET(server->signals, &readable);
    for (const Worker *worker = workers_first(); worker; worker = worker->next)
        if (worker->output >= 0)
            FD_SET(worker->output, &readable);
    bool is_busy = drains_watch(&readable) > 0 || workers_first();
    MHD_UNSIGNED_LONG_LONG wait_ms = TICK_MS;
    is_busy |= mhd.get_timeout(server->http, &wait_ms) == MHD_YES;
    struct timeval timeout = {.tv_usec = 1000 * (long)(wait_ms < TICK_MS ? wait_ms : TICK_MS)};
    select(FD_SETSIZE, &readable, &writable, &failed, is_busy ? &timeout : NULL);
}

static void advance(Server *server) {
    workers_update();
    drains_update();
    do {
        mhd.run(server->http);
        jobs_update(&server->service.jobs);
    } while (exchanges_resume(&server->service));
}

/* Jobs are stopped. Any other worker may be saving a file, so it is given time to finish. */
static void shut_down(Server *server) {
    Service *service = &server->service;
    close_indirect(&server->listener);
    /* The library may not be stopped while a request is suspended, and answering some can let
     * further ones in. */
    do {
        jobs_cancel_all(&service->jobs);
        workers_finish();
        advance(server);
    } while (service->waiting || workers_first());
    mhd.stop_daemon(server->http);
    jobs_free(&service->jobs);
}

static bool start_http(Server *server, Error *error) {
    server->signals = catch_signals();
    server->http = mhd.start_daemon(
        MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, exchange_handle,
        &server->service, MHD_OPTION_NOTIFY_COMPLETED, exchange_close, &server->service,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    return (server->signals >= 0 && server->http) ||
           fail_system(error, "cannot start the server", "서버를 시작할 수 없습니다");
}

/* The resolved path, or NULL. */
static char *prepare_folder(const char *folder, Error *error) {
    char *resolved = NULL;
    if (file_exists(folder))
        fail_input(error, "%s is a file; name the folder for your solutions",
                   "%s: 파일입니다. 풀이를 둘 폴더를 지정하세요", folder);
    else if (!folder_make(folder, error))
        error->status = STATUS_BAD_INPUT;
    else if (access(folder, W_OK) != 0 || !(resolved = realpath(folder, NULL)))
        fail_file(error, "cannot save solutions in %s", "%s 폴더에 풀이를 저장할 수 없습니다",
                  folder);
    return resolved;
}

/* Paths may be any bytes, and JSON holds only UTF-8, so they reach a worker by its environment. */
static json_t *share_settings(const ServeOptions *options, const char *folder) {
    setenv(WORKER_FOLDER, folder, true);
    setenv(WORKER_DATABASE, options->database ? options->database : "", true);
    return json_pack("{si so si sI sI sb}", "server", (int)getpid(), "user",
                     json_text_or_null(options->user), "jobs", options->jobs, "time_ms",
                     (json_int_t)options->limits.time_ms, "memory_mb",
                     (json_int_t)options->limits.memory_mb, "caches", cache_is_persistent());
}

static void server_free(Server *server) {
    close_indirect(&server->listener);
    close_indirect(&server->signals);
    json_decref(server->service.settings);
}

bool serve_run(const ServeOptions *options, Error *error) {
    AUTO(server_free) Server server = {.listener = -1, .signals = -1};
    int port = options->port;
    if (!mhd_load(error) || !assets_check(error) ||
        (server.listener = listener_open(&port, error)) < 0)
        return false;
    AUTO_FREE char *folder = prepare_folder(options->folder, error);
    if (!folder || !start_http(&server, error))
        return false;
    server.service = (Service){guard_new(port), share_settings(options, folder),
                               .locale = locale_is_korean() ? LOCALE_KO : LOCALE_EN};
    /* A killed worker's sandboxes become the server's to reap; a container's init may never do so.
     */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    /* glibc would raise this threshold after one large result, and then keep the freed memory. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    /* A browser sends no fragment, so the token stays out of every request's address. */
    AUTO_FREE char *address =
        xasprintf("http://127.0.0.1:%d/#token=%s", port, server.service.guard.token);
    options->on_ready(options->context, address, port, folder);
    while (!is_told_to_stop(&server)) {
        accept_connection(&server);
        advance(&server);
        wait_for_work(&server);
    }
    shut_down(&server);
    return true;
}
