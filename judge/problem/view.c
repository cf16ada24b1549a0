#include "problem/view.h"

#include "base/text.h"
#include "problem/value.h"

#include <string.h>

enum { MAX_VIEWS = 8, MAX_COLUMN = 99, MAX_DISTANCE = 1000000000, MAX_STEP = 50 };

/* An array of words that ends in NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
/* The keys that every type of view has, and then these. */
#define VIEW_KEYS(...) WORDS("type", "of", "note", "note_ko", __VA_ARGS__)

typedef struct ViewType {
    const char *name;
    const char *const *draws; /* the types that the parameter in "of" may have */
    const char *const *keys;
} ViewType;

static const ViewType TYPES[] = {
    {"grid", WORDS("int[][]", "long[][]", "string[]", "string[][]", "int[]"),
     VIEW_KEYS("first", "cells", "tinted", "centred", "several", "bits", "width", "height")},
    {"edges", WORDS("int[][]", "long[][]", "string[][]", "string[]"),
     VIEW_KEYS("nodes", "first", "directed", "weight", "separator", "root", "from", "to")},
    {"matrix", WORDS("int[][]", "long[][]", "bool[][]", "string[]"),
     VIEW_KEYS("first", "directed", "skip_diagonal", "root", "from", "to")},
    {"neighbours", WORDS("string[]"), VIEW_KEYS("from", "to")},
    {"intervals", WORDS("int[][]", "long[][]", "string[][]", "string[]"),
     VIEW_KEYS("start", "end", "length", "name", "ends", "tail", "separator")},
    {"rectangles", WORDS("int[][]"), VIEW_KEYS("points")},
    {"walk", WORDS("string", "int[]", "string[]"), VIEW_KEYS("steps", "within")},
};

static bool fail_among(const char *word, const List *choices, Error *error) {
    const char *nearest =
        word ? text_nearest(word, (const char *const *)choices->items, choices->count) : NULL;
    if (nearest)
        return fail_suggest(error, nearest);
    AUTO_FREE char *all = list_join(choices, ", ");
    return fail_append(error, "; the choices are: %s", ". 쓸 수 있는 값: %s", all);
}

static bool check_word(const json_t *raw, const List *words, Error *error) {
    const char *word = json_whole_text(raw);
    if (word && list_contains(words, word))
        return true;
    AUTO_FREE char *written = raw ? json_excerpt(raw, 100) : NULL;
    if (written)
        fail_input(error, "unknown value %s", "알 수 없는 값입니다: %s", written);
    else
        fail_input(error, "this key is missing", "이 키가 빠졌습니다");
    return fail_among(word, words, error);
}

static bool check_choice(const json_t *raw, const char *const *choices, Error *error) {
    AUTO_LIST words = {0};
    list_add_all(&words, choices);
    return check_word(raw, &words, error);
}

/* The parameter that `raw` names, or NULL on failure. */
static const Parameter *find_parameter(const json_t *raw, const Signature *signature,
                                       Error *error) {
    const char *name = json_whole_text(raw);
    AUTO_LIST names = {0};
    for (size_t i = 0; i < signature->count; i++) {
        if (name && strcmp(name, signature->parameters[i].name) == 0)
            return &signature->parameters[i];
        list_add(&names, signature->parameters[i].name);
    }
    if (name)
        fail_input(error, "unknown parameter \"%.100s\"", "알 수 없는 매개변수입니다: \"%.100s\"",
                   name);
    else
        fail_input(error, "expected a parameter's name", "매개변수 이름이어야 합니다");
    if (names.count > 0)
        fail_among(name, &names, error);
    return NULL;
}

static bool check_parameter(const json_t *raw, const char *const *types, const Signature *signature,
                            Error *error) {
    const Parameter *parameter = find_parameter(raw, signature, error);
    if (!parameter || text_is_among(type_name(parameter->type), types))
        return parameter != NULL;
    AUTO_LIST names = {0};
    list_add_all(&names, types);
    AUTO_FREE char *all = list_join(&names, ", ");
    return fail_input(error, "\"%s\" has the type %s; here it must have one of: %s",
                      "\"%s\"의 타입은 %s입니다. 여기에 쓸 수 있는 타입: %s", parameter->name,
                      type_name(parameter->type), all);
}

static bool check_integer(const json_t *raw, int low, int high, Error *error) {
    int64_t number;
    return value_read_integer(raw, low, high, &number) ||
           fail_input(error, "expected a whole number from %d to %d",
                      "%d 이상 %d 이하의 정수여야 합니다", low, high);
}

static bool check_text(const json_t *raw, Error *error) {
    return json_string_length(raw) > 0 || fail_input(error, "expected text in double quotes",
                                                     "큰따옴표로 감싼 문자열이어야 합니다");
}

/* A value that an input may hold: that of a cell, or a node's name. */
static bool check_literal(const json_t *raw, Error *error) {
    return json_is_integer(raw) || json_is_string(raw) ||
           fail_input(error, "expected an integer or a string", "정수나 문자열이어야 합니다");
}

static bool check_cell_kind(const json_t *raw, Error *error) {
    if (!json_check_keys(raw, WORDS("value", "style", "label", "label_ko"), error))
        return false;
    if (!check_literal(json_object_get(raw, "value"), error))
        return fail_at(error, "value");
    if (!check_choice(json_object_get(raw, "style"), WORDS("solid", "filled", "blank", "mark"),
                      error))
        return fail_at(error, "style");
    for (const char *const *key = WORDS("label", "label_ko"); *key; key++)
        if (json_object_get(raw, *key) && !check_text(json_object_get(raw, *key), error))
            return fail_at(error, "%s", *key);
    return true;
}

static bool check_cells(const json_t *raw, Error *error) {
    bool has_objects = json_is_array(raw);
    for (size_t i = 0; has_objects && i < json_array_size(raw); i++) {
        has_objects = json_is_object(json_array_get(raw, i));
        if (has_objects && !check_cell_kind(json_array_get(raw, i), error))
            return fail_at(error, "[%zu]", i);
    }
    return has_objects ||
           fail_input(error, "expected an array such as [{\"value\": 0, \"style\": \"solid\"}]",
                      "[{\"value\": 0, \"style\": \"solid\"}] 같은 배열이어야 합니다");
}

static bool check_points(const json_t *raw, const Signature *signature, Error *error) {
    bool has_pairs = json_is_array(raw);
    for (size_t i = 0; has_pairs && i < json_array_size(raw); i++) {
        const json_t *pair = json_array_get(raw, i);
        has_pairs = json_array_size(pair) == 2;
        for (size_t axis = 0; has_pairs && axis < 2; axis++)
            if (!check_parameter(json_array_get(pair, axis), WORDS("int"), signature, error))
                return false;
    }
    return has_pairs || fail_input(error, "expected pairs of parameters, such as [[\"x\", \"y\"]]",
                                   "[[\"x\", \"y\"]]처럼 매개변수 쌍의 배열이어야 합니다");
}

static bool check_steps(const json_t *raw, Error *error) {
    bool has_pairs = json_object_size(raw) > 0;
    const char *move;
    json_t *step;
    json_object_foreach ((json_t *)raw, move, step) {
        has_pairs = has_pairs && json_array_size(step) == 2;
        for (size_t axis = 0; has_pairs && axis < 2; axis++)
            if (!check_integer(json_array_get(step, axis), -MAX_STEP, MAX_STEP, error))
                return fail_at(error, "%.100s", move);
    }
    return has_pairs || fail_input(error, "expected each move's [x, y], such as {\"U\": [0, 1]}",
                                   "{\"U\": [0, 1]}처럼 이동마다 [x, y]를 적은 객체여야 합니다");
}

static bool check_node_parameter(const json_t *raw, const Signature *signature, Error *error) {
    return check_parameter(raw, WORDS("int", "long", "string"), signature, error);
}

static bool check_goals(const json_t *raw, const Signature *signature, Error *error) {
    for (size_t i = 0; i < json_array_size(raw); i++)
        if (!check_node_parameter(json_array_get(raw, i), signature, error))
            return false;
    return json_is_array(raw) || check_node_parameter(raw, signature, error);
}

typedef enum ViewValue {
    VIEW_FLAG,
    VIEW_FIRST_INDEX,
    VIEW_COLUMN,
    VIEW_DISTANCE,
    VIEW_TEXT,
    VIEW_LITERAL,
    VIEW_ENDS,
    VIEW_CELLS,
    VIEW_POINTS,
    VIEW_STEPS,
    VIEW_SIZE_PARAMETER,
    VIEW_NODES_PARAMETER,
    VIEW_START_PARAMETER,
    VIEW_GOAL_PARAMETERS,
} ViewValue;

/* A key means the same in every type of view that has it. */
typedef struct ViewKey {
    const char *name;
    ViewValue value;
    const char *needs, *excludes; /* other keys, or NULL */
    const char *only_for;         /* the one type of "of" that it applies to, or NULL */
} ViewKey;

static const ViewKey KEYS[] = {
    {"note", .value = VIEW_TEXT},
    {"note_ko", .value = VIEW_TEXT},
    {"first", .value = VIEW_FIRST_INDEX},
    {"cells", .value = VIEW_CELLS},
    {"tinted", .value = VIEW_FLAG},
    {"centred", .value = VIEW_FLAG},
    {"several", .value = VIEW_FLAG, .only_for = "string[][]"},
    {"bits", .value = VIEW_SIZE_PARAMETER, .only_for = "int[]"},
    {"width", .value = VIEW_SIZE_PARAMETER, .needs = "height", .only_for = "int[][]"},
    {"height", .value = VIEW_SIZE_PARAMETER, .needs = "width"},
    {"nodes", .value = VIEW_NODES_PARAMETER},
    {"directed", .value = VIEW_FLAG},
    {"weight", .value = VIEW_COLUMN},
    {"separator", .value = VIEW_TEXT, .only_for = "string[]"},
    {"root", .value = VIEW_LITERAL, .excludes = "from"},
    {"from", .value = VIEW_START_PARAMETER},
    {"to", .value = VIEW_GOAL_PARAMETERS},
    {"skip_diagonal", .value = VIEW_FLAG},
    {"start", .value = VIEW_COLUMN},
    {"end", .value = VIEW_COLUMN, .excludes = "length"},
    {"length", .value = VIEW_COLUMN},
    {"name", .value = VIEW_COLUMN},
    {"ends", .value = VIEW_ENDS},
    {"tail", .value = VIEW_DISTANCE},
    {"points", .value = VIEW_POINTS},
    {"steps", .value = VIEW_STEPS},
    {"within", .value = VIEW_DISTANCE},
};

static bool check_value(const json_t *raw, ViewValue kind, const Signature *signature,
                        Error *error) {
    switch (kind) {
    case VIEW_FLAG:
        return json_is_boolean(raw) ||
               fail_input(error, "expected true or false", "true 또는 false여야 합니다");
    case VIEW_FIRST_INDEX:
        return check_integer(raw, 0, 1, error);
    case VIEW_COLUMN:
        return check_integer(raw, 0, MAX_COLUMN, error);
    case VIEW_DISTANCE:
        return check_integer(raw, 1, MAX_DISTANCE, error);
    case VIEW_TEXT:
        return check_text(raw, error);
    case VIEW_LITERAL:
        return check_literal(raw, error);
    case VIEW_ENDS:
        return check_choice(raw, WORDS("closed", "open", "half-open"), error);
    case VIEW_CELLS:
        return check_cells(raw, error);
    case VIEW_POINTS:
        return check_points(raw, signature, error);
    case VIEW_STEPS:
        return check_steps(raw, error);
    case VIEW_SIZE_PARAMETER:
        return check_parameter(raw, WORDS("int"), signature, error);
    case VIEW_NODES_PARAMETER:
        return check_parameter(raw, WORDS("int", "int[]", "string[]"), signature, error);
    case VIEW_START_PARAMETER:
        return check_node_parameter(raw, signature, error);
    case VIEW_GOAL_PARAMETERS:
        break;
    }
    return check_goals(raw, signature, error);
}

/* `drawn` is the type of the parameter in "of". */
static bool check_key(const json_t *view, const ViewKey *key, const char *drawn,
                      const Signature *signature, Error *error) {
    if (key->needs && !json_object_get(view, key->needs))
        return fail_input(error, "it needs \"%s\" beside it", "\"%s\" 키도 함께 있어야 합니다",
                          key->needs);
    if (key->excludes && json_object_get(view, key->excludes))
        return fail_input(error, "give either this or \"%s\", and not both",
                          "\"%s\" 키와 함께 쓸 수 없습니다. 하나만 남기세요", key->excludes);
    if (key->only_for && strcmp(key->only_for, drawn) != 0)
        return fail_input(error, "it is for a parameter of type %s, and \"of\" names one of %s",
                          "%s 타입의 매개변수에만 쓸 수 있는데, \"of\"의 타입은 %s입니다",
                          key->only_for, drawn);
    return check_value(json_object_get(view, key->name), key->value, signature, error);
}

/* The key without which this view could draw nothing, or NULL. */
static const char *required_key(const ViewType *type, const char *drawn) {
    if (strcmp(type->name, "walk") == 0)
        return "steps";
    return strcmp(type->name, "grid") == 0 && strcmp(drawn, "int[]") == 0 ? "bits" : NULL;
}

static const ViewType *find_type(const json_t *raw, Error *error) {
    AUTO_LIST names = {0};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        list_add(&names, TYPES[i].name);
    if (!check_word(raw, &names, error))
        return NULL;
    const ViewType *type = TYPES;
    while (strcmp(type->name, json_string_value(raw)) != 0)
        type++;
    return type;
}

static bool check_view(const json_t *view, const Signature *signature, Error *error) {
    if (!json_is_object(view))
        return fail_input(error,
                          "expected an object such as {\"type\": \"grid\", \"of\": \"board\"}",
                          "{\"type\": \"grid\", \"of\": \"board\"} 같은 객체여야 합니다");
    const ViewType *type = find_type(json_object_get(view, "type"), error);
    if (!type)
        return fail_at(error, "type");
    if (!json_check_keys(view, type->keys, error))
        return false;
    const json_t *of = json_object_get(view, "of");
    if (!check_parameter(of, type->draws, signature, error))
        return fail_at(error, "of");
    const char *drawn = type_name(find_parameter(of, signature, error)->type);
    for (const ViewKey *key = KEYS; key < KEYS + COUNT_OF(KEYS); key++)
        if (json_object_get(view, key->name) && !check_key(view, key, drawn, signature, error))
            return fail_at(error, "%s", key->name);
    const char *required = required_key(type, drawn);
    if (required && !json_object_get(view, required))
        return fail_input(error, "a %1$s of %2$s needs the key \"%3$s\"",
                          "%2$s 타입으로 %1$s 그림을 그리려면 \"%3$s\" 키가 있어야 합니다",
                          type->name, drawn, required);
    return true;
}

bool view_read(const json_t *manifest, const Signature *signature, json_t **view, Error *error) {
    json_t *raw = json_object_get(manifest, "view");
    if (!raw || json_is_null(raw))
        return true;
    if (json_array_size(raw) > MAX_VIEWS)
        return fail_input(error, "view: there may be at most %d views",
                          "view: 그림은 %d개까지만 둘 수 있습니다", MAX_VIEWS);
    if (!json_is_array(raw) && !check_view(raw, signature, error))
        return fail_at(error, "view");
    for (size_t i = 0; i < json_array_size(raw); i++)
        if (!check_view(json_array_get(raw, i), signature, error))
            return fail_at(error, "view[%zu]", i);
    *view = json_incref(raw);
    return true;
}
