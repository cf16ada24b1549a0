#include "workflow/stress/generate.h"

#include <sys/param.h>

enum {
    ATTEMPTS = 12,
    UNIQUE_ATTEMPTS = 24,
    MAX_CELLS = 1 << 21, /* lengths that are each legal may multiply to more than memory holds */
};

typedef struct Variable {
    bool chosen;
    int64_t value;
} Variable;

typedef struct Maker {
    const Space *space;
    Random *random;
    Style style;
    json_t *draft; /* null for each parameter that is still to make */
    bool begun[MAX_PARAMETERS];
    Variable *sizes;
    json_t *lines[CELL_LETTER + 1]; /* those made so far, by kind of cell */
    size_t last_change;             /* where the latest near-copy differs from its model */
    bool too_large;
} Maker;

/* One parameter in the making. */
typedef struct Part {
    const Field *field;
    Style style;
    Span span;
    int64_t lengths[MAX_AXES]; /* of every array on the axis, or the most where they vary */
    int64_t shortest[MAX_AXES];
} Part;

static void make_parameter(Maker *maker, size_t parameter);

/* Variables are chosen when first needed. In a circle of bounds, the one under way reads as 0. */
static int64_t resolve(void *context, Bound bound, bool is_high __attribute__((unused))) {
    Maker *maker = context;
    if (bound.kind == BOUND_NUMBER)
        return bound.integer;
    if (bound.kind == BOUND_PARAMETER) {
        make_parameter(maker, bound.index);
        return json_integer_value(json_array_get(maker->draft, bound.index));
    }
    Variable *size = &maker->sizes[bound.index];
    if (!size->chosen) {
        size->chosen = true;
        Interval interval = maker->space->constraints.sizes[bound.index].interval;
        int64_t low = resolve(maker, interval.low, false);
        int64_t high = resolve(maker, interval.high, true);
        size->value = style_length(&maker->style, maker->random, low, high);
    }
    return size->value;
}

static json_t *new_cell(Maker *maker, const Part *part) {
    return style_cell(&part->style, maker->random, part->field, part->span);
}

static const json_t *latest(const json_t *lines) {
    return json_array_get(lines, json_array_size(lines) - 1);
}

static const json_t *pick_model(Maker *maker, const Part *part) {
    const json_t *lines = maker->lines[part->field->kind];
    Kinship kinship = part->style.kinship;
    if (kinship == KINSHIP_NONE || !random_chance(maker->random, part->style.kin_share))
        return NULL;
    if (kinship == KINSHIP_WALK)
        return latest(lines);
    if (kinship == KINSHIP_STAR)
        return json_array_get(lines, 0);
    return random_element(maker->random, lines);
}

/* The model's cells as far as they fit, and new ones for the rest. `model` may be NULL. */
static json_t *line_after(Maker *maker, const Part *part, const json_t *model, size_t length) {
    json_t *line = json_array();
    for (size_t i = 0; i < length; i++) {
        const json_t *cell = json_array_get(model, i);
        bool fits = cell && field_allows(part->field, part->span, cell);
        json_array_append_new(line, fits ? json_deep_copy(cell) : new_cell(maker, part));
    }
    return line;
}

/* A walk never changes one place twice running, which would leave a short cut behind it. */
static void change_one_cell(Maker *maker, const Part *part, json_t *line) {
    size_t length = json_array_size(line);
    if (length == 0)
        return;
    size_t place = random_below(maker->random, length);
    if (part->style.kinship == KINSHIP_WALK)
        place = (maker->last_change + 1 + random_below(maker->random, length - 1)) % length;
    maker->last_change = place;
    style_change_cell(&part->style, maker->random, part->field, part->span,
                      json_array_get(line, place));
}

static json_t *make_line(Maker *maker, const Part *part, size_t length) {
    const json_t *model = pick_model(maker, part);
    json_t *line = line_after(maker, part, model, length);
    if (model && (part->style.kinship != KINSHIP_REPEATS || random_chance(maker->random, 30)))
        change_one_cell(maker, part, line);
    return line;
}

/* Drawing until enough differ would take too long where few values are left over. */
static json_t *make_dense_set(Maker *maker, const Part *part, size_t length) {
    json_t *line = json_array();
    for (uint64_t i = 0; i <= (uint64_t)part->span.high - (uint64_t)part->span.low; i++)
        json_array_append_new(line, json_integer(part->span.low + (int64_t)i));
    random_shuffle(maker->random, line);
    node_remove(line, length, json_array_size(line));
    return line;
}

static bool is_dense(const Part *part, size_t length) {
    Span span = part->span;
    return part->field->kind != CELL_REAL && span.low <= span.high &&
           (uint64_t)span.high - (uint64_t)span.low < 2 * length;
}

static json_t *make_node(Maker *maker, const Part *part, int level);

static void remember_line(Maker *maker, const Part *part, json_t *node, int level) {
    if (level == part->field->axes - 1)
        json_array_append(maker->lines[part->field->kind], node);
}

/* Loosens the style as it keeps giving repeats. NULL when even that finds nothing new. */
static json_t *make_unseen(Maker *maker, const Part *part, int level, json_t *seen) {
    Part loose = *part;
    for (int attempt = 0; attempt < UNIQUE_ATTEMPTS; attempt++) {
        json_t *node = make_node(maker, &loose, level);
        if (node_set_add(seen, node))
            return node;
        json_decref(node);
        if (attempt >= UNIQUE_ATTEMPTS / 4)
            loose.style = (Style){.size = part->style.size,
                                  .spread = SPREAD_WHOLE,
                                  .kinship = KINSHIP_TREE,
                                  .kin_share = attempt < UNIQUE_ATTEMPTS / 2 ? 100 : 0};
    }
    return NULL;
}

static json_t *make_array(Maker *maker, const Part *part, int level, size_t length) {
    bool unique = part->field->levels[level]->unique;
    AUTO_JSON *seen = json_object();
    json_t *array = json_array();
    for (size_t i = 0; i < length; i++) {
        json_t *node =
            unique ? make_unseen(maker, part, level + 1, seen) : make_node(maker, part, level + 1);
        if (!node)
            break;
        remember_line(maker, part, node, level + 1);
        json_array_append_new(array, node);
    }
    return array;
}

static json_t *make_node(Maker *maker, const Part *part, int level) {
    if (level == part->field->axes)
        return new_cell(maker, part);
    size_t length = random_between(maker->random, part->shortest[level], part->lengths[level]);
    if (level < part->field->axes - 1)
        return make_array(maker, part, level, length);
    if (!part->field->levels[level]->unique)
        return make_line(maker, part, length);
    return is_dense(part, length) ? make_dense_set(maker, part, length)
                                  : make_array(maker, part, level, length);
}

/* False when the parameter would be too large. */
static bool choose_lengths(Maker *maker, Part *part) {
    const Field *field = part->field;
    double cells = 1;
    for (int level = 0; level < field->axes; level++) {
        Interval rule = field->levels[level]->length;
        int64_t low = resolve(maker, rule.low, false);
        int64_t high = resolve(maker, rule.high, true);
        low = MAX(low, 0);
        part->lengths[level] = style_length(&maker->style, maker->random, low, high);
        bool is_word = field->kind == CELL_LETTER && level == field->axes - 1;
        bool varies = level > 0 && (is_word || field->ragged) && random_chance(maker->random, 70);
        part->shortest[level] = varies ? low : part->lengths[level];
        cells *= (double)MAX(part->lengths[level], 1);
    }
    return cells <= MAX_CELLS;
}

/* A lone word or number is often one that the arrays hold: a target, a start, a key. */
static json_t *make_echo(Maker *maker, const Part *part) {
    const json_t *lines = maker->lines[part->field->kind];
    bool at_the_end = random_chance(maker->random, 50);
    const json_t *line = at_the_end ? latest(lines) : random_element(maker->random, lines);
    if (part->field->axes == 1)
        return line ? line_after(maker, part, line, (size_t)part->lengths[0]) : NULL;
    const json_t *cell = random_element(maker->random, line);
    return cell && field_allows(part->field, part->span, cell) ? json_deep_copy(cell) : NULL;
}

static void put_in_order(Maker *maker, json_t *array, Order order) {
    if (order == ORDER_SHUFFLED)
        random_shuffle(maker->random, array);
    if (order == ORDER_SORTED || order == ORDER_REVERSED)
        node_sort(array);
    if (order == ORDER_REVERSED)
        node_reverse(array);
}

static json_t *make_value(Maker *maker, const Part *part, Type type) {
    if (part->field->counts)
        return json_integer(
            style_length(&maker->style, maker->random, MAX(part->span.low, 0), part->span.high));
    int echo_share = type.scalar == SCALAR_STRING ? 80 : 35;
    bool echoes = type.depth == 0 && random_chance(maker->random, echo_share);
    json_t *value = echoes ? make_echo(maker, part) : NULL;
    if (!value)
        value = make_node(maker, part, 0);
    if (type.depth > 0)
        put_in_order(maker, value, part->style.order);
    remember_line(maker, part, value, 0);
    return value;
}

static void make_parameter(Maker *maker, size_t parameter) {
    if (maker->begun[parameter])
        return;
    maker->begun[parameter] = true;
    Part part = {.field = &maker->space->fields[parameter], .style = maker->style};
    if (part.field->kind != CELL_LETTER && random_chance(maker->random, 30))
        part.style = style_pick(maker->random, maker->style.size);
    part.span = field_span(part.field, resolve, maker);
    maker->too_large |= !choose_lengths(maker, &part);
    if (maker->too_large)
        return;
    Type type = maker->space->signature.parameters[parameter].type;
    json_array_set_new(maker->draft, parameter, make_value(maker, &part, type));
}

/* A lone value comes either before the arrays, which then grow from it, or after them. */
static void make_parameters(Maker *maker) {
    const Signature *signature = &maker->space->signature;
    for (size_t i = 0; i < signature->count; i++)
        json_array_append_new(maker->draft, json_null());
    for (size_t i = 0; i < signature->count; i++)
        if (signature->parameters[i].type.depth == 0 &&
            random_chance(maker->random, i == 0 ? 70 : 30))
            make_parameter(maker, i);
    for (size_t i = 0; i < signature->count; i++)
        if (signature->parameters[i].type.depth > 0)
            make_parameter(maker, i);
    for (size_t i = 0; i < signature->count; i++)
        make_parameter(maker, i);
}

/* NULL when it would be too large. */
static json_t *make_draft(const Space *space, Random *random, int size) {
    AUTO_JSON *draft = json_array();
    AUTO_FREE Variable *sizes = xcalloc(space->constraints.size_count + 1, sizeof(Variable));
    Maker maker = {.space = space, .random = random, .draft = draft, .sizes = sizes};
    maker.style = style_pick(random, size);
    for (size_t kind = 0; kind < COUNT_OF(maker.lines); kind++)
        maker.lines[kind] = json_array();
    make_parameters(&maker);
    for (size_t kind = 0; kind < COUNT_OF(maker.lines); kind++)
        json_decref(maker.lines[kind]);
    return maker.too_large ? NULL : json_incref(draft);
}

json_t *generate_input(const Space *space, Random *random, int size) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        AUTO_JSON *draft = make_draft(space, random, size);
        if (!draft) {
            size = MAX(size * 3 / 4, 1);
            continue;
        }
        space_mend(space, draft, !space->stated || random_chance(random, 50));
        json_t *input = space_admit(space, draft);
        if (input)
            return input;
    }
    return NULL;
}
