#include "engine/failure.h"

#include "result/trim.h"

enum { RUN_BUDGET_MB = 64, MAX_CASE_BUDGET_MB = 16 };

/* An equal share, so that what is kept does not depend on the order in which cases finish. */
static size_t case_budget(const Problem *problem) {
    size_t count = problem_case_count(problem), fewest = RUN_BUDGET_MB / MAX_CASE_BUDGET_MB;
    return ((size_t)RUN_BUDGET_MB << 20) / (count > fewest ? count : fewest);
}

Failure *failure_of(const Problem *problem, const Case *entry, json_t *hint, Outcome *outcome) {
    Failure *failure = xmalloc(sizeof *failure);
    *failure = (Failure){.input = input_to_object(entry->input, &problem->signature),
                         .expected = json_incref(entry->expected),
                         .actual = json_incref(outcome->actual),
                         .reason = outcome->reason,
                         .hint = json_incref(hint),
                         .signal = outcome->signal,
                         .out = outcome->out,
                         .err = outcome->err};
    outcome->reason = NULL;
    outcome->out = outcome->err = (Buffer){0};
    failure_trim(failure, case_budget(problem));
    return failure;
}
