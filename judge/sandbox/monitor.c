/* Keeps a child within its limits: samples what it uses once a tick, and kills it past a limit. */
#include "base/clock.h"
#include "sandbox/capture.h"
#include "sandbox/state.h"
#include "sandbox/stopwatch.h"
#include "sandbox/usage.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>

enum {
    TICK_MS = 4,
    COMPILER_TICK_MS = 40,
    /* A longer gap between samples means that the judge itself was not running. */
    MAX_COUNTED_GAP_MS = 50,
    BLOCKING_BYTES = 64 << 10, /* a reply this large may have filled the channel */
    MAX_DRIVER_MARKS = 5,      /* no driver pauses and resumes more often for one request */
    TIMEOUT_SIGNAL_GRACE_MS = 3000,
    KILL_TIMEOUT_MS = 60000,
};

typedef struct Monitor {
    Sandbox *sandbox;
    Child *child;
    ProcessLimits limits;
    ProcessResult *result;
    const char *unsent;
    size_t unsent_size;
    size_t parsed; /* of the reply, in whole records */
    double start, last_sample, kill_time;
    Stopwatch stopwatch;
    double sampled_cpu_ms; /* the child's CPU clock at the last sample */
    double waited_ms;
    unsigned samples, marks;
    /* Since the last sample, the child may have waited for the judge to send or to read. */
    bool may_be_blocked_on_channel;
} Monitor;

static void send_some(Monitor *monitor) {
    ssize_t sent = send(monitor->child->channel, monitor->unsent, monitor->unsent_size,
                        MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent > 0) {
        monitor->may_be_blocked_on_channel = true;
        monitor->unsent += sent;
        monitor->unsent_size -= (size_t)sent;
    } else if (errno != EAGAIN && errno != EINTR) {
        monitor->unsent_size = 0; /* it has died, and the host will say how */
    }
}

static bool reply_is_too_long(const Monitor *monitor) {
    return monitor->result->reply.size > (size_t)MAX_REPLY_MB << 20;
}

/* Reads all that has arrived. A small reply cannot have blocked the child, so its wait still
 * counts. */
static void receive(Monitor *monitor) {
    Buffer *reply = &monitor->result->reply;
    size_t before = reply->size;
    for (bool more = true; more && !monitor->child->hung_up && !reply_is_too_long(monitor);) {
        char *end = buffer_reserve(reply, 256);
        size_t room = reply->capacity - reply->size - 1;
        ssize_t got = recv(monitor->child->channel, end, room, MSG_DONTWAIT);
        if (got > 0)
            buffer_resize(reply, reply->size + (size_t)got);
        else if (got == 0 || (errno != EAGAIN && errno != EINTR))
            monitor->child->hung_up = true;
        more = got == (ssize_t)room || (got > 0 && monitor->child->ended);
    }
    monitor->may_be_blocked_on_channel |= reply->size - before >= BLOCKING_BYTES;
}

/* The child waits for the byte sent here, so a late reading of its clock is still the right one. */
static void switch_stopwatch(Monitor *monitor, StopwatchState state) {
    stopwatch_update(&monitor->stopwatch, child_cpu_ms(monitor->child));
    monitor->stopwatch.state = state;
    send(monitor->child->channel, "", 1, MSG_DONTWAIT | MSG_NOSIGNAL);
    monitor->may_be_blocked_on_channel |= ++monitor->marks <= MAX_DRIVER_MARKS;
}

/* Acts on the records that have arrived since the last call. Returns whether they end in a
 * RECORD_READY. */
static bool follow_records(Monitor *monitor) {
    const Buffer *reply = &monitor->result->reply;
    Record record = {0};
    char mark = 0;
    while (record_next(reply->data, reply->size, &monitor->parsed, &record))
        if (record.tag == RECORD_PAUSE || record.tag == RECORD_RESUME)
            mark = record.tag;
    if (mark)
        switch_stopwatch(monitor, mark == RECORD_PAUSE ? STOPWATCH_PAUSED : STOPWATCH_RUNNING);
    return record.tag == RECORD_READY && record.size == 0 && monitor->parsed == reply->size;
}

static bool has_printed_too_much(const Monitor *monitor) {
    size_t printed = capture_size(monitor->sandbox->out) + capture_size(monitor->sandbox->err);
    return printed > monitor->limits.output_bytes;
}

/* Wall time counts only while no thread wants a processor, so a busy machine cannot cause a
 * timeout. The second bound ends a child that is always runnable or in disk wait, yet gets almost
 * no CPU time. */
static bool has_waited_too_long(Monitor *monitor, const ProcessUsage *usage, double cpu_gain,
                                double now) {
    double gap = fmin(now - monitor->last_sample, MAX_COUNTED_GAP_MS),
           limit = monitor->limits.cpu_ms;
    if (cpu_gain < gap / 2 && !usage->ended && !monitor->may_be_blocked_on_channel &&
        monitor->stopwatch.state != STOPWATCH_UNSTARTED &&
        !usage_is_busy(monitor->child->pid, monitor->sandbox->descendants))
        monitor->waited_ms += gap - cpu_gain;
    else
        monitor->start += now - monitor->last_sample - gap;
    return monitor->result->cpu_ms + monitor->waited_ms > limit * 1.25 + 100 ||
           now - monitor->start > limit * 50 + 60000;
}

static ExceededLimit sample_limits(Monitor *monitor, double now) {
    const Sandbox *sandbox = monitor->sandbox;
    ProcessResult *result = monitor->result;
    ProcessUsage usage = usage_sample(monitor->child->pid, sandbox->descendants);
    double cpu = sandbox->descendants ? usage.cpu_ms : child_cpu_ms(monitor->child);
    stopwatch_update(&monitor->stopwatch, cpu);
    double cpu_gain = monitor->stopwatch.reading_ms - monitor->sampled_cpu_ms;
    monitor->sampled_cpu_ms = monitor->stopwatch.reading_ms;
    result->cpu_ms = stopwatch_charged_ms(&monitor->stopwatch);
    if (usage.memory_kb > result->memory_kb)
        result->memory_kb = usage.memory_kb;
    if (has_printed_too_much(monitor))
        return EXCEEDED_OUTPUT;
    if (reply_is_too_long(monitor))
        return EXCEEDED_REPLY;
    if (usage.memory_kb > monitor->limits.memory_kb)
        return EXCEEDED_MEMORY;
    if (result->cpu_ms > monitor->limits.cpu_ms)
        return EXCEEDED_CPU;
    if (usage.threads > MAX_THREADS)
        return EXCEEDED_THREADS;
    monitor->samples++;
    if (child_exceeds_scratch(sandbox))
        return EXCEEDED_SCRATCH;
    return has_waited_too_long(monitor, &usage, cpu_gain, now) ? EXCEEDED_WAITING : EXCEEDED_NONE;
}

static void enforce(Monitor *monitor, double now) {
    ExceededLimit found = sample_limits(monitor, now);
    monitor->last_sample = now;
    monitor->may_be_blocked_on_channel = false;
    bool out_of_time = found == EXCEEDED_CPU || found == EXCEEDED_WAITING;
    if (found != EXCEEDED_NONE && monitor->result->exceeded == EXCEEDED_NONE) {
        monitor->result->exceeded = found;
        monitor->kill_time = now;
        if (out_of_time && monitor->limits.timeout_signal) {
            child_signal(monitor->child, monitor->limits.timeout_signal);
            monitor->kill_time += TIMEOUT_SIGNAL_GRACE_MS;
        }
    }
    if (monitor->result->exceeded != EXCEEDED_NONE &&
        (now >= monitor->kill_time || found == EXCEEDED_MEMORY))
        child_signal(monitor->child, SIGKILL);
}

static double next_sample_time(const Monitor *monitor) {
    if (monitor->sandbox->descendants)
        return monitor->last_sample + COMPILER_TICK_MS;
    double left = monitor->limits.cpu_ms - monitor->result->cpu_ms;
    return monitor->last_sample + (left < 0 ? TICK_MS : fmin(TICK_MS, fmax(left, 1)));
}

/* The limits are checked again, since a child can pass them between two samples. */
static void finish_result(Monitor *monitor) {
    ProcessResult *result = monitor->result;
    const Child *child = monitor->child;
    double cpu = child->ended ? (double)child->end.cpu_us / 1e3 : child_cpu_ms(child);
    /* Freeing the memory of a child that was killed takes time that is not the child's. */
    if (result->exceeded == EXCEEDED_NONE) {
        stopwatch_update(&monitor->stopwatch, cpu);
        result->cpu_ms = stopwatch_charged_ms(&monitor->stopwatch);
        result->paused_ms = stopwatch_discount_ms(&monitor->stopwatch);
    }
    if (child->ended) {
        int status = (int)child->end.status;
        result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        result->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        if (child->end.memory_kb > result->memory_kb)
            result->memory_kb = child->end.memory_kb;
    }
    if (has_printed_too_much(monitor))
        result->exceeded = EXCEEDED_OUTPUT;
    else if (reply_is_too_long(monitor))
        result->exceeded = EXCEEDED_REPLY;
    else if (result->exceeded == EXCEEDED_NONE && result->cpu_ms > monitor->limits.cpu_ms)
        result->exceeded = EXCEEDED_CPU;
    else if (result->exceeded == EXCEEDED_NONE && result->signal == SIGXFSZ)
        result->exceeded = EXCEEDED_SCRATCH;
}

/* A child that ends within the first tick has its reply read afterwards, which saves a wake-up. */
static short wanted_events(const Monitor *monitor, MonitorStop stop) {
    bool listening = stop == STOP_WHEN_READY || monitor->samples > 0 || monitor->marks > 0 ||
                     monitor->stopwatch.state == STOPWATCH_UNSTARTED ||
                     monitor->result->exceeded != EXCEEDED_NONE;
    if (monitor->child->hung_up || reply_is_too_long(monitor))
        return 0;
    return (short)((listening ? POLLIN : 0) | (monitor->unsent_size > 0 ? POLLOUT : 0));
}

static bool step(Monitor *monitor, MonitorStop stop, Error *error) {
    if (monitor->unsent_size > 0)
        send_some(monitor);
    int events = child_wait(monitor->sandbox, wanted_events(monitor, stop),
                            next_sample_time(monitor) - clock_now_ms(), error);
    if (events < 0)
        return false;
    if (events & ~POLLOUT)
        receive(monitor);
    bool says_ready = !monitor->child->ended && follow_records(monitor);
    double now = clock_now_ms();
    if (!monitor->child->ended && now >= next_sample_time(monitor))
        enforce(monitor, now);
    monitor->child->ready =
        says_ready && stop == STOP_WHEN_READY && monitor->result->exceeded == EXCEEDED_NONE;
    return monitor->result->exceeded == EXCEEDED_NONE ||
           now < monitor->kill_time + KILL_TIMEOUT_MS ||
           fail_judge(error, "a process in the sandbox was killed, and has not ended",
                      "샌드박스의 프로세스를 강제 종료했지만 끝나지 않았습니다");
}

bool monitor_child(Sandbox *sandbox, const Buffer *request, ProcessLimits limits, MonitorStop stop,
                   ProcessResult *result, Error *error) {
    Child *child = &sandbox->current;
    Monitor monitor = {.sandbox = sandbox, .child = child, .limits = limits, .result = result};
    monitor.start = monitor.last_sample = clock_now_ms();
    monitor.stopwatch =
        (Stopwatch){.state = STOPWATCH_RUNNING, .max_paused_ms = limits.max_paused_ms};
    if (request) {
        monitor.unsent = request->data;
        monitor.unsent_size = request->size;
        monitor.stopwatch.reading_ms = monitor.sampled_cpu_ms = child_cpu_ms(child);
        if (buffer_text(request)[0] == RECORD_LARGE_CALL)
            monitor.stopwatch.state = STOPWATCH_UNSTARTED;
    }
    child->ready = false;
    while (!child->ended && !child->ready)
        if (!step(&monitor, stop, error))
            return false;
    if (child->ended)
        receive(&monitor);
    else /* the RECORD_READY is no part of the reply */
        buffer_resize(&result->reply, result->reply.size - RECORD_HEADER_SIZE);
    if (request || !child->ready)
        finish_result(&monitor);
    return true;
}
