/* Completing constraints from the examples. JSON here uses ' for ", and ` for a quote inside a
 * sentence. */
#include "inputs/infer/draw.h"
#include "inputs/shape.h"
#include "inputs/shrink.h"
#include "problem/manifest.h"
#include "problem/signature_json.h"
#include "tests/inputs/spaces.h"

#define ONE(type, rules) "'parameters': [{'name': 'a', 'type': '" type "'" rules "}]"
#define TWO(first, second) "'parameters': [{'name': 'a', " first "}, {'name': 'b', " second "}]"
#define LIST_OF_9 "'type': 'int[]', 'length': [1, 9], 'items': {'range': [0, 9]}"
#define NAMES "'type': 'string[]', 'length': [1, 9], 'items': {'length': [1, 5], 'alphabet': 'a-z'}"
#define LIST_OF_99 "'type': 'int[]', 'length': [1, 99], 'items': {'range': [0, 9]}"
#define TEXT ", 'length': [1, 30]"
#define ONE_FOR_EACH "'type': 'int[]', 'length': 'len(a)', 'items': {'range': [0, 9]}"
#define GRID(width) "'type': 'int[][]', 'length': [1, 9], 'items': {'length': '" width "'}"
#define READ_WHOLE ", 'unread': []"

/* Each of the last three is an array of inputs. Only the bold model allows the `doubtful`. */
static const struct {
    const char *manifest, *examples, *allowed, *doubtful, *refused;
} MODELS[] = {
    /* Coincidences hide nothing when the statement was read whole. */
    {TWO(LIST_OF_9, LIST_OF_9) READ_WHOLE, "[[[1, 2, 3, 4, 5, 6], [7]], [[2, 4], [5, 6, 8]]]",
     "[[[3, 1, 1], [1, 0]], [[0, 0], [0]]]", "[]", "[[[10], [1]]]"},
    /* An unread sentence makes them doubtful, but only in the parameter that it names. */
    {TWO(LIST_OF_9, LIST_OF_9) ", 'unread': ['a는 규칙을 따릅니다.']",
     "[[[1, 2, 3, 4, 5, 6], [7]], [[2, 4], [5, 6, 8]]]", "[[[1], [3, 1, 1]]]",
     "[[[2, 1], [7, 7, 7]], [[1, 1], [7, 7]]]", "[]"},
    /* With a word for one of them, that one is a rule. */
    {ONE("int[]", TEXT) ", 'unread': ['값은 오름차순입니다.']", "[[[1, 4, 9]], [[2, 7]]]",
     "[[[1, 2]]]", "[[[2, 2]]]", "[[[2, 1]]]"},
    /* A guessed bound stops short of a number in an unread sentence. */
    {ONE("int[]", TEXT) ", 'unread': ['진도는 100에 못 미칩니다.']", "[[[93, 30, 55, 30]]]",
     "[[[93]]]", "[[[99]]]", "[[[100]], [[0]]]"},
    {TWO(NAMES, NAMES) READ_WHOLE, "[[['kim', 'lee', 'ahn'], ['ahn', 'kim']], [['yu'], ['yu']]]",
     "[[['a', 'a', 'b'], ['a', 'a']]]", "[]", "[[['a', 'b'], ['c']], [['a', 'b'], ['a', 'a']]]"},
    {TWO(LIST_OF_9, LIST_OF_9) READ_WHOLE, "[[[5, 1, 1], [2, 9, 0]], [[4], [3]]]",
     "[[[0, 0], [9, 9]]]", "[]", "[[[1, 2], [1]]]"},
    /* A position within a length. */
    {TWO("'type': 'string'" TEXT, "'type': 'int'") READ_WHOLE, "[['hello', 4], ['sun', 1]]",
     "[['abcdefghij', 9]]", "[]", "[['ab', 2]]"},
    {ONE("int[][]", TEXT) READ_WHOLE, "[[[[7], [3, 8], [8, 1, 0]]]]", "[[[[1], [0, 0]]]]", "[]",
     "[[[[1, 2], [0, 0]]]]"},
    {ONE("int[][]", TEXT) READ_WHOLE, "[[[[1, 0, 1], [0, 1, 0], [1, 0, 1]]], [[[1, 0], [0, 1]]]]",
     "[[[[1, 1], [1, 1]]]]", "[]",
     "[[[[1, 1], [0, 1]]], [[[0, 1], [1, 0]]], [[[1, 2], [2, 1]]], [[[1, 1]]]]"},
    {TWO("'type': 'int', 'range': [1, 9]", "'type': 'int[][]'") READ_WHOLE,
     "[[3, [[1, 1, 0], [1, 1, 0], [0, 0, 1]]], [3, [[1, 1, 0], [1, 1, 1], [0, 1, 1]]]]",
     "[[2, [[1, 0], [0, 1]]]]", "[]", "[[2, [[1, 0, 0], [0, 1, 0]]], [2, [[1, 1], [0, 1]]]]"},
    /* A sentence that only says "not" is no reason to keep two lists apart for good. */
    {TWO(LIST_OF_9, LIST_OF_9) ", 'unread': ['남은 것은 빌려줄 수 없습니다.']",
     "[[[2, 4], [1, 3, 5]], [[3], [1]]]", "[[[2], [2]]]", "[[[4, 2], [2]]]", "[]"},
    {ONE("string[]", TEXT) READ_WHOLE, "[[['1', '-', '30', '+', '5', '-', '8']]]",
     "[[['8', '+', '1']]]", "[]", "[[['1', '5', '3']], [['+']]]"},
    /* Each column has its own range. */
    {ONE("int[][]", TEXT) READ_WHOLE,
     "[[[[0, 500], [1, 70], [1, 9], [0, 30]]], [[[0, 8], [1, 8]]]]", "[[[[1, 900]]]]", "[]",
     "[[[[5, 9]]], [[[1, 9, 9]]]]"},
    {TWO("'type': 'int', 'range': [2, 50]", "'type': 'int[][]'") READ_WHOLE,
     "[[5, [[1, 2], [3, 2], [2, 4], [5, 4]]], [3, [[1, 2], [1, 3]]]]", "[[2, [[2, 1]]]]", "[]",
     "[[4, [[1, 2], [2, 3], [3, 1]]], [3, [[1, 2]]]]"},
    {ONE("string[]", TEXT) READ_WHOLE, "[[['S..', '.#.', '..E']], [['..S#', 'E...', '##..']]]",
     "[[['SE']]]", "[]", "[[['S.', 'SE']], [['S.', '..']], [['S', '.E']], [['SxE']]]"},
    {ONE("string[]", TEXT) READ_WHOLE, "[[['09:10-11:45', '13:00-13:05', '08:30-17:00']]]",
     "[[['00:00-23:59']]]", "[]", "[[['10:60-11:00']], [['9:10-11:00']], [['12:00-11:00']]]"},
    {ONE("string[]", TEXT) READ_WHOLE, "[[['push 3', 'pop', 'push 12', 'pop', 'push 7']]]",
     "[[['pop', 'push 1']]]", "[]", "[[['push']], [['pop 3']], [['puhs 3']]]"},
    {ONE("string", TEXT) READ_WHOLE, "[['3 + 4'], ['10 - 2 + 5']]", "[['1 - 9 - 9 + 2']]", "[]",
     "[['3 +'], ['3 4'], ['+ 3']]"},
    {ONE("string[]", TEXT) READ_WHOLE, "[[['up', 'down', 'up', 'up', 'down']]]", "[[['down']]]",
     "[]", "[[['do']]]"},
    /* The sentence lists a value that no example has. */
    {ONE("string", TEXT) ", 'unread': ['`red`나 `green`이나 `blue`가 옵니다.']",
     "[['red'], ['blue']]", "[['green']]", "[]", "[['reed']]"},
    {ONE("string", TEXT ", 'alphabet': 'a-z '") ", 'unread': ['공백은 낱말 사이에만 하나 옵니다.']",
     "[['to be or not']]", "[['x y']]", "[]", "[[' x'], ['x  y'], ['x ']]"},
    /* What would put a stated bound out of reach is chance: equal lengths, */
    {TWO(LIST_OF_9, LIST_OF_99) READ_WHOLE, "[[[5, 1, 1], [2, 9, 0]], [[4], [3]]]",
     "[[[1, 2], [1]]]", "[]", "[]"},
    /* distinct values, unless a sentence says so of that parameter, */
    {TWO(LIST_OF_99, "'type': 'bool'") ", 'unread': ['구역은 겹치지 않습니다.']",
     "[[[4, 1, 7], true]]", "[[[1, 1], true]]", "[]", "[]"},
    {TWO(LIST_OF_99, "'type': 'bool'") ", 'unread': ['a의 값은 겹치지 않습니다.']",
     "[[[4, 1, 7], true]]", "[[[2, 1], true]]", "[]", "[[[1, 1], true]]"},
    /* names that are each drawn once, */
    {TWO(NAMES, "'type': 'string[]', 'length': [1, 99]") READ_WHOLE,
     "[[['kim', 'lee', 'ahn'], ['ahn', 'kim']], [['yu'], ['yu']]]",
     "[[['a', 'b'], ['a', 'a', 'a']]]", "[]", "[[['a', 'b'], ['c']]]"},
    /* a number within a length, */
    {TWO(LIST_OF_9, "'type': 'int', 'range': [0, 9000]") ", 'unread': ['b는 규칙을 따릅니다.']",
     "[[[5, 1, 1], 2], [[4, 4], 0]]", "[[[1], 9000]]", "[]", "[]"},
    /* and ranges that each start where the last one ended. */
    {ONE("int[][]",
         TEXT ", 'items': {'columns': [{'name': 's', 'range': [0, 9]}, {'range': ['s', 9]}]}")
         READ_WHOLE,
     "[[[[0, 1], [1, 2], [2, 3]]]]", "[[[[0, 5], [2, 3]]]]", "[]", "[]"},
    /* Names that each have a value may be keys, and are when a third parameter uses them. */
    {TWO(NAMES, ONE_FOR_EACH) READ_WHOLE, "[[['tea', 'jam', 'egg'], [2, 2, 1]]]",
     "[[['a', 'b'], [1, 1]]]", "[[['a', 'a'], [1, 2]]]", "[]"},
    {TWO(NAMES, ONE_FOR_EACH "}, {'name': 'c', " NAMES) READ_WHOLE,
     "[[['tea', 'jam', 'egg'], [2, 2, 1], ['jam', 'oil']]]", "[[['a'], [1], ['b', 'b']]]", "[]",
     "[[['a', 'a'], [1, 2], ['a']]]"},
    /* The first column is known to be unique, so the sentence is about the next. */
    {ONE("int[][]", TEXT ", 'items': {'columns': [{'range': [0, 99], 'unique': true}, "
                         "{'range': [0, 99]}]}") ", 'unread': ['좌석은 같을 수 없습니다.']",
     "[[[[1, 5], [7, 2], [3, 3]]]]", "[[[[1, 2], [2, 1]]]]", "[]", "[[[[1, 2], [3, 2]]]]"},
    /* A sentence concerns the parameter whose columns it names. */
    {TWO("'type': 'int', 'range': [1, 999]",
         "'type': 'int[][]', 'length': [1, 9], 'items': {'columns': [{'name': 'p', 'range': [0, "
         "99]}, {'name': 'q', 'range': [0, 99]}]}") ", 'unread': ['p ≤ q ≤ a의 제곱근']",
     "[[500, [[1, 2], [2, 2], [1, 3]]]]", "[[500, [[1, 2]]]]", "[]", "[[500, [[2, 1]]]]"},
    /* Two rectangles whose shapes vary together. */
    {TWO(GRID("V"), GRID("W")) ", 'sizes': {'V': [1, 9], 'W': [1, 9]}" READ_WHOLE,
     "[[[[1, 5, 2]], [[4, 3, 8]]], [[[7]], [[2]]]]", "[[[[1], [2]], [[2], [1]]]]", "[]",
     "[[[[1]], [[1, 2]]], [[[1]], [[1], [2]]]]"},
    /* A quoted word that a list must hold. */
    {ONE("string[]", TEXT) ", 'unread': ['`key`는 a에 꼭 포함됩니다.']", "[[['box', 'key']]]",
     "[[['key']]]", "[[['key', 'key']]]", "[[['box']]]"},
    {ONE("string[]", TEXT) ", 'unread': ['`key`는 딱 한 번 보입니다.']", "[[['box', 'key']]]",
     "[[['key']]]", "[]", "[[['box']], [['key', 'key']]]"},
    {ONE("string",
         ", 'pattern': '<00..23>:<00..59>'") ", 'unread': ['문은 08:30부터 17:10까지 엽니다.']",
     "[['09:00']]", "[['08:30'], ['12:59'], ['17:10']]", "[]", "[['08:29'], ['17:11']]"},
    /* Nothing is stated. */
    {ONE("int[]", ""), "[[[1, 3, 4, 6, 8, 9]], [[2, 5]]]", "[[[1]], [[1, 18]]]", "[]",
     "[[[2, 1]], [[1, 1]], [[0]], [[19]]]"},
};

static Problem *problem_of(json_t *manifest) {
    json_object_set_new(manifest, "returns", json_string("int"));
    Signature signature = {0};
    Error error = {0};
    ck_assert_msg(signature_read(manifest, &signature, &error), "%s", error_message(&error));
    Problem *problem = problem_new("p", &signature);
    ck_assert_msg(manifest_read_constraints(manifest, problem, &error), "%s",
                  error_message(&error));
    return problem;
}

static void assert_allows(const InputModel *model, const char *inputs, bool allowed) {
    const json_t *list = quoted_json(inputs);
    for (size_t i = 0; i < json_array_size(list); i++)
        ck_assert_msg(model_allows(model, element(list, i)) == allowed, "%s is %s by %s",
                      json_line(element(list, i)), allowed ? "refused" : "allowed",
                      json_line(model->constraints.source));
}

typedef struct Checked {
    const Problem *problem;
    const InputModel *model;
} Checked;

static bool check_candidate(void *context, const json_t *input) {
    const Checked *checked = context;
    Error error = {0};
    const Problem *problem = checked->problem;
    ck_assert_msg(constraints_check(&problem->constraints, &problem->signature, input, &error),
                  "%s: %s", json_line(input), error_message(&error));
    ck_assert_msg(model_allows(checked->model, input), "%s", json_line(input));
    return true;
}

/* Returns how many of the inputs differ. */
static size_t draw_and_shrink(const Problem *problem, const InputModel *model, int count) {
    AUTO_DICTIONARY dictionary = {0};
    dictionary_add_text(&dictionary, "if (n > 1,000 || s == \"zz\") return -7;");
    Checked checked = {problem, model};
    AUTO_JSON *seen = json_object();
    for (int i = 0; i < count; i++) {
        Random random = random_at(1, i);
        AUTO_JSON *input = model_draw(model, &dictionary, &random, 1 + i % 40, false);
        check_candidate(&checked, input);
        node_set_add(seen, input);
        if (i == count - 1)
            json_decref(shrink_input(
                &(ShrinkRequest){model->space, check_candidate, &checked, .budget = 30}, input));
    }
    return json_object_size(seen);
}

TEST_EACH(a_model_keeps_what_the_examples_show_beyond_chance, MODELS) {
    AUTO_PROBLEM *problem = problem_of(quoted_json(textf("{%s}", MODELS[row].manifest)));
    for (int is_cautious = 0; is_cautious <= 1; is_cautious++) {
        InputModel *model = model_infer(problem, quoted_json(MODELS[row].examples), is_cautious);
        assert_allows(model, MODELS[row].examples, true);
        assert_allows(model, MODELS[row].allowed, true);
        assert_allows(model, MODELS[row].doubtful, !is_cautious);
        assert_allows(model, MODELS[row].refused, false);
        ck_assert_uint_ge(draw_and_shrink(problem, model, 40), 3);
        Error error = {0};
        AUTO_JSON *largest =
            shape_make(&problem->signature, &model->constraints, "largest", 1, 100, 0, &error);
        ck_assert_msg(largest, "%s", error_message(&error));
        model_free(model);
    }
}

TEST(a_model_says_which_bounds_it_guessed) {
    AUTO_PROBLEM *problem = problem_of(
        quoted_json("{" TWO("'type': 'int[]', 'length': [1, 500]",
                            "'type': 'int[]', 'items': {'range': [0, 99]}") READ_WHOLE "}"));
    InputModel *model = model_infer(problem, quoted_json("[[[70, 20], [9, 8, 7, 9, 1]]]"), true);
    ck_assert_uint_eq(model->guessed_values, 1);
    ck_assert_uint_eq(model->guessed_lengths, 2);
    model_free(model);
}

TEST(a_model_takes_the_values_from_a_table_that_a_sentence_points_to) {
    AUTO_PROBLEM *problem = problem_of(
        quoted_json("{" ONE("string[]", TEXT) ", 'unread': ['a에는 아래 표의 낱말만 옵니다.']}"));
    problem->statement =
        xstrdup("\"cup\"에 담습니다.\n\n| 낱말 | 값 |\n|---|---|\n| \"tea\", \"milk\" | 1 |\n"
                "| \"juice\" | 2 |\n");
    InputModel *model = model_infer(problem, quoted_json("[[['tea', 'milk']]]"), false);
    assert_allows(model, "[[['juice', 'tea']]]", true);
    assert_allows(model, "[[['team']], [['cup']]]", false);
    model_free(model);
}

TEST(examples_that_break_the_constraints_give_no_model) {
    AUTO_PROBLEM *problem = problem_of(quoted_json("{" ONE("int", ", 'range': [1, 5]") "}"));
    ck_assert_ptr_null(model_infer(problem, quoted_json("[[6]]"), true));
}

static json_t *odd_value(Random *random, Type type) {
    static const char *const TEXTS[] = {"", "a", "-", " ", "0", "1 2", "a:0", "가 (", "\\ <", "-1"};
    static const int64_t INTEGERS[] = {0, 1, 2, 3, -1, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN};
    if (type.depth > 0) {
        json_t *array = json_array();
        for (size_t left = random_below(random, 4); left > 0; left--)
            json_array_append_new(array, odd_value(random, type_element(type)));
        return array;
    }
    if (type.scalar == SCALAR_STRING)
        return json_string(RANDOM_ENTRY(random, TEXTS));
    if (type.scalar == SCALAR_BOOL)
        return json_boolean(random_chance(random, 50));
    if (type.scalar == SCALAR_DOUBLE)
        return json_real(random_chance(random, 20) ? -1e300 : 0.5);
    size_t choices = COUNT_OF(INTEGERS) - (type.scalar == SCALAR_INT ? 2 : 0);
    return json_integer(INTEGERS[random_below(random, choices)]);
}

TEST(any_examples_give_a_model_that_holds_them) {
    for (int seed = 0; seed < 60; seed++) {
        Random random = random_at(seed, 0);
        json_t *manifest = quoted_json(
            "{'parameters': [], 'unread': ['정렬 중복 배수 홀수 거듭 하나 적어도 도착 공백 포함 "
            "형태 연결 보다 `a` `-`로 시작하지 않고 0이 아닙니다 9223372036854775807']}");
        for (int i = 0; i <= seed % 3; i++) {
            Type type = {.scalar = (Scalar)random_below(&random, SCALAR_COUNT)};
            type.depth = (int)random_below(&random, MAX_DEPTH + 1);
            json_array_append_new(
                json_object_get(manifest, "parameters"),
                json_pack("{ss ss}", "name", textf("p%d", i), "type", type_name(type)));
        }
        AUTO_PROBLEM *problem = problem_of(manifest);
        AUTO_JSON *examples = json_array();
        for (size_t left = 1 + random_below(&random, 3); left > 0; left--) {
            json_t *input = json_array();
            for (size_t i = 0; i < problem->signature.count; i++)
                json_array_append_new(input,
                                      odd_value(&random, problem->signature.parameters[i].type));
            json_array_append_new(examples, input);
        }
        InputModel *model = model_infer(problem, examples, seed % 2);
        for (size_t i = 0; i < json_array_size(examples); i++)
            ck_assert_msg(model_allows(model, element(examples, i)), "seed %d", seed);
        draw_and_shrink(problem, model, 6);
        model_free(model);
    }
}

TEST(a_dictionary_has_the_numbers_and_quoted_words_of_any_text) {
    AUTO_DICTIONARY dictionary = {0};
    dictionary_add_text(&dictionary, "x1 >= 300,000 or 1_000 in [5,12]; “가” `\"ab\"` 'c' \"\xff\" "
                                     "99999999999999999999 \"never closed\n5");
    ck_assert_str_eq(json_line(dictionary.numbers), "[300000, 1000, 5, 12]");
    ck_assert_str_eq(json_line(dictionary.words), "['가', 'ab', 'c']");
}
