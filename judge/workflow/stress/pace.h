/* Keeps a search quick when other solutions, or the solution itself, are slow: which size an input
 * really gets, who is asked first, and when the time is up. While every program is quick, all this
 * depends on the input's index alone. A search against the reference is not paced, except that its
 * time can be up on a problem with challenges. */
#pragma once

#include "workflow/stress/trial.h"

/* What one input took. */
typedef struct InputTiming {
    int size;
    double total_ms;
    size_t slowest_other;
    double slowest_other_ms;
    double number; /* the input's largest, without its sign */
} InputTiming;

/* For an input that has not run yet. */
InputTiming timing_new(const json_t *input, int size);
void timing_add_run(InputTiming *timing, const TrialRun *run);
/* Whether the pace may change on account of it. */
bool timing_is_slow(const InputTiming *timing);
/* Whether it is too slow to be worth running twice. */
bool timing_is_heavy(const InputTiming *timing);
/* Whether another solution, and not the one under test, took most of the time. */
bool timing_is_of_others(const InputTiming *timing);

typedef struct Pace {
    const StressJob *job;
    int usual_size;
    bool has_challenges; /* so the usual right approach may take seconds on many inputs */

    int largest_size;  /* that the others can manage */
    int answered_size; /* the largest that they have managed */
    int64_t calm;      /* inputs since the largest size or number last changed */
    int64_t patience;  /* how many of them it takes to raise those again; 0 for never */
    bool has_regrown;

    /* A brute force may be slow on a small input that holds a large number. */
    double largest_number; /* that the programs can manage */
    double quick_number;   /* the largest on which they were quick, or -1 */

    int light_size; /* for the usual inputs, once the larger of them have proved slow */
    bool has_lightened;
    double spent_ms, slow_ms, quickest_ms;

    size_t order[MAX_OTHERS]; /* the first `quick_count` take turns to be asked first */
    size_t quick_count;
    double slow_ms_of[MAX_OTHERS];
} Pace;

Pace pace_new(const StressJob *job, int usual_size);
/* The size to use where the schedule says `size`. */
int pace_size(const Pace *pace, int size);
/* Whether an input is not worth the others' time. */
bool pace_passes_over(const Pace *pace, const InputTiming *timing);
/* Sets the order and the witnesses for the input with this index. */
void pace_poll(const Pace *pace, int64_t index, Poll *poll);
/* Takes note of an input. True when the inputs after it must be made or polled in another way. */
bool pace_record(Pace *pace, const InputTiming *timing, TrialStatus status);
/* Whether a search with the default count has had its time. */
bool pace_is_out_of_time(const Pace *pace);
