/* What --cross-check found. It lies beside the results, and is never part of one. */
#pragma once

#include "engine/runner.h"

enum { MIN_CROSS_PEOPLE = 3 };

typedef enum CrossState {
    CROSS_CHECKED,
    CROSS_HAS_CASES,      /* the problem has more than examples */
    CROSS_TOO_FEW,        /* fewer than three people pass the examples */
    CROSS_TOO_FEW_VOTERS, /* enough do, but only one solution could vote */
    CROSS_NO_LENGTHS,     /* every voter returns a C array without saying how long it is */
    CROSS_ILLEGAL_INPUTS, /* the voters fail on nearly all inputs, so none is trusted */
    CROSS_FAILED,         /* see GroupCheck.error */
} CrossState;

/* The part that a file which passes the examples takes. */
typedef enum CrossRole {
    ROLE_VOTER,
    /* These are checked against the majority, and are no part of it. */
    ROLE_SECOND_FILE, /* another file of the same person counts */
    ROLE_COPY,        /* an earlier voter has the same text */
    /* This one is not run at all: it passes its own README's examples, but not the group's. */
    ROLE_LEFT_OUT,
} CrossRole;

typedef struct CrossMember {
    const Result *result; /* borrowed from the grades */
    CrossRole role;
    bool stopped_early; /* it was too slow or too erratic to be given every input */
} CrossMember;

/* For one column of the gradebook. */
typedef struct GroupCheck {
    const char *problem, *title; /* borrowed from the grades */
    CrossState state;
    json_t *error;        /* a reason: the judge's own failure, on the whole or on one file */
    CrossMember *members; /* in the order of the paths */
    size_t member_count;
    const char *readme_of; /* the person whose README stands for the problem, or NULL; borrowed */

    int64_t seed;
    int64_t tried;     /* inputs on which there was a majority */
    int64_t undecided; /* inputs on which there was none */
    bool out_of_time;  /* the search was stopped before all its inputs were tried */
    bool maybe_illegal;
    List unread;
    /* An input that divides the voters with no majority, or NULL: {"input": {...}, "answers":
     * [{"answer": ..., "people": [...]}, ...]}. */
    json_t *split;
    size_t dissenters;
} GroupCheck;

/* One file's counterexample, from fresh processes at the real limits. */
typedef struct Disagreement {
    const GroupCheck *check; /* borrowed */
    json_t *input;           /* an object keyed by parameter name */
    json_t *majority;        /* their answer */
    Outcome outcome;         /* this file's */
    List agreed;             /* the voters who gave the majority's answer, by person */
    List others;             /* the other voters who did not */
    bool length_assumed;     /* one side's C array was read at the length of the other's */
    bool maybe_illegal;      /* as the check says, or because the input is unlike the examples */
} Disagreement;

size_t group_check_count_role(const GroupCheck *check, CrossRole role);
void group_check_free(GroupCheck *check);
/* Frees the disagreement itself too. It may be NULL. */
void disagreement_free(Disagreement *disagreement);
