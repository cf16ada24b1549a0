#include "tests/import/rules_fixture.h"

#include "import/rules/rules.h"
#include "problem/manifest.h"

static Signature parse_parameters(const char *parameters) {
    AUTO_LIST words = {0};
    list_split(&words, parameters, ", ");
    Signature signature = {0};
    for (size_t i = 0; i + 1 < words.count; i += 2) {
        Type type;
        ck_assert(type_parse(words.items[i], &type));
        ck_assert(signature_add(&signature, words.items[i + 1], type));
    }
    return signature;
}

json_t *read_rules(const char *parameters, const char *examples, const char *statement) {
    Signature signature = parse_parameters(parameters);
    const json_t *inputs = parse_json(textf("[%s]", examples));
    json_t *rules = rules_read(statement, &signature, inputs);
    AUTO_PROBLEM *problem = problem_new("read", &signature);
    Error error = {0};
    ck_assert_msg(manifest_read_constraints(rules, problem, &error), "%s", error.english);
    ck_assert(problem->constraints_from_statement);
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        AUTO_JSON *input = input_from_json(json_array_get(inputs, i), &signature, &error);
        ck_assert_msg(input && constraints_check(&problem->constraints, &signature, input, &error),
                      "%s", error.english);
    }
    return rules;
}

const char *read_rules_briefly(const char *parameters, const char *examples,
                               const char *statement) {
    static const char *const KEYS[] = {"sizes", "require", "unread"};
    AUTO_JSON *rules = read_rules(parameters, examples, statement);
    AUTO_BUFFER text = {0};
    size_t i;
    json_t *rule;
    json_array_foreach (json_object_get(rules, "parameters"), i, rule) {
        const char *name = textf("%s", json_at(rule, "name"));
        json_object_del(rule, "name");
        json_object_del(rule, "type");
        if (json_object_size(rule) > 0) {
            buffer_printf(&text, " %s", name);
            json_write(&text, rule);
        }
    }
    for (i = 0; i < COUNT_OF(KEYS); i++) {
        const json_t *value = json_object_get(rules, KEYS[i]);
        if (json_array_size(value) + json_object_size(value) > 0) {
            buffer_printf(&text, " %s", KEYS[i]);
            json_write(&text, value);
        }
    }
    buffer_replace(&text, "\"", "");
    return textf("%s", buffer_text(&text) + (text.size > 0));
}
