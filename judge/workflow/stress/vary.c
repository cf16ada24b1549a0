#include "workflow/stress/vary.h"

#include "workflow/stress/axis.h"

enum { SIDEWAYS_SIZE = 10, MAX_EDITED_WEIGHT = 1 << 16 };

typedef struct Editor {
    const Space *space;
    Random *random;
    Style style;
    json_t *draft;
    size_t parameter; /* the one to edit */
    const Field *field;
} Editor;

/* Borrowed from the draft; NULL when there is none. */
static json_t *pick_node(const Editor *editor, size_t parameter, int level) {
    AUTO_JSON *nodes = draft_nodes(editor->draft, parameter, level);
    return random_element(editor->random, nodes);
}

static Axis pick_axis(const Editor *editor) {
    bool outer = random_chance(editor->random, 50);
    return (Axis){editor->parameter,
                  outer ? 0 : (int)random_below(editor->random, editor->field->axes)};
}

static void change_within(const Editor *editor, json_t *node) {
    while (json_is_array(node))
        node = random_element(editor->random, node);
    Span span = space_span(editor->space, editor->draft, editor->parameter);
    if (node)
        style_change_cell(&editor->style, editor->random, editor->field, span, node);
}

static void change_cell(const Editor *editor) {
    change_within(editor, json_array_get(editor->draft, editor->parameter));
}

static void nudge_number(const Editor *editor) {
    json_t *cell = pick_node(editor, editor->parameter, editor->field->axes);
    int64_t value = json_integer_value(cell);
    if (cell && editor->field->kind == CELL_INTEGER && value > INT32_MIN && value < INT32_MAX)
        json_integer_set(cell, value + (random_chance(editor->random, 50) ? 1 : -1));
}

/* Overwrites a word or a number with another from anywhere in the input. */
static void copy_value(const Editor *editor) {
    size_t source = random_below(editor->random, editor->space->signature.count);
    const Parameter *parameters = editor->space->signature.parameters;
    if (parameters[source].type.scalar != parameters[editor->parameter].type.scalar)
        return;
    json_t *to = pick_node(editor, editor->parameter, parameters[editor->parameter].type.depth);
    AUTO_JSON *from = json_deep_copy(pick_node(editor, source, parameters[source].type.depth));
    if (!to || !from)
        return;
    if (json_is_array(to)) {
        json_array_clear(to);
        json_array_extend(to, from);
    } else {
        node_copy_cell(to, from);
    }
}

static void swap_elements(const Editor *editor) {
    json_t *array = pick_node(editor, editor->parameter, pick_axis(editor).level);
    size_t first = random_below(editor->random, json_array_size(array));
    size_t second = random_below(editor->random, json_array_size(array));
    if (first != second)
        node_swap(array, first, second);
}

/* Where the arrays of an axis differ in length, one of them changes; otherwise all do. */
static void remove_element(const Editor *editor) {
    Axis axis = pick_axis(editor);
    json_t *array = pick_node(editor, axis.parameter, axis.level);
    if (json_array_size(array) == 0)
        return;
    size_t place = random_below(editor->random, json_array_size(array));
    Bundle bundle = bundle_of(editor->space, editor->draft, axis, COMPANY_TIED);
    if (axis_length(editor->draft, axis) < 0)
        node_remove(array, place, 1);
    else
        bundle_remove(&bundle, editor->draft, place, 1);
}

static void add_near_copy(const Editor *editor) {
    Axis axis = pick_axis(editor);
    json_t *array = pick_node(editor, axis.parameter, axis.level);
    if (json_array_size(array) == 0)
        return;
    size_t from = random_below(editor->random, json_array_size(array));
    size_t to = random_below(editor->random, json_array_size(array) + 1);
    Bundle bundle = bundle_of(editor->space, editor->draft, axis, COMPANY_TIED);
    if (axis_length(editor->draft, axis) < 0)
        json_array_insert_new(array, to, json_deep_copy(json_array_get(array, from)));
    else
        bundle_repeat(&bundle, editor->draft, from, to);
    if (random_chance(editor->random, 80))
        change_within(editor, json_array_get(array, to));
}

typedef void (*Edit)(const Editor *editor);

static const Edit SIDEWAYS_EDITS[] = {change_cell, change_cell, nudge_number, copy_value,
                                      swap_elements};
static const Edit EDITS[] = {change_cell,   change_cell,    nudge_number,
                             copy_value,    swap_elements,  remove_element,
                             add_near_copy, remove_element, add_near_copy};

/* Arrays have more to change than lone values, so they are picked more often. */
static void apply(Edit edit, Editor editor) {
    size_t count = editor.space->signature.count;
    if (count == 0)
        return;
    editor.parameter = random_below(editor.random, count);
    if (editor.space->signature.parameters[editor.parameter].type.depth == 0)
        editor.parameter = random_below(editor.random, count);
    editor.field = &editor.space->fields[editor.parameter];
    edit(&editor);
}

void vary_sideways(const Space *space, Random *random, json_t *draft) {
    Editor editor = {.space = space, .random = random, .draft = draft};
    editor.style = style_pick(random, SIDEWAYS_SIZE);
    apply(RANDOM_ROW(random, SIDEWAYS_EDITS), editor);
}

json_t *vary_input(const Space *space, Random *random, const json_t *input, int size) {
    AUTO_JSON *draft = draft_from_input(input);
    json_t *varied = space_admit(space, draft);
    Editor editor = {.space = space, .random = random, .style = style_pick(random, size)};
    int64_t edits = random_between(random, 1, 2 + size / 2);
    int64_t affordable = 1 + MAX_EDITED_WEIGHT / (int64_t)node_weight(draft);
    int growth = (int)random_between(random, 0, size / 2);
    for (int64_t i = 0; i < edits && i < affordable; i++) {
        AUTO_JSON *edited = editor.draft = json_deep_copy(draft);
        apply(random_chance(random, growth) ? add_near_copy : RANDOM_ROW(random, EDITS), editor);
        space_mend(space, edited, !space->stated || random_chance(random, 90));
        json_t *admitted = space_admit(space, edited);
        if (!admitted)
            continue;
        json_decref(varied);
        varied = admitted;
        json_decref(draft);
        draft = json_incref(edited);
    }
    return varied;
}
