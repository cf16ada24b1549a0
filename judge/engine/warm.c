#include "engine/warm.h"

#include <sys/param.h>

enum {
    /* A fresh process is charged for loading and compiling library code, which a warm one has done
     * already. That can take some tenths of a second, so a tighter limit than this is never far. */
    MIN_TIME_LIMIT_MS = 1000,
    TIME_MARGIN = 10,
    /* A longer case gains little from a used runtime, and is timed better without the garbage and
     * the compiled code of earlier cases. The first is exempt: it also pays for the loading. */
    MAX_LATER_CASE_MS = 250,
    MEMORY_MARGIN = 2,
    OUTPUT_MARGIN = 2,
};

/* The memory limit stays, because it sizes the runtime's heap. The launch makes the stack smaller:
 * see WARM_STACK_MARGIN. */
static Limits reduced(Limits limits, bool is_first) {
    long time_ms = limits.time_ms / TIME_MARGIN;
    return (Limits){.time_ms = is_first ? time_ms : MIN(time_ms, MAX_LATER_CASE_MS),
                    .memory_mb = limits.memory_mb,
                    .output_kb = limits.output_kb / OUTPUT_MARGIN};
}

/* The memory figure is 0 where /proc hides the process, and then proves nothing. */
static bool is_easy_pass(const Language *language, const Outcome *outcome, Limits limits) {
    long memory_kb = (limits.memory_mb + language->memory_allowance_mb) * 1024;
    return outcome->verdict == VERDICT_AC &&
           outcome->time_ms * TIME_MARGIN <= (double)limits.time_ms && outcome->memory_kb > 0 &&
           outcome->memory_kb * MEMORY_MARGIN <= memory_kb;
}

/* False leaves no outcome. */
static bool try_warm(WarmJudge *judge, Referee *referee, const Case *entry, Limits limits,
                     Outcome *outcome) {
    const Program *program = runner_program(judge->fresh);
    if (judge->memory_mb != limits.memory_mb)
        runner_release(&judge->warm);
    judge->memory_mb = limits.memory_mb;
    bool is_first = judge->warm == NULL;
    if (is_first)
        judge->warm = runner_new(program, RUNNER_WARM);
    runner_stop(judge->fresh); /* a worker's share of the descriptors is for one sandbox */
    referee_judge_case(referee, judge->warm, entry, reduced(limits, is_first), outcome);
    outcome->warm = !is_first;
    if (is_easy_pass(program_language(program), outcome, limits) && outcome->left_nothing)
        return true;
    judge->solution_leaves_state = outcome->verdict == VERDICT_AC && !outcome->left_nothing;
    judge->easy_passes_asked = judge->easy_passes_asked ? 2 * judge->easy_passes_asked : 1;
    judge->easy_passes_due = judge->easy_passes_asked;
    outcome_free(outcome);
    return false;
}

void warm_judge_case(WarmJudge *judge, Referee *referee, const Case *entry, Limits limits,
                     Outcome *outcome) {
    const Language *language = program_language(runner_program(judge->fresh));
    bool may_be_warm = language->can_stay_warm && !language->warm_only_to_screen;
    if (may_be_warm && limits.time_ms >= MIN_TIME_LIMIT_MS && !judge->solution_leaves_state &&
        judge->easy_passes_due == 0 && try_warm(judge, referee, entry, limits, outcome))
        return;
    runner_release(&judge->warm);
    referee_judge_case(referee, judge->fresh, entry, limits, outcome);
    if (judge->easy_passes_due > 0 && is_easy_pass(language, outcome, limits))
        judge->easy_passes_due--;
}

void warm_judge_free(WarmJudge *judge) {
    runner_release(&judge->warm);
}
