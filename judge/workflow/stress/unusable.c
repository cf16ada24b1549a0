#include "workflow/stress/unusable.h"

enum { MAX_SHOWN_INPUT = 600, MAX_SHOWN_ANSWER = 80 };

static char *show_input(const StressJob *job, const json_t *input) {
    AUTO_JSON *named = input_to_object(input, &job->problem->signature);
    return json_excerpt(named, MAX_SHOWN_INPUT);
}

static void add_cause(const Outcome *outcome, Error *error) {
    fail_because(error, outcome->reason);
    if (outcome->verdict == VERDICT_JE && !outcome->length_assumed)
        error->status = STATUS_JUDGE;
}

void unusable_for_reference(const StressJob *job, const json_t *input, const Outcome *outcome,
                            Error *error) {
    AUTO_FREE char *shown = show_input(job, input);
    fail_input(error, "the reference %s fails with %s on %s\n",
               "기준 풀이(%s)가 실패합니다 (%s). 입력: %s\n", job->problem->reference,
               verdict_code(outcome->verdict), shown);
    add_cause(outcome, error);
}

void unusable_for_other(const StressJob *job, size_t other, const json_t *input,
                        const Outcome *outcome, Error *error) {
    AUTO_FREE char *shown = show_input(job, input);
    fail_input(error, "the --against file %s fails with %s on %s\n",
               "--against 파일(%s)이 실패합니다 (%s). 입력: %s\n", program_path(job->others[other]),
               verdict_code(outcome->verdict), shown);
    add_cause(outcome, error);
}

static void describe_scatter(const StressJob *job, const Vote *vote, Error *error) {
    AUTO_LIST answers = {0};
    for (size_t i = 0; i < vote->count; i++) {
        const Ballot *ballot = &vote->ballots[i];
        if (ballot->outcome.verdict != VERDICT_AC || !ballot->outcome.actual)
            continue;
        AUTO_FREE char *answer = json_excerpt(ballot->outcome.actual, MAX_SHOWN_ANSWER);
        list_addf(&answers, "%s: %s", program_path(job->others[i]), answer);
    }
    AUTO_FREE char *shown = show_input(job, vote->input), *said = list_join(&answers, "; ");
    fail_input(error, "the other solutions do not agree on %s (%s)",
               "다른 풀이들의 답이 서로 다릅니다. 입력: %s (%s)", shown, said);
}

/* Whether the leading answer could have won, had this kind of ballot gone its way. */
static bool decides(const Vote *vote, BallotKind kind) {
    size_t count = vote_count_of(vote, kind);
    return count > 0 &&
           vote->support + count + vote_count_of(vote, BALLOT_NOT_CAST) >= vote->rules.quorum;
}

static BallotKind kind_to_blame(const Vote *vote) {
    if (decides(vote, BALLOT_EXCEEDED))
        return BALLOT_EXCEEDED;
    static const BallotKind FAILURES[] = {BALLOT_FAILED, BALLOT_NO_CALL, BALLOT_EXCEEDED};
    for (size_t i = 0; i < COUNT_OF(FAILURES); i++)
        if (vote_count_of(vote, FAILURES[i]) > 0)
            return FAILURES[i];
    return vote->support > 0 ? BALLOT_ANSWER : BALLOT_NO_LENGTH;
}

BallotKind unusable_for_others(const StressJob *job, const Vote *vote, Error *error) {
    BallotKind kind = kind_to_blame(vote);
    size_t other = 0;
    while (vote->ballots[other].kind != kind)
        other++;
    if (kind == BALLOT_ANSWER)
        describe_scatter(job, vote, error);
    else
        unusable_for_other(job, other, vote->input, &vote->ballots[other].outcome, error);
    return kind;
}
