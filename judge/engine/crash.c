#include "engine/crash.h"

#include "engine/coded_text.h"
#include "result/reason.h"

#include <signal.h>
#include <string.h>

enum { NULL_PAGE_BYTES = 65536 };

/* The first row that fits counts. `printed` is a word in the C library's abort message. */
static const struct {
    int signal;
    ReasonCode code;
    const char *printed;
} CAUSES[] = {
    {SIGABRT, REASON_FAILED_ASSERTION, "Assertion"},
    {SIGABRT, REASON_HEAP_CORRUPTION, "free"},
    {SIGABRT, REASON_HEAP_CORRUPTION, "alloc"},
    {SIGABRT, REASON_HEAP_CORRUPTION, "corrupt"},
    {SIGABRT, REASON_HEAP_CORRUPTION, "munmap_chunk"},
    {SIGABRT, REASON_ABORTED, ""},
    {SIGSEGV, REASON_SEGMENTATION_FAULT, ""},
    {SIGBUS, REASON_BUS_ERROR, ""},
    {SIGKILL, REASON_KILLED, ""},
    {SIGFPE, REASON_DIVISION_BY_ZERO, ""},
    {SIGILL, REASON_ILLEGAL_INSTRUCTION, ""},
    {SIGTRAP, REASON_TRAP, ""},
};

/* The library's words are the last line; the solution's own prints come before. */
static const char *last_line(const Buffer *text) {
    const char *line = text->size > 1 ? memrchr(text->data, '\n', text->size - 1) : NULL;
    return line ? line + 1 : buffer_text(text);
}

static json_t *signal_reason(const ProcessResult *run, const Reply *reply) {
    if (run->signal == SIGSEGV && reply->crashed_after_return)
        return reason_new(REASON_UNREADABLE_ANSWER, "{}");
    if (run->signal == SIGSEGV && reply->fault_address < NULL_PAGE_BYTES)
        return reason_new(REASON_NULL_POINTER, "{}");
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++)
        if (CAUSES[i].signal == run->signal && strstr(last_line(&run->err), CAUSES[i].printed))
            return reason_new(CAUSES[i].code, "{}");
    const char *name = sigabbrev_np(run->signal);
    return reason_new(REASON_SIGNAL, "{si ss}", "signal", run->signal, "name", name ? name : "?");
}

json_t *crash_reason(const ProcessResult *run, const Reply *reply) {
    if (run->exceeded == EXCEEDED_THREADS)
        return reason_new(REASON_THREAD_LIMIT, "{si}", "limit", MAX_THREADS);
    json_t *coded = coded_text_reason(buffer_text(&reply->message), CODED_FOR_FAILURE);
    if (coded)
        return coded;
    if (reply->fault && reply->message.size > 0)
        return reason_new(REASON_EXCEPTION, "{so}", "detail",
                          json_text_or_null(buffer_text(&reply->message)));
    if (run->signal)
        return signal_reason(run, reply);
    if (reply->garbled)
        return reason_new(REASON_GARBLED_REPLY, "{}");
    return reason_new(REASON_EXITED, "{si}", "status", run->exit_code);
}
