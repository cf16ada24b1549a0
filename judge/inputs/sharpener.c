#include "inputs/sharpener.h"

json_t *sharpener_pick(const Sharpener *sharpener, size_t parameter, int level) {
    AUTO_JSON *nodes = input_tree_nodes(sharpener->tree, parameter, level);
    return random_element(sharpener->random, nodes);
}
