#include "sandbox/sandbox.h"

#include "base/file.h"
#include "base/path.h"
#include "base/temp.h"
#include "sandbox/capture.h"
#include "sandbox/launch.h"
#include "sandbox/layers.h"
#include "sandbox/state.h"
#include "sandbox/suspend.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* For a runtime to become ready. */
static const ProcessLimits start_budget = {
    .cpu_ms = 30000, .memory_kb = 4 << 20, .output_bytes = 1 << 20};

void sandbox_spec_free(SandboxSpec *spec) {
    list_free(&spec->argv);
    list_free(&spec->environment);
    list_free(&spec->readable);
}

void process_result_free(ProcessResult *run) {
    buffer_free(&run->out);
    buffer_free(&run->err);
    buffer_free(&run->reply);
    *run = (ProcessResult){0};
}

/* Should the machine run out of memory between two looks, the kernel kills here first. */
static void offer_to_oom_killer(pid_t pid) {
    char path[40];
    snprintf(path, sizeof path, "/proc/%d/oom_score_adj", pid);
    AUTO_CLOSE int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file >= 0)
        file_write_descriptor(file, "1000", 4);
}

static bool make_scratch(Sandbox *sandbox, Error *error) {
    if (!(sandbox->scratch_path = temp_folder_new(error)))
        return false;
    sandbox->scratch = open(sandbox->scratch_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return sandbox->scratch >= 0 ||
           fail_system(error, "cannot open %s", "cannot open %s", sandbox->scratch_path);
}

static bool start_host(Sandbox *sandbox, const SandboxSpec *spec, Error *error) {
    int ends[2];
    if ((sandbox->out = capture_open()) < 0 || (sandbox->err = capture_open()) < 0 ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_system(error, "cannot set up the sandbox", "cannot set up the sandbox");
    sandbox->control = ends[0];
    AUTO_CLOSE int far_end = ends[1];
    AUTO_LIST argv = {0};
    AUTO_FREE char *stock_host = path_resource("sandbox/exec-host");
    if (spec->host == HOST_EXECS)
        list_add(&argv, stock_host);
    list_extend(&argv, &spec->argv);
    Launching launching = {.spec = spec,
                           .argv = &argv,
                           .folder = spec->folder ? spec->folder : sandbox->scratch_path,
                           .out = sandbox->out,
                           .err = sandbox->err,
                           .control = far_end};
    if ((sandbox->host = launch_confined(&launching, error)) < 0)
        return false;
    offer_to_oom_killer(sandbox->host);
    suspend_add(sandbox->host);
    return true;
}

static Tightening tightening_of(const SandboxSpec *spec) {
    if (spec->profile != PROFILE_RUN || !layers_to_use().seccomp)
        return TIGHTEN_NOTHING;
    return spec->host == HOST_FORKS ? TIGHTEN_FORKED : TIGHTEN_EXECUTED;
}

Sandbox *sandbox_open(const SandboxSpec *spec, Error *error) {
    Sandbox *sandbox = xmalloc(sizeof *sandbox);
    *sandbox = (Sandbox){.control = -1,
                         .gate = -1,
                         .out = -1,
                         .err = -1,
                         .scratch = -1,
                         .tightening = tightening_of(spec),
                         .forks = spec->host == HOST_FORKS,
                         .descendants = spec->profile != PROFILE_RUN,
                         .current = NO_CHILD,
                         .next = NO_CHILD,
                         .program = xstrdup(path_name(spec->argv.items[0]))};
    if ((spec->folder || make_scratch(sandbox, error)) && start_host(sandbox, spec, error))
        return sandbox;
    temp_halt_if_removed();
    sandbox_close(sandbox);
    return NULL;
}

static int wait_for(pid_t pid) {
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

void sandbox_close(Sandbox *sandbox) {
    if (!sandbox)
        return;
    if (sandbox->host > 0) {
        suspend_remove(sandbox->host);
        kill(-sandbox->host, SIGKILL);
        wait_for(sandbox->host);
    }
    child_forget(&sandbox->current);
    child_forget(&sandbox->next);
    int *descriptors[] = {&sandbox->control, &sandbox->gate, &sandbox->out, &sandbox->err,
                          &sandbox->scratch};
    for (size_t i = 0; i < COUNT_OF(descriptors); i++)
        close_indirect(descriptors[i]);
    temp_folder_release(&sandbox->scratch_path);
    free(sandbox->program);
    free(sandbox);
}

static bool take_child(Sandbox *sandbox, Error *error) {
    sandbox->current = sandbox->next;
    sandbox->next = NO_CHILD;
    return (sandbox->current.channel >= 0 || child_order(sandbox, &sandbox->current, error)) &&
           child_meet(sandbox, error);
}

static bool clean_up(Sandbox *sandbox, ProcessResult *run, Error *error) {
    if (sandbox->current.ended)
        child_forget(&sandbox->current);
    bool clean = capture_drain(sandbox->out, &run->out) && capture_drain(sandbox->err, &run->err) &&
                 (sandbox->scratch < 0 || folder_clear(sandbox->scratch));
    return clean ||
           fail_system(error, "cannot empty the scratch space", "cannot empty the scratch space");
}

static bool get_ready(Sandbox *sandbox, Error *error) {
    AUTO(process_result_free) ProcessResult start = {0};
    if (!take_child(sandbox, error) ||
        !watch_child(sandbox, NULL, start_budget, UNTIL_READY, &start, error))
        return false;
    if (sandbox->current.ready)
        return true;
    return clean_up(sandbox, &start, error) &&
           fail_judge(error, "%s did not start (%s %d): %.700s%.700s",
                      "%s did not start (%s %d): %.700s%.700s", sandbox->program,
                      start.signal ? "signal" : "exit status",
                      start.signal ? start.signal : start.exit_code, buffer_text(&start.err),
                      buffer_text(&start.out));
}

static bool exchange(Sandbox *sandbox, const Buffer *request, ProcessLimits budget, Until until,
                     ProcessResult *run, Error *error) {
    process_result_free(run);
    bool done = (sandbox->current.ready || get_ready(sandbox, error)) &&
                (!sandbox->forks || sandbox->next.channel >= 0 ||
                 child_order(sandbox, &sandbox->next, error)) &&
                watch_child(sandbox, request, budget, until, run, error) &&
                clean_up(sandbox, run, error);
    temp_halt_if_removed();
    return done;
}

bool sandbox_exchange(Sandbox *sandbox, const Buffer *request, ProcessLimits budget,
                      ProcessResult *run, Error *error) {
    return exchange(sandbox, request, budget, UNTIL_END, run, error);
}

bool sandbox_exchange_warm(Sandbox *sandbox, const Buffer *request, ProcessLimits budget,
                           ProcessResult *run, Error *error) {
    return exchange(sandbox, request, budget, UNTIL_READY, run, error);
}

bool sandbox_run(const SandboxSpec *spec, ProcessLimits budget, ProcessResult *run, Error *error) {
    *run = (ProcessResult){0};
    Sandbox *sandbox = sandbox_open(spec, error);
    bool done = sandbox && take_child(sandbox, error) &&
                watch_child(sandbox, NULL, budget, UNTIL_END, run, error) &&
                clean_up(sandbox, run, error);
    temp_halt_if_removed();
    sandbox_close(sandbox);
    return done;
}

bool sandbox_interact(const SandboxSpec *spec, int *status, Error *error) {
    Launching launching = {
        .spec = spec, .argv = &spec->argv, .folder = spec->folder, .control = -1};
    pid_t pid = launch_confined(&launching, error);
    if (pid < 0)
        return false;
    /* Ctrl-C is meant for the command. */
    void (*before)(int) = signal(SIGINT, SIG_IGN);
    int ending = wait_for(pid);
    signal(SIGINT, before);
    *status = WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
    return true;
}
