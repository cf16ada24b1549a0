#include "workflow/debug/uninitialised.h"

#include "base/clock.h"
#include "base/text.h"
#include "engine/guessed_types.h"
#include "workflow/debug/sanitizer.h"

#include <string.h>
#include <sys/param.h>

enum {
    /* How many more runs must agree. A run that stopped at the pattern is nearly proof by itself. A
     * mere difference might be a coin toss, which would pass once in a million times. */
    REPEATS_AFTER_STOP = 2,
    REPEATS_AFTER_DIFFERENCE = 20,
    REPEATS_MS = 10000,
    SLOW_CASE_MS = 2000, /* for a case that is known to exceed its limits */
    MAX_SUSPECTS = 3,
};

typedef struct FilledRun {
    Program *program;
    Outcome outcome;
    json_t *fault; /* the sanitizers' reason, or NULL */
} FilledRun;

static void filled_run_free(FilledRun *run) {
    program_release(&run->program);
    outcome_free(&run->outcome);
    json_decref(run->fault);
}

/* False when the run tells nothing. The diagnosis stands without it, so that is no error. */
static bool run_filled(const DebugTarget *target, BuildMode mode, size_t index, Limits limits,
                       FilledRun *run) {
    Error ignored;
    run->program = guessed_types_build(target->problem, target->source, mode, &ignored);
    if (!run->program || !program_compiled(run->program))
        return false;
    rerun_case(target, run->program, index, limits, &run->outcome);
    run->fault = sanitizer_reason(&run->outcome, run->program);
    return run->outcome.verdict != VERDICT_JE && !is_over_limit(run->outcome.verdict);
}

static bool stopped_at_pattern(const FilledRun *run) {
    return reason_is(run->fault, REASON_UNINITIALISED_READ);
}

static bool same_value(const json_t *a, const json_t *b) {
    return a == b || json_equal(a, b);
}

/* Whether both returned the same value, or died of the same fault on the same line. */
static bool same_behaviour(const DebugTarget *target, const Outcome *a, const Outcome *b) {
    AUTO_JSON *a_fault = sanitizer_reason(a, target->program);
    AUTO_JSON *b_fault = sanitizer_reason(b, target->program);
    /* An array that was read to the end of its memory may hold more than the answer. */
    bool unknown_length = a->length_assumed && result_is_unchecked(target->result);
    return a->verdict == b->verdict && (unknown_length || same_value(a->actual, b->actual)) &&
           same_value(a_fault, b_fault) &&
           same_value(json_object_get(a->reason, "frames"), json_object_get(b->reason, "frames"));
}

/* Rules out rand(), the clock and addresses as the cause of a difference. The builds take turns in
 * an order with no period, so that nothing that alternates by itself can keep step. */
static bool difference_repeats(const DebugTarget *target, size_t index, Limits limits,
                               const FilledRun *zeroed, const FilledRun *traced) {
    unsigned repeats = stopped_at_pattern(traced) ? REPEATS_AFTER_STOP : REPEATS_AFTER_DIFFERENCE;
    double deadline = clock_now_ms() + REPEATS_MS;
    for (unsigned i = 0; i < repeats; i++) {
        if (clock_now_ms() > deadline)
            return false;
        const FilledRun *first = __builtin_parity(i) ? zeroed : traced;
        AUTO_OUTCOME again;
        rerun_case(target, first->program, index, limits, &again);
        if (!same_behaviour(target, &again, &first->outcome))
            return false;
    }
    return true;
}

/* A run cannot name a plain local, which has no address. The optimiser often can.
 * Not translated: the compiler's words. */
static void add_suspects(const DebugTarget *target, json_t *reason) {
    Error ignored;
    AUTO_PROGRAM *program =
        guessed_types_build(target->problem, target->source, BUILD_WARNED, &ignored);
    AUTO_LIST lines = {0};
    AUTO_LIST suspects = {0};
    AUTO_FREE char *own_file = xasprintf("%s:", target->source->path);
    list_split(&lines, program ? program_compiler_output(program) : "", "\n");
    for (size_t i = 0; i < lines.count && suspects.count < MAX_SUSPECTS; i++) {
        const char *line = lines.items[i], *warning = strstr(line, ": warning: ");
        const char *end = warning ? strstr(warning, " used uninitialized") : NULL;
        if (!end)
            continue;
        const char *start = text_starts_with(line, own_file) ? line : warning + strlen(": ");
        AUTO_BUFFER suspect = {0};
        buffer_add(&suspect, start, (size_t)(end - start) + strlen(" used uninitialized"));
        buffer_replace(&suspect, "warning: ", "");
        if (!list_contains(&suspects, suspect.data))
            list_add(&suspects, suspect.data);
    }
    AUTO_FREE char *text = list_join(&suspects, "; ");
    reason_set_text(reason, "suspected", text);
}

static void copy_value(json_t *to, const char *to_key, const json_t *from, const char *from_key) {
    json_object_set(to, to_key, json_object_get(from, from_key));
}

/* Where the pattern only led to another fault, such as strcat's overflow of a buffer that held no
 * string, that fault's place is the best that is known. */
static json_t *describe(const DebugTarget *target, const FilledRun *traced) {
    json_t *reason = reason_new(REASON_UNINITIALISED_READ, "{}");
    const json_t *fault = traced->fault;
    reason_copy_frames(reason, traced->outcome.reason);
    copy_value(reason, "allocated_at", fault, "allocated_at");
    copy_value(reason, stopped_at_pattern(traced) ? "unset_variable" : "variable", fault,
               "variable");
    if (!json_object_get(fault, "variable") && !json_object_get(fault, "allocated_at"))
        add_suspects(target, reason);
    return reason;
}

json_t *uninitialised_reason(const DebugTarget *target, size_t index, const Outcome *sanitized) {
    Limits limits = rerun_limits(target, index);
    if (is_over_limit(sanitized->verdict))
        limits.time_ms = MIN(limits.time_ms, SLOW_CASE_MS);
    AUTO(filled_run_free) FilledRun zeroed = {0};
    AUTO(filled_run_free) FilledRun traced = {0};
    /* If the zeroed build meets the pattern, that is among the solution's own values. */
    if (!run_filled(target, BUILD_ZEROED, index, limits, &zeroed) || stopped_at_pattern(&zeroed))
        return NULL;
    /* A read that changes nothing, as in copying a half-filled struct, explains no failure. */
    bool zeros_cure = zeroed.outcome.verdict == VERDICT_AC &&
                      verdict_is_failure(target->result->cases[index].verdict);
    if (!zeros_cure && same_behaviour(target, &zeroed.outcome, sanitized))
        return NULL;
    if (!run_filled(target, BUILD_TRACED, index, limits, &traced) ||
        same_behaviour(target, &zeroed.outcome, &traced.outcome) ||
        !difference_repeats(target, index, limits, &zeroed, &traced))
        return NULL;
    return describe(target, &traced);
}
