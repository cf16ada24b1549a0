#include "engine/referee.h"

#include "base/text.h"
#include "engine/guessed_types.h"
#include "result/difference.h"

#include <stdlib.h>
#include <string.h>

typedef enum HelperRole { REFERENCE, VALIDATOR, GENERATOR, CHECKER, ROLE_COUNT } HelperRole;

/* The keys of problem.json, which messages use in either language. */
static const char *const role_names[ROLE_COUNT] = {"reference", "validator", "generator",
                                                   "checker"};

/* A problem's own programs are not held to the tighter limits of its solutions. */
static const Limits MINIMUM_LIMITS = {.time_ms = 10000, .memory_mb = 1024, .output_kb = 1024};

typedef struct HelperProgram {
    Program *program;
    Runner *runner;
} HelperProgram;

struct Referee {
    const Problem *problem;
    HelperProgram helpers[ROLE_COUNT];
};

Referee *referee_new(const Problem *problem) {
    Referee *referee = xmalloc(sizeof *referee);
    *referee = (Referee){.problem = problem};
    return referee;
}

void referee_release(Referee **referee) {
    for (int role = 0; *referee && role < ROLE_COUNT; role++) {
        runner_release(&(*referee)->helpers[role].runner);
        program_release(&(*referee)->helpers[role].program);
    }
    free(*referee);
    *referee = NULL;
}

static const char *path_of(const Problem *problem, HelperRole role) {
    const char *const paths[ROLE_COUNT] = {problem->reference, problem->validator,
                                           problem->generator, problem->checker};
    return paths[role];
}

/* A validator returns a bool or a string. One that declares no types may return either. */
static Scalar result_of_validator(const Source *source) {
    Signature declared = {0};
    bool has_types =
        source->language->read_signature(buffer_text(&source->text), &declared) == DECLARED_TYPES;
    return has_types && declared.returns.scalar == SCALAR_STRING ? SCALAR_STRING : SCALAR_BOOL;
}

/* After the seed and the size, a generator may take the name of a shape. */
static bool takes_shape(const Source *source) {
    Signature declared = {0};
    return source->language->read_signature(buffer_text(&source->text), &declared) !=
               DECLARED_NOTHING &&
           declared.count == 3;
}

static bool signature_of(const Problem *problem, HelperRole role, const Source *source,
                         Signature *signature, Error *error) {
    Type answer = problem->signature.returns;
    *signature = role == GENERATOR ? (Signature){0} : problem->signature;
    if (role != REFERENCE)
        signature->returns = (Type){role == GENERATOR ? SCALAR_STRING : SCALAR_BOOL, 0};
    if (role == VALIDATOR)
        signature->returns.scalar = result_of_validator(source);
    if (role == GENERATOR)
        return signature_add(signature, "seed", (Type){SCALAR_LONG, 0}) &&
               signature_add(signature, "size", (Type){SCALAR_INT, 0}) &&
               (!takes_shape(source) ||
                signature_add(signature, "shape", (Type){SCALAR_STRING, 0}));
    return role != CHECKER ||
           (signature_add(signature, "expected", answer) &&
            signature_add(signature, "actual", answer)) ||
           fail_input(error, "a problem with a checker has at most %d parameters",
                      "체커가 있는 문제의 매개변수는 %d개까지입니다", MAX_PARAMETERS - 2);
}

static Runner *runner_for(Referee *referee, HelperRole role, Error *error) {
    HelperProgram *helper = &referee->helpers[role];
    const char *path = path_of(referee->problem, role);
    if (!path) {
        fail_input(error, "%s has no %s", "%s 문제에는 %s 항목이 없습니다", referee->problem->name,
                   role_names[role]);
        return NULL;
    }
    if (!helper->program) {
        AUTO_SOURCE source = {0};
        Signature signature;
        if (!source_read(&source, path, NULL, error) ||
            !signature_of(referee->problem, role, &source, &signature, error) ||
            !(helper->program = program_build(&source, &signature, BUILD_PLAIN, error))) {
            error->status = STATUS_JUDGE;
            return NULL;
        }
        helper->runner = runner_new(helper->program, RUNNER_FRESH);
    }
    if (program_compiled(helper->program))
        return helper->runner;
    fail_judge(error, "the %s %s does not compile:\n", "문제의 %s(%s)가 컴파일되지 않습니다:\n",
               role_names[role], path);
    fail_because_of_build(error, helper->program);
    return NULL;
}

static long larger(long a, long b) {
    return a > b ? a : b;
}

/* A program that gives up, as the functions of judge_helpers.h do, says why on standard error. */
static void append_last_printed_line(Error *error, const Buffer *printed) {
    enum { MAX_LINE_BYTES = 300 };
    const char *text = buffer_text(printed), *end = text + printed->size;
    while (end > text && end[-1] == '\n')
        end--;
    const char *line = end;
    while (line > text && line[-1] != '\n')
        line--;
    size_t size = (size_t)(end - line);
    AUTO_BUFFER shown = {0};
    text_repair(&shown, line,
                size > MAX_LINE_BYTES ? text_character_start(line, MAX_LINE_BYTES) : size);
    if (shown.size > 0)
        fail_append(error, " after printing \"%s\"", ", 마지막 출력은 \"%s\"", shown.data);
}

static json_t *call_on_case(Referee *referee, HelperRole role, const Case *entry, Error *error) {
    Runner *runner = runner_for(referee, role, error);
    if (!runner)
        return NULL;
    Limits own = referee->problem->limits;
    Limits limits = {larger(own.time_ms, MINIMUM_LIMITS.time_ms),
                     larger(own.memory_mb, MINIMUM_LIMITS.memory_mb),
                     larger(own.output_kb, MINIMUM_LIMITS.output_kb)};
    AUTO_OUTCOME outcome;
    runner_call_case(runner, entry, limits, &outcome);
    bool is_rule = role == VALIDATOR && reason_is(outcome.reason, REASON_WRONG_TYPE) &&
                   json_is_string(outcome.actual);
    if (outcome.verdict == VERDICT_AC || is_rule)
        return json_incref(outcome.actual);
    fail_judge(error, "the %s %s failed (%s)", "문제의 %s(%s) 실행이 실패했습니다 (%s)",
               role_names[role], path_of(referee->problem, role), verdict_code(outcome.verdict));
    append_last_printed_line(error, &outcome.err);
    fail_because(error, outcome.reason);
    return NULL;
}

static json_t *call_helper(Referee *referee, HelperRole role, const json_t *arguments,
                           Error *error) {
    return call_on_case(referee, role, &(Case){.input = (json_t *)arguments}, error);
}

json_t *referee_answer(Referee *referee, const json_t *input, Error *error) {
    return referee_answer_case(referee, &(Case){.input = (json_t *)input}, error);
}

json_t *referee_answer_case(Referee *referee, const Case *entry, Error *error) {
    AUTO_JSON *answer = call_on_case(referee, REFERENCE, entry, error);
    json_t *value =
        answer ? value_from_json(answer, referee->problem->signature.returns, error) : NULL;
    if (answer && !value) {
        fail_within(error, "the reference %s gave a bad answer",
                    "기준 풀이 %s의 답이 잘못되었습니다", referee->problem->reference);
        error->status = STATUS_JUDGE;
    }
    return value;
}

/* A rule's second line, if it has one, is the same in Korean. */
static bool fail_broken_rule(Error *error, const char *rule) {
    const char *line_end = strchr(rule, '\n');
    AUTO_FREE char *english = xstrndup(rule, strcspn(rule, "\n"));
    fail_append(error, ": ", ": ");
    return fail_append_with(
        error, (Translation){english, line_end && line_end[1] ? line_end + 1 : english});
}

bool referee_validates(Referee *referee, const json_t *input, Error *error) {
    if (!referee->problem->validator)
        return true;
    AUTO_JSON *answer = call_helper(referee, VALIDATOR, input, error);
    if (!answer)
        return false;
    const char *rule = json_string_value(answer);
    if (rule ? *rule == '\0' : json_is_true(answer))
        return true;
    fail_input(error, "the validator refuses this input", "검증기가 이 입력을 거부합니다");
    return rule && fail_broken_rule(error, rule);
}

bool referee_allows(Referee *referee, const json_t *input, Error *error) {
    const Problem *problem = referee->problem;
    return constraints_check(&problem->constraints, &problem->signature, input, error) &&
           referee_validates(referee, input, error);
}

json_t *referee_generate(Referee *referee, int64_t seed, int size, Error *error) {
    return referee_generate_shape(referee, seed, size, "", error);
}

static json_t *call_generator(Referee *referee, int64_t seed, int size, const char *shape,
                              Error *error) {
    Runner *runner = runner_for(referee, GENERATOR, error);
    if (!runner)
        return NULL;
    bool has_shapes = program_signature(runner_program(runner))->count == 3;
    if (*shape && !has_shapes) {
        fail_input(
            error,
            "the generator %s has no shapes: write \"generator\": true, or give its "
            "`solution` a third parameter, the string `shape`",
            "생성기(%s)는 모양을 받지 않습니다. \"generator\": true라고 쓰거나, `solution`에 "
            "세 번째 매개변수로 문자열 `shape`를 추가하세요",
            referee->problem->generator);
        return NULL;
    }
    AUTO_JSON *arguments = json_pack("[Iis*]", (json_int_t)seed, size, has_shapes ? shape : NULL);
    AUTO_JSON *text = call_helper(referee, GENERATOR, arguments, error);
    return text && has_shapes && json_string_length(text) == 0 ? json_null() : json_incref(text);
}

json_t *referee_generate_shape(Referee *referee, int64_t seed, int size, const char *shape,
                               Error *error) {
    AUTO_JSON *text = call_generator(referee, seed, size, shape, error);
    if (!json_is_string(text))
        return json_incref(text);
    AUTO_JSON *raw = json_parse(json_string_value(text), json_string_length(text), "input", error);
    json_t *input = raw ? input_from_json(raw, &referee->problem->signature, error) : NULL;
    if (!input) {
        fail_within(error, "the generator %s gave a bad input for seed %lld and size %d",
                    "생성기(%s)가 시드 %lld, 크기 %d에서 잘못된 입력을 만들었습니다",
                    referee->problem->generator, (long long)seed, size);
        error->status = STATUS_JUDGE;
    }
    return input;
}

/* An answer that cannot even be handed to the checker is wrong, and no fault of the judge's. */
static bool fits_checker(const Problem *problem, const json_t *expected, json_t *actual) {
    Error ignored;
    AUTO_JSON *exact = value_from_json(actual, problem->signature.returns, &ignored);
    const Language *language = language_of_path(problem->checker);
    return exact && (!language || !language->needs_lengths || !value_is_ragged(actual) ||
                     value_is_ragged(expected));
}

static Verdict check(Referee *referee, const json_t *input, const json_t *expected, json_t *actual,
                     json_t **reason) {
    Error error;
    AUTO_JSON *accepted = json_false();
    if (fits_checker(referee->problem, expected, actual)) {
        AUTO_JSON *arguments = json_copy((json_t *)input);
        json_array_append(arguments, (json_t *)expected);
        json_array_append(arguments, actual);
        accepted = call_helper(referee, CHECKER, arguments, &error);
    }
    if (json_is_true(accepted))
        return VERDICT_AC;
    *reason = accepted ? reason_new(REASON_CHECKER_REJECTED, "{}") : reason_of_error(&error);
    return accepted ? VERDICT_WA : VERDICT_JE;
}

static Verdict compare(const Problem *problem, const json_t *expected, const json_t *actual,
                       json_t **reason) {
    if (value_matches(expected, actual, problem->comparison))
        return VERDICT_AC;
    *reason = reason_of_difference(expected, actual, problem->comparison);
    return VERDICT_WA;
}

Verdict referee_compare(Referee *referee, const json_t *input, const json_t *expected,
                        json_t *actual, json_t **reason) {
    return referee->problem->checker ? check(referee, input, expected, actual, reason)
                                     : compare(referee->problem, expected, actual, reason);
}

static Verdict judge_answer(Referee *referee, const Case *entry, Outcome *outcome) {
    const Problem *problem = referee->problem;
    if (outcome->is_expected && !problem->checker)
        return VERDICT_AC;
    AUTO_JSON *expected = case_expected(entry);
    if (!problem->checker)
        return compare(problem, expected, outcome->actual, &outcome->reason);
    AUTO_JSON *input = case_input(entry);
    return check(referee, input, expected, outcome->is_expected ? expected : outcome->actual,
                 &outcome->reason);
}

/* Stored values have the problem's types, so they are unpacked for a solution that has others. */
static void observe(const Problem *problem, Runner *solution, const Case *entry, Limits limits,
                    Outcome *outcome) {
    if (!guessed_types_differ(problem, runner_program(solution))) {
        runner_observe(solution, entry, limits, outcome);
        return;
    }
    AUTO(case_free) Case unpacked = {.input = case_input(entry), .expected = case_expected(entry)};
    runner_observe(solution, &unpacked, limits, outcome);
}

void referee_judge(Referee *referee, Runner *solution, const json_t *input, const json_t *expected,
                   Limits limits, Outcome *outcome) {
    Case entry = {.input = (json_t *)input, .expected = (json_t *)expected};
    referee_judge_case(referee, solution, &entry, limits, outcome);
}

void referee_judge_case(Referee *referee, Runner *solution, const Case *entry, Limits limits,
                        Outcome *outcome) {
    observe(referee->problem, solution, entry, limits, outcome);
    guessed_types_settle(referee->problem, outcome);
    if (outcome->verdict == VERDICT_AC && case_has_answer(entry))
        outcome->verdict = judge_answer(referee, entry, outcome);
    if (outcome->verdict == VERDICT_WA && outcome->allocation_refused) {
        outcome->verdict = VERDICT_MLE;
        json_decref(outcome->reason);
        outcome->reason = reason_new(REASON_WRONG_AFTER_REFUSAL, "{}");
    }
}
