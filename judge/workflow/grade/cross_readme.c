#include "workflow/grade/cross_readme.h"

#include "base/table.h"

#include <stdlib.h>
#include <string.h>

/* What two people's problems may have in common, from the most important on. */
enum { SHARED_EXAMPLES, SHARED_STATEMENT, SHARED_TYPES, SHARED_COUNT };

typedef struct ReadmeTraits {
    Digest of[SHARED_COUNT]; /* each covers those before it too */
} ReadmeTraits;

static void add_value(Hash *hash, const json_t *value) {
    AUTO_BUFFER text = {0};
    if (value)
        json_write(&text, value);
    hash_add_text(hash, buffer_text(&text));
}

static Digest digest_so_far(const Hash *hash) {
    Hash copy = *hash;
    return hash_end(&copy);
}

static ReadmeTraits traits_of(const Problem *problem) {
    ReadmeTraits traits;
    Hash hash;
    hash_begin(&hash);
    for (size_t i = 0; i < problem->groups->case_count; i++) {
        add_value(&hash, problem->groups->cases[i].input);
        add_value(&hash, problem->groups->cases[i].expected);
    }
    traits.of[SHARED_EXAMPLES] = digest_so_far(&hash);
    hash_add_text(&hash, problem->statement ? problem->statement : "");
    traits.of[SHARED_STATEMENT] = digest_so_far(&hash);
    for (size_t i = 0; i < problem->signature.count; i++)
        hash_add_text(&hash, type_name(problem->signature.parameters[i].type));
    hash_add_text(&hash, type_name(problem->signature.returns));
    hash_add(&hash, &problem->types_inferred, sizeof problem->types_inferred);
    traits.of[SHARED_TYPES] = digest_so_far(&hash);
    return traits;
}

static size_t count_holders(const json_t *holders, const Digest *trait) {
    return json_object_size(json_object_get(holders, trait->hex));
}

static void add_holder(json_t *holders, const Digest *trait, const char *person) {
    table_mark(table_within(holders, trait->hex), person);
}

/* Types that a solution declares beat guessed ones, however many share the guess. */
static bool is_preferred(const json_t *holders, const ReadmeTraits *a, bool a_declared,
                         const ReadmeTraits *b, bool b_declared) {
    for (size_t i = 0; i < SHARED_COUNT; i++) {
        if (i == SHARED_TYPES && a_declared != b_declared)
            return a_declared;
        size_t of_a = count_holders(holders, &a->of[i]), of_b = count_holders(holders, &b->of[i]);
        if (of_a != of_b)
            return of_a > of_b;
    }
    return false;
}

size_t cross_readme_choose(const Submission *const *submissions, size_t count) {
    AUTO_FREE ReadmeTraits *traits = xcalloc(count, sizeof *traits);
    AUTO_JSON *holders = json_object(); /* for each trait, the set of people */
    for (size_t i = 0; i < count; i++) {
        traits[i] = traits_of(submissions[i]->problem);
        for (size_t t = 0; t < SHARED_COUNT; t++)
            add_holder(holders, &traits[i].of[t], submissions[i]->person);
    }
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (is_preferred(holders, &traits[i], !submissions[i]->problem->types_inferred,
                         &traits[best], !submissions[best]->problem->types_inferred))
            best = i;
    return best;
}
