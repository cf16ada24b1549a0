#include "engine/crash.h"

#include "base/locale.h"

#include <signal.h>
#include <string.h>

enum { NULL_PAGE_BYTES = 65536 };

#define HEAP_DAMAGE                                                                                \
    "heap corruption: a write past an allocation, or a bad or double free",                        \
        "힙 손상: 할당 범위를 넘어 썼거나 잘못 해제했습니다"

/* The first row that fits counts. A clue is something that the C library prints before it aborts.
 */
static const struct {
    int signal;
    const char *clue;
    const char *english, *korean;
} causes[] = {
    {SIGABRT, "Assertion", "failed assertion", "assert 실패"},
    {SIGABRT, "free", HEAP_DAMAGE},
    {SIGABRT, "alloc", HEAP_DAMAGE},
    {SIGABRT, "corrupt", HEAP_DAMAGE},
    {SIGABRT, "munmap_chunk", HEAP_DAMAGE},
    {SIGABRT, "", "aborted", "abort로 중단되었습니다"},
    {SIGSEGV, "", "segmentation fault: an index out of range, or a bad pointer",
     "세그멘테이션 오류: 인덱스가 범위를 벗어났거나 잘못된 포인터입니다"},
    {SIGBUS, "", "bus error: an index out of range, or a bad pointer",
     "버스 오류: 인덱스가 범위를 벗어났거나 잘못된 포인터입니다"},
    {SIGKILL, "", "killed twice by SIGKILL: by itself, or by a machine that is out of memory",
     "두 번 모두 SIGKILL로 종료되었습니다: 스스로 보냈거나 컴퓨터의 메모리가 부족합니다"},
    {SIGFPE, "", "division by zero", "0으로 나누었습니다"},
    {SIGILL, "", "a trap that the compiler set for a certain fault, such as division by zero",
     "0으로 나누기처럼 컴파일러가 미리 알아챈 오류에 도달했습니다"},
    {SIGTRAP, "", "a trap that the compiler set for a certain fault, such as a null pointer",
     "널 포인터처럼 컴파일러가 미리 알아챈 오류에 도달했습니다"},
};

/* The library's words are the last line; the solution's own prints come before. */
static const char *last_line(const Buffer *text) {
    const char *line = text->size > 1 ? memrchr(text->data, '\n', text->size - 1) : NULL;
    return line ? line + 1 : buffer_text(text);
}

static void describe_signal(const Run *run, const Reply *reply, Buffer *reason) {
    if (run->signal == SIGSEGV && reply->crashed_after_return) {
        buffer_puts(reason, TR("segmentation fault while reading the answer: it is shorter than "
                               "expected, or holds a bad pointer",
                               "반환값을 읽다가 세그멘테이션 오류: 기댓값보다 짧거나 잘못된 "
                               "포인터가 들어 있습니다"));
        return;
    }
    if (run->signal == SIGSEGV && reply->fault_address < NULL_PAGE_BYTES) {
        buffer_puts(reason, TR("segmentation fault: a null pointer was used",
                               "세그멘테이션 오류: 널 포인터를 사용했습니다"));
        return;
    }
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        if (causes[i].signal == run->signal && strstr(last_line(&run->err), causes[i].clue)) {
            buffer_puts(reason, TR(causes[i].english, causes[i].korean));
            return;
        }
    }
    const char *name = sigabbrev_np(run->signal);
    buffer_printf(reason, TR("killed by signal %d (%s)", "시그널 %d(%s)로 종료되었습니다"),
                  run->signal, name ? name : "?");
}

void crash_describe(const Run *run, const Reply *reply, Buffer *reason) {
    if (run->excess == EXCESS_THREADS)
        buffer_printf(reason, TR("started more than %d threads", "스레드를 %d개 넘게 만들었습니다"),
                      MAX_THREADS);
    else if (reply->fault && reply->message.size > 0)
        buffer_puts(reason, buffer_text(&reply->message));
    else if (run->signal)
        describe_signal(run, reply, reason);
    else if (reply->garbled)
        buffer_puts(reason, TR("wrote to a descriptor that belongs to the judge",
                               "채점기의 파일 디스크립터에 썼습니다"));
    else
        buffer_printf(reason,
                      TR("exited with status %d instead of returning an answer",
                         "답을 반환하지 않고 종료했습니다 (exit %d)"),
                      run->exit_code);
}
