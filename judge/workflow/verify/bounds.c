#include "workflow/verify/bounds.h"

#include "base/locale.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>

/* One end of an interval. All the uses of a size share that size's two edges. */
typedef struct Edge {
    const Bound *bound; /* never a size */
    bool high;
    char *subject;
    bool reached;
    bool real;
    long double nearest;
} Edge;

typedef struct Survey {
    const Problem *problem;
    Edge *edges;
    size_t count;
} Survey;

/* An interval, and where in an input its values lie. */
typedef struct Site {
    size_t parameter;
    int level;
    const Interval *interval;
    bool real;
    const char *subject;
} Site;

static long double measure_of(const json_t *value) {
    if (json_is_integer(value))
        return json_integer_value(value);
    if (json_is_real(value))
        return json_real_value(value);
    if (json_is_string(value))
        return text_length(json_string_value(value), json_string_length(value));
    return json_array_size(value);
}

/* The greatest or least measure `level` arrays down; NaN when nothing is there. */
static long double extreme_of(const json_t *value, int level, bool high) {
    if (level == 0)
        return measure_of(value);
    long double extreme = NAN;
    for (size_t i = 0; i < json_array_size(value); i++)
        extreme =
            (high ? fmaxl : fminl)(extreme, extreme_of(json_array_get(value, i), level - 1, high));
    return extreme;
}

static Edge *edge_of(Survey *survey, const Site *site, bool high) {
    const Bound *bound = high ? &site->interval->high : &site->interval->low;
    const char *subject = site->subject;
    while (bound->kind == BOUND_SIZE) {
        const Size *size = &survey->problem->constraints.sizes[bound->index];
        bound = high ? &size->interval.high : &size->interval.low;
        subject = size->name;
    }
    for (size_t i = 0; i < survey->count; i++)
        if (survey->edges[i].bound == bound)
            return &survey->edges[i];
    Edge *edge = ARRAY_PUSH(survey->edges, survey->count);
    *edge = (Edge){bound, high, xstrdup(subject), .real = site->real, .nearest = NAN};
    return edge;
}

static long double value_of(const Edge *edge, const json_t *input) {
    if (edge->bound->kind == BOUND_PARAMETER)
        return measure_of(json_array_get(input, edge->bound->index));
    return edge->real ? (long double)edge->bound->real : (long double)edge->bound->integer;
}

static void survey_edge(Survey *survey, const Site *site, bool high) {
    Edge *edge = edge_of(survey, site, high);
    for (size_t g = 0; g < survey->problem->group_count; g++) {
        const Group *group = &survey->problem->groups[g];
        for (size_t i = 0; i < group->case_count && !edge->reached; i++) {
            const json_t *input = group->cases[i].input;
            long double extreme =
                extreme_of(json_array_get(input, site->parameter), site->level, high);
            edge->reached =
                high ? extreme >= value_of(edge, input) : extreme <= value_of(edge, input);
            edge->nearest = (high ? fmaxl : fminl)(edge->nearest, extreme);
        }
    }
}

static void survey_parameter(Survey *survey, size_t index) {
    const Parameter *parameter = &survey->problem->signature.parameters[index];
    const Constraint *constraint = &survey->problem->constraints.parameters[index];
    for (int level = 0; constraint; level++, constraint = constraint->items) {
        bool range = constraint->range.present;
        if (!range && !constraint->length.present)
            continue;
        AUTO_FREE char *subject =
            xasprintf(range ? "%s%.*s" : TR("the length of %s%.*s", "%s%.*s의 길이"),
                      parameter->name, 2 * level, "[][]");
        Site site = {index, level, range ? &constraint->range : &constraint->length,
                     range && parameter->type.scalar == SCALAR_DOUBLE, subject};
        survey_edge(survey, &site, false);
        survey_edge(survey, &site, true);
    }
}

static void describe_edge(const Problem *problem, const Edge *edge, List *warnings) {
    AUTO_BUFFER line = {0};
    buffer_printf(
        &line,
        edge->high
            ? TR("no case has %s at its upper bound, ", "%s의 상한에 닿는 케이스가 없습니다: ")
            : TR("no case has %s at its lower bound, ", "%s의 하한에 닿는 케이스가 없습니다: "),
        edge->subject);
    if (edge->bound->kind == BOUND_PARAMETER)
        buffer_puts(&line, problem->signature.parameters[edge->bound->index].name);
    else
        buffer_printf(&line, edge->real ? "%.15Lg" : "%.0Lf", value_of(edge, NULL));
    if (edge->bound->kind == BOUND_NUMBER && !isnan(edge->nearest)) {
        buffer_puts(&line, TR("; the nearest is ", ", 가장 가까운 값은 "));
        buffer_printf(&line, edge->real ? "%.15Lg" : "%.0Lf", edge->nearest);
    }
    list_add(warnings, line.data);
}

void bounds_find_unreached(const Problem *problem, List *warnings) {
    Survey survey = {.problem = problem};
    for (size_t i = 0; i < problem->signature.count; i++)
        survey_parameter(&survey, i);
    for (size_t i = 0; i < survey.count; i++) {
        if (!survey.edges[i].reached)
            describe_edge(problem, &survey.edges[i], warnings);
        free(survey.edges[i].subject);
    }
    free(survey.edges);
}
