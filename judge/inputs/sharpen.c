#include "inputs/sharpen.h"

#include "inputs/legality.h"
#include "inputs/sharpener.h"

enum { MAX_EDITS = 3, MAX_ATTEMPTS = 8 };

static void edit_once(Sharpener *sharpener) {
    sharpener->parameter = random_below(sharpener->random, sharpener->space->signature.count);
    const ParameterDomain *domain = &sharpener->space->domains[sharpener->parameter];
    sharpener->domain = domain;
    bool has_numbers = domain->kind == CELL_INTEGER || domain->kind == CELL_REAL;
    if (has_numbers && (domain->axes == 0 || random_chance(sharpener->random, 60)))
        sharpen_numbers(sharpener);
    else if (domain->axes > 0)
        sharpen_rows(sharpener);
}

json_t *sharpen_input(const InputSpace *space, const Dictionary *dictionary, Random *random,
                      const json_t *input) {
    json_t *sharpened = json_incref((json_t *)input);
    int64_t wanted = space->signature.count > 0 ? random_between(random, 1, MAX_EDITS) : 0;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && wanted > 0; attempt++) {
        AUTO_JSON *tree = input_to_tree(sharpened);
        edit_once(&(Sharpener){space, dictionary, random, .tree = tree});
        space_repair(space, tree, false);
        AUTO_JSON *edited = space_legal_input(space, tree);
        if (!edited || json_equal(edited, sharpened))
            continue;
        json_decref(sharpened);
        sharpened = json_incref(edited);
        wanted--;
    }
    return sharpened;
}
