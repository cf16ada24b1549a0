#include "sandbox/sandbox.h"

#include "base/file.h"
#include "base/path.h"
#include "base/temp.h"
#include "sandbox/capture.h"
#include "sandbox/host_groups.h"
#include "sandbox/launch.h"
#include "sandbox/layers.h"
#include "sandbox/scratch.h"
#include "sandbox/state.h"
#include "sandbox/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>

/* What a language's runtime may use before it says that it is ready. */
static const ProcessLimits startup_limits = {
    .cpu_ms = 30000, .memory_kb = 4 << 20, .output_bytes = 1 << 20};

void sandbox_spec_free(SandboxSpec *spec) {
    list_free(&spec->argv);
    list_free(&spec->environment);
    list_free(&spec->readable);
}

void process_result_free(ProcessResult *result) {
    buffer_free(&result->out);
    buffer_free(&result->err);
    buffer_free(&result->reply);
    *result = (ProcessResult){0};
}

/* If the machine runs out of memory between two samples, the kernel kills the sandbox first. */
static void raise_oom_score(pid_t pid) {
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
    if (sandbox->scratch < 0)
        return fail_system(error, "cannot open %s", "%s 폴더를 열 수 없습니다",
                           sandbox->scratch_path);
    scratch_mark_unused(sandbox->scratch);
    return true;
}

static bool start_host(Sandbox *sandbox, const SandboxSpec *spec, Error *error) {
    int ends[2];
    if ((sandbox->out = capture_open()) < 0 || (sandbox->err = capture_open()) < 0 ||
        !lifeline_open(&sandbox->lifeline) ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_system(error, "cannot set up the sandbox", "샌드박스를 준비할 수 없습니다");
    sandbox->control = ends[0];
    AUTO_CLOSE int host_end = ends[1];
    AUTO_LIST argv = {0};
    AUTO_FREE char *exec_host = path_resource("sandbox/exec-host");
    if (spec->host == HOST_EXECS)
        list_add(&argv, exec_host);
    list_extend(&argv, &spec->argv);
    LaunchRequest launch = {.spec = spec,
                            .argv = &argv,
                            .folder = spec->folder ? spec->folder : sandbox->scratch_path,
                            .out = sandbox->out,
                            .err = sandbox->err,
                            .control = host_end,
                            .lifeline = &sandbox->lifeline};
    if ((sandbox->host = launch_confined(&launch, error)) < 0)
        return false;
    raise_oom_score(sandbox->host);
    host_groups_add(sandbox->host);
    return true;
}

static ChildFilter child_filter_of(const SandboxSpec *spec) {
    if (spec->profile != PROFILE_RUN || !layers_to_use().seccomp)
        return CHILD_FILTER_NONE;
    return spec->host == HOST_FORKS ? CHILD_FILTER_FORKED : CHILD_FILTER_EXECUTED;
}

Sandbox *sandbox_open(const SandboxSpec *spec, Error *error) {
    Sandbox *sandbox = xmalloc(sizeof *sandbox);
    *sandbox = (Sandbox){.lifeline = NO_LIFELINE,
                         .control = -1,
                         .seccomp_listener = -1,
                         .out = -1,
                         .err = -1,
                         .scratch = -1,
                         .child_filter = child_filter_of(spec),
                         .forks = spec->host == HOST_FORKS,
                         .descendants = spec->profile != PROFILE_RUN,
                         .keeps_whole_out = spec->keeps_whole_out,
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
        host_groups_remove(sandbox->host);
        kill(-sandbox->host, SIGKILL);
        wait_for(sandbox->host);
    }
    lifeline_close(&sandbox->lifeline);
    child_close(&sandbox->current);
    child_close(&sandbox->next);
    int *descriptors[] = {&sandbox->control, &sandbox->seccomp_listener, &sandbox->out,
                          &sandbox->err, &sandbox->scratch};
    for (size_t i = 0; i < COUNT_OF(descriptors); i++)
        close_indirect(descriptors[i]);
    temp_folder_release(&sandbox->scratch_path);
    free(sandbox->program);
    free(sandbox);
}

static bool advance_to_next_child(Sandbox *sandbox, Error *error) {
    sandbox->current = sandbox->next;
    sandbox->next = NO_CHILD;
    return (sandbox->current.channel >= 0 || child_request(sandbox, &sandbox->current, error)) &&
           child_await_start(sandbox, error);
}

/* Measures the scratch space once more, since a child can fill it after the last sample. */
static bool check_and_clear_scratch(Sandbox *sandbox, ProcessResult *result) {
    if (sandbox->scratch < 0 || scratch_is_unused(sandbox->scratch))
        return true;
    result->used_scratch = true;
    if (result->exceeded == EXCEEDED_NONE && child_exceeds_scratch(sandbox))
        result->exceeded = EXCEEDED_SCRATCH;
    if (!folder_clear(sandbox->scratch))
        return false;
    /* A child that is kept may still hold the files that were just deleted. */
    if (sandbox->current.ended)
        scratch_mark_unused(sandbox->scratch);
    return true;
}

static bool collect_output_and_reset(Sandbox *sandbox, ProcessResult *result, Error *error) {
    bool clean = (sandbox->keeps_whole_out ? capture_drain_whole(sandbox->out, &result->out)
                                           : capture_drain(sandbox->out, &result->out)) &&
                 capture_drain(sandbox->err, &result->err) &&
                 check_and_clear_scratch(sandbox, result);
    if (sandbox->current.ended)
        child_close(&sandbox->current);
    return clean || fail_system(error, "cannot empty the scratch space",
                                "임시 작업 공간을 비울 수 없습니다");
}

static bool start_ready_child(Sandbox *sandbox, Error *error) {
    AUTO(process_result_free) ProcessResult start = {0};
    if (!advance_to_next_child(sandbox, error) ||
        !monitor_child(sandbox, NULL, startup_limits, STOP_WHEN_READY, &start, error))
        return false;
    if (sandbox->current.ready)
        return true;
    if (!collect_output_and_reset(sandbox, &start, error))
        return false;
    if (start.signal)
        fail_judge(error, "%s did not start (signal %d)",
                   "%s 프로그램이 시작되지 않았습니다 (시그널 %d)", sandbox->program, start.signal);
    else
        fail_judge(error, "%s did not start (exit status %d)",
                   "%s 프로그램이 시작되지 않았습니다 (종료 코드 %d)", sandbox->program,
                   start.exit_code);
    return fail_append(error, ": %.700s%.700s", ": %.700s%.700s", buffer_text(&start.err),
                       buffer_text(&start.out));
}

static bool exchange(Sandbox *sandbox, const Buffer *request, ProcessLimits limits,
                     MonitorStop stop, ProcessResult *result, Error *error) {
    process_result_free(result);
    bool done = (sandbox->current.ready || start_ready_child(sandbox, error)) &&
                (!sandbox->forks || sandbox->next.channel >= 0 ||
                 child_request(sandbox, &sandbox->next, error)) &&
                monitor_child(sandbox, request, limits, stop, result, error) &&
                collect_output_and_reset(sandbox, result, error);
    result->is_kept = done && sandbox->current.ready;
    temp_halt_if_removed();
    return done;
}

bool sandbox_exchange(Sandbox *sandbox, const Buffer *request, ProcessLimits limits,
                      ProcessResult *result, Error *error) {
    return exchange(sandbox, request, limits, STOP_AT_EXIT, result, error);
}

bool sandbox_exchange_warm(Sandbox *sandbox, const Buffer *request, ProcessLimits limits,
                           ProcessResult *result, Error *error) {
    return exchange(sandbox, request, limits, STOP_WHEN_READY, result, error);
}

long sandbox_peak_memory_kb(const Sandbox *sandbox) {
    return usage_peak_memory_kb(sandbox->current.pid);
}

bool sandbox_run(const SandboxSpec *spec, ProcessLimits limits, ProcessResult *result,
                 Error *error) {
    *result = (ProcessResult){0};
    Sandbox *sandbox = sandbox_open(spec, error);
    bool done = sandbox && advance_to_next_child(sandbox, error) &&
                monitor_child(sandbox, NULL, limits, STOP_AT_EXIT, result, error) &&
                collect_output_and_reset(sandbox, result, error);
    temp_halt_if_removed();
    sandbox_close(sandbox);
    return done;
}

bool sandbox_interact(const SandboxSpec *spec, int *status, Error *error) {
    LaunchRequest launch = {
        .spec = spec, .argv = &spec->argv, .folder = spec->folder, .control = -1};
    pid_t pid = launch_confined(&launch, error);
    if (pid < 0)
        return false;
    /* Ctrl-C should interrupt the command, and not end the judge. */
    void (*before)(int) = signal(SIGINT, SIG_IGN);
    int wait_status = wait_for(pid);
    signal(SIGINT, before);
    *status = WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
    return true;
}
