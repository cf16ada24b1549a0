#include "tests/warm/warm.h"

#include "tests/lang/scenario.h"

void warm_write_problem(const char *inputs) {
    const json_t *numbers = parse_json(inputs);
    const char *cases = "";
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        long long number = json_integer_value(json_array_get(numbers, i));
        cases = textf("%s%s[[%lld], %lld]", cases, i ? ", " : "", number, number);
    }
    scenario_write_problem("int int", textf("[%s]", cases));
}

const char *warm_verdicts(const json_t *result) {
    const json_t *cases = json_object_get(result, "cases");
    const char *text = "";
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i);
        text = textf("%s%s%s%s", text, i ? " " : "", json_at(entry, "verdict"),
                     json_is_true(json_object_get(entry, "warm")) ? "*" : "");
    }
    return text;
}

const char *warm_run(const char *path) {
    return warm_verdicts(
        parse_json(JUDGE("run", path, "-p", "./problem", "-j1", "--format", "json")->out));
}
