#include "serve/jobs.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const STATES[] = {[JOB_QUEUED] = "queued",
                                     [JOB_RUNNING] = "running",
                                     [JOB_DONE] = "done",
                                     [JOB_CANCELLED] = "cancelled"};

bool job_has_ended(const ServeJob *job) {
    return job->state == JOB_DONE || job->state == JOB_CANCELLED;
}

const List *job_events(const ServeJob *job) {
    return job->worker ? &job->worker->events : &job->events;
}

static void start(ServeJob *job) {
    Error error;
    json_object_set_new(job->task.request, "runs_job", json_true());
    job->worker = worker_start(&job->task, &error);
    worker_task_free(&job->task);
    job->state = job->worker ? JOB_RUNNING : JOB_DONE;
    if (!job->worker)
        job->answer = http_failure(&error);
}

/* A result that came in spite of a cancel stands, since a submit has then been recorded. */
static void finish(ServeJob *job) {
    Worker *worker = job->worker;
    job->events = worker->events;
    job->answer = worker->answer;
    worker->events = (List){0};
    worker->answer = (HttpReply){0};
    worker_free(worker);
    job->worker = NULL;
    job->state = job->is_cancelling && job->answer.status != MHD_HTTP_OK ? JOB_CANCELLED : JOB_DONE;
}

static void remove_at(ServeJob **link) {
    ServeJob *job = *link;
    *link = job->next;
    if (job->worker)
        worker_free(job->worker);
    worker_task_free(&job->task);
    list_free(&job->events);
    buffer_free(&job->answer.body);
    free(job);
}

static size_t bytes_of(const ServeJob *job) {
    size_t bytes = job->answer.body.size;
    for (size_t i = 0; i < job->events.count; i++)
        bytes += strlen(job->events.items[i]);
    return bytes;
}

/* Forgets the oldest of the jobs that have been fetched, or of those that have not. The latest
 * stays whatever its size. */
static void forget_oldest(JobQueue *queue, bool were_fetched, size_t max_mb) {
    size_t count = 0, bytes = 0;
    for (const ServeJob *job = queue->first; job; job = job->next) {
        if (job_has_ended(job) && job->was_fetched == were_fetched) {
            count++;
            bytes += bytes_of(job);
        }
    }
    ServeJob **link = &queue->first;
    while (*link && count > 1 && (count > MAX_KEPT_JOBS || bytes > max_mb << 20)) {
        if (!job_has_ended(*link) || (*link)->was_fetched != were_fetched) {
            link = &(*link)->next;
            continue;
        }
        count--;
        bytes -= bytes_of(*link);
        remove_at(link);
    }
}

void jobs_update(JobQueue *queue) {
    for (ServeJob *job = queue->first; job; job = job->next) {
        if (job->state == JOB_QUEUED)
            start(job);
        if (job->state != JOB_RUNNING)
            continue;
        if (!worker_is_done(job->worker))
            break;
        finish(job);
    }
}

HttpReply jobs_add(JobQueue *queue, WorkerTask *task) {
    forget_oldest(queue, true, MAX_FETCHED_MB);
    forget_oldest(queue, false, MAX_UNFETCHED_MB);
    size_t queued = 0;
    ServeJob **end = &queue->first;
    for (; *end; end = &(*end)->next)
        queued += (*end)->state == JOB_QUEUED;
    if (queued >= MAX_QUEUED_JOBS)
        return http_refusal(MHD_HTTP_TOO_MANY_REQUESTS,
                            TR("%d jobs are waiting already; cancel one, or try again later",
                               "이미 작업 %d개가 기다리고 있습니다. 하나를 취소하거나 잠시 뒤에 "
                               "다시 시도하세요"),
                            MAX_QUEUED_JOBS);
    *end = xmalloc(sizeof **end);
    **end = (ServeJob){.id = ++queue->last_id, .task = *task};
    *task = NO_TASK;
    HttpReply reply = {.status = MHD_HTTP_OK};
    buffer_printf(&reply.body, "{\"id\": %" PRId64 "}", queue->last_id);
    return reply;
}

ServeJob *jobs_find(const JobQueue *queue, int64_t id) {
    ServeJob *job = queue->first;
    while (job && job->id != id)
        job = job->next;
    return job;
}

void job_cancel(ServeJob *job) {
    if (job->state == JOB_QUEUED) {
        worker_task_free(&job->task);
        job->state = JOB_CANCELLED;
    } else if (job->state == JOB_RUNNING) {
        job->is_cancelling = true;
        worker_stop(job->worker);
    }
}

void jobs_cancel_all(JobQueue *queue) {
    for (ServeJob *job = queue->first; job; job = job->next)
        job_cancel(job);
}

void jobs_free(JobQueue *queue) {
    while (queue->first)
        remove_at(&queue->first);
}

static void add_error(Buffer *out, const Buffer *refusal) {
    AUTO_JSON *parsed = json_loadb(refusal->data, refusal->size, 0, NULL);
    buffer_puts(out, ", \"error\": ");
    json_write(out, json_object_get(parsed, "error"));
}

/* The result and the events are JSON already, and are passed on unparsed: a tree of them would take
 * many times their size. */
HttpReply job_fetch(ServeJob *job, size_t after) {
    job->was_fetched = job_has_ended(job);
    HttpReply reply = {.status = MHD_HTTP_OK};
    bool has_result = job->answer.status == MHD_HTTP_OK;
    buffer_printf(&reply.body, "{\"id\": %" PRId64 ", \"state\": \"%s\", \"result\": ", job->id,
                  STATES[job->state]);
    buffer_puts(&reply.body, has_result ? job->answer.body.data : "null");
    if (job->state == JOB_DONE && !has_result)
        add_error(&reply.body, &job->answer.body);
    buffer_puts(&reply.body, ", \"events\": [");
    const List *events = job_events(job);
    for (size_t i = after; i < events->count; i++) {
        buffer_puts(&reply.body, i > after ? ", " : "");
        buffer_puts(&reply.body, events->items[i]);
    }
    buffer_puts(&reply.body, "]}");
    return reply;
}
