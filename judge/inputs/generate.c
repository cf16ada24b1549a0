#include "inputs/generate.h"

#include "inputs/legality.h"

#include <sys/param.h>

enum {
    ATTEMPTS = 12,
    UNIQUE_ATTEMPTS = 24,
    MAX_CELLS = 1 << 21, /* lengths that are each legal may multiply to more than memory holds */
};

/* The value of one of the constraints' named sizes. */
typedef struct SizeChoice {
    bool chosen;
    int64_t value;
} SizeChoice;

/* The state of generating one input. */
typedef struct Generation {
    const InputSpace *space;
    Random *random;
    InputBias bias;
    json_t *tree; /* null for each parameter that is not made yet */
    bool begun[MAX_PARAMETERS];
    SizeChoice sizes[MAX_SIZES];
    json_t *rows[CELL_LETTER + 1]; /* the rows made so far, by kind of cell */
    size_t last_change;            /* where the latest derived row differs from its model */
    bool too_large;
} Generation;

/* The choices made for one parameter before its cells are drawn. */
typedef struct ParameterPlan {
    const ParameterDomain *domain;
    InputBias bias;
    ValueRange range;
    int64_t lengths[MAX_AXES]; /* of every array on the axis, or the most where they vary */
    int64_t shortest[MAX_AXES];
} ParameterPlan;

static void make_parameter(Generation *state, size_t parameter);

/* A variable is chosen when it is first needed. If bounds refer to each other in a circle, the
 * variable that is still being chosen reads as 0. */
static int64_t resolve(void *context, Bound bound, bool is_high __attribute__((unused))) {
    Generation *state = context;
    if (bound.kind == BOUND_NUMBER)
        return bound.integer;
    if (bound.kind == BOUND_PARAMETER) {
        make_parameter(state, bound.index);
        return json_integer_value(json_array_get(state->tree, bound.index));
    }
    SizeChoice *size = &state->sizes[bound.index];
    if (!size->chosen) {
        size->chosen = true;
        Interval interval = state->space->constraints.sizes[bound.index].interval;
        int64_t low = resolve(state, interval.low, false);
        int64_t high = resolve(state, interval.high, true);
        size->value = bias_length(&state->bias, state->random, low, high);
    }
    return size->value;
}

static json_t *new_cell(Generation *state, const ParameterPlan *plan) {
    return bias_cell(&plan->bias, state->random, plan->domain, plan->range);
}

static const json_t *latest(const json_t *rows) {
    return json_array_get(rows, json_array_size(rows) - 1);
}

/* The earlier row that the next one is derived from, or NULL for a row of new cells. */
static const json_t *pick_model(Generation *state, const ParameterPlan *plan) {
    const json_t *rows = state->rows[plan->domain->kind];
    RowDerivation derivation = plan->bias.derivation;
    if (derivation == DERIVE_NONE || !random_chance(state->random, plan->bias.derived_percent))
        return NULL;
    if (derivation == DERIVE_CHAIN)
        return latest(rows);
    if (derivation == DERIVE_STAR)
        return json_array_get(rows, 0);
    return random_element(state->random, rows);
}

/* A row with the model's cells where those are allowed, and new ones elsewhere. `model` may be
 * NULL. */
static json_t *row_from_model(Generation *state, const ParameterPlan *plan, const json_t *model,
                              size_t length) {
    json_t *row = json_array();
    for (size_t i = 0; i < length; i++) {
        const json_t *cell = json_array_get(model, i);
        bool fits = cell && domain_allows(plan->domain, plan->range, cell);
        json_array_append_new(row, fits ? json_deep_copy(cell) : new_cell(state, plan));
    }
    return row;
}

/* A chain never changes the same place in two successive steps: the first and third rows would then
 * be neighbours too, and the chain would have a short cut. */
static void change_one_cell(Generation *state, const ParameterPlan *plan, json_t *row) {
    size_t length = json_array_size(row);
    if (length == 0)
        return;
    size_t place = random_below(state->random, length);
    if (plan->bias.derivation == DERIVE_CHAIN)
        place = (state->last_change + 1 + random_below(state->random, length - 1)) % length;
    state->last_change = place;
    bias_change_cell(&plan->bias, state->random, plan->domain, plan->range,
                     json_array_get(row, place));
}

static json_t *make_row(Generation *state, const ParameterPlan *plan, size_t length) {
    const json_t *model = pick_model(state, plan);
    json_t *row = row_from_model(state, plan, model, length);
    if (model && (plan->bias.derivation != DERIVE_REPEAT || random_chance(state->random, 30)))
        change_one_cell(state, plan, row);
    return row;
}

/* Distinct values from a range that is not much wider than `length`. Shuffles the range, since
 * drawing until enough values differ would take too long. */
static json_t *make_dense_set(Generation *state, const ParameterPlan *plan, size_t length) {
    json_t *row = json_array();
    for (uint64_t i = 0; i <= (uint64_t)plan->range.high - (uint64_t)plan->range.low; i++)
        json_array_append_new(row, json_integer(plan->range.low + (int64_t)i));
    random_shuffle(state->random, row);
    node_remove(row, length, json_array_size(row));
    return row;
}

static bool is_dense(const ParameterPlan *plan, size_t length) {
    ValueRange range = plan->range;
    return plan->domain->kind != CELL_REAL && range.low <= range.high &&
           (uint64_t)range.high - (uint64_t)range.low < 2 * length;
}

static json_t *make_node(Generation *state, const ParameterPlan *plan, int level);

static void remember_row(Generation *state, const ParameterPlan *plan, json_t *node, int level) {
    if (level == plan->domain->axes - 1)
        json_array_append(state->rows[plan->domain->kind], node);
}

/* A node that is not in `seen`. Drops the bias step by step while it keeps giving repeats. NULL
 * when even that finds nothing new. */
static json_t *make_distinct(Generation *state, const ParameterPlan *plan, int level,
                             json_t *seen) {
    ParameterPlan loose = *plan;
    for (int attempt = 0; attempt < UNIQUE_ATTEMPTS; attempt++) {
        json_t *node = make_node(state, &loose, level);
        if (node_set_add(seen, node))
            return node;
        json_decref(node);
        if (attempt >= UNIQUE_ATTEMPTS / 4)
            loose.bias = (InputBias){.size = plan->bias.size,
                                     .window = WINDOW_WHOLE,
                                     .derivation = DERIVE_TREE,
                                     .derived_percent = attempt < UNIQUE_ATTEMPTS / 2 ? 100 : 0};
    }
    return NULL;
}

static json_t *make_array(Generation *state, const ParameterPlan *plan, int level, size_t length) {
    bool unique = plan->domain->levels[level]->unique;
    AUTO_JSON *seen = json_object();
    json_t *array = json_array();
    for (size_t i = 0; i < length; i++) {
        json_t *node = unique ? make_distinct(state, plan, level + 1, seen)
                              : make_node(state, plan, level + 1);
        if (!node)
            break;
        remember_row(state, plan, node, level + 1);
        json_array_append_new(array, node);
    }
    return array;
}

static json_t *make_node(Generation *state, const ParameterPlan *plan, int level) {
    if (level == plan->domain->axes)
        return new_cell(state, plan);
    size_t length = random_between(state->random, plan->shortest[level], plan->lengths[level]);
    if (level < plan->domain->axes - 1)
        return make_array(state, plan, level, length);
    if (!plan->domain->levels[level]->unique)
        return make_row(state, plan, length);
    return is_dense(plan, length) ? make_dense_set(state, plan, length)
                                  : make_array(state, plan, level, length);
}

/* False when the parameter would be too large. */
static bool choose_lengths(Generation *state, ParameterPlan *plan) {
    const ParameterDomain *domain = plan->domain;
    double cells = 1;
    for (int level = 0; level < domain->axes; level++) {
        Interval rule = domain->levels[level]->length;
        int64_t low = resolve(state, rule.low, false);
        int64_t high = resolve(state, rule.high, true);
        low = MAX(low, 0);
        plan->lengths[level] = bias_length(&state->bias, state->random, low, high);
        bool is_word = domain->kind == CELL_LETTER && level == domain->axes - 1;
        bool varies = level > 0 && (is_word || domain->ragged) && random_chance(state->random, 70);
        plan->shortest[level] = varies ? low : plan->lengths[level];
        cells *= (double)MAX(plan->lengths[level], 1);
    }
    return cells <= MAX_CELLS;
}

/* Copies a word or number out of the rows made so far, because a scalar parameter is often one that
 * the arrays hold: a target, a start, a key. NULL when none fits. */
static json_t *copy_from_rows(Generation *state, const ParameterPlan *plan) {
    const json_t *rows = state->rows[plan->domain->kind];
    bool at_the_end = random_chance(state->random, 50);
    const json_t *row = at_the_end ? latest(rows) : random_element(state->random, rows);
    if (plan->domain->axes == 1)
        return row ? row_from_model(state, plan, row, (size_t)plan->lengths[0]) : NULL;
    const json_t *cell = random_element(state->random, row);
    return cell && domain_allows(plan->domain, plan->range, cell) ? json_deep_copy(cell) : NULL;
}

static void put_in_order(Generation *state, json_t *array, ElementOrder order) {
    if (order == ORDER_SHUFFLED)
        random_shuffle(state->random, array);
    if (order == ORDER_SORTED || order == ORDER_REVERSED)
        node_sort(array);
    if (order == ORDER_REVERSED)
        node_reverse(array);
}

static json_t *make_value(Generation *state, const ParameterPlan *plan, Type type) {
    if (plan->domain->bounds_length)
        return json_integer(
            bias_length(&state->bias, state->random, MAX(plan->range.low, 0), plan->range.high));
    int copy_percent = type.scalar == SCALAR_STRING ? 80 : 35;
    bool copies = type.depth == 0 && random_chance(state->random, copy_percent);
    json_t *value = copies ? copy_from_rows(state, plan) : NULL;
    if (!value)
        value = make_node(state, plan, 0);
    if (type.depth > 0)
        put_in_order(state, value, plan->bias.order);
    remember_row(state, plan, value, 0);
    return value;
}

static void make_parameter(Generation *state, size_t parameter) {
    if (state->begun[parameter])
        return;
    state->begun[parameter] = true;
    ParameterPlan plan = {.domain = &state->space->domains[parameter], .bias = state->bias};
    if (plan.domain->kind != CELL_LETTER && random_chance(state->random, 30))
        plan.bias = bias_pick(state->random, state->bias.size);
    plan.range = domain_range(plan.domain, resolve, state);
    state->too_large |= !choose_lengths(state, &plan);
    if (state->too_large)
        return;
    Type type = state->space->signature.parameters[parameter].type;
    json_array_set_new(state->tree, parameter, make_value(state, &plan, type));
}

/* A scalar is made either before the arrays, whose rows may then derive from it, or after them,
 * when it may be copied out of them. */
static void make_parameters(Generation *state) {
    const Signature *signature = &state->space->signature;
    for (size_t i = 0; i < signature->count; i++)
        json_array_append_new(state->tree, json_null());
    for (size_t i = 0; i < signature->count; i++)
        if (signature->parameters[i].type.depth == 0 &&
            random_chance(state->random, i == 0 ? 70 : 30))
            make_parameter(state, i);
    for (size_t i = 0; i < signature->count; i++)
        if (signature->parameters[i].type.depth > 0)
            make_parameter(state, i);
    for (size_t i = 0; i < signature->count; i++)
        make_parameter(state, i);
}

/* NULL when it would be too large. */
static json_t *make_tree(const InputSpace *space, Random *random, int size) {
    AUTO_JSON *tree = json_array();
    Generation state = {space, random, bias_pick(random, size), .tree = tree};
    for (size_t kind = 0; kind < COUNT_OF(state.rows); kind++)
        state.rows[kind] = json_array();
    make_parameters(&state);
    for (size_t kind = 0; kind < COUNT_OF(state.rows); kind++)
        json_decref(state.rows[kind]);
    return state.too_large ? NULL : json_incref(tree);
}

json_t *generate_input(const InputSpace *space, Random *random, int size) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        AUTO_JSON *tree = make_tree(space, random, size);
        if (!tree) {
            size = MAX(size * 3 / 4, 1);
            continue;
        }
        space_repair(space, tree, !space->stated || random_chance(random, 50));
        json_t *input = space_legal_input(space, tree);
        if (input)
            return input;
    }
    return NULL;
}
