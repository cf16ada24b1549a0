/* Judges cases in one long-lived runtime, where starting a runtime takes longer than most cases.
 *
 * The warm runtime can only pass a case, and only when the pass is far from every limit and left
 * nothing behind. Any other case is decided by a fresh process, and the runtime is replaced. */
#pragma once

#include "engine/referee.h"

/* One worker's state. Start with only `fresh` set, which must outlive it. */
typedef struct WarmJudge {
    Runner *fresh;
    Runner *warm;
    long memory_mb; /* the limit that `warm` was started for */
    /* A failed try wastes a runtime's start. So before the next try, some cases must pass easily
     * in a fresh process: one after the first failure, and twice as many after each further one. */
    size_t easy_passes_asked, easy_passes_due;
    bool solution_leaves_state; /* then there is no further try */
} WarmJudge;

#define AUTO_WARM_JUDGE AUTO(warm_judge_free) WarmJudge

/* As referee_judge_case. */
void warm_judge_case(WarmJudge *judge, Referee *referee, const Case *entry, Limits limits,
                     Outcome *outcome);
void warm_judge_free(WarmJudge *judge);
