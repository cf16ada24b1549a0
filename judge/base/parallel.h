/* Threads. */
#pragma once

enum { MAX_JOBS = 1024 }; /* that a user may ask for */

/* The number of processors that this process may use. */
int parallel_cores(void);

/* Calls `work` once for each worker number below `workers`, at the same time, and waits for all.
 * The calling thread is worker 0. Workers should take tasks from a shared counter: when the system
 * refuses a thread, that worker's call is left out. */
void parallel_run(int workers, void (*work)(void *context, int worker), void *context);
