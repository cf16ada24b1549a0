#include "workflow/grade/cross_job.h"

#include "base/clock.h"

#include <sys/param.h>

enum { VALUES_PER_MS = 400, SLOW_CALL_MS = 30, CLOCK_FACTOR = 6 };

void cross_advance(CrossJob *job, size_t steps) {
    pthread_mutex_lock(&job->mutex);
    job->progress.done += steps;
    if (job->options->on_progress)
        job->options->on_progress(job->options->context, &job->progress);
    pthread_mutex_unlock(&job->mutex);
}

void cross_begin_stage(CrossJob *job, CrossStage stage, size_t total) {
    job->progress.stage = stage;
    job->progress.done = 0;
    job->progress.total = total;
    cross_advance(job, 0);
}

size_t cross_quorum(size_t voters) {
    return MAX(voters / 2 + 1, vote_quorum(voters - 1));
}

long cross_time_for(const CrossJob *job, const json_t *input) {
    return job->time_ms + (long)(extent_items(value_extent(input)) / VALUES_PER_MS);
}

static bool ask(Vote *vote, Error *error) {
    return vote->rules.mode == RUNNER_SCREENING ? vote_decide(vote, error)
                                                : vote_ask_all(vote, error);
}

bool cross_vote(Vote *vote, json_t *fallback, bool *length_assumed, Error *error) {
    if (!ask(vote, error))
        return false;
    AUTO_JSON *lengths = json_incref(fallback ? fallback : vote_leading_answer(vote));
    *length_assumed = !vote_majority(vote) && lengths && vote_count_of(vote, BALLOT_NO_LENGTH) > 0;
    if (!*length_assumed)
        return true;
    VoteRules rules = vote->rules;
    rules.lengths = lengths;
    Vote again = vote_new(vote->panel, vote->input, rules);
    vote_free(vote);
    *vote = again;
    bool asked = ask(vote, error);
    vote->rules.lengths = NULL;
    return asked;
}

Patience patience_new(const CrossJob *job, double slow_ms) {
    slow_ms *= MAX(1, (double)job->options->count / CROSS_DEFAULT_COUNT);
    return (Patience){slow_ms, clock_now_ms() + CLOCK_FACTOR * slow_ms};
}

double patience_cost(double call_ms) {
    return call_ms > SLOW_CALL_MS ? call_ms : 0;
}

bool patience_is_over(const Patience *patience) {
    return patience->slow_ms <= 0 || clock_now_ms() > patience->deadline_ms;
}
