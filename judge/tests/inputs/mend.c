/* `contains`, `except`, `substring_of`, `sum` and `total_length` in every way of making inputs. */
#include "inputs/biased.h"
#include "inputs/scaled.h"
#include "inputs/shape.h"
#include "inputs/shrink.h"
#include "tests/inputs/rulebook.h"

#define ONCE(letter) "{'alphabet': '" letter "', 'at_least': 1, 'at_most': 1}"
#define PARITIES                                                                                   \
    INTS("'length': [1, 100000], 'items': {'range': [1, 9]}, 'contains': [{'multiple_of': 2},"     \
         " {'multiple_of': 2, 'remainder': 1}]")
#define MAZE(most)                                                                                 \
    "{'sizes': {'W': [1, " most "]}, 'parameters': [{'name': 'a', 'type': 'string[]',"             \
    " 'length': [1, " most "], 'items': {'length': 'W', 'alphabet': 'SEOX'},"                      \
    " 'contains': [" ONCE("S") ", " ONCE("E") "]}]}"
#define NEEDLE(most, letters)                                                                      \
    "{'parameters': [{'name': 'p', 'type': 'string', 'length': [2, 5], 'alphabet': '" letters "'," \
    " 'substring_of': 's'}, {'name': 's', 'type': 'string', 'length': [1, " most "],"              \
    " 'alphabet': 'a-z가'}]}"
#define BUDGETED INTS("'length': [1, 100000], 'items': {'range': [1, 1000]}, 'sum': [5, 200000]")
#define NO_ZERO INTS("'length': [1, 100000], 'items': {'range': [-3, 3], 'except': [0]}")

static const struct {
    const char *manifest, *smallest;
} MENDED[] = {
    {PARITIES, "[[1, 2]]"},
    {MAZE("9"), NULL},
    {NEEDLE("30", "a-z가"), "['aa', 'aa']"},
    {NEEDLE("30", "xy"), "['xx', 'xx']"},
    {BUDGETED, "[[5]]"},
    {NO_ZERO, "[[1]]"},
    {ONLY("'type': 'bool[]', 'length': [1, 20], 'contains': [{'one_of': [true]}]"), "[[true]]"},
    {INTS("'length': [1, 9], 'unique': true, 'sorted': 'ascending', 'items': {'range': [-20, 20]},"
          " 'contains': [{'range': [-20, -1], 'at_least': 2, 'at_most': 3}]"),
     "[[-2, -1]]"},
    {INTS("'length': [1, 30], 'items': {'range': [0, 9]}, 'sum': 20,"
          " 'contains': [{'one_of': [0]}]"),
     NULL},
    {ONLY("'type': 'string[]', 'length': [1, 9], 'items': {'length': [1, 6], 'alphabet': 'a-c*',"
          " 'contains': [{'alphabet': '*'}]}"),
     "[['*']]"},
    {ONLY("'type': 'string[]', 'length': [1, 9], 'items': {'one_of': ['up', 'down', 'stop']},"
          " 'contains': [{'one_of': ['stop'], 'at_least': 1, 'at_most': 1}]"),
     "[['stop']]"},
    {TEXT("'length': [1, 30], 'pattern': '[1-9][0-9]*', 'contains': [{'alphabet': '0'}]"), NULL},
    {ONLY("'type': 'string[]', 'length': [1, 50], 'total_length': [4, 40],"
          " 'items': {'length': [1, 30], 'alphabet': 'a-z'}"),
     "[['aaaa']]"},
    {"{'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 9]}, {'name': 'a', 'type':"
     " 'int[][]', 'length': [1, 20], 'items': {'columns': [{'range': [0, 5]}, {'name': 'x',"
     " 'range': [1, 'n']}, {'range': [1, 'n'], 'except': ['x']}]}}]}",
     NULL},
};

TEST_EACH(mended_shapes_and_random_inputs_are_legal, MENDED) {
    const Rulebook *rules = rulebook_of(MENDED[row].manifest);
    for (size_t i = 0; shape_name(i); i++)
        for (int size = 1; size <= 21; size += 20)
            json_decref(shaped(rules, shape_name(i), 1, size));
    AUTO_JSON *different = json_object();
    for (int i = 0; i < 60; i++) {
        Random random = random_at(3, i);
        Error error = {0};
        AUTO_JSON *input =
            biased_input(&rules->signature, &rules->constraints, &random, 1 + i / 2, &error);
        ck_assert_msg(input, "input %d: %s", i, error.english);
        assert_obeys(rules, input);
        node_set_add(different, input);
    }
    ck_assert_uint_gt(json_object_size(different), 8);
}

static bool always_fails(void *context, const json_t *input) {
    assert_legal(context, input);
    return true;
}

TEST_EACH(mended_inputs_shrink_within_their_rules, MENDED) {
    AUTO_JSON *input = shaped(rulebook_of(MENDED[row].manifest), "random", 2, 20);
    const InputSpace *space = space_of(MENDED[row].manifest, "[]");
    ShrinkRequest request = {space, always_fails, (void *)space, .budget = 500};
    AUTO_JSON *steps = shrink_input(&request, input);
    const json_t *last = element(steps, json_array_size(steps) - 1);
    if (MENDED[row].smallest)
        ck_assert_str_eq(json_line(last), MENDED[row].smallest);
    ck_assert_uint_le(node_weight(last), 10);
}

#define LYRICS                                                                                     \
    ONLY("'type': 'string[]', 'length': [1, 50000], 'total_length': [1, 60000], 'items': "         \
         "{'length': [1, 10000], 'alphabet': 'a-z'}")

static const char *const LARGE[] = {LYRICS,   PARITIES, MAZE("200"), NEEDLE("50000", "a-z가"),
                                    BUDGETED, NO_ZERO};

TEST_EACH(mended_inputs_come_at_a_large_size, LARGE) {
    const Rulebook *rules = rulebook_of(LARGE[row]);
    Scale scales[MAX_SCALES];
    ck_assert(scales_find(&rules->signature, &rules->constraints,
                          (GuessedBounds){.stated = &rules->constraints}, scales));
    int64_t n = scales[0].span.high / 5;
    for (size_t shape = 0; shape < SCALED_SHAPE_COUNT; shape++) {
        if (!scaled_shape_applies(shape, &rules->signature, &rules->constraints))
            continue;
        AUTO_JSON *input = scaled_input(&(ScaledRequest){&rules->signature, &rules->constraints,
                                                         scales[0], shape, n, .seed = 1});
        ck_assert_msg(input, "%s", scaled_shape_name(shape));
        assert_obeys(rules, input);
        ck_assert_int_eq(scale_measure(&scales[0], input), n);
    }
}

TEST(a_shape_refuses_a_count_that_nothing_can_meet) {
    const Rulebook *rules = rulebook_of(
        INTS("'length': [1, 5], 'items': {'range': [1, 9]}, 'contains': [{'one_of': [0]}]"));
    Error error = {0};
    ck_assert(!shape_make(&rules->signature, &rules->constraints, "random", 1, 50, 0, &error));
    ck_assert_msg(strstr(error.english, "must contain at least 1"), "%s", error.english);
}

/* Recipes pin these, so they may never change. */
TEST(mended_shapes_stay_the_same) {
    AUTO_BUFFER all = {0};
    for (size_t i = 0; i < COUNT_OF(MENDED); i++)
        for (size_t shape = 0; shape_name(shape); shape++) {
            AUTO_JSON *input = shaped(rulebook_of(MENDED[i].manifest), shape_name(shape), 1, 10);
            json_write(&all, input);
        }
    uint32_t digest = 0;
    for (size_t i = 0; i < all.size; i++)
        digest = digest * 31 + (unsigned char)all.data[i];
    ck_assert_uint_eq(digest, 348139104);
}
