/* One problem's cross-check while it runs, and the vote that all its steps hold. */
#pragma once

#include "workflow/grade/cross_members.h"
#include "workflow/stress/input_source.h"

#include <pthread.h>

enum { CROSS_DEFAULT_COUNT = 1000, CROSS_MAX_COUNT = 100000 };

typedef enum CrossStage {
    CROSS_BUILDING,
    CROSS_VOTING,  /* counts inputs */
    CROSS_CHECKING /* counts files */
} CrossStage;

typedef struct CrossProgress {
    const char *problem;
    size_t place, problem_count; /* among the gradebook's, from 1 */
    CrossStage stage;
    size_t done, total;
} CrossProgress;

typedef struct CrossOptions {
    int64_t seed;
    int64_t count; /* inputs for each problem; 0 for the default */
    int jobs;
    bool keep_sources; /* of the files that disagree */
    /* Optional. Calls never overlap, but may come thousands of times a second. */
    void (*on_progress)(void *context, const CrossProgress *progress);
    void *context;
} CrossOptions;

typedef struct CrossJob {
    const CrossOptions *options;
    Entrants entrants;
    InputSource inputs;
    long time_ms;          /* what a voter gets on a small input */
    pthread_mutex_t mutex; /* guards `progress` */
    CrossProgress progress;
} CrossJob;

void cross_begin_stage(CrossJob *job, CrossStage stage, size_t total);
/* Any thread may call it. With 0 it only shows that the work goes on. */
void cross_advance(CrossJob *job, size_t steps);

/* The support that makes a majority of so many voters: more than half of them, and as many as
 * `stress` would ask of a dissenter's others. */
size_t cross_quorum(size_t voters);
/* The time that a solution gets on this input before it is taken for slow. */
long cross_time_for(const CrossJob *job, const json_t *input);
/* Holds a vote until it is decided, or in fresh processes until all are asked. Where C arrays of
 * unknown length leave it open, they are read at the length of `fallback`, or if that is NULL of
 * the leading answer, and `*length_assumed` is set. False only for the judge's own failure. */
bool cross_vote(Vote *vote, json_t *fallback, bool *length_assumed, Error *error);

/* How long a step may go on, however slow the solutions and however large the inputs. */
typedef struct Patience {
    double slow_ms;     /* what is left for slow calls, in the programs' own time */
    double deadline_ms; /* by the clock, for what uses no time of theirs, such as sleeping */
} Patience;

/* A larger --count stretches it. */
Patience patience_new(const CrossJob *job, double slow_ms);
/* Quick calls are free, so that ordinary solutions get the same inputs on any machine. */
double patience_cost(double call_ms);
bool patience_is_over(const Patience *patience);
