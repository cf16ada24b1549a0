#include "engine/referee.h"

#include "base/locale.h"
#include "engine/request.h"

#include <stdlib.h>

typedef enum Role { REFERENCE, VALIDATOR, GENERATOR, CHECKER, ROLE_COUNT } Role;

static const char *const role_names[ROLE_COUNT] = {"reference", "validator", "generator",
                                                   "checker"};

/* A problem's own programs are not held to the tighter limits of its solutions. */
static const Limits least_limits = {.time_ms = 10000, .memory_mb = 1024, .output_kb = 1024};

typedef struct Official {
    Program *program;
    Runner *runner;
} Official;

struct Referee {
    const Problem *problem;
    Official officials[ROLE_COUNT];
};

Referee *referee_new(const Problem *problem) {
    Referee *referee = xmalloc(sizeof *referee);
    *referee = (Referee){.problem = problem};
    return referee;
}

void referee_free(Referee *referee) {
    for (int role = 0; referee && role < ROLE_COUNT; role++) {
        runner_free(referee->officials[role].runner);
        program_free(referee->officials[role].program);
    }
    free(referee);
}

void referee_release(Referee **referee) {
    referee_free(*referee);
    *referee = NULL;
}

static const char *path_of(const Problem *problem, Role role) {
    const char *const paths[ROLE_COUNT] = {problem->reference, problem->validator,
                                           problem->generator, problem->checker};
    return paths[role];
}

static bool signature_of(const Problem *problem, Role role, Signature *signature, Error *error) {
    Type answer = problem->signature.returns;
    *signature = role == GENERATOR ? (Signature){0} : problem->signature;
    if (role != REFERENCE)
        signature->returns = (Type){role == GENERATOR ? SCALAR_STRING : SCALAR_BOOL, 0};
    if (role == GENERATOR)
        return signature_add(signature, "seed", (Type){SCALAR_LONG, 0}) &&
               signature_add(signature, "size", (Type){SCALAR_INT, 0});
    return role != CHECKER ||
           (signature_add(signature, "expected", answer) &&
            signature_add(signature, "actual", answer)) ||
           fail_input(error, "a problem with a checker has at most %d parameters",
                      MAX_PARAMETERS - 2);
}

static Runner *runner_for(Referee *referee, Role role, Error *error) {
    Official *official = &referee->officials[role];
    const char *path = path_of(referee->problem, role);
    if (!path) {
        fail_input(error, "%s has no %s", referee->problem->name, role_names[role]);
        return NULL;
    }
    if (!official->program) {
        AUTO_SOURCE source = {0};
        Signature signature;
        if (!signature_of(referee->problem, role, &signature, error) ||
            !source_read(&source, path, NULL, error) ||
            !(official->program = program_build(&source, &signature, FLAVOUR_PLAIN, error))) {
            error->status = STATUS_JUDGE;
            return NULL;
        }
        official->runner = runner_new(official->program, RUNNER_FRESH);
    }
    if (program_compiled(official->program))
        return official->runner;
    fail_judge(error, "the %s %s does not compile:\n%s", role_names[role], path,
               program_compiler_output(official->program));
    return NULL;
}

static long larger(long a, long b) {
    return a > b ? a : b;
}

static json_t *ask(Referee *referee, Role role, const json_t *arguments, Error *error) {
    Runner *runner = runner_for(referee, role, error);
    if (!runner)
        return NULL;
    Limits own = referee->problem->limits;
    Limits limits = {larger(own.time_ms, least_limits.time_ms),
                     larger(own.memory_mb, least_limits.memory_mb),
                     larger(own.output_kb, least_limits.output_kb)};
    AUTO_OUTCOME outcome;
    runner_call(runner, arguments, NULL, limits, &outcome);
    if (outcome.verdict == VERDICT_AC)
        return json_incref(outcome.actual);
    fail_judge(error, "the %s %s failed (%s): %s", role_names[role],
               path_of(referee->problem, role), verdict_code(outcome.verdict), outcome.message);
    return NULL;
}

json_t *referee_answer(Referee *referee, const json_t *input, Error *error) {
    AUTO_JSON *answer = ask(referee, REFERENCE, input, error);
    json_t *value =
        answer ? value_from_json(answer, referee->problem->signature.returns, error) : NULL;
    if (answer && !value)
        fail_judge(error, "the reference %s gave a bad answer: %s", referee->problem->reference,
                   error->message);
    return value;
}

bool referee_validates(Referee *referee, const json_t *input, Error *error) {
    if (!referee->problem->validator)
        return true;
    AUTO_JSON *legal = ask(referee, VALIDATOR, input, error);
    return legal && (json_is_true(legal) || fail_input(error, "%s", REFEREE_REFUSAL));
}

bool referee_allows(Referee *referee, const json_t *input, Error *error) {
    const Problem *problem = referee->problem;
    return constraints_check(&problem->constraints, &problem->signature, input, error) &&
           referee_validates(referee, input, error);
}

json_t *referee_generate(Referee *referee, int64_t seed, int size, Error *error) {
    AUTO_JSON *arguments = json_pack("[Ii]", (json_int_t)seed, size);
    AUTO_JSON *text = ask(referee, GENERATOR, arguments, error);
    if (!text)
        return NULL;
    AUTO_JSON *raw = json_parse(json_string_value(text), json_string_length(text), "input", error);
    json_t *input = raw ? input_from_json(raw, &referee->problem->signature, error) : NULL;
    if (!input)
        fail_judge(error, "the generator %s gave a bad input for seed %lld and size %d: %s",
                   referee->problem->generator, (long long)seed, size, error->message);
    return input;
}

/* An answer that cannot even be handed to the checker is wrong, and no fault of the judge's. */
static bool fits_checker(const Problem *problem, const json_t *expected, json_t *actual) {
    Error ignored;
    AUTO_JSON *exact = value_from_json(actual, problem->signature.returns, &ignored);
    const Language *language = language_of_path(problem->checker);
    return exact && (!language || !language->needs_lengths || !request_is_ragged(actual) ||
                     request_is_ragged(expected));
}

static Verdict check(Referee *referee, const json_t *input, const json_t *expected, json_t *actual,
                     Buffer *reason) {
    Error error;
    AUTO_JSON *accepted = json_false();
    if (fits_checker(referee->problem, expected, actual)) {
        AUTO_JSON *arguments = json_copy((json_t *)input);
        json_array_append(arguments, (json_t *)expected);
        json_array_append(arguments, actual);
        accepted = ask(referee, CHECKER, arguments, &error);
    }
    if (json_is_true(accepted))
        return VERDICT_AC;
    buffer_puts(reason, accepted
                            ? TR("the checker rejects this answer", "체커가 오답으로 판정했습니다")
                            : error.message);
    return accepted ? VERDICT_WA : VERDICT_JE;
}

static Verdict compare(const Problem *problem, const json_t *expected, const json_t *actual,
                       Buffer *reason) {
    if (value_matches(expected, actual, problem->comparison))
        return VERDICT_AC;
    value_describe_difference(reason, expected, actual, problem->comparison);
    return VERDICT_WA;
}

void referee_judge(Referee *referee, Runner *solution, const json_t *input, const json_t *expected,
                   Limits limits, Outcome *outcome) {
    runner_call(solution, input, expected, limits, outcome);
    if (outcome->verdict == VERDICT_AC) {
        Buffer reason = {0};
        outcome->verdict = referee->problem->checker
                               ? check(referee, input, expected, outcome->actual, &reason)
                               : compare(referee->problem, expected, outcome->actual, &reason);
        outcome->message = reason.data;
    }
    if (outcome->verdict == VERDICT_WA && outcome->allocation_refused) {
        outcome->verdict = VERDICT_MLE;
        free(outcome->message);
        outcome->message = xstrdup(TR("gave a wrong answer after it was refused memory",
                                      "메모리 할당이 거부된 뒤 오답을 반환했습니다"));
    }
}
