#include "inputs/construct/solver.h"

enum { MAX_STEPS = 1 << 21, MAX_PASSES = 8 };

static uint64_t set_of(Dependencies names) {
    return names.values | names.lengths | (names.size ? SIZES_BIT : 0);
}

static uint64_t names_in_interval(const Interval *interval) {
    Dependencies names = {0};
    interval_dependencies(interval, &names);
    return set_of(names);
}

static uint64_t names_in_requirement(const Requirement *requirement) {
    Dependencies names = {0};
    expression_dependencies(requirement->left, &names);
    expression_dependencies(requirement->right, &names);
    return set_of(names);
}

static uint64_t names_in_lengths(const Constraint *rule) {
    uint64_t names = names_in_interval(&rule->length) | names_in_interval(&rule->graph.nodes);
    if (rule->permutation)
        names |= names_in_interval(&rule->items->range);
    for (size_t i = 0; i < rule->column_count; i++)
        names |= names_in_lengths(&rule->columns[i]);
    return rule->items ? names | names_in_lengths(rule->items) : names;
}

static void tie(Solver *solver, uint64_t members) {
    uint64_t group = members;
    for (size_t i = 0; i <= MAX_PARAMETERS; i++)
        group |= members >> i & 1 ? solver->groups[i] : 0;
    for (size_t i = 0; i <= MAX_PARAMETERS; i++)
        if (group >> i & 1)
            solver->groups[i] = group;
}

static void find_ties(Solver *solver, const Constraints *constraints) {
    for (size_t i = 0; i < solver->signature->count; i++) {
        const Constraint *parameter = &constraints->parameters[i];
        for (const Constraint *rule = parameter; rule; rule = rule->items)
            solver->names[i] |= set_of(rule_dependencies(rule));
        solver->named |= solver->names[i];
        solver->set_lengths |= names_in_lengths(parameter);
        if (parameter->one_of_parameter.present)
            solver->sources |= UINT64_C(1) << parameter->one_of_parameter.index;
        tie(solver, solver->names[i] | UINT64_C(1) << i);
    }
    for (size_t i = 0; i < constraints->size_count; i++) {
        uint64_t names = names_in_interval(&constraints->sizes[i].interval);
        solver->named |= names;
        solver->set_lengths |= names;
        tie(solver, names | SIZES_BIT);
    }
    for (size_t i = 0; i < constraints->requirement_count; i++) {
        solver->named |= names_in_requirement(&constraints->requirements[i]);
        tie(solver, names_in_requirement(&constraints->requirements[i]));
    }
}

bool solver_has_measure(const Solver *solver, int measure) {
    if (measure >= FIRST_SIZE_MEASURE)
        return (size_t)(measure - FIRST_SIZE_MEASURE) < solver->constraints->size_count;
    size_t parameter = (size_t)measure % MAX_PARAMETERS;
    if (parameter >= solver->signature->count)
        return false;
    Type type = solver->signature->parameters[parameter].type;
    if (measure >= FIRST_ROW_MEASURE)
        return !solver->constraints->fixed[parameter] &&
               rule_rows_share_length(&solver->constraints->parameters[parameter], type);
    return type.depth > 0 || (type.scalar != SCALAR_BOOL && type.scalar != SCALAR_DOUBLE);
}

static uint64_t group_of(const Solver *solver, int measure) {
    return solver
        ->groups[measure >= FIRST_SIZE_MEASURE ? MAX_PARAMETERS : measure % MAX_PARAMETERS];
}

static RulePlace place_in(const Solver *solver, const Measures *measures, size_t parameter) {
    int rows = FIRST_ROW_MEASURE + (int)parameter;
    return (RulePlace){
        measures, .row_length = solver_has_measure(solver, rows) ? &measures->spans[rows] : NULL};
}

RulePlace solver_place(const Solver *solver, size_t parameter) {
    return place_in(solver, &solver->measures, parameter);
}

static Span allowed_by(const Solver *solver, const Constraints *layer, const Measures *measures,
                       int measure, Span span) {
    if (measure >= FIRST_SIZE_MEASURE)
        return room_in_interval(&layer->sizes[measure - FIRST_SIZE_MEASURE].interval,
                                &(RulePlace){.measures = measures}, span);
    size_t parameter = (size_t)measure % MAX_PARAMETERS;
    const Constraint *rule = &layer->parameters[parameter];
    const json_t *fixed = solver->constraints->fixed[parameter];
    Type type = solver->signature->parameters[parameter].type;
    RulePlace place = place_in(solver, measures, parameter);
    if (measure >= FIRST_ROW_MEASURE) {
        place.index = (Span){0, MAX(measures->spans[parameter].high - 1, 0)};
        return room_for_length(rule->items, type_element(type), &place, span);
    }
    if (fixed)
        return room_admits(rule, type, &place, fixed) ? span : SPAN_EMPTY;
    if (type.depth == 0 && type.scalar != SCALAR_STRING)
        return room_for_integer(rule, type.scalar, &place, span);
    span.low = MAX(span.low, (int64_t)(solver->sources >> parameter & 1));
    return room_for_length(rule, type, &place, span);
}

/* The part of its span that a measure's own rules allow: a narrowing's, and those that it replaced.
 */
static Span narrowed(const Solver *solver, const Measures *measures, int measure) {
    Span span = measures->spans[measure];
    for (const Constraints *layer = solver->constraints; layer && !span_is_empty(span);
         layer = layer->original)
        span = allowed_by(solver, layer, measures, measure, span);
    return span;
}

static bool may_hold(const Requirement *requirement, const Measures *measures) {
    RulePlace place = {.measures = measures};
    Span left = room_of_expression(requirement->left, &place);
    Span right = room_of_expression(requirement->right, &place);
    if (requirement->relation == RELATION_EQUAL)
        return !span_is_empty(span_meet(left, right));
    return relation_holds(requirement->relation, left.low, right.high) ||
           relation_holds(requirement->relation, left.high, right.low);
}

/* Narrows the group's spans by their rules. False when that shows that no values fit. */
static bool propagate(Solver *solver, Measures *measures, uint64_t group) {
    if (solver->steps_left == 0)
        return false;
    solver->steps_left--;
    bool changed = true;
    for (int pass = 0; changed && pass < MAX_PASSES; pass++) {
        changed = false;
        for (size_t i = 0; i < solver->in_use_count; i++) {
            int measure = solver->in_use[i];
            if (group_of(solver, measure) != group)
                continue;
            Span *span = &measures->spans[measure], next = narrowed(solver, measures, measure);
            if (span_is_empty(next))
                return false;
            changed |= next.low != span->low || next.high != span->high;
            *span = next;
        }
    }
    for (size_t i = 0; i < solver->constraints->requirement_count; i++) {
        const Requirement *requirement = &solver->constraints->requirements[i];
        if ((names_in_requirement(requirement) & ~group) == 0 && !may_hold(requirement, measures))
            return false;
    }
    return true;
}

/* The group's measure with the most values left, or -1 when each has one. */
static int widest_measure(const Solver *solver, const Measures *measures, uint64_t group) {
    int widest = -1;
    uint64_t width = 0;
    for (size_t i = 0; i < solver->in_use_count; i++) {
        int measure = solver->in_use[i];
        if (group_of(solver, measure) == group && span_width(measures->spans[measure]) > width) {
            widest = measure;
            width = span_width(measures->spans[measure]);
        }
    }
    return widest;
}

/* Whether the group's measures have values that fit. Unless `is_thorough`, tries only the least of
 * each, which is quick and usually enough. */
static bool search_values(Solver *solver, Measures measures, uint64_t group, bool is_thorough) {
    if (!propagate(solver, &measures, group))
        return false;
    int measure = widest_measure(solver, &measures, group);
    if (measure < 0)
        return propagate(solver, &measures, group); /* the passes may have run out on a change */
    Span whole = measures.spans[measure];
    measures.spans[measure].high = is_thorough ? span_middle(whole) : whole.low;
    if (search_values(solver, measures, group, is_thorough))
        return true;
    measures.spans[measure] = (Span){span_middle(whole) + 1, whole.high};
    return is_thorough && search_values(solver, measures, group, true);
}

static bool is_possible(Solver *solver, int measure, Span span) {
    Measures measures = solver->measures;
    measures.spans[measure] = span_meet(measures.spans[measure], span);
    uint64_t group = group_of(solver, measure);
    return !span_is_empty(measures.spans[measure]) &&
           (search_values(solver, measures, group, false) ||
            search_values(solver, measures, group, true));
}

/* The least or the greatest possible value in a span that holds one. */
static int64_t extreme_value(Solver *solver, int measure, Span span, bool greatest) {
    int64_t end = greatest ? span.high : span.low;
    if (span.low == span.high || is_possible(solver, measure, span_of(end)))
        return end;
    while (span.low < span.high) {
        Span halves[] = {{span.low, span_middle(span)}, {span_middle(span) + 1, span.high}};
        span = halves[is_possible(solver, measure, halves[greatest]) ? greatest : !greatest];
    }
    return span.low;
}

Span solver_span(Solver *solver, int measure) {
    Span span = solver->measures.spans[measure];
    span.low = extreme_value(solver, measure, span, false);
    span.high = extreme_value(solver, measure, span, true);
    return span;
}

bool solver_restrict(Solver *solver, int measure, Span span) {
    if (!is_possible(solver, measure, span))
        return false;
    solver->measures.spans[measure] = span_meet(solver->measures.spans[measure], span);
    return propagate(solver, &solver->measures, group_of(solver, measure));
}

bool solver_settle(Solver *solver, int measure, int64_t wanted) {
    if (solver_restrict(solver, measure, span_of(wanted)))
        return true;
    Span all = solver->measures.spans[measure], below = {all.low, MIN(wanted, all.high)};
    bool is_below = is_possible(solver, measure, below);
    int64_t value = extreme_value(solver, measure, is_below ? below : all, is_below);
    return solver_restrict(solver, measure, span_of(value));
}

static Span first_span(const Solver *solver, int measure) {
    if (measure >= FIRST_SIZE_MEASURE)
        return (Span){INT32_MIN, INT32_MAX};
    if (measure >= FIRST_ROW_MEASURE)
        return (Span){0, UNBOUNDED_LENGTH};
    if (solver->constraints->fixed[measure])
        return span_of(measure_of_value(solver->constraints->fixed[measure]));
    Type type = solver->signature->parameters[measure].type;
    return type.depth > 0 || type.scalar == SCALAR_STRING ? (Span){0, UNBOUNDED_LENGTH} : SPAN_ALL;
}

static bool fail_group(const Solver *solver, uint64_t group, Error *error) {
    AUTO_LIST names = {0};
    for (size_t i = 0; i < solver->signature->count; i++)
        if (group >> i & 1)
            list_add(&names, solver->signature->parameters[i].name);
    for (size_t i = 0; group & SIZES_BIT && i < solver->constraints->size_count; i++)
        list_add(&names, solver->constraints->sizes[i].name);
    AUTO_FREE char *text = list_join(&names, ", ");
    if (solver->steps_left == 0)
        return fail_input(error,
                          "no values were found that meet the constraints on %s; fix some of them "
                          "with \"with\", or write a generator",
                          "%s의 제한사항을 만족하는 값을 찾지 못했습니다. \"with\"로 일부를 "
                          "고정하거나 생성기를 작성하세요",
                          text);
    return fail_input(error,
                      "the constraints on %s cannot all be met; check that each bound leaves room "
                      "for the others",
                      "%s의 제한사항을 모두 만족할 수 없습니다. 범위가 서로 어긋나지 않는지 "
                      "확인하세요",
                      text);
}

bool solver_init(Solver *solver, const Signature *signature, const Constraints *constraints,
                 Error *error) {
    return solver_init_within(solver, signature, constraints, 0, error);
}

bool solver_init_within(Solver *solver, const Signature *signature, const Constraints *constraints,
                        int64_t max_steps, Error *error) {
    *solver = (Solver){signature, constraints, .steps_left = max_steps ? max_steps : MAX_STEPS};
    for (const Constraints *layer = constraints; layer; layer = layer->original)
        find_ties(solver, layer);
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        if (!solver_has_measure(solver, measure))
            continue;
        solver->in_use[solver->in_use_count++] = measure;
        solver->measures.spans[measure] = first_span(solver, measure);
    }
    for (size_t i = 0; i < solver->in_use_count; i++)
        if (!solver_restrict(solver, solver->in_use[i], SPAN_ALL))
            return fail_group(solver, group_of(solver, solver->in_use[i]), error);
    return true;
}
