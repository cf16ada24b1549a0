/* Targets for constraints, and for the inputs that are made from them. */
#include "base/text.h"
#include "import/rules/rules.h"
#include "inputs/biased.h"
#include "inputs/infer/model.h"
#include "inputs/shape.h"
#include "inputs/shrink.h"
#include "inputs/space_build.h"
#include "problem/manifest.h"
#include "problem/signature_json.h"
#include "report/constraint_wording.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

/* The first line is a pattern, and the second a string. A match has a length that the tree allows.
 */
int fuzz_pattern(const char *bytes, size_t size) {
    AUTO_FREE char *line = xstrndup(bytes, size);
    char *string = line;
    strsep(&string, "\n");
    Error error;
    Pattern *parsed = pattern_parse(line, &error);
    if (!parsed) {
        require_bad_input(&error);
        return false;
    }
    size_t stop = 0;
    bool matches = string && pattern_matches(parsed, string, strlen(string), &stop);
    int64_t length = matches ? (int64_t)text_length(string, stop) : parsed->root.min_length;
    require(length >= parsed->root.min_length && length <= parsed->root.max_length);
    pattern_free(parsed);
    return matches;
}

static Span span_of_any_name(void *context, const Expression *name) {
    (void)context;
    return name->kind == EXPRESSION_INDEX ? (Span){0, 3} : (Span){-7, INT64_MAX};
}

/* A value lies within the span of all values. */
int fuzz_expression(const char *bytes, size_t size) {
    static const ExpressionName NAMES[] = {{"n", EXPRESSION_PARAMETER, 0},
                                           {"m", EXPRESSION_PARAMETER, 1},
                                           {"a", EXPRESSION_LENGTH, 2},
                                           {"index", EXPRESSION_INDEX, 0}};
    AUTO_FREE char *line = xstrndup(bytes, size);
    AUTO_JSON *input = json_pack("[iIs]", -7, (json_int_t)INT64_MAX, "abc");
    Error error;
    int64_t value = 0;
    Expression *parsed = expression_parse(line, NAMES, COUNT_OF(NAMES), &error);
    bool computed =
        parsed && expression_evaluate(parsed, &(Bindings){.input = input}, &value, &error);
    if (computed) {
        Span span = expression_span(parsed, span_of_any_name, NULL);
        require(value >= span.low && value <= span.high);
    } else {
        require_bad_input(&error);
    }
    expression_free(parsed);
    return computed;
}

static bool is_legal(void *space, const json_t *input) {
    const InputSpace *allowed = space;
    Error error;
    require(constraints_check(allowed->stated, &allowed->signature, input, &error));
    return value_hash(input) % 4 != 0;
}

static void shrink_briefly(const Constraints *rules, const Signature *signature, json_t *input) {
    AUTO_JSON *samples = json_pack("[O]", input);
    AUTO_INPUT_SPACE *space = space_new(signature, rules, true, samples);
    json_decref(shrink_input(&(ShrinkRequest){space, is_legal, space, .budget = 20}, input));
}

/* The constraints of a problem.json, or NULL. */
static Problem *read_constraints(const json_t *manifest, Error *error) {
    Signature signature = {0};
    if (!signature_read(manifest, &signature, error))
        return NULL;
    Problem *problem = problem_new("constraints", &signature);
    if (!manifest_read_constraints(manifest, problem, error))
        problem_release(&problem);
    return problem;
}

/* A problem.json with a narrowing under "with" and an input under "input". */
int fuzz_constraints(const char *bytes, size_t size) {
    Error error;
    AUTO(constraints_free) Constraints narrowed = {0};
    AUTO_JSON *json = json_loadb(bytes, size, 0, NULL);
    if (!json_object_get(json, "input"))
        return false;
    AUTO_PROBLEM *problem = read_constraints(json, &error);
    const Signature *signature = problem ? &problem->signature : NULL;
    bool read = problem && constraints_narrow(&narrowed, &problem->constraints, signature,
                                              json_object_get(json, "with"), &error);
    AUTO_JSON *input =
        read ? input_from_json(json_object_get(json, "input"), signature, &error) : NULL;
    if (!input || !constraints_check(&narrowed, signature, input, &error)) {
        require_bad_input(&error);
        return false;
    }
    AUTO_LIST lines = {0};
    explain_constraints(&narrowed, signature, &lines);
    shrink_briefly(&narrowed, signature, input);
    return true;
}

static void require_legal(json_t *input, const Constraints *constraints,
                          const Signature *signature) {
    Error error;
    AUTO_JSON *typed = input_from_json(input, signature, &error);
    require(json_equal(typed, input) && constraints_check(constraints, signature, input, &error));
}

/* A shape fills its bounds, so large ones would leave the fuzzer a few runs a minute. */
static bool has_long_number(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    for (const char *digit = text; (digit = strpbrk(digit, "0123456789")); digit++)
        if (strspn(digit + 1, "0123456789") > 1 || digit[1] == 'e' || digit[1] == 'E')
            return true;
    return false;
}

/* A problem.json with a "recipe". Its input is legal and always the same, and so is one that
 * `stress` draws. */
int fuzz_recipe(const char *bytes, size_t size) {
    AUTO_JSON *json = json_loadb(bytes, size, 0, NULL);
    if (!json_object_get(json, "recipe") || has_long_number(bytes, size))
        return false;
    Error error;
    AUTO_PROBLEM *problem = read_constraints(json, &error);
    Recipe *recipe = problem ? recipe_read(json, &error) : NULL;
    if (!recipe) {
        require_bad_input(&error);
        return false;
    }
    const Signature *signature = &problem->signature;
    AUTO(constraints_free) Constraints narrowed = {0};
    AUTO_JSON *input = NULL;
    if (recipe->shape &&
        constraints_narrow(&narrowed, &problem->constraints, signature, recipe->with, &error))
        input =
            shape_make(signature, &narrowed, recipe->shape, recipe->seed, recipe->size, 0, &error);
    if (input) {
        AUTO_JSON *again =
            shape_make(signature, &narrowed, recipe->shape, recipe->seed, recipe->size, 0, &error);
        require(json_equal(input, again));
        require_legal(input, &narrowed, signature);
        Random random = random_at(recipe->seed, 0);
        AUTO_JSON *drawn = biased_light_input(signature, &narrowed, &random, recipe->size);
        if (drawn)
            require_legal(drawn, &narrowed, signature);
    } else if (recipe->shape) {
        require_bad_input(&error);
    }
    recipe_free(recipe);
    return input != NULL;
}

/* A problem.json with inputs under "examples". What is inferred from them allows the examples that
 * it was inferred from. */
int fuzz_examples(const char *bytes, size_t size) {
    Error error;
    AUTO_JSON *json = json_loadb(bytes, size, 0, NULL);
    const json_t *written = json_object_get(json, "examples");
    AUTO_PROBLEM *problem = written ? read_constraints(json, &error) : NULL;
    AUTO_JSON *examples = json_array();
    for (size_t i = 0; problem && i < json_array_size(written); i++)
        json_array_append_new(
            examples, input_from_json(json_array_get(written, i), &problem->signature, &error));
    for (int is_cautious = 0; is_cautious < 2; is_cautious++) {
        InputModel *model = problem ? model_infer(problem, examples, is_cautious) : NULL;
        if (!model)
            return false;
        for (size_t i = 0; i < json_array_size(model->examples); i++)
            require(model_allows(model, json_array_get(model->examples, i)));
        model_free(model);
    }
    return true;
}

/* What is read from a statement loads, and allows the examples. */
static bool reads_rules(const char *bytes, size_t size, const char *manifest) {
    Error error;
    Signature signature = {0};
    AUTO_JSON *json = json_loads(manifest, 0, NULL);
    AUTO_BUFFER decoded = {0};
    require(signature_read(json, &signature, &error));
    text_decode(bytes, size, &decoded);
    const json_t *inputs = json_object_get(json, "inputs");
    AUTO_JSON *rules = rules_read(buffer_text(&decoded), &signature, inputs);
    AUTO_PROBLEM *problem = problem_new("statement", &signature);
    require(manifest_read_constraints(rules, problem, &error));
    require_round_trip(rules);
    for (size_t i = 0; i < json_array_size(inputs); i++)
        require(constraints_check(&problem->constraints, &signature, json_array_get(inputs, i),
                                  &error));
    AUTO_LIST lines = {0};
    explain_constraints(&problem->constraints, &signature, &lines);
    return problem->constraints.stated;
}

/* A statement, for plain parameters of each shape, and for a tree, a permutation and strings with
 * formats. */
int fuzz_statement(const char *bytes, size_t size) {
    static const char PLAIN[] =
        "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"},"
        " {\"name\": \"k\", \"type\": \"long\"}, {\"name\": \"x\", \"type\": \"double\"},"
        " {\"name\": \"s\", \"type\": \"string\"}, {\"name\": \"a\", \"type\": \"int[]\"},"
        " {\"name\": \"words\", \"type\": \"string[]\"},"
        " {\"name\": \"rows\", \"type\": \"int[][]\"}], \"returns\": \"int\","
        " \"inputs\": [[3, 2, 0.5, \"abc\", [1, 2, 3], [\"ab\", \"c\"], [[1, 2], [2, 3]]],"
        " [2, 1, 1.5, \"zz\", [4, 6], [\"xy\"], [[1, 2]]]]}";
    static const char STRUCTURED[] =
        "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"},"
        " {\"name\": \"e\", \"type\": \"int[][]\"}, {\"name\": \"p\", \"type\": \"int[]\"},"
        " {\"name\": \"d\", \"type\": \"string\"}, {\"name\": \"w\", \"type\": \"string[]\"},"
        " {\"name\": \"t\", \"type\": \"string[][]\"}], \"returns\": \"int\","
        " \"inputs\": [[3, [[1, 2, 5], [2, 3, 1]], [2, 3, 1], \"2026-03-09\","
        " [\"IN kim 3\", \"OUT lee 12\"], [[\"09:30\", \"10:00\"]]]]}";
    bool is_read = reads_rules(bytes, size, PLAIN);
    return reads_rules(bytes, size, STRUCTURED) || is_read;
}
