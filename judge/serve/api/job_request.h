/* The body of `POST /api/jobs`, read and checked. Reading it runs nothing. */
#pragma once

#include "serve/api/call.h"
#include "workflow/stress/finding.h"

typedef enum JobAction {
    ACTION_RUN,
    ACTION_SUBMIT,
    ACTION_DEBUG,
    ACTION_STRESS,
    ACTION_EXAM,
} JobAction;

typedef struct JobRequest {
    JobAction action;
    Source source;
    ProblemRequest problem; /* without callbacks */
    char *input, *expected; /* which `problem` borrows */
    int jobs;
    bool fail_fast, is_fresh, keeps, has_details, skips_cache, wants_growth;
    const char *user;
    int64_t seed, count;
    List against; /* resolved, as `save` is */
    char *save;
} JobRequest;

#define AUTO_JOB_REQUEST AUTO(job_request_free) JobRequest

/* Fills a zeroed request, and the call's problem or exam. */
bool job_request_read(ApiCall *call, JobRequest *request, Error *error);
void job_request_free(JobRequest *request);
