/* The values of an input that share one rule: a parameter, its elements, or one of its columns. */
#pragma once

#include "inputs/input_tree.h"
#include "problem/expression.h"

typedef struct Site {
    size_t parameter;
    int level;            /* 0 for the whole value, 1 for its elements, and so on */
    size_t column, width; /* of each `width` elements, only this one; all when `width` is 0 */
} Site;

/* A new array that shares the site's nodes in one input or input tree, in order. */
json_t *site_nodes(const json_t *tree, Site site);
/* The same for each of an array of them, in one array. */
json_t *site_nodes_of_all(const json_t *trees, Site site);
/* The site of all the elements, or letters, of a site's nodes. */
Site site_inside(Site site);

/* An integer's value, or an array's length. */
int64_t node_amount(const json_t *node);
/* From the least node_amount to the greatest. Empty when there are no nodes. */
Span nodes_span(const json_t *nodes);
/* How many of the nodes differ. */
size_t nodes_variety(const json_t *nodes);
