#include "engine/verdict.h"

#include "base/locale.h"
#include "engine/crash.h"

static bool too_much_output(const Evidence *evidence, Buffer *reason) {
    switch (evidence->run->excess) {
    case EXCESS_OUTPUT:
        buffer_printf(reason, TR("printed more than %ld KB", "출력이 %ldKB를 넘었습니다"),
                      evidence->limits.output_kb);
        return true;
    case EXCESS_REPLY:
        buffer_printf(reason, TR("returned more than %d MB", "반환값이 %dMB를 넘었습니다"),
                      MAX_REPLY_MB);
        return true;
    case EXCESS_SCRATCH:
        buffer_printf(reason,
                      TR("wrote more than %d MB, or too many files, to its scratch space",
                         "임시 공간에 %dMB를 넘게 쓰거나 파일을 너무 많이 만들었습니다"),
                      MAX_SCRATCH_MB);
        return true;
    default:
        return false;
    }
}

static void add_drivers_words(const Evidence *evidence, Buffer *reason) {
    if (evidence->reply->message.size > 0)
        buffer_printf(reason, "\n%s", buffer_text(&evidence->reply->message));
}

static bool stack_overflow(const Evidence *evidence, Buffer *reason) {
    if (evidence->reply->fault != 's')
        return false;
    buffer_puts(reason,
                TR("stack overflow: the recursion never ends or goes too deep. Check its base "
                   "case, and that what it visits is marked",
                   "스택 오버플로: 재귀가 끝나지 않거나 너무 깊습니다. 종료 조건과 방문 표시를 "
                   "확인하세요"));
    add_drivers_words(evidence, reason);
    return true;
}

static bool ended_well(const Evidence *evidence) {
    const Reply *reply = evidence->reply;
    return reply->returned && !reply->garbled && !reply->fault && evidence->run->signal == 0 &&
           evidence->run->exit_code == 0 && evidence->run->excess == EXCESS_NONE;
}

static bool too_much_memory(const Evidence *evidence, Buffer *reason) {
    const Reply *reply = evidence->reply;
    long limit_mb = evidence->limits.memory_mb;
    if (evidence->run->memory_kb > (limit_mb + evidence->allowance_mb) * 1024 ||
        evidence->run->excess == EXCESS_MEMORY)
        buffer_printf(reason, TR("used more than %ld MB", "메모리를 %ldMB 넘게 썼습니다"),
                      limit_mb);
    else if (reply->fault == 'm' || (reply->allocation_refused && !ended_well(evidence)))
        buffer_printf(reason,
                      TR("asked for more memory than it can have (the limit is %ld MB)",
                         "줄 수 없을 만큼 많은 메모리를 요청했습니다 (제한 %ldMB)"),
                      limit_mb);
    else
        return false;
    if (reply->fault == 'm')
        add_drivers_words(evidence, reason);
    return true;
}

static bool too_much_time(const Evidence *evidence, Buffer *reason) {
    long limit_ms = evidence->limits.time_ms;
    if (evidence->run->excess == EXCESS_CPU)
        buffer_printf(reason, TR("ran for more than %ld ms", "실행 시간이 %ldms를 넘었습니다"),
                      limit_ms);
    else if (evidence->run->excess == EXCESS_WAITING)
        buffer_printf(reason,
                      TR("was asleep or blocked past the limit of %ld ms",
                         "제한 시간 %ldms가 지나도록 잠들어 있거나 대기했습니다"),
                      limit_ms);
    else
        return false;
    if (evidence->reply->fault == 'e')
        add_drivers_words(evidence, reason);
    return true;
}

static bool no_solution(const Evidence *evidence, Buffer *reason) {
    if (evidence->reply->fault != 'c')
        return false;
    buffer_puts(reason, buffer_text(&evidence->reply->message));
    return true;
}

static bool runtime_error(const Evidence *evidence, Buffer *reason) {
    if (ended_well(evidence))
        return false;
    crash_describe(evidence->run, evidence->reply, reason);
    return true;
}

/* When several apply, the first counts. */
static const struct {
    Verdict verdict;
    bool (*applies)(const Evidence *evidence, Buffer *reason);
} rules[] = {
    {VERDICT_OLE, too_much_output}, {VERDICT_RE, stack_overflow}, {VERDICT_MLE, too_much_memory},
    {VERDICT_TLE, too_much_time},   {VERDICT_CE, no_solution},    {VERDICT_RE, runtime_error},
};

static void describe_shape(Buffer *out, const json_t *value) {
    static const char *const names[] = {[JSON_STRING] = "string",
                                        [JSON_INTEGER] = "int",
                                        [JSON_REAL] = "double",
                                        [JSON_TRUE] = "bool",
                                        [JSON_FALSE] = "bool"};
    int depth = 0;
    for (; json_is_array(value); value = json_array_get(value, 0))
        depth++;
    buffer_puts(out, value ? names[json_typeof(value)] : "");
    while (depth-- > 0)
        buffer_puts(out, "[]");
}

static Verdict check_type(const Evidence *evidence, Buffer *reason, json_t **actual) {
    json_t *raw = evidence->reply->value;
    /* An int that is out of range is simply the wrong number. */
    Type wide = evidence->returns;
    if (wide.scalar == SCALAR_INT)
        wide.scalar = SCALAR_LONG;
    Error mismatch = {0};
    if (raw && (*actual = value_from_json(raw, wide, &mismatch)))
        return VERDICT_AC;
    AUTO_BUFFER returned = {0};
    if (raw)
        describe_shape(&returned, raw);
    else
        buffer_puts(&returned, buffer_text(&evidence->reply->oddity));
    const char *expected = type_name(evidence->returns);
    if (json_is_array(raw) && mismatch.message[0] == '[')
        buffer_printf(reason,
                      TR("wrong type in the answer, which must be %s: %s",
                         "반환 타입은 %s이어야 하는데 다른 타입이 들어 있습니다: %s"),
                      expected, mismatch.message);
    else
        buffer_printf(reason,
                      TR("returned %s, where the type must be %s",
                         "반환 타입이 다릅니다: %s (필요한 타입: %s)"),
                      buffer_text(&returned), expected);
    *actual = json_incref(raw);
    return VERDICT_WA;
}

Verdict verdict_decide(const Evidence *evidence, Buffer *reason, json_t **actual) {
    *actual = NULL;
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].applies(evidence, reason))
            return rules[i].verdict;
    return check_type(evidence, reason, actual);
}
