#include "inputs/scaled.h"

#include "inputs/construct/construct.h"
#include "inputs/construct/solver.h"
#include "inputs/random.h"

#include <math.h>

enum {
    MAX_VALUES = 3000000,   /* in one parameter */
    MAX_LETTERS = 24000000, /* in one array of strings */
    LEAST_BOUND = 4,        /* below this, a quantity is too small to grow */
    COMPARABLE_FACTOR = 10, /* see in_step */
    HELD_LENGTH = 8,        /* of arrays and strings, while an integer is the scale */
    SHORTENING = 4,
    FEW_VALUES = 4,
    REDRAWS = 16,
};

/* Which of the allowed values a shape takes. */
typedef enum SpanPart {
    PART_ANY,
    PART_LOW,
    PART_MIDDLE,
    PART_HIGH,
    PART_ENDS,
    PART_FEW, /* any of the few lowest */
} SpanPart;

typedef struct ScaledShape {
    const char *name;
    SpanPart value, scalar, parent;
    Arrangement arrangement;
} ScaledShape;

/* A scalar is often a threshold, a count of steps or a window's width. The first two cost most at
 * their largest and the last halfway, so the shapes differ in their scalars too. */
static const ScaledShape SHAPES[SCALED_SHAPE_COUNT] = {
    {"random", PART_ANY, .scalar = PART_HIGH},
    {"random-halfway", PART_ANY, .scalar = PART_MIDDLE},
    {"all-low", PART_LOW, .scalar = PART_HIGH},
    {"all-high", PART_HIGH, .scalar = PART_HIGH},
    {"ascending", PART_ANY, PART_MIDDLE, .arrangement = ARRANGE_ASCENDING},
    {"descending", PART_ANY, PART_MIDDLE, .arrangement = ARRANGE_DESCENDING},
    {"few-values", PART_FEW, .scalar = PART_ANY},
    {"extremes", PART_ENDS, .scalar = PART_LOW},
    {"path", PART_ANY, PART_HIGH, .parent = PART_HIGH},
    {"star", PART_ANY, PART_HIGH, .parent = PART_LOW},
};

static void consider(Scale *best, Scale scale) {
    Span *span = &scale.span;
    span->low = MAX(span->low, 1);
    if (span->high > span->low && span->high >= LEAST_BOUND && span->high > best->span.high)
        *best = scale;
}

/* Empty when the parameter has no such length, or nothing bounds it. */
static Span bounded_lengths(Solver *solver, ScaleKind kind, size_t parameter) {
    Type type = solver->signature->parameters[parameter].type;
    int measure = (kind == SCALE_LENGTH ? 0 : FIRST_ROW_MEASURE) + (int)parameter;
    Span lengths = SPAN_EMPTY;
    if (solver_has_measure(solver, measure)) {
        lengths = solver_span(solver, measure);
    } else if (type.depth == 1 && type.scalar == SCALAR_STRING) {
        RulePlace place = solver_place(solver, parameter);
        lengths = room_for_length(solver->constraints->parameters[parameter].items,
                                  type_element(type), &place, SPAN_ALL);
    }
    return lengths.high < UNBOUNDED_LENGTH / 2 ? lengths : SPAN_EMPTY;
}

/* A length that only a guess ties to a stated number has that number's bound. */
static void consider_lengths(Scale *best, Solver *whole, Solver *stated, uint32_t guessed,
                             size_t parameter) {
    for (ScaleKind kind = SCALE_LENGTH; kind <= SCALE_INNER_LENGTH; kind++)
        if (!(whole->groups[parameter] & guessed) ||
            !span_is_empty(bounded_lengths(stated, kind, parameter)))
            consider(best, (Scale){kind, parameter, bounded_lengths(whole, kind, parameter)});
}

/* Whether the integer is at its bound only when another is large too, as x is under x <= y. */
static bool raises_another(Solver *solver, Scale scale) {
    Solver at_bound = *solver;
    if (!solver_restrict(&at_bound, (int)scale.parameter, span_of(scale.span.high)))
        return false;
    for (int i = 0; i < (int)solver->signature->count; i++)
        if (i != (int)scale.parameter && solver_has_measure(solver, i) &&
            solver_span(&at_bound, i).low > solver_span(solver, i).low)
            return true;
    return false;
}

/* Of two integers with one bound, the better scale leaves the other free to be small or large. */
static void consider_value(Scale *best, Solver *solver, size_t parameter) {
    Scale scale = {SCALE_VALUE, parameter, solver_span(solver, (int)parameter)};
    Scale rival = {0};
    consider(&rival, scale);
    if (rival.span.high > best->span.high ||
        (rival.span.high > 0 && rival.span.high == best->span.high &&
         raises_another(solver, *best)))
        *best = rival;
}

size_t scales_find(const Signature *signature, const Constraints *constraints,
                   GuessedBounds guessed, Scale scales[MAX_SCALES]) {
    Solver whole, stated;
    Error ignored;
    if (!solver_init(&whole, signature, constraints, &ignored) ||
        !solver_init(&stated, signature, guessed.stated, &ignored))
        return 0;
    Scale length = {0}, value = {0};
    for (size_t i = 0; i < signature->count; i++) {
        Type type = signature->parameters[i].type;
        if (type.depth > 0 || type.scalar == SCALAR_STRING)
            consider_lengths(&length, &whole, &stated, guessed.lengths, i);
        else if (solver_has_measure(&whole, (int)i) && !(whole.set_lengths >> i & 1) &&
                 guessed.stated->parameters[i].range.present && !(guessed.values >> i & 1))
            consider_value(&value, &whole, i);
    }
    size_t count = 0;
    if (length.span.high > 0)
        scales[count++] = length;
    if (value.span.high > 0)
        scales[count++] = value;
    return count;
}

int64_t scale_measure(const Scale *scale, const json_t *input) {
    const json_t *value = json_array_get(input, scale->parameter);
    if (scale->kind == SCALE_INNER_LENGTH)
        return (int64_t)constraint_length_of(json_array_get(value, 0));
    return measure_of_value(value);
}

char *scale_name(const Scale *scale, const Signature *signature) {
    const char *name = signature->parameters[scale->parameter].name;
    if (scale->kind == SCALE_VALUE)
        return xstrdup(name);
    return xasprintf("len(%s%s)", name, scale->kind == SCALE_INNER_LENGTH ? "[0]" : "");
}

const char *scaled_shape_name(size_t shape) {
    return SHAPES[shape].name;
}

bool scaled_shape_applies(size_t shape, const Signature *signature,
                          const Constraints *constraints) {
    bool has_graph = false;
    for (size_t i = 0; i < signature->count; i++)
        has_graph |= constraints->parameters[i].graph.present;
    return has_graph || SHAPES[shape].parent == PART_ANY;
}

typedef struct ScaledChooser {
    Chooser chooser;
    const ScaledRequest *request;
    Random random;
    int64_t strings[MAX_DEPTH]; /* how many elements an array of strings has, at each level */
    int64_t total_length;       /* the most that its strings may have together, or 0 */
    bool too_large;
    bool is_scale;     /* it chooses for the scale's own parameter */
    bool is_shortened; /* see ScaledRequest */
} ScaledChooser;

static int64_t pick_part(Random *random, SpanPart part, Span span) {
    switch (part) {
    case PART_LOW:
        return span.low;
    case PART_MIDDLE:
        return span_middle(span);
    case PART_HIGH:
        return span.high;
    case PART_ENDS:
        return random_chance(random, 50) ? span.low : span.high;
    case PART_FEW:
        return span.low + random_between(random, 0, (int64_t)MIN(span_width(span), FEW_VALUES - 1));
    default:
        return random_between(random, span.low, span.high);
    }
}

/* The size of a quantity that grows with n. One whose bound is near the scale's grows in
 * proportion, so that both reach their bounds together. A much smaller one equals n until it
 * reaches its own. */
static int64_t in_step(const ScaledRequest *request, const Choice *choice) {
    int64_t bound = choice->widest.high, full = request->scale.span.high, size = request->n;
    if (bound != full && bound >= full / COMPARABLE_FACTOR) {
        double share = ceil((double)bound * ((double)request->n / (double)full));
        size = share < (double)bound ? (int64_t)share : bound;
    }
    return span_nearest(choice->allowed, size);
}

static int64_t choose_length(ScaledChooser *self, const Choice *choice) {
    if (self->request->scale.kind == SCALE_VALUE)
        return span_nearest(choice->allowed, HELD_LENGTH);
    int64_t length = in_step(self->request, choice);
    if (self->is_shortened)
        length = span_nearest(choice->allowed, length / SHORTENING);
    int64_t strings = count_multiply(self->strings[0], MAX(self->strings[1], 1));
    if (self->total_length > 0 && strings > 0)
        length = span_nearest(choice->allowed, MIN(length, self->total_length / strings));
    self->too_large |= count_multiply(strings, length) > MAX_LETTERS;
    return self->too_large ? choice->allowed.low : length;
}

static int64_t choose_scalar(ScaledChooser *self, const Choice *choice) {
    Span span = choice->allowed;
    if (self->request->scale.kind == SCALE_VALUE)
        span.high = in_step(self->request, choice);
    return self->is_scale ? span.high
                          : pick_part(&self->random, SHAPES[self->request->shape].scalar, span);
}

static int64_t choose_scaled(Chooser *chooser, const Choice *choice) {
    ScaledChooser *self = (ScaledChooser *)chooser;
    const ScaledShape *shape = &SHAPES[self->request->shape];
    const SpanPart parts[CHOICE_KIND_COUNT] = {
        [CHOICE_VALUE] = shape->value,
        [CHOICE_BRANCH] = shape->value,
        [CHOICE_VARIETY] = PART_HIGH,
        [CHOICE_PARENT] = shape->parent,
    };
    if (choice->kind == CHOICE_LENGTH)
        return choose_length(self, choice);
    if (choice->kind == CHOICE_SCALAR)
        return choose_scalar(self, choice);
    return pick_part(&self->random, parts[choice->kind], choice->allowed);
}

static void count_strings(Chooser *chooser, int level, size_t count) {
    ((ScaledChooser *)chooser)->strings[level] = (int64_t)count;
}

static ScaledChooser new_scaled_chooser(const ScaledRequest *request, size_t index) {
    const ScaledShape *shape = &SHAPES[request->shape];
    return (ScaledChooser){
        .chooser = {choose_scaled, .arrangement = shape->arrangement,
                    .redraws = shape->value == PART_ANY ? REDRAWS : 0,
                    .wraps = shape->value == PART_ENDS, .spans_graph = shape->parent != PART_ANY},
        .request = request,
        .random =
            random_at(request->seed, (int64_t)(request->shape * (MAX_PARAMETERS + 1) + index)),
        .is_scale = index == request->scale.parameter,
    };
}

json_t *scaled_input(const ScaledRequest *request) {
    const Signature *signature = request->signature;
    ScaledChooser choosers[MAX_PARAMETERS] = {0};
    ScaledChooser for_sizes = new_scaled_chooser(request, MAX_PARAMETERS);
    ConstructRequest construct = {signature, request->constraints,
                                  .size_chooser = &for_sizes.chooser, .max_values = MAX_VALUES,
                                  .assumes_bounds = true};
    for (size_t i = 0; i < signature->count; i++) {
        Type type = signature->parameters[i].type;
        const Interval *total = &request->constraints->parameters[i].total_length;
        choosers[i] = new_scaled_chooser(request, i);
        choosers[i].is_shortened =
            request->shortens_others && type.depth > 0 && !choosers[i].is_scale;
        if (type.scalar == SCALAR_STRING && type.depth > 0)
            choosers[i].chooser.start_element = count_strings;
        if (type.depth == 1 && request->scale.kind == SCALE_LENGTH &&
            total->high.kind == BOUND_NUMBER)
            choosers[i].total_length = total->high.integer;
        construct.choosers[i] = &choosers[i].chooser;
    }
    Error ignored;
    AUTO_JSON *input = construct_input(&construct, &ignored);
    for (size_t i = 0; i < signature->count; i++)
        if (choosers[i].too_large)
            return NULL;
    return json_incref(input);
}
