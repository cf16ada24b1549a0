/* Asks several solutions of a problem about one input: who answers what, and whether a clear
 * majority agrees. No voter is privileged. Two answers are the same when the problem's comparison,
 * or its checker, accepts each in place of the other. */
#pragma once

#include "engine/referee.h"

/* The voters, with their processes. One thread at a time may use a panel. */
typedef struct Panel {
    const Problem *problem;
    Referee *referee;
    const Program *const *voters; /* all compiled */
    size_t count;
    Runner **runners;
    bool *lacks_length; /* by voter: it has returned a C array without saying how long that is */
} Panel;

#define AUTO_PANEL AUTO(panel_free) Panel

/* Borrows everything. Starts no process yet. */
void panel_init(Panel *panel, const Problem *problem, Referee *referee,
                const Program *const *voters, size_t count);
void panel_free(Panel *panel);
/* Whether each voter is known to need the length of its answer from another. */
bool panel_lacks_lengths(const Panel *panel);

typedef enum BallotKind {
    BALLOT_NOT_CAST,
    BALLOT_ANSWER,
    BALLOT_FAILED,    /* a crash, or an answer that does not fit the problem's type */
    BALLOT_EXCEEDED,  /* a limit of time, memory or output */
    BALLOT_NO_LENGTH, /* a C array that matches no answer whose length is known */
    BALLOT_NO_CALL,   /* the voter's language cannot take this input */
} BallotKind;

typedef struct Ballot {
    BallotKind kind;
    Outcome outcome; /* AC, with `actual`, for an answer and only then */
    size_t camp;     /* of an answer: the first voter to give it */
    double cost_ms;  /* the time of its calls, and a usual figure for each start of a runtime */
} Ballot;

/* {0} asks fresh processes, in the panel's order, under the problem's limits. */
typedef struct VoteRules {
    RunnerMode mode;
    long time_ms;          /* unless 0, a cap on the problem's limit */
    size_t quorum;         /* unless 0, the support that an answer needs, in place of vote_quorum */
    const size_t *order;   /* unless NULL, each voter's index once */
    const json_t *lengths; /* unless NULL, an answer at whose length C arrays are read */
} VoteRules;

/* Its ballots may be read after the panel is gone. */
typedef struct Vote {
    Panel *panel;
    const json_t *input;
    VoteRules rules;
    Ballot *ballots; /* by voter */
    size_t count, cast;
    size_t leader, support; /* the largest camp and its size; no answer yet when that is 0 */
} Vote;

#define AUTO_VOTE AUTO(vote_free) Vote

/* How many of `count` voters are a clear majority: at least two thirds. A voter that gives no
 * answer counts against every answer. */
size_t vote_quorum(size_t count);

/* A vote in which nobody has been asked. It borrows the input, and what the rules point to. */
Vote vote_new(Panel *panel, const json_t *input, VoteRules rules);
void vote_free(Vote *vote);

/* Each of these asks more voters, and is false only for the judge's own failure. */

/* Until `support` of them agree, or no answer can reach the quorum any more. */
bool vote_ask_until(Vote *vote, size_t support, Error *error);
/* Until it is certain whether there is a majority. */
bool vote_decide(Vote *vote, Error *error);
/* Until all have been asked. */
bool vote_ask_all(Vote *vote, Error *error);

/* The most common answer so far, borrowed, or NULL. */
json_t *vote_leading_answer(const Vote *vote);
/* The same once it has the quorum; otherwise NULL. */
json_t *vote_majority(const Vote *vote);
/* Whether the voter gave the most common answer. */
bool vote_agrees(const Vote *vote, size_t voter);
size_t vote_count_of(const Vote *vote, BallotKind kind);
double vote_cost_ms(const Vote *vote);
/* The longest time of a voter that exceeded no limit, or 0. */
double vote_slowest_ms(const Vote *vote);
/* A Ballot.cost_ms for one call of any program. */
double call_cost_ms(const Program *program, RunnerMode mode, const Outcome *outcome);
