/* Rules on an array's elements together: where they come from, what they join, and their order. */
#include "inputs/infer/landmark.h"
#include "inputs/infer/reach.h"
#include "inputs/infer/steps.h"

enum {
    MIN_SHARED_WORDS = 3, /* that many strings are in another array only by design */
    MIN_SHARED_NUMBERS = 8,
    MIN_TREE_EDGES = 4,
    MIN_UNIQUE_LENGTH = 5,
    MIN_KEYS = 2,
    MIN_SORTED_LENGTH = 6,
};

static Observation observe_sharing(const Draft *draft, Site elements) {
    AUTO_JSON *nodes = site_nodes_of_all(draft->trees, elements);
    Observation sharing = {STRENGTH_WEAK, TOPIC_MEMBER, PARAMETER_BIT(elements.parameter), false};
    const Constraint *rule = draft_rule(draft, elements);
    if (draft_type(draft, elements).scalar != SCALAR_STRING) {
        sharing.fills_gap = interval_lacks_high(&rule->range);
        /* Numbers that are no greater than their count are more likely positions. */
        if (json_array_size(nodes) >= MIN_SHARED_NUMBERS &&
            nodes_span(nodes).high > (int64_t)json_array_size(nodes))
            sharing.strength = STRENGTH_FAIR;
    } else if (nodes_variety(nodes) >= MIN_SHARED_WORDS && nodes_span(nodes).high > 1) {
        sharing.strength = elements.level > 0 ? STRENGTH_STRONG : STRENGTH_FAIR;
    }
    return sharing;
}

/* Small numbers are all in a longer array by chance, or because both count the same things. */
static bool is_a_pool(const Draft *draft, Site elements, size_t source) {
    Type type = draft->signature->parameters[source].type;
    const Interval *range = &draft_rule(draft, elements)->range;
    bool has_own_range = !interval_lacks_high(range);
    bool is_mentioned =
        phrasing_suspicion(draft->phrasing,
                           PARAMETER_BIT(elements.parameter) | PARAMETER_BIT(source),
                           TOPIC_MEMBER) == SUSPICION_HIGH;
    return source != elements.parameter && type.depth == 1 && draft_width(draft, source) == 0 &&
           type.scalar == draft_type(draft, elements).scalar && type.scalar != SCALAR_BOOL &&
           !draft_is_spoken_for(draft, (Site){source, .level = 1}) &&
           (type.scalar == SCALAR_STRING || !has_own_range || is_mentioned);
}

static void link_to_pool(Draft *draft, Site elements, size_t source) {
    const char *name = draft->signature->parameters[source].name;
    Site whole = {.parameter = elements.parameter};
    if (elements.level == 1 && elements.width == 0 && !draft_rule(draft, whole)->permutation &&
        (reach_offer_key(draft, whole, "permutation", json_string(name), TOPIC_DISTINCT) ||
         reach_offer_key(draft, whole, "drawn_from", json_string(name), TOPIC_DISTINCT)))
        return;
    draft_offer_key(draft, elements, "one_of", json_string(name));
}

void infer_links(Draft *draft) {
    for (Site site = SITE_START; draft_next_scalars(draft, &site);)
        for (size_t i = 0; i < draft->signature->count; i++)
            if (!draft_is_spoken_for(draft, site) && is_a_pool(draft, site, i) &&
                draft_believes(draft, observe_sharing(draft, site)))
                link_to_pool(draft, site, i);
}

/* The nodes are numbered from `first`, and there are `extra` more than the landmark says. */
static bool offer_graph(Draft *draft, size_t parameter, const Landmark *count, int extra,
                        const char *kind) {
    for (int i = 0; i < 4; i++) {
        int first = i % 2;
        bool is_directed = i < 2;
        if (is_directed && kind[0] != 't')
            continue;
        json_t *edit = draft_edit(draft);
        edit_split_columns(draft, edit, parameter);
        json_object_set_new(edit_rule(edit, (Site){.parameter = parameter}), "graph",
                            json_pack("{s[io] ss sb}", "nodes", first,
                                      landmark_bound(count, extra + first - 1), "kind", kind,
                                      "directed", is_directed));
        if (reach_offer(draft, edit, parameter, TOPIC_TREE))
            return true;
    }
    return false;
}

/* For a graph that is stated, with its nodes. It loses its loops and repeated edges too. */
static bool offer_kind(Draft *draft, size_t parameter, const char *kind) {
    json_t *edit = draft_edit(draft);
    json_t *graph = json_object_get(edit_rule(edit, (Site){.parameter = parameter}), "graph");
    json_object_update_new(graph, json_pack("{ss sb sb}", "kind", kind, "loops", 0, "repeats", 0));
    return reach_offer(draft, edit, parameter, TOPIC_TREE);
}

static void infer_graph(Draft *draft, size_t parameter) {
    AUTO_JSON *lists = site_nodes_of_all(draft->trees, (Site){.parameter = parameter});
    bool is_long = nodes_span(lists).high >= MIN_TREE_EDGES;
    Observation tree = {is_long ? STRENGTH_FAIR : STRENGTH_WEAK, TOPIC_CONNECTED,
                        PARAMETER_BIT(parameter), false};
    const Interval *length = &draft_rule(draft, (Site){.parameter = parameter})->length;
    if (is_long && interval_is_exact(length) && length->low.kind != BOUND_NUMBER)
        tree.strength = STRENGTH_STRONG;
    Observation connected = {STRENGTH_WEAK, TOPIC_CONNECTED, PARAMETER_BIT(parameter), false};
    if (draft->constraints.parameters[parameter].graph.present) {
        if (!(draft_believes(draft, tree) && offer_kind(draft, parameter, "tree")) &&
            draft_believes(draft, connected))
            offer_kind(draft, parameter, "connected");
        return;
    }
    Landmarks landmarks;
    landmarks_list(draft, &landmarks);
    for (size_t i = 0; i < landmarks.count; i++) {
        const Landmark *count = &landmarks.items[i];
        bool is_own = count->parameter == parameter;
        if (count->site.level == 0 && ((draft_believes(draft, tree) &&
                                        offer_graph(draft, parameter, count, is_own, "tree")) ||
                                       (!is_own && draft_believes(draft, connected) &&
                                        offer_graph(draft, parameter, count, 0, "connected"))))
            return;
    }
}

void infer_graphs(Draft *draft) {
    for (size_t i = 0; i < draft->signature->count; i++) {
        size_t width = draft_width(draft, i);
        if (draft_is_integer(draft, (Site){i, .level = 2}) && (width == 2 || width == 3) &&
            draft->constraints.parameters[i].graph.kind == GRAPH_ANY)
            infer_graph(draft, i);
    }
}

/* Examples are often written in order and without repeats, so neither ever counts as strong. */
static bool believes_order(const Draft *draft, Site arrays, Topic topic, int64_t telling_length) {
    AUTO_JSON *nodes = site_nodes_of_all(draft->trees, arrays);
    int64_t longest = nodes_span(nodes).high;
    Strength strength = longest >= telling_length ? STRENGTH_FAIR : STRENGTH_WEAK;
    return longest > 1 &&
           draft_believes(draft,
                          (Observation){strength, topic, PARAMETER_BIT(arrays.parameter), false});
}

static void keep_order(Draft *draft, Site arrays) {
    const Constraint *rule = draft_rule(draft, arrays);
    if (rule->column_count > 0 || rule->graph.present || rule->permutation ||
        draft_type(draft, arrays).scalar == SCALAR_BOOL)
        return;
    if (!rule->unique && believes_order(draft, arrays, TOPIC_DISTINCT, MIN_UNIQUE_LENGTH))
        reach_offer_key(draft, arrays, "unique", json_true(), TOPIC_DISTINCT);
    if (!draft_rule(draft, arrays)->sorted &&
        believes_order(draft, arrays, TOPIC_SORTED, MIN_SORTED_LENGTH) &&
        !draft_offer_key(draft, arrays, "sorted", json_string("ascending")))
        draft_offer_key(draft, arrays, "sorted", json_string("descending"));
}

static bool is_as_long_as(const Draft *draft, size_t parameter, size_t other) {
    const Interval *length = &draft_rule(draft, (Site){.parameter = parameter})->length;
    Dependencies uses = {0};
    interval_dependencies(length, &uses);
    bool is_parallel = uses.lengths >> other & 1;
    for (size_t i = 0; is_parallel && i < json_array_size(draft->examples); i++) {
        const json_t *example = json_array_get(draft->examples, i);
        is_parallel = json_array_size(json_array_get(example, parameter)) ==
                      json_array_size(json_array_get(example, other));
    }
    return is_parallel;
}

static Site scalars_of(const Draft *draft, size_t parameter) {
    return (Site){parameter, .level = draft->signature->parameters[parameter].type.depth};
}

static bool share_a_string(const Draft *draft, size_t parameter, size_t other) {
    if (draft->signature->parameters[other].type.scalar != SCALAR_STRING)
        return false;
    AUTO_JSON *own = site_nodes_of_all(draft->trees, scalars_of(draft, parameter));
    AUTO_JSON *others = site_nodes_of_all(draft->trees, scalars_of(draft, other));
    size_t apart = nodes_variety(own) + nodes_variety(others);
    json_array_extend(own, others);
    return nodes_variety(own) < apart;
}

/* Names with a parallel list of values may be the keys of a table. They are taken for that when
 * another parameter uses them, and are doubtful otherwise. */
static void keep_keys_unique(Draft *draft, size_t parameter) {
    Site list = {.parameter = parameter};
    if (!type_equal(draft_type(draft, list), (Type){SCALAR_STRING, 1}) ||
        draft_rule(draft, list)->unique || draft_is_spoken_for(draft, site_inside(list)))
        return;
    bool has_values = false, is_looked_up = false;
    for (size_t i = 0; i < draft->signature->count; i++) {
        if (is_as_long_as(draft, i, parameter) || is_as_long_as(draft, parameter, i))
            has_values = true;
        else if (i != parameter)
            is_looked_up |= share_a_string(draft, parameter, i);
    }
    AUTO_JSON *lists = site_nodes_of_all(draft->trees, list);
    if (has_values && (is_looked_up || draft->is_cautious) && nodes_span(lists).high >= MIN_KEYS)
        reach_offer_key(draft, list, "unique", json_true(), TOPIC_DISTINCT);
}

/* The sentence is taken to be about the first column that is not known to be unique. */
static void keep_columns_unique(Draft *draft, size_t parameter) {
    size_t width = draft_width(draft, parameter), first = 0;
    if (phrasing_suspicion(draft->phrasing, PARAMETER_BIT(parameter), TOPIC_DISTINCT) <
            SUSPICION_HIGH ||
        draft->constraints.parameters[parameter].graph.present)
        return;
    while (first < width && draft_rule(draft, (Site){parameter, 2, first, width})->unique)
        first++;
    for (size_t column = first; column < width && (column == first || draft->is_cautious);
         column++) {
        json_t *edit = draft_edit(draft);
        edit_split_columns(draft, edit, parameter);
        json_object_set_new(edit_rule(edit, (Site){parameter, 2, column, width}), "unique",
                            json_true());
        reach_offer(draft, edit, parameter, TOPIC_DISTINCT);
    }
}

void infer_order(Draft *draft) {
    for (size_t i = 0; i < draft->signature->count; i++) {
        int depth = draft->signature->parameters[i].type.depth;
        bool is_grid = draft_is_integer(draft, (Site){i, .level = 2}) && draft_width(draft, i) == 0;
        if (depth > 0 && !is_grid)
            keep_order(draft, (Site){.parameter = i});
        keep_keys_unique(draft, i);
        if (depth == 2 && draft_width(draft, i) > 0)
            keep_columns_unique(draft, i);
        else if (depth == 2 && draft_has_unread_about(draft, i))
            keep_order(draft, (Site){i, .level = 1});
    }
}
