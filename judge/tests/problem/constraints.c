#include "tests/problem/folders.h"
#include "tests/problem/korean.h"

#define WORDS                                                                                      \
    "'sizes': {'L': [2, 4]}, 'parameters': [{'name': 'w', 'type': 'string', 'length': 'L', "       \
    "'alphabet': 'a-c가-'}, "                                                                     \
    "{'name': 'ws', 'type': 'string[]', 'length': [1, 3], 'unique': true, 'items': {'length': "    \
    "'L'}}]"
#define SQUARE                                                                                     \
    "'parameters': [{'name': 'g', 'type': 'int[][]', 'length': 'n', 'items': {'length': 'n', "     \
    "'items': {'range': [0, 'n']}}}, "                                                             \
    "{'name': 'n', 'type': 'int'}]"
#define NESTED                                                                                     \
    "'sizes': {'N': [1, 5], 'M': [1, 'N']}, 'parameters': [{'name': 'b', 'type': 'int[]', "        \
    "'length': 'M', 'items': {'range': [1, 'N']}}, "                                               \
    "{'name': 'a', 'type': 'bool[]', 'length': 'N'}]"
#define NUMBERS                                                                                    \
    "'parameters': [{'name': 'l', 'type': 'long', 'range': [0, 9007199254740992]}, "               \
    "{'name': 'd', 'type': 'double', 'range': [0.1, 1]}]"

static const struct {
    const char *members, *input, *broken;
} INPUTS[] = {
    {WORDS, "['a가-', ['xyz', '나다라']]", NULL},
    {WORDS, "['a', ['x']]", "w: has length 1, but must have L (2..4)"},
    {WORDS, "['ab', ['xy', 'xyz']]", "ws[1]: has length 3, but must have L (= 2)"},
    {WORDS, "['ad', ['xy']]", "w: holds 'd', which is not in its alphabet"},
    {WORDS, "['ab', []]", "ws: has length 0, but must have 1 to 3"},
    {WORDS, "['ab', ['xy', 'yz', 'xy']]",
     "ws: [0] and [2] are both 'xy', but the elements must be unique"},
    {SQUARE, "[[[0, 2], [1, 1]], 2]", NULL},
    {SQUARE, "[[[0, 2], [1]], 2]", "g[1]: has length 1, but must have n (= 2)"},
    {SQUARE, "[[[0, 2], [3, 1]], 2]", "g[1][0]: is 3, but must be 0 to n (= 2)"},
    {NESTED, "[[2, 1], [true, true]]", NULL},
    {NESTED, "[[3], [true, true]]", "a: has length 2, but must have N (3..5)"},
    {NESTED, "[[1, 1, 1], [true, true]]", "the size M would have to be at least 3 and at most 2"},
    {NUMBERS, "[9007199254740992, 0.1]", NULL},
    {NUMBERS, "[9007199254740993, 1]", "l: is 9007199254740993, but must be 0 to 9007199254740992"},
    {NUMBERS, "[0, 0.09]", "d: is 0.09, but must be 0.1 to 1"},
};

TEST_EACH(names_the_place_and_the_rule_that_an_input_breaks, INPUTS) {
    write_problem("p", textf("%s, 'returns': 'int'", INPUTS[row].members),
                  textf("[{'input': %s}]", INPUTS[row].input));
    AUTO_PROBLEM *problem = load_problem("p");
    Error error = {0};
    bool legal = constraints_check(&problem->constraints, &problem->signature,
                                   problem->groups[0].cases[0].input, &error);
    ck_assert_str_eq(error_message(&error), INPUTS[row].broken ? requoted(INPUTS[row].broken) : "");
    ck_assert_int_eq(legal, !INPUTS[row].broken);
    if (legal)
        return;
    Error in_korean;
    locale_set(LOCALE_KO);
    constraints_check(&problem->constraints, &problem->signature, problem->groups[0].cases[0].input,
                      &in_korean);
    assert_bilingual(&error, &in_korean);
}
