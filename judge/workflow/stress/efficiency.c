#include "workflow/stress/efficiency.h"

#include "inputs/node.h"
#include "workflow/stress/challenge.h"
#include "workflow/stress/growth.h"
#include "workflow/stress/large_input.h"
#include "workflow/stress/unusable.h"

enum {
    /* The time that another solution gets on a failing input. */
    OTHERS_MS = 1000,
    NODES_PER_MS = 250,
    HEAVY_WEIGHT = 20000, /* each candidate for a smaller input than this takes long to try */
};

typedef struct LargeSearch {
    Trial *trial;
    Finding *finding;
} LargeSearch;

/* Whether a vote with no majority lacks one only because the input is too much for the others. A
 * brute force may run out of stack where the solution runs out of time. */
static bool others_gave_out(const Vote *vote, Verdict verdict) {
    size_t excused = 0;
    for (size_t i = 0; i < vote->count; i++) {
        const Ballot *ballot = &vote->ballots[i];
        bool overflowed = reason_is(ballot->outcome.reason, REASON_STACK_OVERFLOW);
        excused += ballot->kind == BALLOT_FAILED ? overflowed && verdict == VERDICT_TLE
                                                 : ballot->kind != BALLOT_ANSWER;
    }
    return vote->support + excused >= vote_quorum(vote->count);
}

static void count_as_illegal(const LargeSearch *search, const Vote *vote) {
    Finding *finding = search->finding;
    Error why;
    unusable_for_others(search->trial->job, vote, &why);
    finding->crashes += vote_count_of(vote, BALLOT_FAILED) > 0;
    if (finding->skipped++ == 0)
        finding->skip_reason = reason_of_error(&why);
}

/* Gives the run the others' answer, if they have one. False when they show the input illegal. */
static bool ask_others(const LargeSearch *search, const json_t *input, Verdict verdict,
                       TrialRun *run) {
    VoteRules rules = {RUNNER_FRESH, .time_ms = search->trial->poll.time_ms + OTHERS_MS +
                                                (long)(node_weight(input) / NODES_PER_MS)};
    run->vote = vote_new(&search->trial->others, input, rules);
    Error ignored;
    if (vote_decide(&run->vote, &ignored) && vote_majority(&run->vote) &&
        vote_ask_all(&run->vote, &ignored)) {
        run->expected = json_incref(vote_majority(&run->vote));
        return true;
    }
    if (!others_gave_out(&run->vote, verdict)) {
        count_as_illegal(search, &run->vote);
        return false;
    }
    search->finding->others_exceeded = vote_count_of(&run->vote, BALLOT_EXCEEDED) > 0;
    vote_free(&run->vote);
    return true;
}

static bool take_failure(void *context, const json_t *input, Outcome *outcome) {
    const LargeSearch *search = context;
    if (search->finding->input && outcome->verdict != search->finding->outcome.verdict)
        return false;
    AUTO_TRIAL_RUN run = {0};
    if (search->finding->oracle == ORACLE_OTHERS &&
        !ask_others(search, input, outcome->verdict, &run))
        return false;
    Error ignored;
    if (search->finding->oracle == ORACLE_REFERENCE)
        run.expected = referee_answer(search->trial->referee, input, &ignored);
    run.outcome = *outcome;
    *outcome = (Outcome){0};
    finding_set_counterexample(search->finding, input, &run);
    return true;
}

/* Whether the finding is a TLE, and the growth shows that size is what causes it. */
static bool is_slow_by_size(const Finding *finding) {
    const Growth *growth = &finding->growth;
    return finding->outcome.verdict == VERDICT_TLE && growth_fit_grows(&growth->fit) &&
           growth_time_at(&growth->fit, growth->bound) > (double)growth->limit_ms;
}

static bool is_worth_shrinking(const Finding *finding, bool is_from_timing) {
    bool is_heavy = node_weight(finding->input) > HEAVY_WEIGHT;
    if (finding->is_challenge || finding->others_exceeded)
        return false;
    if (is_from_timing)
        return !is_heavy && !is_slow_by_size(finding);
    return finding->outcome.verdict != VERDICT_TLE ||
           !(is_heavy || (is_slow_by_size(finding) && input_is_large(finding->input)));
}

static bool needs_timing(const StressJob *job, const Finding *finding) {
    if (finding->input)
        return finding->outcome.verdict == VERDICT_TLE;
    bool was_cut_short = finding->oracle == ORACLE_REFERENCE && finding->out_of_time;
    return !finding->compile_error &&
           (!job->problem->reference || was_cut_short || job->options.wants_growth);
}

bool efficiency_check(const InputSource *inputs, Trial *trial, Finding *finding, bool *shrinks,
                      Error *error) {
    const Problem *problem = trial->job->problem;
    AUTO_JSON *found = json_incref(finding->input);
    LargeSearch search = {trial, finding};
    bool only_explains = found && (problem->reference || !input_is_large(found));
    GrowthRequest request = {trial->job,     inputs,
                             trial->referee, only_explains ? NULL : take_failure,
                             &search,        .timed_out = found};
    if (needs_timing(trial->job, finding) && !growth_run(&request, &finding->growth, error))
        return false;
    if (finding->input) {
        finding->is_challenge = failure_is_challenge(trial->job, finding);
        *shrinks = is_worth_shrinking(finding, finding->input != found);
    }
    return true;
}
