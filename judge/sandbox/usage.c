#include "sandbox/usage.h"

#include "base/file.h"
#include "sandbox/sandbox.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_SCRATCH_ENTRIES = 4096, MAX_SCRATCH_DEPTH = 16 };

/* Fields of /proc/<pid>/stat, numbered as in proc(5). */
enum { STATE = 3, USER_TIME = 14, CHILDREN_SYSTEM_TIME = 17, THREADS = 20, RESIDENT = 24 };

typedef struct Line {
    char text[1024];
} Line;

static bool read_line(int folder, const char *name, const char *file_name, Line *line) {
    snprintf(line->text, sizeof line->text, "%s/%s", name, file_name);
    AUTO_CLOSE int file = openat(folder, line->text, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? -1 : read(file, line->text, sizeof line->text - 1);
    line->text[size > 0 ? size : 0] = '\0';
    return size > 0;
}

/* The command's name, which comes before the state, may hold anything, but nothing after it holds a
 * parenthesis. */
static const char *from_state(const Line *stat) {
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
    Line children;
    char *rest = children.text;
    if (read_line(folder, thread, "children", &children))
        for (long child; (child = strtol(rest, &rest, 10)) > 0;)
            visit(context, (pid_t)child);
}

static Usage parse_usage(const Line *stat) {
    const char *state = from_state(stat);
    char *rest = (char *)state + 1;
    Usage usage = {0};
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
    Usage *sum = context, usage = usage_sample(pid, true);
    sum->cpu_ms += usage.cpu_ms;
    sum->memory_kb += usage.memory_kb;
    sum->threads += usage.threads;
}

static void add_children(void *sum, int folder, const char *thread) {
    visit_children(folder, thread, add_process, sum);
}

static void take_memory(void *context, int folder, const char *thread) {
    Usage *usage = context;
    Line stat;
    if (usage->memory_kb == 0 && read_line(folder, thread, "stat", &stat))
        usage->memory_kb = parse_usage(&stat).memory_kb;
}

Usage usage_sample(pid_t pid, bool descendants) {
    char name[32];
    Line stat;
    snprintf(name, sizeof name, "/proc/%d", pid);
    if (!read_line(AT_FDCWD, name, "stat", &stat))
        return (Usage){.ended = true};
    Usage usage = parse_usage(&stat);
    /* Once the first thread has exited, only the others show the process's memory. */
    if (usage.memory_kb == 0 && !usage.ended)
        visit_threads(pid, take_memory, &usage);
    if (descendants)
        visit_threads(pid, add_children, &usage);
    return usage;
}

typedef struct Search {
    bool descendants, busy;
} Search;

static void search_process(void *context, pid_t pid) {
    Search *search = context;
    search->busy = search->busy || usage_is_busy(pid, true);
}

static void search_thread(void *context, int folder, const char *thread) {
    Search *search = context;
    Line stat;
    if (!search->busy && read_line(folder, thread, "stat", &stat))
        search->busy = *from_state(&stat) == 'R' || *from_state(&stat) == 'D';
    if (!search->busy && search->descendants)
        visit_children(folder, thread, search_process, search);
}

bool usage_is_busy(pid_t pid, bool descendants) {
    Search search = {.descendants = descendants};
    visit_threads(pid, search_thread, &search);
    return search.busy;
}

typedef struct Scratch {
    off_t bytes;
    int entries, depth;
    bool exceeded;
} Scratch;

static void weigh(void *context, int folder, const char *name) {
    Scratch *scratch = context;
    struct stat status;
    if (scratch->exceeded || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    scratch->bytes += status.st_blocks * 512;
    scratch->exceeded = scratch->bytes > (off_t)MAX_SCRATCH_MB << 20 ||
                        ++scratch->entries > MAX_SCRATCH_ENTRIES ||
                        scratch->depth > MAX_SCRATCH_DEPTH;
    if (!S_ISDIR(status.st_mode))
        return;
    /* A folder made unreadable could hide any amount. */
    if ((status.st_mode & 0700) != 0700)
        fchmodat(folder, name, 0700, 0);
    AUTO_CLOSE int inner = openat(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    scratch->depth++;
    if (inner >= 0)
        folder_visit(inner, weigh, scratch);
    scratch->depth--;
}

bool usage_exceeds_scratch(int folder) {
    Scratch scratch = {0};
    folder_visit(folder, weigh, &scratch);
    return scratch.exceeded;
}
