#include "tests/fuzz/targets.h"

#include "base/file.h"
#include "base/text.h"
#include "engine/request.h"
#include "engine/verdict.h"
#include "identify/detect.h"
#include "import/readme.h"
#include "import/rules/rules.h"
#include "import/typed_case.h"
#include "inputs/shrink.h"
#include "inputs/space_build.h"
#include "problem/manifest.h"
#include "problem/signature_json.h"
#include "report/constraint_wording.h"
#include "report/explain.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void require(bool condition) {
    if (!condition)
        abort();
}

/* Whatever was accepted can be written as JSON and read back the same. */
static void check_round_trip(const json_t *value) {
    AUTO_BUFFER text = {0};
    json_write(&text, value);
    AUTO_JSON *again = json_loadb(text.data, text.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
    require(json_equal(value, again));
}

static int reply(const char *bytes, size_t size) {
    AUTO(reply_free) Reply parsed;
    reply_parse(bytes, size, NULL, &parsed);
    for (int choice = 0; choice < SCALAR_COUNT * (MAX_DEPTH + 1); choice++) {
        ProcessResult run = {.signal = choice == 0 && size % 2 ? SIGSEGV : 0};
        Evidence evidence = {.run = &run,
                             .reply = &parsed,
                             .limits = {1000, 64, 64},
                             .returns = {choice % SCALAR_COUNT, choice / SCALAR_COUNT}};
        AUTO_JSON *reason = NULL;
        AUTO_JSON *actual = NULL;
        Verdict verdict = verdict_decide(&evidence, &reason, &actual);
        AUTO_FREE char *sentence = explain_reason(reason);
        require(verdict != VERDICT_JE && text_is_utf8(sentence, strlen(sentence)));
        require((verdict == VERDICT_AC) == (reason == NULL));
        require(verdict != VERDICT_AC || (actual && !parsed.garbled && !parsed.fault));
        if (actual)
            check_round_trip(actual);
    }
    return !parsed.garbled;
}

static void use_cases(const Problem *problem) {
    AUTO_BUFFER request = {0};
    Error error;
    problem_fingerprint(problem);
    for (const Group *group = problem->groups; group < problem->groups + problem->group_count;
         group++) {
        for (const Case *entry = group->cases; entry < group->cases + group->case_count; entry++) {
            if (entry->recipe)
                continue;
            constraints_check(&problem->constraints, &problem->signature, entry->input, &error);
            request_write(&request, &problem->signature, entry, true);
            check_round_trip(entry->input);
            require(!entry->expected ||
                    value_matches(entry->expected, entry->expected, problem->comparison));
        }
    }
}

static int load(const char *manifest, size_t manifest_size, const char *cases, size_t cases_size) {
    Error error;
    require(file_write("problem.json", manifest, manifest_size, &error) &&
            file_write("examples.json", cases, cases_size, &error));
    AUTO_PROBLEM *problem = problem_open(".", &error);
    if (!problem || !problem_load_cases(problem, &error)) {
        require(error.status == STATUS_BAD_INPUT && error.english[0] && error.korean[0]);
        return false;
    }
    use_cases(problem);
    return true;
}

static int manifest(const char *bytes, size_t size) {
    static const char cases[] = "[{\"input\": [2, [\"ab\", \"한\"], [[0.5, 1], [2, 3]]]}]";
    return load(bytes, size, cases, strlen(cases));
}

static int cases(const char *bytes, size_t size) {
    static const char problem[] =
        "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\", \"range\": [0, 9]},"
        " {\"name\": \"words\", \"type\": \"string[]\", \"length\": \"n\", \"unique\": true},"
        " {\"name\": \"grid\", \"type\": \"double[][]\"}], \"returns\": \"long[]\","
        " \"compare\": \"unordered\"}";
    return load(problem, strlen(problem), bytes, size);
}

static int page(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    Error error;
    text_decode(bytes, size, &decoded);
    AUTO_PROBLEM *problem = import_problem_from_readme(buffer_text(&decoded), NULL, NULL, &error);
    if (problem)
        use_cases(problem);
    return problem != NULL;
}

/* The text is tried as --input and as --expect, for every type. What is accepted has that type. */
static int typed(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    bool accepted = false;
    for (int choice = 0; choice < SCALAR_COUNT * (MAX_DEPTH + 1); choice++) {
        Signature signature = {.returns = {choice % SCALAR_COUNT, choice / SCALAR_COUNT}};
        signature_add(&signature, "a", signature.returns);
        for (int pass = 0; pass < 2; pass++) {
            AUTO_TYPED_CASE read = {0};
            Error error;
            if (typed_case_read(text, pass == 0 ? text : NULL, &signature, &read, &error)) {
                AUTO_JSON *checked = input_from_json(read.input, &signature, &error);
                require(json_equal(checked, read.input));
                check_round_trip(read.input);
                accepted = true;
            } else {
                require(error.status == STATUS_BAD_INPUT && text_starts_with(error.english, "--"));
            }
            signature_add(&signature, "s", (Type){SCALAR_STRING, 0});
        }
    }
    return accepted;
}

static int source(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    text_decode(bytes, size, &decoded);
    const char *text = buffer_text(&decoded);
    bool declared = false;
    for (size_t i = 0; i < language_count(); i++) {
        Signature signature = {0};
        AUTO_BUFFER starter = {0};
        if (language_at(i)->read_signature(text, &signature) == DECLARED_NOTHING)
            continue;
        language_at(i)->write_starter(&starter, &signature);
        declared = true;
    }
    problem_detect(&(Catalog){0}, &(Clues){.path = text, .source = text, .readme = text});
    return declared;
}

static int text(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    AUTO_BUFFER escaped = {0};
    bool clean = text_decode(bytes, size, &decoded);
    require(text_is_utf8(buffer_text(&decoded), decoded.size));
    text_escape(&escaped, bytes, size, false);
    for (size_t at = 0; at < escaped.size;) {
        int32_t code_point = text_next(escaped.data, escaped.size, &at);
        require(code_point != TEXT_INVALID && !text_is_control(code_point));
    }
    text_width(bytes, size);
    free(text_nfc(buffer_text(&decoded)));
    return clean;
}

static void require_bad_input(const Error *error) {
    require(error->status == STATUS_BAD_INPUT && error->english[0] && error->korean[0]);
}

/* The first line is a pattern, and the second a string. A match has a length that the tree allows.
 */
static int pattern(const char *bytes, size_t size) {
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
static int expression(const char *bytes, size_t size) {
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

/* A problem.json with a narrowing under "with" and an input under "input". */
static int constraints(const char *bytes, size_t size) {
    Error error;
    Signature signature = {0};
    AUTO(constraints_free) Constraints whole = {0};
    AUTO(constraints_free) Constraints narrowed = {0};
    AUTO_JSON *json = json_loadb(bytes, size, 0, NULL);
    if (!json_object_get(json, "input"))
        return false;
    bool read =
        signature_read(json, &signature, &error) &&
        constraints_read(&whole, &signature, json_object_get(json, "sizes"),
                         json_object_get(json, "parameters"), &error) &&
        constraints_read_requirements(&whole, &signature, json_object_get(json, "require"),
                                      &error) &&
        constraints_narrow(&narrowed, &whole, &signature, json_object_get(json, "with"), &error);
    AUTO_JSON *input =
        read ? input_from_json(json_object_get(json, "input"), &signature, &error) : NULL;
    if (!input || !constraints_check(&narrowed, &signature, input, &error)) {
        require_bad_input(&error);
        return false;
    }
    AUTO_LIST lines = {0};
    explain_constraints(&narrowed, &signature, &lines);
    shrink_briefly(&narrowed, &signature, input);
    return true;
}

/* A statement, for parameters of each shape. What is read loads, and allows the examples. */
static int statement(const char *bytes, size_t size) {
    static const char PROBLEM[] =
        "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"},"
        " {\"name\": \"k\", \"type\": \"long\"}, {\"name\": \"x\", \"type\": \"double\"},"
        " {\"name\": \"s\", \"type\": \"string\"}, {\"name\": \"a\", \"type\": \"int[]\"},"
        " {\"name\": \"words\", \"type\": \"string[]\"},"
        " {\"name\": \"rows\", \"type\": \"int[][]\"}], \"returns\": \"int\","
        " \"inputs\": [[3, 2, 0.5, \"abc\", [1, 2, 3], [\"ab\", \"c\"], [[1, 2], [2, 3]]],"
        " [2, 1, 1.5, \"zz\", [4, 6], [\"xy\"], [[1, 2]]]]}";
    Error error;
    Signature signature = {0};
    AUTO_JSON *json = json_loads(PROBLEM, 0, NULL);
    AUTO_BUFFER decoded = {0};
    require(signature_read(json, &signature, &error));
    text_decode(bytes, size, &decoded);
    const json_t *inputs = json_object_get(json, "inputs");
    AUTO_JSON *rules = rules_read(buffer_text(&decoded), &signature, inputs);
    AUTO_PROBLEM *problem = problem_new("statement", &signature);
    require(manifest_read_constraints(rules, problem, &error));
    check_round_trip(rules);
    for (size_t i = 0; i < json_array_size(inputs); i++)
        require(constraints_check(&problem->constraints, &signature, json_array_get(inputs, i),
                                  &error));
    AUTO_LIST lines = {0};
    explain_constraints(&problem->constraints, &signature, &lines);
    return problem->constraints.stated;
}

const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT] = {
    {"reply", reply},           {"manifest", manifest},
    {"cases", cases},           {"page", page},
    {"source", source},         {"text", text},
    {"typed", typed},           {"pattern", pattern},
    {"expression", expression}, {"constraints", constraints},
    {"statement", statement}};
