/* Properties of the shrinker, with a predicate in the place of a solution. */
#include "inputs/shrink.h"
#include "inputs/generate.h"
#include "tests/inputs/spaces.h"

typedef bool (*Predicate)(const json_t *input);

typedef struct CheckedPredicate {
    const InputSpace *space;
    Predicate fails;
    json_t *asked;
} CheckedPredicate;

static bool still_fails(void *context, const json_t *input) {
    CheckedPredicate *checked = context;
    assert_legal(checked->space, input);
    AUTO_JSON *tree = input_to_tree(input);
    if (!node_set_add(checked->asked, tree))
        ck_abort_msg("asked twice about %.1000s", json_line(input));
    return checked->fails(input);
}

/* Shrinks the input, checks that each step fails and is simpler than the last, and gives the final
 * one as text. */
static const char *shrunk(const InputSpace *space, Predicate fails, const json_t *input,
                          int budget) {
    AUTO_JSON *asked = json_object();
    ShrinkRequest request = {space, still_fails, &(CheckedPredicate){space, fails, asked},
                             .budget = budget};
    const char *before = json_line(input);
    AUTO_JSON *steps = shrink_input(&request, input);
    ck_assert(strcmp(json_line(input), before) == 0 && json_equal(element(steps, 0), input));
    ck_assert_uint_le(json_object_size(asked), budget);
    for (size_t i = 1; i < json_array_size(steps); i++) {
        AUTO_JSON *earlier = input_to_tree(element(steps, i - 1));
        AUTO_JSON *later = input_to_tree(element(steps, i));
        ck_assert(fails(element(steps, i)) && node_compare_simplicity(later, earlier) < 0);
    }
    return json_line(element(steps, json_array_size(steps) - 1));
}

static bool always(const json_t *input) {
    return input != NULL;
}

static bool takes_three_steps(const json_t *input) {
    return ladder_steps(input) >= 3;
}

static bool has_a_large_number(const json_t *input) {
    for (size_t i = 0; i < json_array_size(element(input, 0)); i++)
        if (integer_at(element(input, 0), i) >= 4321)
            return true;
    return false;
}

static bool has_a_large_sum(const json_t *input) {
    int64_t sum = 0;
    for (size_t i = 0; i < json_array_size(element(input, 0)); i++)
        sum += integer_at(element(input, 0), i);
    return sum >= 500;
}

static bool repeats_a_large_number(const json_t *input) {
    const json_t *numbers = element(input, 0);
    for (size_t i = 0; i < json_array_size(numbers); i++)
        for (size_t j = 0; j < i; j++)
            if (integer_at(numbers, i) > 99 && integer_at(numbers, i) == integer_at(numbers, j))
                return true;
    return false;
}

static bool has_a_mutual_link(const json_t *input) {
    const json_t *matrix = element(input, 1);
    for (size_t i = 0; i < json_array_size(matrix); i++)
        for (size_t j = 0; j < i; j++)
            if (integer_at(element(matrix, i), j) && integer_at(element(matrix, j), i))
                return true;
    return false;
}

static bool has_a_rising_path(const json_t *input) {
    const json_t *edges = element(input, 0);
    for (size_t i = 0; i < json_array_size(edges); i++) {
        for (size_t j = i + 1; j < json_array_size(edges); j++) {
            const json_t *first = element(edges, i), *second = element(edges, j);
            if (integer_at(first, 0) < integer_at(first, 1) &&
                integer_at(first, 1) == integer_at(second, 0) &&
                integer_at(second, 0) < integer_at(second, 1))
                return true;
        }
    }
    return false;
}

static bool has_a_descent(const json_t *input) {
    const json_t *permutation = element(input, 1);
    for (size_t i = 1; i < json_array_size(permutation); i++)
        if (integer_at(permutation, i - 1) > integer_at(permutation, i))
            return true;
    return false;
}

static bool overflows_an_int(const json_t *input) {
    return integer_at(input, 0) < INT32_MIN;
}

static const struct {
    const char *manifest;
    Predicate fails;
    const char *smallest;
} SMALLEST_INPUTS[] = {

    {NUMBERS, has_a_large_number, "[[4321]]"},
    {NUMBERS, has_a_large_sum, "[[500]]"},
    {NUMBERS, repeats_a_large_number, "[[100, 100]]"},
    {MATRIX, has_a_mutual_link, "[2, [[0, 1], [1, 0]]]"},
    {EDGES, has_a_rising_path, "[[[1, 2], [2, 3]], 3]"},
    {PERMUTATION, has_a_descent, "[2, [2, 1]]"},
    {EVERY_KIND, always, "[0, [0.0], [], []]"},
    {EVERY_KIND, overflows_an_int, "[-2147483649, [0.0], [], []]"},
};

static json_t *failing_input(const InputSpace *space, Predicate fails, int seed) {
    for (int i = 0; i < 1000; i++) {
        Random random = random_at(seed, i);
        AUTO_JSON *input = generate_input(space, &random, 90);
        if (input && fails(input))
            return json_incref(input);
    }
    ck_abort_msg("no input fails");
    return NULL;
}

TEST_EACH(shrinking_ends_at_the_smallest_input, SMALLEST_INPUTS) {
    const InputSpace *space = space_of(SMALLEST_INPUTS[row].manifest, "[]");
    for (int seed = 0; seed < 12; seed++) {
        AUTO_JSON *input = failing_input(space, SMALLEST_INPUTS[row].fails, seed);
        ck_assert_str_eq(shrunk(space, SMALLEST_INPUTS[row].fails, input, 2500),
                         SMALLEST_INPUTS[row].smallest);
    }
}

TEST(a_long_chain_shrinks_although_no_word_can_be_dropped) {
    const InputSpace *space = space_of(WORDS, "[]");
    for (int seed = 0; seed < 12; seed++) {
        AUTO_JSON *input = failing_input(space, takes_three_steps, seed);
        const char *result = shrunk(space, takes_three_steps, input, 2500);
        ck_assert_str_eq(result, shrunk(space, takes_three_steps, input, 2500));
        const json_t *smallest = quoted_json(result);
        ck_assert_uint_eq(json_array_size(element(smallest, 2)), 3);
        ck_assert_str_eq(json_string_value(element(smallest, 0)), "aaa");
    }
}

enum { STOPS = 40 };

static bool is_a_long_round_trip(const json_t *input) {
    const json_t *edges = element(input, 0);
    int surplus[STOPS + 1] = {0};
    for (size_t i = 0; i < json_array_size(edges); i++) {
        surplus[integer_at(element(edges, i), 0)]++;
        surplus[integer_at(element(edges, i), 1)]--;
    }
    return json_array_size(edges) >= 100 &&
           memcmp(surplus, (int[STOPS + 1]){0}, sizeof surplus) == 0;
}

TEST(a_shuffled_route_shrinks_by_whole_cycles) {
    const InputSpace *space = space_of("{'parameters': [{'name': 'e', 'type': 'int[][]', "
                                       "'items': {'length': 2, 'items': {'range': [1, 40]}}}]}",
                                       "[]");
    Random random = random_at(1, 1);
    json_t *edges = json_array();
    for (int i = 2000, here = 1; i > 0; i--) {
        int next = i == 1 ? 1 : (int)random_between(&random, 1, STOPS);
        json_array_append_new(edges, json_pack("[ii]", here, next));
        here = next;
    }
    random_shuffle(&random, edges);
    AUTO_JSON *input = json_pack("[o]", edges);
    const json_t *smallest = quoted_json(shrunk(space, is_a_long_round_trip, input, 200));
    ck_assert_uint_le(json_array_size(element(smallest, 0)), 110);
}

TEST(the_budget_is_a_number_of_candidates) {
    const InputSpace *space = space_of(WORDS, "[]");
    AUTO_JSON *input = failing_input(space, takes_three_steps, 1);
    ck_assert_str_eq(shrunk(space, always, input, 0), json_line(input));
    ck_assert_str_ne(shrunk(space, always, input, 1), json_line(input));
    ck_assert_str_ne(shrunk(space, always, input, 1), shrunk(space, always, input, 5));
}

static bool has_a_block(const json_t *input) {
    const json_t *grid = element(input, 1);
    for (size_t i = 1; i < json_array_size(grid); i++)
        if (json_array_size(grid) != 3 && integer_at(element(grid, i), 0) &&
            integer_at(element(grid, i - 1), 0))
            return true;
    return false;
}

static bool has_a_fraction(const json_t *input) {
    double value = json_real_value(element(element(input, 1), 0));
    return value > 0.12 && value < 0.2;
}

static bool is_square_with_a_one(const json_t *input) {
    const json_t *grid = element(input, 1);
    return integer_at(input, 0) == (int64_t)json_array_size(grid) &&
           json_array_size(element(grid, 0)) == json_array_size(grid) &&
           strchr(json_line(grid), '1');
}

static bool holds_a_z(const json_t *input) {
    return strchr(json_line(input), 'z');
}

static const struct {
    const char *manifest;
    Predicate fails;
    const char *input, *smallest;
} GIVEN_INPUTS[] = {
    {MATRIX, has_a_block, "[4, [[0,1,1,1],[0,1,0,1],[1,1,1,0],[1,0,1,1]]]",
     "[2, [[1, 0], [1, 0]]]"},
    {EVERY_KIND, has_a_fraction, "[5, [0.1789123, 7.5], [[true]], [['가😀']]]",
     "[0, [0.17], [], []]"},
    /* Only the predicate, standing for a validator, ties these sizes. */
    {"{'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 9]},"
     "{'name': 'g', 'type': 'int[][]', 'length': [1, 9], 'items': {'length': [1, 9]}}]}",
     is_square_with_a_one, "[3, [[0,0,0],[0,1,0],[0,0,0]]]", "[1, [[1]]]"},
    {"{'parameters': [{'name': 'a', 'type': 'string[]', 'length': [2, 9],"
     " 'items': {'length': [0, 9], 'alphabet': 'a-z'}}]}",
     holds_a_z, "[['hello', 'amazing', 'world']]", "[['', 'z']]"},
};

TEST_EACH(shrinking_from_a_given_input, GIVEN_INPUTS) {
    const InputSpace *space =
        space_of(GIVEN_INPUTS[row].manifest, textf("[%s]", GIVEN_INPUTS[row].input));
    ck_assert_str_eq(
        shrunk(space, GIVEN_INPUTS[row].fails, quoted_json(GIVEN_INPUTS[row].input), 2500),
        GIVEN_INPUTS[row].smallest);
}
