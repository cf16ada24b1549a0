#include "inputs/trait.h"

bool traits_hold(const Traits *traits, const json_t *tree) {
    for (size_t i = 0; i < traits->count; i++)
        if (!traits->items[i].kind->holds(&traits->items[i], tree))
            return false;
    return true;
}

void traits_impose(const Traits *traits, json_t *tree) {
    for (size_t i = 0; i < traits->count; i++) {
        const Trait *trait = &traits->items[i];
        if (!trait->kind->holds(trait, tree))
            trait->kind->impose(trait, tree);
    }
}
