/* Between the server and a worker.
 *
 * The worker's one operand is a JSON object: the server's settings, and the request's `method`,
 * `path`, `exam` and `korean`. The request's body is its standard input. It writes lines of a
 * three-digit status, a space and JSON: any number of events, and last the answer.
 *
 * A job takes two workers. The first checks the request and answers WORKER_ADMITS_JOB. When the
 * job's turn comes, a second gets the same request with `runs_job` set. */
#pragma once

enum { WORKER_EVENT = 100, WORKER_ADMITS_JOB = 202 };
enum { MAX_ANSWER_MB = 64 };

/* In a worker's environment: FOLDER, resolved, and the file of --db or "". */
#define WORKER_FOLDER "JUDGE_SERVE_FOLDER"
#define WORKER_DATABASE "JUDGE_SERVE_DATABASE"
