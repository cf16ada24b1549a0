#include "engine/runner.h"

#include "engine/passing.h"
#include "engine/request.h"
#include "engine/verdict.h"
#include "lang/support.h"
#include "problem/short_form.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

struct Runner {
    const Program *program;
    RunnerMode mode;
    Reuse reuse;
    Sandbox *sandbox;
    long memory_mb; /* the limit that the sandbox was opened with */
    long stack_mb;
    CachePins pins;
    Buffer request;
    /* The last crash's code offsets and their source lines. Looking them up starts a program, and
     * the next case tends to crash in the same place. */
    Buffer last_frames, last_lines;
    long last_innermost_line;
};

void outcome_free(Outcome *outcome) {
    json_decref(outcome->actual);
    json_decref(outcome->reason);
    buffer_free(&outcome->out);
    buffer_free(&outcome->err);
    *outcome = (Outcome){0};
}

static Reuse reuse_of(const Program *program, RunnerMode mode) {
    if (!program_language(program)->can_stay_warm)
        return REUSE_NEVER;
    return mode == RUNNER_SCREENING ? REUSE_ALWAYS
           : mode == RUNNER_WARM    ? REUSE_IF_CLEAN
                                    : REUSE_NEVER;
}

Runner *runner_new(const Program *program, RunnerMode mode) {
    Runner *runner = xmalloc(sizeof *runner);
    *runner = (Runner){.program = program, .mode = mode, .reuse = reuse_of(program, mode)};
    return runner;
}

void runner_stop(Runner *runner) {
    sandbox_close(runner->sandbox);
    runner->sandbox = NULL;
    pins_release(&runner->pins);
}

void runner_release(Runner **runner) {
    if (!*runner)
        return;
    runner_stop(*runner);
    buffer_free(&(*runner)->request);
    buffer_free(&(*runner)->last_frames);
    buffer_free(&(*runner)->last_lines);
    free(*runner);
    *runner = NULL;
}

const Program *runner_program(const Runner *runner) {
    return runner->program;
}

static bool start(Runner *runner, long memory_mb, Error *error) {
    if (runner->sandbox && runner->memory_mb == memory_mb)
        return true;
    runner_stop(runner);
    AUTO(sandbox_spec_free) SandboxSpec spec = {0};
    if (program_sandbox_spec(runner->program, memory_mb, runner->reuse, &spec, &runner->pins,
                             error))
        runner->sandbox = sandbox_open(&spec, error);
    runner->memory_mb = memory_mb;
    runner->stack_mb = spec.stack_mb;
    return runner->sandbox != NULL;
}

bool runner_can_pass(const Program *program, const Case *entry, Error *error) {
    const Language *language = program_language(program);
    const Signature *signature = program_signature(program);
    for (size_t i = 0; language->needs_lengths && i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parameter->type.depth == 2 && !parameter->row_lengths_known && case_is_ragged(entry, i))
            return fail_judge(
                error,
                "`%s` has ragged rows, of different lengths, and %s gets one length "
                "for all rows: declare `const size_t %s_cols[]` to get each row's",
                "`%s`의 행마다 길이가 다른데 %s에는 열 개수 하나만 전달됩니다. 행마다 "
                "길이를 받으려면 `const size_t %s_cols[]`로 선언하세요",
                parameter->name, language->title, parameter->name);
    }
    return true;
}

/* The kill comes somewhat above the memory limit, so that a stack as large as the limit has time to
 * overflow. The verdict is by the limit itself. */
static ProcessLimits process_limits(const Runner *runner, Limits limits) {
    const Language *language = program_language(runner->program);
    long memory_mb = limits.memory_mb + language->memory_allowance_mb;
    int timeout_signal = language->timeout_signal ? language->timeout_signal : SIGXCPU;
    return (ProcessLimits){.cpu_ms = (double)limits.time_ms,
                           .memory_kb = (memory_mb + memory_mb / 16 + 16) * 1024,
                           .output_bytes = (size_t)limits.output_kb * 1024,
                           .timeout_signal = runner->mode == RUNNER_DEBUGGING ? timeout_signal : 0};
}

static bool exchange(Runner *runner, const Case *entry, Limits limits, ProcessResult *run,
                     Error *error) {
    const Program *program = runner->program;
    if (!program_compiled(program))
        return fail_judge(error, "%s does not compile", "%s 파일이 컴파일되지 않습니다",
                          program_path(program));
    if (!runner_can_pass(program, entry, error) || !start(runner, limits.memory_mb, error))
        return false;
    const Language *language = program_language(program);
    request_write(&runner->request, program_signature(program), entry, language->needs_lengths);
    ValueExtent input = case_input_extent(entry);
    if (passing_is_slow(language, input))
        request_mark_large(&runner->request);
    ProcessLimits enforced = process_limits(runner, limits);
    enforced.max_paused_ms = passing_ceiling_ms(language, input, case_expected_extent(entry));
    if (!(runner->reuse == REUSE_NEVER ? sandbox_exchange : sandbox_exchange_warm)(
            runner->sandbox, &runner->request, enforced, run, error)) {
        runner_stop(runner);
        return false;
    }
    if (runner->reuse == REUSE_IF_CLEAN && run->is_kept)
        run->memory_kb = sandbox_peak_memory_kb(runner->sandbox);
    return true;
}

static void add_frames(Runner *runner, const Reply *reply, json_t *reason) {
    size_t size = reply->frame_count * sizeof *reply->frames;
    if (size == 0)
        return;
    if (size != runner->last_frames.size ||
        memcmp(runner->last_frames.data, reply->frames, size) != 0) {
        buffer_free(&runner->last_frames);
        buffer_free(&runner->last_lines);
        buffer_add(&runner->last_frames, reply->frames, size);
        runner->last_innermost_line = program_describe_frames(
            runner->program, reply->frames, reply->frame_count, &runner->last_lines);
        program_restore_path(runner->program, &runner->last_lines);
    }
    reason_set_text(reason, "frames", buffer_text(&runner->last_lines));
    program_add_place(runner->program, (SourcePlace){.line = runner->last_innermost_line}, reason);
}

/* A limit may decide the verdict although the solution also threw. The reason then does not
 * mention the exception, and so does not get its place. */
static void add_fault_place(const Runner *runner, const Reply *reply, json_t *reason) {
    if (reply->fault && json_object_get(reason, "detail"))
        program_add_place(runner->program, reply->place, reason);
}

/* False when the surroundings, not the solution, may have caused a failure. */
static bool check_surroundings(const Runner *runner, const Reply *reply, Error *error) {
    struct rlimit stack;
    if (reply->fault == FAULT_STACK && getrlimit(RLIMIT_STACK, &stack) == 0 &&
        stack.rlim_max >> 20 < (rlim_t)runner->stack_mb)
        return fail_judge(error,
                          "the stack overflowed, but had only %llu of its %ld MB: raise the hard "
                          "limit that `ulimit -Hs` shows",
                          "스택이 넘쳤지만 %2$ldMB 중 %1$lluMB밖에 받지 못했습니다. `ulimit -Hs`가 "
                          "보여 주는 하드 제한을 올리세요",
                          (unsigned long long)stack.rlim_max >> 20, runner->stack_mb);
    return reply->returned || program_is_still_there(runner->program) ||
           fail_judge(error, "the build of %s was removed from the cache while in use",
                      "%s의 빌드가 사용 중에 캐시에서 지워졌습니다", program_path(runner->program));
}

/* Charges the paused time that passing these values cannot explain. */
static void charge_excess_pause(const Language *language, const Case *entry, const Reply *reply,
                                Limits limits, ProcessResult *run) {
    ValueExtent answer = reply->value ? value_extent(reply->value) : case_expected_extent(entry);
    double allowance_ms =
        passing_allowance_ms(language, case_input_extent(entry), answer, run->memory_kb);
    run->cpu_ms += fmax(0, run->paused_ms - allowance_ms);
    if (run->exceeded == EXCEEDED_NONE && run->cpu_ms > (double)limits.time_ms)
        run->exceeded = EXCEEDED_CPU;
}

/* Debugging compares the answers of several builds, so it needs each one decoded. */
static void parse_reply(const Runner *runner, const Case *entry, const Buffer *bytes,
                        Reply *reply) {
    const StoredValue *expected = entry->stored_expected;
    PackedIntegers integers;
    bool recognises = runner->mode != RUNNER_DEBUGGING && expected &&
                      extent_is_long(expected->facts.extent) &&
                      packed_integers(expected->bytes, expected->facts.size, &integers);
    reply_parse(bytes->data, bytes->size, recognises ? &integers : NULL, reply);
    if (expected)
        stored_page_out(expected);
}

static bool decide(Runner *runner, const Case *entry, ProcessResult *run, Limits limits,
                   Outcome *outcome, Error *error) {
    const Language *language = program_language(runner->program);
    AUTO(reply_free) Reply reply;
    parse_reply(runner, entry, &run->reply, &reply);
    /* Without a value the case fails anyway, and should fail for its real cause. */
    if ((reply.value || reply.is_expected) && run->paused_ms > 0)
        charge_excess_pause(language, entry, &reply, limits, run);
    if (!reply.returned && !reply.fault && language->explain_death)
        reply.fault = language->explain_death(run, &reply.message, &reply.place);
    program_restore_path(runner->program, &reply.message);
    Evidence evidence = {.run = run,
                         .reply = &reply,
                         .limits = limits,
                         .allowance_mb = language->memory_allowance_mb,
                         .returns = program_signature(runner->program)->returns};
    outcome->verdict = verdict_decide(&evidence, &outcome->reason, &outcome->actual);
    outcome->is_expected = reply.is_expected && outcome->verdict == VERDICT_AC;
    outcome->call_ms = reply.call_ms;
    outcome->length_assumed = reply.length_assumed;
    outcome->allocation_refused = reply.allocation_refused;
    if (outcome->verdict == VERDICT_AC)
        return true;
    add_frames(runner, &reply, outcome->reason);
    add_fault_place(runner, &reply, outcome->reason);
    if (outcome->verdict == VERDICT_CE)
        program_describe_mismatch(runner->program, outcome->reason);
    return check_surroundings(runner, &reply, error);
}

static void become_judge_error(Outcome *outcome, const Error *error) {
    outcome_free(outcome);
    *outcome = (Outcome){.verdict = VERDICT_JE, .reason = reason_of_error(error)};
}

void runner_observe(Runner *runner, const Case *entry, Limits limits, Outcome *outcome) {
    AUTO(process_result_free) ProcessResult run = {0};
    Error error;
    *outcome = (Outcome){0};
    bool ran = exchange(runner, entry, limits, &run, &error);
    /* A SIGKILL that the judge did not send most likely came from a kernel short of memory, so the
     * case gets a second try. */
    if (ran && run.signal == SIGKILL && run.exceeded == EXCEEDED_NONE)
        ran = exchange(runner, entry, limits, &run, &error);
    if (!ran || !decide(runner, entry, &run, limits, outcome, &error)) {
        become_judge_error(outcome, &error);
        return;
    }

    outcome->time_ms = round(run.cpu_ms * 1e3) / 1e3;
    outcome->left_nothing = runner->reuse == REUSE_IF_CLEAN && run.is_kept && !run.used_scratch;
    outcome->memory_kb = run.memory_kb;
    outcome->signal = run.exceeded == EXCEEDED_NONE ? run.signal : 0;
    outcome->out = run.out;
    outcome->err = run.err;
    run.out = run.err = (Buffer){0};
    program_restore_path(runner->program, &outcome->err);
}

void runner_call(Runner *runner, const json_t *input, const json_t *expected, Limits limits,
                 Outcome *outcome) {
    Case entry = {.input = (json_t *)input, .expected = (json_t *)expected};
    runner_call_case(runner, &entry, limits, outcome);
}

void runner_call_case(Runner *runner, const Case *entry, Limits limits, Outcome *outcome) {
    runner_observe(runner, entry, limits, outcome);
    if (outcome->length_assumed && !case_has_answer(entry)) {
        Error error;
        bool rows = program_signature(runner->program)->returns.depth == 2;
        fail_judge(&error,
                   "%s returns an array with no length, and there is no expected answer to take it "
                   "from: define `size_t %s` in the file, and set it before returning",
                   "%s의 반환 배열에는 길이가 없고, 길이를 가져올 기댓값도 없습니다. 파일에 "
                   "`size_t %s` 변수를 정의하고 반환하기 전에 값을 넣으세요",
                   program_path(runner->program),
                   rows ? "solution_rows, solution_cols" : "solution_len");
        become_judge_error(outcome, &error);
        outcome->length_assumed = true;
    }
}
