#include "inputs/infer/reach.h"

#include "inputs/construct/solver.h"
#include "inputs/infer/landmark.h"

enum {
    FAR_FACTOR = 2,
    MAX_STEPS = 5000, /* of a search. Showing that a size is impossible can take millions */
};

static bool is_guessed(const Draft *draft, int measure) {
    if (measure >= FIRST_SIZE_MEASURE)
        return draft->guessed_lengths != 0;
    Site whole = {.parameter = (size_t)measure % MAX_PARAMETERS};
    if (!draft_is_integer(draft, whole))
        return draft->guessed_lengths & PARAMETER_BIT(whole.parameter);
    return draft->guessed_values & PARAMETER_BIT(whole.parameter) ||
           interval_lacks_high(&draft_rule(draft, whole)->range);
}

static bool start_solver(Solver *solver, const Draft *draft, const Constraints *constraints) {
    Error ignored;
    return solver_init_within(solver, draft->signature, constraints, MAX_STEPS, &ignored);
}

/* The greatest value that the draft allows a measure, or 0 when no stated bound decides that. */
static int64_t stated_reach(const Draft *draft, Solver *solver, int measure) {
    if (!solver_has_measure(solver, measure) || is_guessed(draft, measure))
        return 0;
    solver->steps_left = MAX_STEPS;
    int64_t high = solver_span(solver, measure).high;
    bool is_length = measure >= FIRST_ROW_MEASURE ||
                     !draft_is_integer(draft, (Site){.parameter = (size_t)measure});
    return solver->steps_left == 0 || (is_length && high >= UNBOUNDED_LENGTH / 2) ? 0 : high;
}

static bool reaches(const Solver *solver, int measure, int64_t least) {
    Solver trial = *solver;
    trial.steps_left = MAX_STEPS;
    return solver_restrict(&trial, measure, (Span){least, INT64_MAX});
}

static bool reach_is_cut(const Draft *draft, const Constraints *edited) {
    Solver before, after;
    if (!start_solver(&before, draft, &draft->constraints) || !start_solver(&after, draft, edited))
        return false;
    for (size_t i = 0; i < before.in_use_count; i++) {
        int measure = before.in_use[i];
        int64_t least = stated_reach(draft, &before, measure) / FAR_FACTOR;
        if (least > 0 && solver_has_measure(&after, measure) && !reaches(&after, measure, least))
            return true;
    }
    return false;
}

bool reach_offer(Draft *draft, json_t *edit, size_t parameter, Topic topic) {
    /* With too few values to differ, the guess at their range may be the one at fault. */
    bool is_excused = topic == TOPIC_DISTINCT && draft->guessed_values & PARAMETER_BIT(parameter);
    bool is_supported = phrasing_supports(draft->phrasing, parameter, topic);
    return draft_offer_unless(draft, edit, is_excused || is_supported ? NULL : reach_is_cut);
}

bool reach_offer_key(Draft *draft, Site site, const char *key, json_t *value, Topic topic) {
    json_t *edit = draft_edit(draft);
    json_object_set_new(edit_rule(edit, site), key, value);
    return reach_offer(draft, edit, site.parameter, topic);
}

bool reach_is_cut_by_limit(const Draft *draft, Site site, Site limit) {
    const Interval *range = &draft_rule(draft, site)->range;
    Solver solver;
    if (interval_lacks_high(range) || range->high.kind != BOUND_NUMBER ||
        draft->guessed_values & PARAMETER_BIT(site.parameter) ||
        !start_solver(&solver, draft, &draft->constraints))
        return false;
    int measure = (limit.level > 0 ? FIRST_ROW_MEASURE : 0) + (int)limit.parameter;
    int64_t reach = stated_reach(draft, &solver, measure);
    return reach > 0 && reach < range->high.integer / FAR_FACTOR;
}
