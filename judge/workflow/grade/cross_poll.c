#include "workflow/grade/cross_poll.h"

#include <stdlib.h>

enum { FRESH_TIME_FACTOR = 3 }; /* a runtime is slower on its first call */

typedef struct GroupPoll {
    const Program **programs;
    List people; /* with the same indexes */
    Referee *referee;
    Panel panel;
    Vote vote;
    bool length_assumed;
} GroupPoll;

static void group_poll_free(GroupPoll *poll) {
    vote_free(&poll->vote);
    panel_free(&poll->panel);
    referee_release(&poll->referee);
    list_free(&poll->people);
    free((void *)poll->programs);
}

/* `absent`, which may be NULL, is not asked, and so counts against every answer. */
static void open_poll(GroupPoll *poll, const CrossJob *job, const json_t *input,
                      const Entrant *absent) {
    const Entrants *entrants = &job->entrants;
    *poll = (GroupPoll){xcalloc(entrants->count, sizeof(const Program *)),
                        .referee = referee_new(entrants->problem)};
    size_t voters = 0;
    for (const Entrant *voter = entrants->items; voter < entrants->items + entrants->count;
         voter++) {
        voters += voter->role == ROLE_VOTER;
        if (voter->role != ROLE_VOTER || voter == absent)
            continue;
        poll->programs[poll->people.count] = voter->program;
        list_add(&poll->people, voter->submission->person);
    }
    panel_init(&poll->panel, entrants->problem, poll->referee, poll->programs, poll->people.count);
    poll->vote = vote_new(&poll->panel, input,
                          (VoteRules){RUNNER_FRESH, FRESH_TIME_FACTOR * cross_time_for(job, input),
                                      .quorum = cross_quorum(voters)});
}

bool poll_disagreement(const CrossJob *job, const Entrant *entrant, Finding *finding,
                       const GroupCheck *check, Error *error) {
    AUTO(group_poll_free) GroupPoll poll;
    open_poll(&poll, job, finding->input, entrant);
    if (!cross_vote(&poll.vote, finding->expected, &poll.length_assumed, error))
        return false;
    json_t *majority = vote_majority(&poll.vote);
    AUTO_JSON *reason = NULL;
    if (!majority || referee_compare(poll.referee, finding->input, majority, finding->expected,
                                     &reason) != VERDICT_AC)
        return true;
    Disagreement *disagreement = entrant->graded->disagreement = xmalloc(sizeof *disagreement);
    *disagreement =
        (Disagreement){check,
                       input_to_object(finding->input, &job->entrants.problem->signature),
                       json_incref(finding->expected),
                       finding->outcome,
                       .maybe_illegal = check->maybe_illegal || finding->maybe_illegal,
                       .length_assumed = poll.length_assumed || (finding->outcome.length_assumed &&
                                                                 finding->outcome.actual)};
    finding->outcome = (Outcome){0};
    for (size_t i = 0; i < poll.people.count; i++)
        list_add(vote_agrees(&poll.vote, i) ? &disagreement->agreed : &disagreement->others,
                 poll.people.items[i]);
    return true;
}

static json_t *camp_to_json(const GroupPoll *poll, size_t camp) {
    json_t *people = json_array();
    for (size_t i = 0; i < poll->people.count; i++)
        if (poll->vote.ballots[i].camp == camp)
            json_array_append_new(people, json_text_or_null(poll->people.items[i]));
    return json_pack("{sO so}", "answer", poll->vote.ballots[camp].outcome.actual, "people",
                     people);
}

bool poll_split(const CrossJob *job, const json_t *input, GroupCheck *check, Error *error) {
    AUTO(group_poll_free) GroupPoll poll;
    open_poll(&poll, job, input, NULL);
    if (!referee_allows(poll.referee, input, error))
        return error->status == STATUS_BAD_INPUT;
    if (!vote_ask_all(&poll.vote, error))
        return false;
    if (vote_majority(&poll.vote) || vote_count_of(&poll.vote, BALLOT_ANSWER) < poll.vote.count)
        return true;
    json_t *answers = json_array();
    for (size_t i = 0; i < poll.vote.count; i++)
        if (poll.vote.ballots[i].camp == i)
            json_array_append_new(answers, camp_to_json(&poll, i));
    check->split =
        json_pack("{so so}", "input", input_to_object(input, &job->entrants.problem->signature),
                  "answers", answers);
    return true;
}
