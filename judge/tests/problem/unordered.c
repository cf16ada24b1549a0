/* Doubles in any order are accepted exactly when they can all be paired within the tolerance. */
#include "inputs/random.h"
#include "problem/value.h"
#include "result/difference.h"
#include "result/reason.h"
#include "tests/harness/harness.h"

enum { MAX_SMALL = 9 };

static bool rows_agree(const json_t *expected, size_t i, const json_t *actual, size_t j,
                       double tolerance) {
    return value_matches(json_array_get(expected, i), json_array_get(actual, j),
                         (Comparison){.tolerance = tolerance});
}

/* The most pairs that leave `without` out, by trying every set of actual elements. */
static int most_pairs(const json_t *expected, const json_t *actual, double tolerance,
                      const json_t *without) {
    size_t count = json_array_size(expected), sets = (size_t)1 << count;
    int most[1 << MAX_SMALL] = {0};
    for (size_t i = 0; i < count; i++) {
        bool fits[MAX_SMALL];
        for (size_t j = 0; j < count; j++)
            fits[j] = json_array_get(expected, i) != without &&
                      json_array_get(actual, j) != without &&
                      rows_agree(expected, i, actual, j, tolerance);
        for (size_t set = sets; set-- > 0;)
            for (size_t j = 0; j < count; j++)
                if (fits[j] && (set >> j & 1) && most[set ^ (size_t)1 << j] >= most[set])
                    most[set] = most[set ^ (size_t)1 << j] + 1;
    }
    return most[sets - 1];
}

/* Numbers lie on a coarse grid, so that many are equal, near, or just at the tolerance. */
static const struct {
    int narrowest, widest; /* of a row; -1 for numbers that are not in rows */
    double step, tolerance;
} GRIDS[] = {{-1, -1, 0.125, 0.25}, {-1, -1, 1, 1.5}, {2, 2, 0.125, 0.25}, {3, 3, 0.004, 0.01},
             {0, 2, 0.125, 0.25},   {2, 2, 100, 0.5}, {2, 2, 1, 0}};

static json_t *grid_element(Random *random, size_t grid) {
    int64_t width = random_between(random, GRIDS[grid].narrowest, GRIDS[grid].widest);
    AUTO_JSON *numbers = json_array();
    for (int64_t i = 0; i < (width < 0 ? 1 : width); i++)
        json_array_append_new(numbers,
                              json_real(GRIDS[grid].step * (double)random_between(random, -2, 3)));
    return json_incref(width < 0 ? json_array_get(numbers, 0) : numbers);
}

/* Mostly one that matches, so that both outcomes are common. */
static json_t *element_near(Random *random, size_t grid, const json_t *expected) {
    bool any = random_chance(random, 20);
    for (;;) {
        AUTO_JSON *element = grid_element(random, grid);
        if (any ||
            value_matches(expected, element, (Comparison){.tolerance = GRIDS[grid].tolerance}))
            return json_incref(element);
    }
}

TEST_EACH(unordered_doubles_agree_with_brute_force, GRIDS) {
    Comparison comparison = {GRIDS[row].tolerance, true};
    int outcomes[2] = {0};
    for (int trial = 0; trial < 1500; trial++) {
        Random random = random_at(row, trial);
        AUTO_JSON *expected = json_array();
        AUTO_JSON *actual = json_array();
        int count = (int)random_between(&random, 1, MAX_SMALL);
        for (int i = 0; i < count; i++) {
            json_array_append_new(expected, grid_element(&random, row));
            json_array_append_new(actual, element_near(&random, row, json_array_get(expected, i)));
        }
        random_shuffle(&random, actual);
        int most = most_pairs(expected, actual, comparison.tolerance, NULL);
        bool accepted = value_matches(expected, actual, comparison);
        outcomes[accepted]++;
        ck_assert_msg(accepted == (most == count), "trial %d", trial);
        /* The element that is blamed is one that a best pairing can do without. */
        const json_t *blamed = value_find_unpaired(expected, actual, comparison.tolerance).element;
        ck_assert_msg(most_pairs(expected, actual, comparison.tolerance, blamed) == most,
                      "trial %d", trial);
    }
    ck_assert(outcomes[false] >= 50 && outcomes[true] >= 50);
}

TEST(a_double_that_was_returned_is_not_called_missing) {
    AUTO_JSON *reason =
        reason_of_difference(parse_json("[0.0, 0.125, 0.25]"), parse_json("[0.125, 0.25, 5.0]"),
                             (Comparison){0.125, true});
    ck_assert(reason_is(reason, REASON_MISSING_ELEMENT));
    ck_assert_str_eq(json_at(reason, "element"), "0.0");
}

/* Each row is `spread` wide in each column, and the answer's is up to the tolerance away. */
static const struct {
    size_t width;
    double spread[3];
} CLOUDS[] = {{1, {1}}, {2, {0, 1}}, {2, {0.1, 0.1}}, {3, {0.01, 0.01, 0.01}}};

TEST_EACH(ten_thousand_rows_that_sort_differently_are_paired, CLOUDS) {
    Comparison comparison = {0.001, true};
    Random random = random_at(1, row);
    AUTO_JSON *expected = json_array();
    AUTO_JSON *actual = json_array();
    for (int i = 0; i < 10000; i++) {
        json_t *wanted = json_array(), *given = json_array();
        for (size_t column = 0; column < CLOUDS[row].width; column++) {
            double number = CLOUDS[row].spread[column] * random_fraction(&random);
            json_array_append_new(wanted, json_real(number));
            json_array_append_new(given,
                                  json_real(number + 0.00199 * (random_fraction(&random) - 0.5)));
        }
        json_array_append_new(expected, wanted);
        json_array_append_new(actual, given);
    }
    random_shuffle(&random, actual);
    ck_assert(value_matches(expected, actual, comparison));
    json_array_set_new(json_array_get(actual, 0), 0, json_real(-1));
    ck_assert_ptr_eq(value_find_unpaired(expected, actual, comparison.tolerance).element,
                     json_array_get(actual, 0));
}

TEST(one_path_may_pair_every_row_anew) {
    AUTO_JSON *expected = json_array();
    AUTO_JSON *actual = json_array();
    for (int i = 0; i < 100000; i++) {
        json_array_append_new(expected, json_real(i * 0x1p-20));
        json_array_append_new(actual, json_real((i + 1) * 0x1p-20));
    }
    ck_assert(value_matches(expected, actual, (Comparison){0x1p-20, true}));
}
