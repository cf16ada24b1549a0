#include "inputs/vary.h"

#include "inputs/axis.h"
#include "inputs/legality.h"

enum {
    SAME_SHAPE_BIAS_SIZE = 10,
    MAX_EDITED_WEIGHT = 1 << 16, /* each edit copies the tree, so a heavy one gets fewer */
};

typedef struct TreeEditor {
    const InputSpace *space;
    Random *random;
    InputBias bias;
    json_t *tree;
    size_t parameter; /* the one to edit */
    const ParameterDomain *domain;
} TreeEditor;

/* Borrowed from the tree; NULL when there is none. */
static json_t *pick_node(const TreeEditor *editor, size_t parameter, int level) {
    AUTO_JSON *nodes = input_tree_nodes(editor->tree, parameter, level);
    return random_element(editor->random, nodes);
}

static Axis pick_axis(const TreeEditor *editor) {
    bool outer = random_chance(editor->random, 50);
    return (Axis){editor->parameter,
                  outer ? 0 : (int)random_below(editor->random, editor->domain->axes)};
}

static void change_within(const TreeEditor *editor, json_t *node) {
    while (json_is_array(node))
        node = random_element(editor->random, node);
    ValueRange range = space_range(editor->space, editor->tree, editor->parameter);
    if (node)
        bias_change_cell(&editor->bias, editor->random, editor->domain, range, node);
}

static void change_cell(const TreeEditor *editor) {
    change_within(editor, json_array_get(editor->tree, editor->parameter));
}

static void step_number(const TreeEditor *editor) {
    json_t *cell = pick_node(editor, editor->parameter, editor->domain->axes);
    int64_t value = json_integer_value(cell);
    if (cell && editor->domain->kind == CELL_INTEGER && value > INT32_MIN && value < INT32_MAX)
        json_integer_set(cell, value + (random_chance(editor->random, 50) ? 1 : -1));
}

/* Overwrites a word or a number with another from anywhere in the input. */
static void copy_value(const TreeEditor *editor) {
    size_t origin = random_below(editor->random, editor->space->signature.count);
    const Parameter *parameters = editor->space->signature.parameters;
    if (parameters[origin].type.scalar != parameters[editor->parameter].type.scalar)
        return;
    json_t *to = pick_node(editor, editor->parameter, parameters[editor->parameter].type.depth);
    const json_t *from = pick_node(editor, origin, parameters[origin].type.depth);
    if (to && from)
        node_assign(to, from);
}

static void swap_elements(const TreeEditor *editor) {
    json_t *array = pick_node(editor, editor->parameter, pick_axis(editor).level);
    size_t first = random_below(editor->random, json_array_size(array));
    size_t second = random_below(editor->random, json_array_size(array));
    if (first != second)
        node_swap(array, first, second);
}

/* Where the arrays of an axis differ in length, one of them changes; otherwise all do. */
static void remove_element(const TreeEditor *editor) {
    Axis axis = pick_axis(editor);
    json_t *array = pick_node(editor, axis.parameter, axis.level);
    if (json_array_size(array) == 0)
        return;
    size_t place = random_below(editor->random, json_array_size(array));
    AxisGroup group = axis_group_of(editor->space, editor->tree, axis, GROUPING_TIED);
    if (axis_length(editor->tree, axis) < 0)
        node_remove(array, place, 1);
    else
        axis_group_remove(&group, editor->tree, place, 1);
}

static void add_near_copy(const TreeEditor *editor) {
    Axis axis = pick_axis(editor);
    json_t *array = pick_node(editor, axis.parameter, axis.level);
    if (json_array_size(array) == 0)
        return;
    size_t from = random_below(editor->random, json_array_size(array));
    size_t to = random_below(editor->random, json_array_size(array) + 1);
    AxisGroup group = axis_group_of(editor->space, editor->tree, axis, GROUPING_TIED);
    if (axis_length(editor->tree, axis) < 0)
        json_array_insert_new(array, to, json_deep_copy(json_array_get(array, from)));
    else
        axis_group_repeat(&group, editor->tree, from, to);
    if (random_chance(editor->random, 80))
        change_within(editor, json_array_get(array, to));
}

typedef void (*TreeEdit)(const TreeEditor *editor);

static const TreeEdit SAME_SHAPE_EDITS[] = {change_cell, change_cell, step_number, copy_value,
                                            swap_elements};
static const TreeEdit EDITS[] = {change_cell,   change_cell,    step_number,
                                 copy_value,    swap_elements,  remove_element,
                                 add_near_copy, remove_element, add_near_copy};

/* Applies the edit to a random parameter. Arrays have more to change than scalars, so they are
 * picked more often. */
static void apply(TreeEdit edit, TreeEditor editor) {
    size_t count = editor.space->signature.count;
    if (count == 0)
        return;
    editor.parameter = random_below(editor.random, count);
    if (editor.space->signature.parameters[editor.parameter].type.depth == 0)
        editor.parameter = random_below(editor.random, count);
    editor.domain = &editor.space->domains[editor.parameter];
    edit(&editor);
}

void vary_same_shape(const InputSpace *space, Random *random, json_t *tree) {
    TreeEditor editor = {.space = space, .random = random, .tree = tree};
    editor.bias = bias_pick(random, SAME_SHAPE_BIAS_SIZE);
    apply(RANDOM_ENTRY(random, SAME_SHAPE_EDITS), editor);
}

json_t *vary_input(const InputSpace *space, Random *random, const json_t *input, int size) {
    AUTO_JSON *tree = input_to_tree(input);
    json_t *varied = space_legal_input(space, tree);
    TreeEditor editor = {.space = space, .random = random, .bias = bias_pick(random, size)};
    int64_t edits = random_between(random, 1, 2 + size / 2);
    int64_t max_edits = 1 + MAX_EDITED_WEIGHT / (int64_t)node_weight(tree);
    int growth_percent = (int)random_between(random, 0, size / 2);
    for (int64_t i = 0; i < edits && i < max_edits; i++) {
        AUTO_JSON *edited = editor.tree = json_deep_copy(tree);
        apply(random_chance(random, growth_percent) ? add_near_copy : RANDOM_ENTRY(random, EDITS),
              editor);
        space_repair(space, edited, !space->stated || random_chance(random, 90));
        json_t *legal = space_legal_input(space, edited);
        if (!legal)
            continue;
        json_decref(varied);
        varied = legal;
        json_decref(tree);
        tree = json_incref(edited);
    }
    return varied;
}
