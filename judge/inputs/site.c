#include "inputs/site.h"

#include <sys/param.h>

json_t *site_nodes(const json_t *tree, Site site) {
    if (site.width == 0)
        return input_tree_nodes(tree, site.parameter, site.level);
    AUTO_JSON *rows = input_tree_nodes(tree, site.parameter, site.level - 1);
    json_t *nodes = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        for (size_t j = site.column; j < json_array_size(row); j += site.width)
            json_array_append(nodes, json_array_get(row, j));
    }
    return nodes;
}

json_t *site_nodes_of_all(const json_t *trees, Site site) {
    json_t *all = json_array();
    for (size_t i = 0; i < json_array_size(trees); i++) {
        AUTO_JSON *nodes = site_nodes(json_array_get(trees, i), site);
        json_array_extend(all, nodes);
    }
    return all;
}

Site site_inside(Site site) {
    return (Site){site.parameter, .level = site.level + 1};
}

int64_t node_amount(const json_t *node) {
    return json_is_array(node) ? (int64_t)json_array_size(node) : json_integer_value(node);
}

Span nodes_span(const json_t *nodes) {
    Span span = {INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        int64_t amount = node_amount(json_array_get(nodes, i));
        span = (Span){MIN(span.low, amount), MAX(span.high, amount)};
    }
    return span;
}

size_t nodes_variety(const json_t *nodes) {
    AUTO_JSON *different = json_copy((json_t *)nodes);
    node_remove_repeats(different);
    return json_array_size(different);
}
