#include "workflow/stress/vote.h"

#include "engine/fair_limits.h"
#include "engine/guessed_types.h"

#include <stdlib.h>
#include <sys/param.h>

enum { RUNTIME_START_MS = 60 }; /* between that of Node and that of the JVM */

void panel_init(Panel *panel, const Problem *problem, Referee *referee,
                const Program *const *voters, size_t count) {
    *panel = (Panel){problem, referee, voters, count, .runners = xcalloc(count, sizeof(Runner *))};
    panel->lacks_length = xcalloc(count, sizeof(bool));
    for (size_t i = 0; i < count; i++)
        panel->runners[i] = runner_new(voters[i], RUNNER_SCREENING);
}

void panel_free(Panel *panel) {
    for (size_t i = 0; i < panel->count; i++)
        runner_release(&panel->runners[i]);
    free((void *)panel->runners);
    free(panel->lacks_length);
    *panel = (Panel){0};
}

bool panel_lacks_lengths(const Panel *panel) {
    for (size_t i = 0; i < panel->count; i++)
        if (!panel->lacks_length[i])
            return false;
    return panel->count > 0;
}

size_t vote_quorum(size_t count) {
    return count - count / 3;
}

Vote vote_new(Panel *panel, const json_t *input, VoteRules rules) {
    if (rules.quorum == 0)
        rules.quorum = vote_quorum(panel->count);
    return (Vote){panel, input, rules, xcalloc(panel->count, sizeof(Ballot)),
                  .count = panel->count};
}

void vote_free(Vote *vote) {
    for (size_t i = 0; i < vote->count; i++)
        outcome_free(&vote->ballots[i].outcome);
    free(vote->ballots);
    *vote = (Vote){0};
}

/* A warm runtime exits after any call that does not return. */
double call_cost_ms(const Program *program, RunnerMode mode, const Outcome *outcome) {
    bool restarts = mode != RUNNER_SCREENING ||
                    (outcome->verdict != VERDICT_AC && outcome->verdict != VERDICT_WA);
    bool starts_slowly = program_language(program)->can_stay_warm;
    return outcome->time_ms + (restarts && starts_slowly ? RUNTIME_START_MS : 0);
}

/* The engine lets an `int` answer be as large as a `long`, to call it the wrong number. Such a
 * number cannot be an expected one, unless the type was only guessed from small examples. */
static void check_range(const Problem *problem, Outcome *outcome) {
    if (outcome->verdict != VERDICT_AC || problem->types_inferred ||
        problem->signature.returns.scalar != SCALAR_INT)
        return;
    Error mismatch;
    AUTO_JSON *exact = value_from_json(outcome->actual, problem->signature.returns, &mismatch);
    if (exact)
        return;
    outcome->verdict = VERDICT_WA;
    outcome->reason = reason_new(REASON_WRONG_ELEMENT_TYPE, "{ss so}", "type",
                                 type_name(problem->signature.returns), "mismatch",
                                 translation_to_json(error_translation(&mismatch)));
}

/* Only a runtime that can stay warm needs another runner for a fresh process. That one is not kept,
 * because a large panel's idle runtimes would fill the memory. */
static void call(Vote *vote, size_t voter, const json_t *lengths) {
    const Panel *panel = vote->panel;
    const Program *program = panel->voters[voter];
    Limits limits = limits_in_problem(panel->problem, program_language(program));
    if (vote->rules.time_ms > 0 && vote->rules.time_ms < limits.time_ms)
        limits.time_ms = vote->rules.time_ms;
    bool needs_own =
        vote->rules.mode != RUNNER_SCREENING && program_language(program)->can_stay_warm;
    AUTO_RUNNER *own = needs_own ? runner_new(program, RUNNER_FRESH) : NULL;
    Ballot *ballot = &vote->ballots[voter];
    outcome_free(&ballot->outcome);
    runner_call(own ? own : panel->runners[voter], vote->input, lengths, limits, &ballot->outcome);
    guessed_types_settle(panel->problem, &ballot->outcome);
    check_range(panel->problem, &ballot->outcome);
    ballot->cost_ms += call_cost_ms(program, vote->rules.mode, &ballot->outcome);
}

static bool has_no_length(const Outcome *outcome) {
    return outcome->verdict == VERDICT_JE && outcome->length_assumed;
}

static bool leads_a_camp(const Vote *vote, size_t voter) {
    return vote->ballots[voter].kind == BALLOT_ANSWER && vote->ballots[voter].camp == voter;
}

/* A checker may ignore the expected answer, so it has to accept each of the two. */
static Verdict compare_both_ways(const Vote *vote, json_t *first, json_t *second, json_t **reason) {
    if (json_equal(first, second))
        return VERDICT_AC;
    Referee *referee = vote->panel->referee;
    Verdict verdict = referee_compare(referee, vote->input, first, second, reason);
    return verdict == VERDICT_AC && vote->panel->problem->checker
               ? referee_compare(referee, vote->input, second, first, reason)
               : verdict;
}

/* Finds the camp of the voter's answer, or gives the voter's own index. An array without a length
 * is read again at the length of each camp's answer. */
static bool find_camp(Vote *vote, size_t voter, bool borrows_length, size_t *camp, Error *error) {
    const Outcome *outcome = &vote->ballots[voter].outcome;
    for (*camp = 0; *camp < vote->count; ++*camp) {
        if (!leads_a_camp(vote, *camp))
            continue;
        json_t *answer = vote->ballots[*camp].outcome.actual;
        if (borrows_length)
            call(vote, voter, answer);
        if (outcome->verdict != VERDICT_AC)
            continue;
        AUTO_JSON *reason = NULL;
        Verdict verdict = compare_both_ways(vote, answer, outcome->actual, &reason);
        if (verdict == VERDICT_AC)
            return true;
        if (verdict == VERDICT_JE)
            return fail_with_reason(error, STATUS_JUDGE, reason);
    }
    *camp = voter;
    return true;
}

static BallotKind kind_of(const Outcome *outcome, bool matches_no_length) {
    switch (outcome->verdict) {
    case VERDICT_AC:
        return matches_no_length ? BALLOT_NO_LENGTH : BALLOT_ANSWER;
    case VERDICT_TLE:
    case VERDICT_MLE:
    case VERDICT_OLE:
        return BALLOT_EXCEEDED;
    case VERDICT_JE:
        return outcome->length_assumed ? BALLOT_NO_LENGTH : BALLOT_NO_CALL;
    default:
        return BALLOT_FAILED;
    }
}

static void count_ballot(Vote *vote, const Ballot *ballot) {
    vote->cast++;
    if (ballot->kind != BALLOT_ANSWER)
        return;
    size_t members = 0;
    for (size_t i = 0; i < vote->count; i++)
        members += vote->ballots[i].kind == BALLOT_ANSWER && vote->ballots[i].camp == ballot->camp;
    if (members > vote->support) {
        vote->leader = ballot->camp;
        vote->support = members;
    }
}

static bool must_borrow_length(const Vote *vote, size_t voter) {
    return vote->panel->lacks_length[voter] && !vote->rules.lengths;
}

/* A voter that turns out to lack a length is left to be asked again, after the others. */
static bool ask(Vote *vote, size_t voter, Error *error) {
    const Program *program = vote->panel->voters[voter];
    Ballot *ballot = &vote->ballots[voter];
    bool borrows_length = must_borrow_length(vote, voter);
    if (!borrows_length || vote->support == 0)
        call(vote, voter, vote->rules.lengths);
    if (!borrows_length && has_no_length(&ballot->outcome))
        return vote->panel->lacks_length[voter] = true;
    if (!find_camp(vote, voter, borrows_length, &ballot->camp, error))
        return false;
    ballot->kind = kind_of(&ballot->outcome, borrows_length && ballot->camp == voter);
    Error ignored;
    if (ballot->kind == BALLOT_NO_CALL &&
        runner_can_pass(program, &(Case){.input = (json_t *)vote->input}, &ignored)) {
        fail_judge(error, "%s", "%s", program_path(program));
        return fail_because(error, ballot->outcome.reason);
    }
    count_ballot(vote, ballot);
    return true;
}

/* There must be one who has not been asked. */
static size_t next_voter(const Vote *vote) {
    size_t waiting = vote->count;
    for (size_t place = 0; place < vote->count; place++) {
        size_t voter = vote->rules.order ? vote->rules.order[place] : place;
        if (vote->ballots[voter].kind != BALLOT_NOT_CAST)
            continue;
        if (!must_borrow_length(vote, voter))
            return voter;
        waiting = waiting == vote->count ? voter : waiting;
    }
    return waiting;
}

bool vote_ask_until(Vote *vote, size_t support, Error *error) {
    while (vote->support < support && vote->cast < vote->count &&
           vote->support + (vote->count - vote->cast) >= vote->rules.quorum)
        if (!ask(vote, next_voter(vote), error))
            return false;
    return true;
}

bool vote_decide(Vote *vote, Error *error) {
    return vote_ask_until(vote, vote->rules.quorum, error);
}

bool vote_ask_all(Vote *vote, Error *error) {
    while (vote->cast < vote->count)
        if (!ask(vote, next_voter(vote), error))
            return false;
    return true;
}

json_t *vote_leading_answer(const Vote *vote) {
    return vote->support > 0 ? vote->ballots[vote->leader].outcome.actual : NULL;
}

json_t *vote_majority(const Vote *vote) {
    return vote->support >= vote->rules.quorum ? vote_leading_answer(vote) : NULL;
}

bool vote_agrees(const Vote *vote, size_t voter) {
    return vote->ballots[voter].kind == BALLOT_ANSWER && vote->ballots[voter].camp == vote->leader;
}

size_t vote_count_of(const Vote *vote, BallotKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < vote->count; i++)
        count += vote->ballots[i].kind == kind;
    return count;
}

double vote_cost_ms(const Vote *vote) {
    double total = 0;
    for (size_t i = 0; i < vote->count; i++)
        total += vote->ballots[i].cost_ms;
    return total;
}

double vote_slowest_ms(const Vote *vote) {
    double slowest_ms = 0;
    for (size_t i = 0; i < vote->count; i++)
        if (vote->ballots[i].kind != BALLOT_EXCEEDED)
            slowest_ms = MAX(slowest_ms, vote->ballots[i].outcome.time_ms);
    return slowest_ms;
}
