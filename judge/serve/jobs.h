/* The queue of jobs, and the results of the latest. One job runs at a time, because two would
 * disturb each other's timing. */
#pragma once

#include "serve/worker.h"

enum { MAX_QUEUED_JOBS = 16, MAX_KEPT_JOBS = 256, MAX_FETCHED_MB = 8, MAX_UNFETCHED_MB = 128 };

typedef enum JobState { JOB_QUEUED, JOB_RUNNING, JOB_DONE, JOB_CANCELLED } JobState;

typedef struct ServeJob {
    struct ServeJob *next; /* the later one */
    int64_t id;
    JobState state;
    WorkerTask task; /* while it is queued */
    Worker *worker;  /* while it runs */
    bool is_cancelling;
    bool was_fetched; /* after its end */
    List events;      /* these two come from the worker when it ends */
    HttpReply answer;
} ServeJob;

/* {0} is an empty one. */
typedef struct JobQueue {
    ServeJob *first;
    int64_t last_id;
} JobQueue;

/* Takes the task over and answers with the job's id, unless the queue is full. It forgets the
 * oldest results that are past the caps. */
HttpReply jobs_add(JobQueue *queue, WorkerTask *task);
/* NULL for one that never was, or has been forgotten. It lasts until the next jobs_add. */
ServeJob *jobs_find(const JobQueue *queue, int64_t id);
/* Notes a job's end, and starts the next. */
void jobs_update(JobQueue *queue);
void jobs_cancel_all(JobQueue *queue);
/* For when every worker is done. */
void jobs_free(JobQueue *queue);

/* A running job ends a moment later. One that has ended stays as it is. */
void job_cancel(ServeJob *job);
bool job_has_ended(const ServeJob *job);
const List *job_events(const ServeJob *job);
/* As `GET /api/jobs/ID` gives it, without the first `after` events. */
HttpReply job_fetch(ServeJob *job, size_t after);
