/* What a running process is using, as /proc shows it. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct ProcessUsage {
    double cpu_ms;  /* in whole clock ticks, with the children that it has waited for */
    long memory_kb; /* resident, with its page tables */
    long threads;
    bool ended;
} ProcessUsage;

/* With `descendants`, the sum over the process and all below it. Zero for one that is gone. */
ProcessUsage usage_sample(pid_t pid, bool descendants);
/* The largest that its resident memory has been. */
long usage_peak_memory_kb(pid_t pid);
/* Whether any thread is running, or waiting for a processor or a disk. */
bool usage_is_busy(pid_t pid, bool descendants);
