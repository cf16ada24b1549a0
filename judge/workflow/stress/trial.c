#include "workflow/stress/trial.h"

#include "engine/fair_limits.h"
#include "engine/guessed_types.h"
#include "inputs/node.h"
#include "workflow/stress/unusable.h"

#include <sys/param.h>

enum {
    REDUCED_MS = 40,
    REDUCED_COLD_MS = 120,   /* a runtime that compiles as it goes is slow on its first call */
    MAYBE_ILLEGAL_MS = 1000, /* an illegal input may send a correct solution into a loop */
    MIN_REFERENCE_MS = 2000,
    MIN_REFERENCE_MB = 1024,

    /* The time of another solution. Whoever gives a count has chosen to wait. */
    OTHERS_MS = 300,
    OTHERS_MS_WITH_COUNT = 1000,
    EXAMPLE_TIME_FACTOR = 3,
    NODES_PER_MS = 400,
    CONFIRMING_FACTOR = 2,
};

void trial_init(Trial *trial, const StressJob *job, const Program *reference, bool maybe_illegal) {
    *trial = (Trial){job, maybe_illegal, .referee = referee_new(job->problem), .poll.witnesses = 1};
    for (RunnerMode mode = RUNNER_FRESH; mode <= RUNNER_SCREENING; mode++)
        trial->solution[mode] = runner_new(job->solution, mode);
    trial->reference = reference ? runner_new(reference, RUNNER_SCREENING) : NULL;
    panel_init(&trial->others, job->problem, trial->referee, job->others, job->other_count);
    for (size_t i = 0; i < job->other_count; i++)
        trial->poll.order[i] = i;
}

void trial_free(Trial *trial) {
    panel_free(&trial->others);
    runner_release(&trial->reference);
    for (RunnerMode mode = RUNNER_FRESH; mode <= RUNNER_SCREENING; mode++)
        runner_release(&trial->solution[mode]);
    referee_release(&trial->referee);
}

Limits trial_limits(const Trial *trial) {
    return limits_in_problem(trial->job->problem, program_language(trial->job->solution));
}

/* One input on its way through a trial. */
typedef struct Hearing {
    Trial *trial;
    const json_t *input;
    bool confirms;
    RunnerMode mode; /* the solution's */
    Limits limits;   /* the solution's */
    TrialRun *run;
    Error *error;
} Hearing;

/* With no expected answer, a C array is read to the end of its memory, which need not be filled. */
static void excuse_unknown_length(Outcome *outcome) {
    if (outcome->verdict != VERDICT_WA || !outcome->length_assumed)
        return;
    json_decref(outcome->reason);
    outcome->reason = NULL;
    outcome->verdict = VERDICT_AC;
}

/* `expected` may be NULL. */
static TrialStatus judge_solution(const Hearing *hearing, json_t *expected) {
    Trial *trial = hearing->trial;
    const Program *solution = trial->job->solution;
    TrialRun *run = hearing->run;
    json_incref(expected);
    json_decref(run->expected);
    run->expected = expected;
    outcome_free(&run->outcome);
    referee_judge(trial->referee, trial->solution[hearing->mode], hearing->input, expected,
                  hearing->limits, &run->outcome);
    run->cost_ms += call_cost_ms(solution, hearing->mode, &run->outcome);
    if (!expected)
        excuse_unknown_length(&run->outcome);
    if (run->outcome.verdict != VERDICT_JE)
        return TRIAL_JUDGED;
    fail_judge(hearing->error, "%s", "%s", program_path(solution));
    fail_because(hearing->error, run->outcome.reason);
    Error ignored;
    bool is_unusable =
        !trial->reference &&
        !runner_can_pass(solution, &(Case){.input = (json_t *)hearing->input}, &ignored);
    return is_unusable ? TRIAL_ILLEGAL : TRIAL_ERROR;
}

static TrialStatus screen_by_reference(const Hearing *hearing) {
    Trial *trial = hearing->trial;
    Outcome *outcome = &hearing->run->outcome;
    /* Limits lowered for the solution must not fail the reference. */
    Limits limits = trial_limits(trial);
    limits.time_ms = MAX(limits.time_ms, MIN_REFERENCE_MS);
    limits.memory_mb = MAX(limits.memory_mb, MIN_REFERENCE_MB);
    if (trial->maybe_illegal)
        limits.time_ms = MIN(limits.time_ms, MAYBE_ILLEGAL_MS);
    runner_call(trial->reference, hearing->input, NULL, limits, outcome);
    guessed_types_settle(trial->job->problem, outcome);
    if (outcome->verdict == VERDICT_AC)
        return judge_solution(hearing, outcome->actual);
    unusable_for_reference(trial->job, hearing->input, outcome, hearing->error);
    return trial->maybe_illegal && outcome->verdict != VERDICT_JE ? TRIAL_ILLEGAL : TRIAL_ERROR;
}

static TrialStatus confirm_by_reference(const Hearing *hearing) {
    AUTO_JSON *expected = referee_answer(hearing->trial->referee, hearing->input, hearing->error);
    return expected ? judge_solution(hearing, expected) : TRIAL_ERROR;
}

/* Another solution in C may not say how long its array is. The reference knows, if there is one. */
static json_t *lengths_from_reference(Trial *trial, const json_t *input) {
    const StressJob *job = trial->job;
    bool needed = false;
    for (size_t i = 0; i < job->other_count; i++)
        needed |= program_language(job->others[i])->needs_lengths;
    if (!needed || job->problem->signature.returns.depth == 0 || !job->problem->reference)
        return NULL;
    Error ignored;
    return referee_answer(trial->referee, input, &ignored);
}

static VoteRules rules_for(const Hearing *hearing, const json_t *lengths) {
    const Poll *poll = &hearing->trial->poll;
    long time_ms = poll->time_ms;
    if (time_ms > 0)
        time_ms += (long)(node_weight(hearing->input) / NODES_PER_MS);
    if (hearing->confirms)
        return (VoteRules){RUNNER_FRESH, time_ms * CONFIRMING_FACTOR, poll->quorum, NULL, lengths};
    return (VoteRules){RUNNER_SCREENING, time_ms, poll->quorum, poll->order, lengths};
}

/* Most inputs end here: the solution agrees with the first few others, and the rest are not asked.
 * Only a failure needs the majority. */
static TrialStatus judge_by_vote(const Hearing *hearing, const json_t *lengths) {
    Trial *trial = hearing->trial;
    TrialRun *run = hearing->run;
    Vote *vote = &run->vote;
    vote_free(vote);
    *vote = vote_new(&trial->others, hearing->input, rules_for(hearing, lengths));
    if (!hearing->confirms && !vote_ask_until(vote, trial->poll.witnesses, hearing->error))
        return TRIAL_ERROR;
    json_t *witnessed = vote->support >= trial->poll.witnesses ? vote_leading_answer(vote) : NULL;
    if (witnessed) {
        TrialStatus status = judge_solution(hearing, witnessed);
        if (status != TRIAL_JUDGED || run->outcome.verdict == VERDICT_AC)
            return status;
    }
    if (!(hearing->confirms ? vote_ask_all : vote_decide)(vote, hearing->error))
        return TRIAL_ERROR;
    json_t *majority = vote_majority(vote);
    if (majority)
        return majority == witnessed ? TRIAL_JUDGED : judge_solution(hearing, majority);
    return unusable_for_others(trial->job, vote, hearing->error) == BALLOT_EXCEEDED
               ? TRIAL_TOO_LARGE
               : TRIAL_ILLEGAL;
}

static TrialStatus refuse_unknown_lengths(const Hearing *hearing) {
    Outcome outcome;
    Panel *others = &hearing->trial->others;
    runner_call(others->runners[0], hearing->input, NULL, trial_limits(hearing->trial), &outcome);
    bool has_no_length = outcome.verdict == VERDICT_JE && outcome.length_assumed;
    if (has_no_length)
        fail_with_reason(hearing->error, STATUS_BAD_INPUT, outcome.reason);
    else
        unusable_for_other(hearing->trial->job, 0, hearing->input, &outcome, hearing->error);
    outcome_free(&outcome);
    return has_no_length ? TRIAL_ERROR : TRIAL_ILLEGAL;
}

/* None of the others says how long its array is, so they are read at the solution's length. If the
 * solution gives no answer, its failure stands with no expected one. */
static TrialStatus judge_at_own_length(const Hearing *hearing) {
    TrialRun *run = hearing->run;
    if (!hearing->trial->job->lends_length)
        return refuse_unknown_lengths(hearing);
    vote_free(&run->vote);
    TrialStatus status = judge_solution(hearing, NULL);
    if (status != TRIAL_JUDGED || run->outcome.verdict != VERDICT_AC)
        return status;
    if (run->outcome.length_assumed)
        return refuse_unknown_lengths(hearing);
    AUTO_JSON *lengths = json_incref(run->outcome.actual);
    status = judge_by_vote(hearing, lengths);
    run->outcome.length_assumed = true;
    return status;
}

static TrialStatus judge_by_others(const Hearing *hearing) {
    const Panel *others = &hearing->trial->others;
    AUTO_JSON *lengths = lengths_from_reference(hearing->trial, hearing->input);
    if (lengths || !panel_lacks_lengths(others)) {
        TrialStatus status = judge_by_vote(hearing, lengths);
        if (lengths || !panel_lacks_lengths(others))
            return status;
    }
    return judge_at_own_length(hearing);
}

static TrialStatus hear(const Hearing *hearing) {
    switch (stress_oracle(hearing->trial->job)) {
    case ORACLE_REFERENCE:
        return hearing->confirms ? confirm_by_reference(hearing) : screen_by_reference(hearing);
    case ORACLE_OTHERS:
        return judge_by_others(hearing);
    default:
        return judge_solution(hearing, NULL);
    }
}

TrialStatus trial_screen(Trial *trial, RunnerMode mode, const json_t *input, long time_ms,
                         TrialRun *run, Error *error) {
    Limits limits = trial_limits(trial);
    limits.time_ms = MIN(limits.time_ms, time_ms);
    limits.memory_mb += trial->spare_mb;
    return hear(&(Hearing){trial, input, false, mode, limits, run, error});
}

TrialStatus trial_confirm(Trial *trial, const json_t *input, TrialRun *run, Error *error) {
    if (!referee_allows(trial->referee, input, error))
        return error->status == STATUS_BAD_INPUT ? TRIAL_ILLEGAL : TRIAL_ERROR;
    Limits limits = trial_limits(trial);
    TrialStatus status = hear(&(Hearing){trial, input, true, RUNNER_FRESH, limits, run, error});
    if (status == TRIAL_JUDGED)
        limits_explain(trial->job->problem, NULL, limits, &run->outcome);
    return status;
}

void trial_run_free(TrialRun *run) {
    json_decref(run->expected);
    outcome_free(&run->outcome);
    vote_free(&run->vote);
}

void finding_set_counterexample(Finding *finding, const json_t *input, TrialRun *run) {
    json_incref((json_t *)input);
    json_decref(finding->input);
    finding->input = (json_t *)input;
    trial_run_free(&(TrialRun){finding->expected, finding->outcome, .vote = finding->vote});
    finding->expected = run->expected;
    finding->outcome = run->outcome;
    finding->vote = run->vote;
    *run = (TrialRun){0};
}

long trial_reduced_time(const Trial *trial, double baseline_ms) {
    const StressJob *job = trial->job;
    long least = program_language(job->solution)->can_stay_warm ? REDUCED_COLD_MS : REDUCED_MS;
    return MIN(trial_limits(trial).time_ms, least + (long)(2 * baseline_ms));
}

/* A solution that fills a table before it looks at its input is slow on every one. */
long trial_time_for_others(Trial *trial, const json_t *example) {
    long least = trial->job->options.count > 0 ? OTHERS_MS_WITH_COUNT : OTHERS_MS;
    if (!example)
        return OTHERS_MS_WITH_COUNT;
    AUTO_VOTE vote =
        vote_new(&trial->others, example, (VoteRules){RUNNER_SCREENING, .time_ms = MAX_EXAMPLE_MS});
    Error ignored;
    vote_ask_all(&vote, &ignored);
    return least + (long)(EXAMPLE_TIME_FACTOR * vote_slowest_ms(&vote));
}
