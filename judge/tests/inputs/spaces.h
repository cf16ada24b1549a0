/* Problems in memory for the tests that start no process. JSON here uses ' for ". */
#pragma once

#include "inputs/space.h"
#include "tests/harness/harness.h"

#define WORDS                                                                                      \
    "{'sizes': {'L': [3, 10]}, 'parameters': ["                                                    \
    "{'name': 'from', 'type': 'string', 'length': 'L', 'alphabet': 'a-z'},"                        \
    "{'name': 'to', 'type': 'string', 'length': 'L', 'alphabet': 'a-z'},"                          \
    "{'name': 'words', 'type': 'string[]', 'length': [3, 50], 'unique': true,"                     \
    " 'items': {'length': 'L', 'alphabet': 'a-z'}}]}"
#define MATRIX                                                                                     \
    "{'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 30]},"                              \
    "{'name': 'm', 'type': 'int[][]', 'length': 'n',"                                              \
    " 'items': {'length': 'n', 'items': {'range': [0, 1]}}}]}"
#define EDGES                                                                                      \
    "{'parameters': [{'name': 'edges', 'type': 'int[][]', 'length': [0, 40],"                      \
    " 'items': {'length': 2, 'items': {'range': [1, 'n']}}},"                                      \
    "{'name': 'n', 'type': 'int', 'range': [2, 1000]}]}"
#define NUMBERS                                                                                    \
    "{'parameters': [{'name': 'a', 'type': 'int[]', 'length': [0, 200],"                           \
    " 'items': {'range': [-1000000, 1000000]}}]}"
#define PERMUTATION                                                                                \
    "{'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 100]},"                             \
    "{'name': 'p', 'type': 'int[]', 'length': 'n', 'unique': true, 'items': {'range': [1, "        \
    "'n']}}]}"
#define EVERY_KIND                                                                                 \
    "{'parameters': [{'name': 'l', 'type': 'long',"                                                \
    " 'range': [-9223372036854775808, 9223372036854775807]},"                                      \
    "{'name': 'd', 'type': 'double[]', 'length': [1, 5], 'items': {'range': [-0.25, 1e300]}},"     \
    "{'name': 'b', 'type': 'bool[][]'},"                                                           \
    "{'name': 's', 'type': 'string[][]', 'length': [0, 4],"                                        \
    " 'items': {'length': [0, 3], 'items': {'length': [0, 4], 'alphabet': '가-힣😀'}}}]}"

json_t *quoted_json(const char *text);
const char *json_line(const json_t *value);
/* `manifest` has `parameters` and perhaps `sizes`; `samples` is an array of inputs. Where the
 * manifest states no constraints, guesses decide what is legal. */
const InputSpace *space_of(const char *manifest, const char *samples);
/* Fails the test unless the input has its types and meets the stated constraints. */
void assert_legal(const InputSpace *space, const json_t *input);

json_t *element(const json_t *array, size_t index);
int64_t integer_at(const json_t *array, size_t index);
/* The steps from the first string to the second through the words, or 0. */
int ladder_steps(const json_t *input);
