/* Keeping a child within its budget. */
#include "base/clock.h"
#include "sandbox/capture.h"
#include "sandbox/state.h"
#include "sandbox/usage.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>

enum {
    TICK_MS = 4,
    TOOL_TICK_MS = 40,
    TICKS_PER_SCRATCH_CHECK = 5,
    /* A longer gap between looks means that the judge itself was held up. */
    MAX_COUNTED_GAP_MS = 50,
    BLOCKING_BYTES = 64 << 10,
    LAST_CALL_MS = 3000,
    DEATH_PATIENCE_MS = 60000,
};

typedef struct Watch {
    Sandbox *sandbox;
    Child *child;
    ProcessLimits budget;
    ProcessResult *run;
    const char *unsent;
    size_t unsent_size;
    size_t parsed; /* of the reply, in whole records */
    double start, last_look, kill_time;
    double cpu_before, waited_ms;
    unsigned looks;
    bool held_up; /* since the last look, the child may have been waiting for the judge */
} Watch;

static void send_some(Watch *watch) {
    ssize_t sent =
        send(watch->child->channel, watch->unsent, watch->unsent_size, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent > 0) {
        watch->held_up = true;
        watch->unsent += sent;
        watch->unsent_size -= (size_t)sent;
    } else if (errno != EAGAIN && errno != EINTR) {
        watch->unsent_size = 0; /* it has died, and the host will say how */
    }
}

static bool reply_is_too_long(const Watch *watch) {
    return watch->run->reply.size > (size_t)MAX_REPLY_MB << 20;
}

/* Reads all that has come. Only a great deal can have blocked the child, so a trickle is no excuse
 * for sleeping. */
static void receive(Watch *watch) {
    Buffer *reply = &watch->run->reply;
    size_t before = reply->size;
    for (bool more = true; more && !watch->child->hung_up && !reply_is_too_long(watch);) {
        char *end = buffer_reserve(reply, 256);
        size_t room = reply->capacity - reply->size - 1;
        ssize_t got = recv(watch->child->channel, end, room, MSG_DONTWAIT);
        if (got > 0)
            buffer_resize(reply, reply->size + (size_t)got);
        else if (got == 0 || (errno != EAGAIN && errno != EINTR))
            watch->child->hung_up = true;
        more = got == (ssize_t)room || (got > 0 && watch->child->ended);
    }
    watch->held_up |= reply->size - before >= BLOCKING_BYTES;
}

/* Takes a closing R record off the reply. */
static bool has_become_ready(Watch *watch) {
    Buffer *reply = &watch->run->reply;
    for (Record record; record_next(reply->data, reply->size, &watch->parsed, &record);) {
        if (record.tag == RECORD_READY && record.size == 0 && watch->parsed == reply->size) {
            buffer_resize(reply, reply->size - RECORD_HEADER_SIZE);
            return true;
        }
    }
    return false;
}

static bool has_printed_too_much(const Watch *watch) {
    size_t printed = capture_size(watch->sandbox->out) + capture_size(watch->sandbox->err);
    return printed > watch->budget.output_bytes;
}

/* Wall time counts only while no thread wants a processor, so a busy machine cannot trip it. The
 * second bound is for a child that is for ever busy and never gets anywhere. */
static bool has_waited_too_long(Watch *watch, const Usage *usage, double cpu_gain, double now) {
    double gap = fmin(now - watch->last_look, MAX_COUNTED_GAP_MS), limit = watch->budget.cpu_ms;
    if (cpu_gain < gap / 2 && !usage->ended && !watch->held_up &&
        !usage_is_busy(watch->child->pid, watch->sandbox->descendants))
        watch->waited_ms += gap - cpu_gain;
    else
        watch->start += now - watch->last_look - gap;
    return watch->run->cpu_ms + watch->waited_ms > limit * 1.25 + 100 ||
           now - watch->start > limit * 50 + 60000;
}

static ExceededLimit look(Watch *watch, double now) {
    const Sandbox *sandbox = watch->sandbox;
    ProcessResult *run = watch->run;
    Usage usage = usage_sample(watch->child->pid, sandbox->descendants);
    double cpu = sandbox->descendants ? usage.cpu_ms : child_cpu_ms(watch->child);
    double cpu_gain = fmax(0, cpu - watch->cpu_before - run->cpu_ms);
    run->cpu_ms += cpu_gain;
    if (usage.memory_kb > run->memory_kb)
        run->memory_kb = usage.memory_kb;
    if (has_printed_too_much(watch))
        return EXCEEDED_OUTPUT;
    if (reply_is_too_long(watch))
        return EXCEEDED_REPLY;
    if (usage.memory_kb > watch->budget.memory_kb)
        return EXCEEDED_MEMORY;
    if (run->cpu_ms > watch->budget.cpu_ms)
        return EXCEEDED_CPU;
    if (usage.threads > MAX_THREADS)
        return EXCEEDED_THREADS;
    if (++watch->looks % TICKS_PER_SCRATCH_CHECK == 0 && sandbox->scratch >= 0 &&
        usage_exceeds_scratch(sandbox->scratch))
        return EXCEEDED_SCRATCH;
    return has_waited_too_long(watch, &usage, cpu_gain, now) ? EXCEEDED_WAITING : EXCEEDED_NONE;
}

static void enforce(Watch *watch, double now) {
    ExceededLimit found = look(watch, now);
    watch->last_look = now;
    watch->held_up = false;
    bool out_of_time = found == EXCEEDED_CPU || found == EXCEEDED_WAITING;
    if (found != EXCEEDED_NONE && watch->run->exceeded == EXCEEDED_NONE) {
        watch->run->exceeded = found;
        watch->kill_time = now;
        if (out_of_time && watch->budget.timeout_signal) {
            child_signal(watch->child, watch->budget.timeout_signal);
            watch->kill_time += LAST_CALL_MS;
        }
    }
    if (watch->run->exceeded != EXCEEDED_NONE &&
        (now >= watch->kill_time || found == EXCEEDED_MEMORY))
        child_signal(watch->child, SIGKILL);
}

static double next_look(const Watch *watch) {
    if (watch->sandbox->descendants)
        return watch->last_look + TOOL_TICK_MS;
    double left = watch->budget.cpu_ms - watch->run->cpu_ms;
    return watch->last_look + (left < 0 ? TICK_MS : fmin(TICK_MS, fmax(left, 1)));
}

/* The limits are checked again, since a child can pass them between two looks. */
static void settle(Watch *watch) {
    ProcessResult *run = watch->run;
    const Child *child = watch->child;
    double cpu = child->ended ? (double)child->end.cpu_us / 1e3 : child_cpu_ms(child);
    /* Freeing the memory of a child that was killed takes time that is not the child's. */
    if (run->exceeded == EXCEEDED_NONE)
        run->cpu_ms = fmax(0, cpu - watch->cpu_before);
    if (child->ended) {
        int status = (int)child->end.status;
        run->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        run->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        if (child->end.memory_kb > run->memory_kb)
            run->memory_kb = child->end.memory_kb;
    }
    if (has_printed_too_much(watch))
        run->exceeded = EXCEEDED_OUTPUT;
    else if (reply_is_too_long(watch))
        run->exceeded = EXCEEDED_REPLY;
    else if (run->exceeded == EXCEEDED_NONE && run->cpu_ms > watch->budget.cpu_ms)
        run->exceeded = EXCEEDED_CPU;
    else if (run->exceeded == EXCEEDED_NONE && run->signal == SIGXFSZ)
        run->exceeded = EXCEEDED_SCRATCH;
}

/* A child that ends within the first tick has its reply read afterwards, which saves a wake-up. */
static short wanted_events(const Watch *watch, Until until) {
    bool listening =
        until == UNTIL_READY || watch->looks > 0 || watch->run->exceeded != EXCEEDED_NONE;
    if (watch->child->hung_up || reply_is_too_long(watch))
        return 0;
    return (short)((listening ? POLLIN : 0) | (watch->unsent_size > 0 ? POLLOUT : 0));
}

static bool step(Watch *watch, Until until, Error *error) {
    if (watch->unsent_size > 0)
        send_some(watch);
    int events = child_wait(watch->sandbox, wanted_events(watch, until),
                            next_look(watch) - clock_now_ms(), error);
    if (events < 0)
        return false;
    if (events & ~POLLOUT)
        receive(watch);
    double now = clock_now_ms();
    if (!watch->child->ended && now >= next_look(watch))
        enforce(watch, now);
    return watch->run->exceeded == EXCEEDED_NONE || now < watch->kill_time + DEATH_PATIENCE_MS ||
           fail_judge(error, "a process in the sandbox was killed, and has not ended",
                      "a process in the sandbox was killed, and has not ended");
}

bool watch_child(Sandbox *sandbox, const Buffer *request, ProcessLimits budget, Until until,
                 ProcessResult *run, Error *error) {
    Child *child = &sandbox->current;
    Watch watch = {.sandbox = sandbox, .child = child, .budget = budget, .run = run};
    watch.start = watch.last_look = clock_now_ms();
    if (request) {
        watch.unsent = request->data;
        watch.unsent_size = request->size;
        watch.cpu_before = child_cpu_ms(child);
    }
    child->ready = false;
    while (!child->ended && !child->ready) {
        if (!step(&watch, until, error))
            return false;
        child->ready = until == UNTIL_READY && !child->ended && run->exceeded == EXCEEDED_NONE &&
                       has_become_ready(&watch);
    }
    if (child->ended)
        receive(&watch);
    if (request || !child->ready)
        settle(&watch);
    return true;
}
