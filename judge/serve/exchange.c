#include "serve/exchange.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "serve/assets.h"
#include "serve/drain.h"
#include "serve/protocol.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>

#define API_PREFIX "/api/"
#define JOB_PREFIX API_PREFIX "jobs/"

struct Exchange {
    Exchange *next; /* among the waiting */
    struct MHD_Connection *connection;
    Locale locale;
    size_t received, max_body_mb;
    HttpReply reply; /* a refusal is here from the start, and is sent once the body has passed */
    WorkerTask task;
    Worker *worker;    /* that it waits for; or else it waits for a job: */
    int64_t job;       /* by its id, since a job may be forgotten meanwhile */
    size_t after;      /* the events that the client has */
    bool wants_event;  /* a further one ends the wait, as the job's end does */
    double wait_until; /* on the clock of clock_now_ms */
};

static size_t number_in(const char *text) {
    return text && !text[strspn(text, "0123456789")] ? strtoull(text, NULL, 10) : 0;
}

static bool equals(const char *text, const char *word) {
    return text && strcmp(text, word) == 0;
}

static HttpReply refuse_method(void) {
    return http_refusal(MHD_HTTP_METHOD_NOT_ALLOWED, TR("this address takes another method",
                                                        "이 주소는 다른 메서드를 받습니다"));
}

static void fail_to_hold(Exchange *exchange) {
    Error error;
    fail_system(&error, "cannot hold the request", "요청을 담아 둘 수 없습니다");
    exchange->reply = http_failure(&error);
}

static void prepare_task(Exchange *exchange, const Service *service, const char *path,
                         const char *method) {
    json_t *request = json_pack("{so so so sb}", "method", json_text_or_null(method), "path",
                                json_text_or_null(path + strlen(API_PREFIX)), "exam",
                                json_text_or_null(mhd_argument(exchange->connection, "exam")),
                                "korean", exchange->locale == LOCALE_KO);
    json_object_update(request, service->settings);
    exchange->task = (WorkerTask){request, memfd_create("request", MFD_CLOEXEC)};
    if (exchange->task.body < 0)
        fail_to_hold(exchange);
}

static Exchange *exchange_new(const Service *service, struct MHD_Connection *connection,
                              const char *path, const char *method) {
    const char *locale = mhd_argument(connection, "locale");
    Exchange *exchange = xmalloc(sizeof *exchange);
    *exchange = (Exchange){.connection = connection,
                           .locale = equals(locale, "ko")   ? LOCALE_KO
                                     : equals(locale, "en") ? LOCALE_EN
                                                            : service->locale,
                           .max_body_mb =
                               equals(path, API_PREFIX "import") ? MAX_IMPORT_BODY_MB : MAX_BODY_MB,
                           .task = NO_TASK};
    locale_set(exchange->locale);
    bool is_api = text_starts_with(path, API_PREFIX);
    exchange->reply = guard_check(&service->guard, connection, is_api);
    if (!exchange->reply.status && strlen(path) > MAX_PATH_BYTES)
        exchange->reply = http_refusal(MHD_HTTP_URI_TOO_LONG,
                                       TR("the address is too long", "주소가 너무 깁니다"));
    if (!exchange->reply.status && is_api && !text_starts_with(path, JOB_PREFIX))
        prepare_task(exchange, service, path, method);
    return exchange;
}

static bool is_too_large(const Exchange *exchange, size_t bytes) {
    return bytes > exchange->max_body_mb << 20;
}

/* An earlier refusal stands. */
static void refuse_size(Exchange *exchange) {
    if (!exchange->reply.status)
        exchange->reply = http_refusal(
            MHD_HTTP_CONTENT_TOO_LARGE,
            TR("this request may have at most %zu MB", "이 요청은 %zu MB까지만 보낼 수 있습니다"),
            exchange->max_body_mb);
}

/* A body in chunks does not say its size beforehand, and cannot be answered before its end. One
 * that goes on far past the cap loses its connection. */
static enum MHD_Result receive(Exchange *exchange, const char *bytes, size_t size) {
    exchange->received += size;
    if (is_too_large(exchange, exchange->received / 4))
        return MHD_NO;
    if (is_too_large(exchange, exchange->received))
        refuse_size(exchange);
    if (!exchange->reply.status && exchange->task.body >= 0 &&
        !file_write_descriptor(exchange->task.body, bytes, size))
        fail_to_hold(exchange);
    return MHD_YES;
}

static void ask_of_job(Exchange *exchange, Service *service, const char *id, const char *method) {
    bool cancels = equals(method, "DELETE");
    const char *wait = mhd_argument(exchange->connection, "wait");
    exchange->job = (int64_t)number_in(id);
    exchange->after = number_in(mhd_argument(exchange->connection, "after"));
    exchange->wants_event = !cancels && equals(wait, "event");
    exchange->wait_until = cancels || wait ? clock_now_ms() + MAX_WAIT_MS : 0;
    ServeJob *job = jobs_find(&service->jobs, exchange->job);
    if (!cancels && !equals(method, "GET"))
        exchange->reply = refuse_method();
    else if (job && cancels)
        job_cancel(job);
}

static void act(Exchange *exchange, Service *service, const char *path, const char *method) {
    Error error;
    if (text_starts_with(path, JOB_PREFIX))
        ask_of_job(exchange, service, path + strlen(JOB_PREFIX), method);
    else if (!exchange->task.request)
        exchange->reply =
            equals(method, "GET") || equals(method, "HEAD") ? assets_get(path) : refuse_method();
    else if (!(exchange->worker = worker_start(&exchange->task, &error)))
        exchange->reply = http_failure(&error);
}

static void take_workers_answer(Exchange *exchange, Service *service) {
    Worker *worker = exchange->worker;
    if (worker->answer.status == WORKER_ADMITS_JOB) {
        exchange->reply = jobs_add(&service->jobs, &exchange->task);
    } else {
        exchange->reply = worker->answer;
        worker->answer = (HttpReply){0};
    }
    worker_free(worker);
    exchange->worker = NULL;
}

/* The library does not watch a suspended connection, and one that has gone would keep its place. */
static bool has_hung_up(const Exchange *exchange) {
    return poll(&(struct pollfd){mhd_socket(exchange->connection), POLLRDHUP, 0}, 1, 0) > 0;
}

/* Fills in the reply if the wait is over, and says whether there is one. */
static bool is_answered(Exchange *exchange, Service *service) {
    locale_set(exchange->locale);
    if (exchange->worker && worker_is_done(exchange->worker))
        take_workers_answer(exchange, service);
    if (exchange->worker || exchange->reply.status)
        return exchange->reply.status != 0;
    ServeJob *job = jobs_find(&service->jobs, exchange->job);
    if (!job)
        exchange->reply =
            http_refusal(MHD_HTTP_NOT_FOUND, TR("there is no such job, or it has been forgotten",
                                                "그런 작업은 없거나, 오래되어 지워졌습니다"));
    else if (job_has_ended(job) || clock_now_ms() >= exchange->wait_until ||
             has_hung_up(exchange) ||
             (exchange->wants_event && job_events(job)->count > exchange->after))
        exchange->reply = job_fetch(job, exchange->after);
    return exchange->reply.status != 0;
}

/* This is called with the headers, with each piece of the body, at the body's end, and once more
 * after a wait. */
enum MHD_Result exchange_handle(void *context, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **state) {
    (void)version;
    Service *service = context;
    Exchange *exchange = *state;
    if (!exchange) {
        *state = exchange = exchange_new(service, connection, path, method);
        if (!is_too_large(exchange, number_in(mhd_header(connection, "Content-Length"))))
            return MHD_YES;
        refuse_size(exchange);
        drain_begin(mhd_socket(connection));
        return http_send(connection, &exchange->reply);
    }
    locale_set(exchange->locale);
    size_t size = *upload_size;
    *upload_size = 0;
    if (size > 0)
        return receive(exchange, upload, size);
    if (!exchange->reply.status)
        act(exchange, service, path, method);
    if (is_answered(exchange, service))
        return http_send(connection, &exchange->reply);
    exchange->next = service->waiting;
    service->waiting = exchange;
    mhd.suspend_connection(connection);
    return MHD_YES;
}

void exchange_close(void *context, struct MHD_Connection *connection, void **state,
                    enum MHD_RequestTerminationCode why) {
    (void)context, (void)connection, (void)why;
    Exchange *exchange = *state;
    if (!exchange)
        return;
    worker_task_free(&exchange->task);
    buffer_free(&exchange->reply.body);
    free(exchange);
    *state = NULL;
}

bool exchanges_resume(Service *service) {
    bool any = false;
    for (Exchange **link = &service->waiting; *link;) {
        Exchange *exchange = *link;
        if (!is_answered(exchange, service)) {
            link = &exchange->next;
            continue;
        }
        *link = exchange->next;
        mhd.resume_connection(exchange->connection);
        any = true;
    }
    return any;
}
