#include "engine/guessed_types.h"

#include "problem/stated_type.h"

#include <math.h>
#include <string.h>

static bool has_string(const Signature *signature) {
    bool found = signature->returns.scalar == SCALAR_STRING;
    for (size_t i = 0; i < signature->count; i++)
        found |= signature->parameters[i].type.scalar == SCALAR_STRING;
    return found;
}

/* Whether the parameter, or the answer for a NULL `name`, may really be a string or a double. The
 * statement's words decide. Without them, a page that quotes its strings has no unquoted ones. */
static bool may_be(const Problem *problem, const char *name, Scalar other) {
    AUTO_BUFFER statement = {0};
    Error ignored;
    problem_read_statement(problem, &statement, &ignored);
    Scalar stated;
    if (stated_scalar(buffer_text(&statement), name, &stated))
        return stated == other;
    bool quotes_strings = has_string(&problem->signature) &&
                          (statement.size == 0 || strchr(buffer_text(&statement), '"'));
    return other == SCALAR_DOUBLE || !quotes_strings;
}

static bool is_whole(Scalar scalar) {
    return scalar == SCALAR_INT || scalar == SCALAR_LONG;
}

/* An int needs no changing for a solution's long: every language accepts that already. */
static Type choose_type(const Problem *problem, const char *name, Type guessed, Type declared) {
    bool is_other_reading = declared.scalar == SCALAR_STRING
                                ? guessed.scalar != SCALAR_STRING
                                : declared.scalar == SCALAR_DOUBLE && is_whole(guessed.scalar);
    return is_other_reading && declared.depth == guessed.depth &&
                   may_be(problem, name, declared.scalar)
               ? declared
               : guessed;
}

Program *guessed_types_build(const Problem *problem, const Source *source, BuildMode mode,
                             Error *error) {
    Signature signature = problem->signature, declared = {0};
    if (problem->types_inferred &&
        source->language->read_signature(buffer_text(&source->text), &declared) == DECLARED_TYPES &&
        declared.count == signature.count) {
        for (size_t i = 0; i < signature.count; i++) {
            Parameter *parameter = &signature.parameters[i];
            parameter->type =
                choose_type(problem, parameter->name, parameter->type, declared.parameters[i].type);
        }
        signature.returns = choose_type(problem, NULL, signature.returns, declared.returns);
    }
    return program_build(source, &signature, mode, error);
}

bool guessed_types_differ(const Problem *problem, const Program *program) {
    const Signature *guessed = &problem->signature, *built = program_signature(program);
    bool differ = !type_equal(guessed->returns, built->returns);
    for (size_t i = 0; i < guessed->count; i++)
        differ |= !type_equal(guessed->parameters[i].type, built->parameters[i].type);
    return differ;
}

typedef struct AnswerReading {
    bool strings;     /* a string may stand for the number or boolean that it spells */
    double tolerance; /* within which a double stands for a whole number */
} AnswerReading;

/* A string must be just what the table's cell was, so " 1" and "1.0" do not spell 1. */
static json_t *spelled_value(const char *text, Scalar scalar) {
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0)
        return json_boolean(strcasecmp(text, "true") == 0);
    if (text[strspn(text, scalar == SCALAR_DOUBLE ? "-.0123456789" : "-0123456789")] != '\0')
        return NULL;
    return json_loads(text, JSON_DECODE_ANY, NULL);
}

/* A new value, in which each scalar that stands for one of the guessed type has become it. */
static json_t *reread(json_t *value, Scalar scalar, AnswerReading reading) {
    if (json_is_array(value)) {
        json_t *array = json_array();
        for (size_t i = 0; i < json_array_size(value); i++)
            json_array_append_new(array, reread(json_array_get(value, i), scalar, reading));
        return array;
    }
    double nearest = round(json_real_value(value));
    if (json_is_real(value) && is_whole(scalar) &&
        fabs(json_real_value(value) - nearest) <= reading.tolerance)
        return json_real(nearest);
    const char *text = json_whole_text(value);
    json_t *spelled = text && reading.strings ? spelled_value(text, scalar) : NULL;
    return spelled ? spelled : json_incref(value);
}

static bool is_wrong_type(const json_t *reason) {
    return reason_is(reason, REASON_WRONG_TYPE) || reason_is(reason, REASON_WRONG_ELEMENT_TYPE);
}

static void settle_answer(const Problem *problem, Outcome *outcome) {
    Type returns = problem->signature.returns;
    /* An int that is out of range is simply the wrong number. */
    Type wide = {returns.scalar == SCALAR_INT ? SCALAR_LONG : returns.scalar, returns.depth};
    Error mismatch;
    json_t *answer = value_from_json(outcome->actual, wide, &mismatch);
    if (answer == NULL) {
        AnswerReading reading = {
            .strings = may_be(problem, NULL, SCALAR_STRING),
            .tolerance = may_be(problem, NULL, SCALAR_DOUBLE) ? problem->comparison.tolerance : 0};
        AUTO_JSON *other = reread(outcome->actual, returns.scalar, reading);
        answer = value_from_json(other, wide, &mismatch);
        outcome->types_differ = answer != NULL;
    }
    if (answer) {
        json_decref(outcome->actual);
        json_decref(outcome->reason);
        outcome->actual = answer;
        outcome->reason = NULL;
    } else if (outcome->verdict == VERDICT_AC) {
        outcome->reason =
            reason_new(REASON_WRONG_ELEMENT_TYPE, "{ss so}", "type", type_name(returns), "mismatch",
                       translation_to_json(error_translation(&mismatch)));
    }
    outcome->verdict = answer ? VERDICT_AC : VERDICT_WA;
}

void guessed_types_settle(const Problem *problem, Outcome *outcome) {
    if (problem->types_inferred && problem->signature.returns.scalar != SCALAR_STRING &&
        outcome->actual && (outcome->verdict == VERDICT_AC || is_wrong_type(outcome->reason)))
        settle_answer(problem, outcome);
    guessed_types_mark(problem, outcome->reason);
}

/* What Python and JavaScript raise when a number comes where the solution takes a string. */
static bool is_type_error(const json_t *reason) {
    const char *detail = json_string_value(json_object_get(reason, "detail"));
    return reason_is(reason, REASON_EXCEPTION) && detail &&
           (strstr(detail, "TypeError") || strstr(detail, "AttributeError"));
}

void guessed_types_mark(const Problem *problem, json_t *reason) {
    if (problem->types_inferred && (is_wrong_type(reason) || is_type_error(reason) ||
                                    reason_is(reason, REASON_SIGNATURE_MISMATCH)))
        json_object_set_new(reason, "types_inferred", json_true());
}
