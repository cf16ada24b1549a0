#include "workflow/stress/challenge.h"

#include "engine/fair_limits.h"
#include "inputs/node.h"

#include <sys/param.h>

enum {
    TINY_WEIGHT = 50,    /* a limit exceeded on an input this light shows a flaw */
    CHALLENGE_MS = 1000, /* a challenge that takes this long is not waited for */
};

static bool ran_out(const Outcome *outcome) {
    return outcome->verdict == VERDICT_TLE || outcome->verdict == VERDICT_MLE ||
           reason_is(outcome->reason, REASON_STACK_OVERFLOW);
}

bool problem_has_challenge(const Problem *problem) {
    for (size_t i = 0; i < problem->group_count; i++)
        for (size_t j = 0; j < problem->groups[i].case_count; j++)
            if (problem->groups[i].cases[j].challenge)
                return true;
    return false;
}

static bool runs_out_on_a_challenge(const Problem *problem, const Program *solution) {
    AUTO_RUNNER *runner = runner_new(solution, RUNNER_FRESH);
    for (size_t i = 0; i < problem->group_count; i++) {
        const Group *group = &problem->groups[i];
        Limits limits = limits_in_group(group, program_language(solution));
        limits.time_ms = MIN(limits.time_ms, CHALLENGE_MS);
        for (size_t j = 0; j < group->case_count; j++) {
            AUTO_OUTCOME outcome = {0};
            if (group->cases[j].challenge)
                runner_observe(runner, &group->cases[j], limits, &outcome);
            if (ran_out(&outcome))
                return true;
        }
    }
    return false;
}

static bool passes_counted_cases(const Problem *problem, const StressJob *job) {
    JudgeOptions options = {job->options.jobs, .fail_fast = true, .skip_challenges = true,
                            .warm = true};
    AUTO_RESULT *result = engine_judge_program(problem, job->solution, &options);
    return result->verdict == VERDICT_AC;
}

bool failure_is_challenge(const StressJob *job, const Finding *finding) {
    if (!job->problem->folder || !ran_out(&finding->outcome) ||
        node_weight(finding->input) <= TINY_WEIGHT)
        return false;
    /* The job's own copy of the problem has no cases ready, and may have other limits. */
    Error ignored;
    AUTO_PROBLEM *problem = problem_open(job->problem->folder, &ignored);
    return problem && problem_load_cases(problem, &ignored) && problem_has_challenge(problem) &&
           engine_prepare(problem, NULL, &ignored) &&
           runs_out_on_a_challenge(problem, job->solution) && passes_counted_cases(problem, job);
}
