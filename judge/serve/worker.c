#include "serve/worker.h"

#include "base/clock.h"
#include "base/file.h"
#include "serve/protocol.h"
#include "serve/serve.h"
#include "serve/spawn.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GRACE_MS = 2000, READ_BYTES = 64 << 10, STATUS_WIDTH = sizeof "200 " - 1 };

static Worker *workers;

void worker_task_free(WorkerTask *task) {
    json_decref(task->request);
    close_indirect(&task->body);
    *task = NO_TASK;
}

Worker *worker_start(const WorkerTask *task, Error *error) {
    AUTO_BUFFER request = {0};
    json_write(&request, task->request);
    const char *argv[] = {"judge", SERVE_WORKER_COMMAND, request.data, NULL};
    int ends[2] = {-1, -1};
    pid_t pid = -1;
    if (pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 &&
        lseek(task->body, 0, SEEK_SET) == 0)
        pid = spawn_detached("/proc/self/exe", argv,
                             (const int[]){task->body, ends[1], STDERR_FILENO});
    if (pid < 0) {
        fail_system(error, "cannot start a process", "프로세스를 시작할 수 없습니다");
        close_indirect(&ends[0]);
    }
    close_indirect(&ends[1]);
    if (pid < 0)
        return NULL;
    Worker *worker = xmalloc(sizeof *worker);
    *worker = (Worker){.next = workers, .pid = pid, .output = ends[0]};
    return workers = worker;
}

bool worker_is_done(const Worker *worker) {
    return worker->pid == 0;
}

static void set_deadline(Worker *worker) {
    if (worker->kill_at == 0)
        worker->kill_at = clock_now_ms() + GRACE_MS;
}

/* On SIGTERM a judge removes its scratch files. Its sandboxes end with it, however it ends. */
void worker_stop(Worker *worker) {
    if (worker->pid)
        kill(worker->pid, SIGTERM);
    set_deadline(worker);
}

void worker_free(Worker *worker) {
    Worker **link = &workers;
    while (*link != worker)
        link = &(*link)->next;
    *link = worker->next;
    buffer_free(&worker->line);
    list_free(&worker->events);
    buffer_free(&worker->answer.body);
    free(worker);
}

Worker *workers_first(void) {
    return workers;
}

static void take_line(Worker *worker) {
    Buffer *line = &worker->line;
    unsigned status = line->size > STATUS_WIDTH ? (unsigned)strtoul(line->data, NULL, 10) : 0;
    if (status == WORKER_EVENT) {
        list_add(&worker->events, line->data + STATUS_WIDTH);
    } else if (status != 0 && worker->answer.status == 0) {
        worker->answer.status = status;
        buffer_add(&worker->answer.body, line->data + STATUS_WIDTH, line->size - STATUS_WIDTH);
    }
    buffer_free(line);
}

void worker_take_output(Worker *worker, const char *bytes, size_t size) {
    for (const char *at = bytes, *end = bytes + size; at < end;) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        buffer_add(&worker->line, at, (size_t)((line_end ? line_end : end) - at));
        if (!line_end)
            break;
        take_line(worker);
        at = line_end + 1;
    }
}

static void read_output(Worker *worker) {
    char bytes[READ_BYTES];
    ssize_t size = -1;
    while (worker->output >= 0 && (size = read(worker->output, bytes, sizeof bytes)) > 0)
        worker_take_output(worker, bytes, (size_t)size);
    if (size == 0)
        close_indirect(&worker->output);
}

static void note_end(Worker *worker, int ending) {
    read_output(worker);
    close_indirect(&worker->output);
    worker->pid = 0;
    if (worker->answer.status == 0)
        worker->answer = http_refusal(
            MHD_HTTP_INTERNAL_SERVER_ERROR,
            TR("the judge ended without an answer (status %d); its terminal may say why",
               "채점기가 응답 없이 끝났습니다 (종료 상태 %d). 터미널에서 이유를 확인하세요"),
            WIFSIGNALED(ending) ? 128 + WTERMSIG(ending) : WEXITSTATUS(ending));
}

/* Other children are the browser's opener, and what a killed worker has left to the server. */
void workers_update(void) {
    int ending;
    for (pid_t pid; (pid = waitpid(-1, &ending, WNOHANG)) > 0;)
        for (Worker *worker = workers; worker; worker = worker->next)
            if (worker->pid == pid)
                note_end(worker, ending);
    for (Worker *worker = workers; worker; worker = worker->next) {
        read_output(worker);
        if (worker->pid && worker->kill_at > 0 && clock_now_ms() > worker->kill_at)
            kill(worker->pid, SIGKILL);
    }
}

void workers_finish(void) {
    for (Worker *worker = workers; worker; worker = worker->next)
        set_deadline(worker);
    for (const Worker *worker = workers; worker; worker = worker->next)
        for (workers_update(); !worker_is_done(worker); workers_update())
            usleep(2000);
}
