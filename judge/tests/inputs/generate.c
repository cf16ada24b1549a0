/* Properties of the inputs that come from constraints and from examples. */
#include "inputs/generate.h"
#include "inputs/vary.h"
#include "tests/inputs/spaces.h"

static json_t *generated(const InputSpace *space, int index, int size) {
    Random random = random_at(7, index);
    return generate_input(space, &random, size);
}

static const char *const MANIFESTS[] = {WORDS, MATRIX, EDGES, NUMBERS, PERMUTATION, EVERY_KIND};

TEST_EACH(generated_inputs_are_legal_and_repeatable, MANIFESTS) {
    const InputSpace *space = space_of(MANIFESTS[row], "[]");
    AUTO_JSON *distinct = json_object();
    for (int i = 0; i < 300; i++) {
        AUTO_JSON *input = generated(space, i, 1 + i % MAX_INPUT_SIZE);
        AUTO_JSON *again = generated(space, i, 1 + i % MAX_INPUT_SIZE);
        ck_assert(input && json_equal(input, again));
        assert_legal(space, input);
        AUTO_JSON *tree = input_to_tree(input);
        AUTO_JSON *restored = input_from_tree(tree, &space->signature);
        ck_assert(json_equal(restored, input));
        node_set_add(distinct, tree);
    }
    ck_assert_uint_gt(json_object_size(distinct), 150);
}

TEST_EACH(varied_inputs_are_legal, MANIFESTS) {
    const InputSpace *space = space_of(MANIFESTS[row], "[]");
    int changed = 0;
    for (int i = 0; i < 100; i++) {
        AUTO_JSON *input = generated(space, i, 20);
        Random random = random_at(1, i);
        AUTO_JSON *varied = vary_input(space, &random, input, 1 + i);
        assert_legal(space, varied);
        changed += !json_equal(varied, input);
    }
    ck_assert_int_gt(changed, 60);
}

TEST(size_grows_from_the_lower_bounds_to_the_upper) {
    const InputSpace *space = space_of(WORDS, "[]");
    int full = 0;
    for (int i = 0; i < 100; i++) {
        AUTO_JSON *small = generated(space, i, 1);
        ck_assert_uint_le(json_array_size(element(small, 2)), 4);
        ck_assert_uint_le(json_string_length(element(small, 0)), 4);
        AUTO_JSON *large = generated(space, i, MAX_INPUT_SIZE);
        full +=
            json_array_size(element(large, 2)) == 50 && json_string_length(element(large, 0)) == 10;
    }
    ck_assert_int_gt(full, 30);
}

TEST(words_are_often_neighbours_and_sometimes_one_long_chain) {
    const InputSpace *space = space_of(WORDS, "[]");
    int reachable = 0;
    int longest = 0;
    for (int i = 0; i < 500; i++) {
        AUTO_JSON *input = generated(space, i, MAX_INPUT_SIZE);
        int steps = ladder_steps(input);
        reachable += steps > 0;
        longest = steps > longest ? steps : longest;
    }
    ck_assert_int_gt(reachable, 50);
    ck_assert_int_eq(longest, 50);
}

TEST(numbers_reach_their_bounds_and_repeat) {
    const InputSpace *space = space_of(NUMBERS, "[]");
    AUTO_BUFFER all = {0};
    for (int i = 0; i < 200; i++) {
        AUTO_JSON *input = generated(space, i, 30);
        json_write(&all, input);
    }
    const char *const wanted[] = {" -1000000,", " 1000000,", " 0, 0,", " 1, 1,", "[[]]"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_contains(buffer_text(&all), wanted[i]);
}

TEST(lengths_that_multiply_past_memory_are_scaled_down) {
    const InputSpace *space =
        space_of("{'parameters': [{'name': 'g', 'type': 'bool[][]', "
                 "'length': [1, 2000000000], 'items': {'length': [1, 2000000000]}}]}",
                 "[]");
    AUTO_JSON *input = generated(space, 1, MAX_INPUT_SIZE);
    ck_assert_ptr_nonnull(input);
    ck_assert_uint_lt(node_weight(input), 5000000);
}

TEST(constraints_that_nothing_meets_give_no_input) {
    const InputSpace *space =
        space_of("{'parameters': [{'name': 'a', 'type': 'int[]', 'length': 5, "
                 "'unique': true, 'items': {'range': [1, 3]}}]}",
                 "[]");
    ck_assert_ptr_null(generated(space, 0, 50));
}

static bool is_a_graph(const json_t *input) {
    const json_t *matrix = element(input, 1);
    size_t n = json_array_size(matrix);
    bool holds = integer_at(input, 0) == (int64_t)n;
    for (size_t i = 0; i < n; i++) {
        holds &= json_array_size(element(matrix, i)) == n && integer_at(element(matrix, i), i) == 1;
        for (size_t j = 0; j < n; j++)
            holds &= integer_at(element(matrix, i), j) == integer_at(element(matrix, j), i) &&
                     (uint64_t)integer_at(element(matrix, i), j) <= 1;
    }
    return holds;
}

static bool is_a_triangle(const json_t *input) {
    for (size_t i = 0; i < json_array_size(element(input, 0)); i++)
        if (json_array_size(element(element(input, 0), i)) != i + 1)
            return false;
    return true;
}

static bool are_parallel_and_positive(const json_t *input) {
    bool holds = json_array_size(element(input, 0)) == json_array_size(element(input, 1));
    for (size_t i = 0; i < json_array_size(element(input, 0)); i++)
        holds &= integer_at(element(input, 0), i) > 0;
    return holds;
}

static bool are_pairs_of_nodes(const json_t *input) {
    bool holds = true;
    for (size_t i = 0; i < json_array_size(element(input, 1)); i++) {
        const json_t *edge = element(element(input, 1), i);
        holds &= json_array_size(edge) == 2 && integer_at(edge, 0) <= integer_at(input, 0) &&
                 integer_at(edge, 1) <= integer_at(input, 0);
    }
    return holds;
}

static bool are_of_one_length(const json_t *input) {
    bool holds = true;
    for (size_t i = 0; i < json_array_size(element(input, 1)); i++)
        holds &= json_string_length(element(element(input, 1), i)) ==
                 json_string_length(element(input, 0));
    return holds && json_string_length(element(input, 0)) >= 3;
}

static const struct {
    const char *first_type, *second_type, *examples;
    bool (*holds)(const json_t *input);
} PATTERNS[] = {
    {"int", "int[][]", "[[3, [[1,1,0],[1,1,0],[0,0,1]]], [3, [[1,1,0],[1,1,1],[0,1,1]]]]",
     is_a_graph},
    {"int[][]", "bool", "[[[[7],[3,8],[8,1,0]], true]]", is_a_triangle},
    {"int[]", "bool[]", "[[[4,7,12], [true,false,true]], [[1,2], [false,false]]]",
     are_parallel_and_positive},
    {"int", "int[][]", "[[6, [[3,6],[4,3],[3,2],[1,3]]]]", are_pairs_of_nodes},
    {"string", "string[]", "[['hit', ['hot','dot','dog']], ['abc', ['abe','bbe']]]",
     are_of_one_length},
};

TEST_EACH(varied_examples_keep_the_patterns_that_all_show, PATTERNS) {
    const InputSpace *space =
        space_of(textf("{'parameters': [{'name': 'a', 'type': '%s'}, {'name': 'b', 'type': '%s'}]}",
                       PATTERNS[row].first_type, PATTERNS[row].second_type),
                 PATTERNS[row].examples);
    const json_t *example = element(quoted_json(PATTERNS[row].examples), 0);
    int lighter = 0;
    int heavier = 0;
    for (int i = 0; i < 200; i++) {
        Random random = random_at(3, i);
        AUTO_JSON *input = vary_input(space, &random, example, 1 + i / 2);
        assert_legal(space, input);
        if (!PATTERNS[row].holds(input))
            ck_abort_msg("%s", json_line(input));
        lighter += node_weight(input) < node_weight(example);
        heavier += node_weight(input) > node_weight(example);
    }
    ck_assert_int_gt(lighter, 5);
    ck_assert_int_gt(heavier, 5);
}
