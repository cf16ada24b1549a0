#include "sandbox/usage.h"

#include "base/file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Fields of /proc/<pid>/stat, numbered as in proc(5). */
enum { STATE = 3, USER_TIME = 14, CHILDREN_SYSTEM_TIME = 17, THREADS = 20, RESIDENT = 24 };

typedef struct ProcFile {
    char text[4096];
} ProcFile;

static bool read_proc_file(int folder, const char *name, const char *file_name, ProcFile *content) {
    snprintf(content->text, sizeof content->text, "%s/%s", name, file_name);
    AUTO_CLOSE int file = openat(folder, content->text, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? -1 : read(file, content->text, sizeof content->text - 1);
    content->text[size > 0 ? size : 0] = '\0';
    return size > 0;
}

/* The command's name, which comes before the state, may hold anything, but nothing after it holds a
 * parenthesis. */
static const char *fields_from_state(const ProcFile *stat) {
    const char *name_end = strrchr(stat->text, ')');
    return name_end && name_end[1] ? name_end + 2 : "X";
}

static void visit_threads(pid_t pid, void (*visit)(void *, int, const char *), void *context) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", pid);
    AUTO_CLOSE int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0)
        folder_visit(folder, visit, context);
}

static void visit_children(int folder, const char *thread, void (*visit)(void *, pid_t),
                           void *context) {
    ProcFile children;
    char *rest = children.text;
    if (read_proc_file(folder, thread, "children", &children))
        for (long child; (child = strtol(rest, &rest, 10)) > 0;)
            visit(context, (pid_t)child);
}

static ProcessUsage parse_usage(const ProcFile *stat) {
    const char *state = fields_from_state(stat);
    char *rest = (char *)state + 1;
    ProcessUsage usage = {0};
    for (int field = STATE + 1; field <= RESIDENT; field++) {
        long value = strtol(rest, &rest, 10);
        if (field >= USER_TIME && field <= CHILDREN_SYSTEM_TIME)
            usage.cpu_ms += (double)value * 1e3 / (double)sysconf(_SC_CLK_TCK);
        else if (field == THREADS)
            usage.threads = value;
        else if (field == RESIDENT)
            usage.memory_kb = value * (sysconf(_SC_PAGESIZE) / 1024);
    }
    usage.ended = (*state == 'Z' || *state == 'X') && usage.threads <= 1;
    return usage;
}

static void add_process(void *context, pid_t pid) {
    ProcessUsage *sum = context, usage = usage_sample(pid, true);
    sum->cpu_ms += usage.cpu_ms;
    sum->memory_kb += usage.memory_kb;
    sum->threads += usage.threads;
}

static void add_children(void *sum, int folder, const char *thread) {
    visit_children(folder, thread, add_process, sum);
}

static long status_figure(int folder, const char *name, const char *label) {
    ProcFile status;
    read_proc_file(folder, name, "status", &status);
    const char *line = strstr(status.text, label);
    return line ? strtol(line + strlen(label), NULL, 10) : 0;
}

/* The resident size leaves them out, yet reading untouched memory makes them by the gigabyte. */
static long page_tables_kb(int folder, const char *name) {
    return status_figure(folder, name, "\nVmPTE:");
}

static void take_memory(void *context, int folder, const char *thread) {
    ProcessUsage *usage = context;
    ProcFile stat;
    if (usage->memory_kb == 0 && read_proc_file(folder, thread, "stat", &stat))
        usage->memory_kb = parse_usage(&stat).memory_kb + page_tables_kb(folder, thread);
}

ProcessUsage usage_sample(pid_t pid, bool descendants) {
    char name[32];
    ProcFile stat;
    snprintf(name, sizeof name, "/proc/%d", pid);
    if (!read_proc_file(AT_FDCWD, name, "stat", &stat))
        return (ProcessUsage){.ended = true};
    ProcessUsage usage = parse_usage(&stat);
    /* Once the first thread has exited, only the others show the process's memory. */
    if (usage.memory_kb > 0)
        usage.memory_kb += page_tables_kb(AT_FDCWD, name);
    else if (!usage.ended)
        visit_threads(pid, take_memory, &usage);
    if (descendants)
        visit_threads(pid, add_children, &usage);
    return usage;
}

long usage_peak_memory_kb(pid_t pid) {
    char name[32];
    snprintf(name, sizeof name, "/proc/%d", pid);
    return status_figure(AT_FDCWD, name, "\nVmHWM:");
}

typedef struct BusyCheck {
    bool descendants, busy;
} BusyCheck;

static void check_process(void *context, pid_t pid) {
    BusyCheck *check = context;
    check->busy = check->busy || usage_is_busy(pid, true);
}

static void check_thread(void *context, int folder, const char *thread) {
    BusyCheck *check = context;
    ProcFile stat;
    if (!check->busy && read_proc_file(folder, thread, "stat", &stat))
        check->busy = *fields_from_state(&stat) == 'R' || *fields_from_state(&stat) == 'D';
    if (!check->busy && check->descendants)
        visit_children(folder, thread, check_process, check);
}

bool usage_is_busy(pid_t pid, bool descendants) {
    BusyCheck check = {.descendants = descendants};
    visit_threads(pid, check_thread, &check);
    return check.busy;
}
