#include "tests/lang/scenario.h"

#include "engine/runner.h"
#include "tests/lang/jump.h"

static const char *const EDGES[SCALAR_COUNT] = {
    [SCALAR_INT] = "0, -1, 2147483647, -2147483648",
    [SCALAR_LONG] = "7, -3000000000, 9007199254740993, 9223372036854775807, -9223372036854775808",
    [SCALAR_DOUBLE] = "0.1, -2.0, 1e300",
    [SCALAR_BOOL] = "true, false",
    [SCALAR_STRING] = "\"\", \"단어 😀\", \"\\\"q\\\" \\\\ \\n\\t\"",
};

static Signature parse_signature(const char *text) {
    AUTO_LIST names = {0};
    list_split(&names, text, " ");
    Signature signature = {0};
    ck_assert(type_parse(names.items[0], &signature.returns));
    for (size_t i = 1; i < names.count; i++) {
        Type type;
        ck_assert(type_parse(names.items[i], &type));
        signature_add(&signature, textf("p%zu", i), type);
    }
    return signature;
}

static void dump(json_t *json, const char *path) {
    write_file(path, "");
    ck_assert_int_eq(json_dump_file(json, path, 0), 0);
    json_decref(json);
}

void scenario_write_problem(const char *signature_text, const char *cases_text) {
    Signature signature = parse_signature(signature_text);
    json_t *parameters = json_array();
    for (size_t i = 0; i < signature.count; i++) {
        const Parameter *parameter = &signature.parameters[i];
        json_array_append_new(parameters, json_pack("{ss ss}", "name", parameter->name, "type",
                                                    type_name(parameter->type)));
    }
    dump(json_pack("{so ss}", "parameters", parameters, "returns", type_name(signature.returns)),
         "problem/problem.json");
    json_t *pairs = parse_json(cases_text);
    json_t *cases = json_array();
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        json_t *pair = json_array_get(pairs, i);
        json_array_append_new(cases, json_pack("{sO sO}", "input", json_array_get(pair, 0),
                                               "expected", json_array_get(pair, 1)));
    }
    dump(cases, "problem/examples.json");
}

json_t *scenario_run(const char *path, const Scenario *scenario) {
    scenario_write_problem(scenario->signature, scenario->cases);
    Process *judge =
        JUDGE("run", write_file(path, scenario->source), "-p", "./problem", "--format", "json");
    const char *verdict = scenario->verdict ? scenario->verdict : "AC";
    assert_status(judge, scenario->verdict ? 1 : 0);
    json_t *result = parse_json(judge->out);
    ck_assert_msg(strcmp(json_at(result, "verdict"), verdict) == 0, "not %s:\n%.3000s", verdict,
                  judge->out);
    const char *said =
        textf("%s\n%s", json_at(result, "compiler_output"), json_at(result, "cases.0.message"));
    for (size_t i = 0; i < COUNT_OF(scenario->says) && scenario->says[i]; i++)
        assert_contains(said, scenario->says[i]);
    assert_lacks(said, "Driver");
    assert_lacks(said, "driver.js");
    if (scenario->line)
        assert_jumps_to(path, scenario->line);
    return result;
}

/* Every edge value alone, all in a row, or in ragged rows; and the empty array. */
static const char *edge_values(Type type) {
    const char *values = EDGES[type.scalar];
    if (type.depth == 0)
        return textf("[%s]", values);
    return type.depth == 1 ? textf("[[%s], []]", values)
                           : textf("[[[%s], [], [%s, %s]], []]", values, values, values);
}

void scenario_echo(const char *path, const char *name, const char *source) {
    Type type;
    ck_assert(type_parse(name, &type));
    json_t *values = parse_json(edge_values(type));
    json_t *pairs = json_array();
    for (size_t i = 0; i < json_array_size(values); i++) {
        json_t *value = json_array_get(values, i);
        json_array_append_new(pairs, json_pack("[[O] O]", value, value));
    }
    AUTO_FREE char *cases = json_dumps(pairs, 0);
    json_decref(pairs);
    scenario_run(path, &(Scenario){.signature = textf("%s %s", name, name), cases, source});
}

void scenario_starter(const char *name, const char *returns, const char *expected) {
    const char *types = textf("%s int long[] double bool[][] string string[] int[][]", returns);
    Signature signature = parse_signature(types);
    strcpy(signature.parameters[0].name, "class");
    strcpy(signature.parameters[1].name, "answer");
    const Language *language = language_named(name);
    AUTO_BUFFER starter = {0};
    language->write_starter(&starter, &signature);
    const char *cases = textf("[[[1, [2], 0.5, [[true]], \"a\", [\"b\"], [[3]]], %s]]", expected);
    scenario_run(textf("starter.%s", language->extensions[0]),
                 &(Scenario){.signature = types, cases, buffer_text(&starter)});
}

void scenario_timeout_signal(const char *path, const char *source, const char *place) {
    scenario_write_problem("int int", "[[[2], 4]]");
    Process *judge =
        JUDGE("debug", write_file(path, source), "-p", "./problem", "--time-limit", "200ms");
    assert_status(judge, 1);
    assert_contains(judge->out, place);
    assert_contains(jump_matches(judge->out), textf("%s|", path));
}

void scenario_memory(const char *path, const char *source) {
    write_file(path, source);
    scenario_write_problem("int int", textf("[[[%d], 1]]", (200 << 20) / 8));
    Process *large = JUDGE("run", path, "-p", "./problem", "--memory-limit", "256M");
    assert_status(large, 0);
    scenario_write_problem("int int", "[[[0], 1]]");
    Process *endless = JUDGE("run", path, "-p", "./problem", "--memory-limit", "16M");
    assert_contains(endless->out, "stack overflow");
}

void scenario_warm(const char *path, const char *text) {
    Error error;
    AUTO_SOURCE source = {0};
    ck_assert_msg(source_read(&source, write_file(path, text), NULL, &error), "%s",
                  error_message(&error));
    Signature signature = parse_signature("int int[]");
    AUTO_PROGRAM *program = program_build(&source, &signature, BUILD_PLAIN, &error);
    ck_assert_msg(program != NULL, "%s", error_message(&error));
    ck_assert_msg(program_compiled(program), "%s", program_compiler_output(program));
    AUTO_RUNNER *runner = runner_new(program, RUNNER_SCREENING);
    static const int inputs[] = {10, 20, -1, 30, 40};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        AUTO_OUTCOME outcome = {0};
        json_t *input = parse_json(inputs[i] < 0 ? "[[]]" : textf("[[%d]]", inputs[i]));
        runner_call(runner, input, NULL, (Limits){10000, 256, 64}, &outcome);
        ck_assert_int_eq(outcome.verdict, inputs[i] < 0 ? VERDICT_RE : VERDICT_AC);
        if (inputs[i] >= 0)
            ck_assert_int_eq(json_integer_value(outcome.actual), inputs[i] + 1);
    }
}
