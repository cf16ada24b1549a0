#include "workflow/verify/verify.h"

#include "report/explain.h"
#include "report/wording.h"

static char *message_of(const Known *known, const CaseResult *failure) {
    const Result *result = known->result;
    if (!result)
        return xstrdup_or_null(known->reason);
    if (result->verdict == VERDICT_JE)
        return explain_reason(result_why_undecided(result));
    return explain_reason(failure && failure->failure ? failure->failure->reason : result->reason);
}

static json_t *known_to_json(const Known *known) {
    static const char *const STANDINGS[] = {
        [STANDING_MET] = "ok", [STANDING_UNMET] = "failed", [STANDING_SKIPPED] = "skipped"};
    const Result *result = known->result;
    const CaseResult *failure = result ? result_first_failure(result) : NULL;
    AUTO_FREE char *failed_case = failure ? case_path_of(result, failure) : NULL;
    AUTO_FREE char *message = message_of(known, failure);
    return json_pack("{so ss ss ss? so so}", "solution", json_text_or_null(known->name), "expected",
                     known->expectation->folder, "status", STANDINGS[known->standing], "verdict",
                     result ? verdict_code(result->verdict) : NULL, "case",
                     json_text_or_null(failed_case), "message",
                     json_text_or_null(message && *message ? message : NULL));
}

static json_t *mutation_to_json(const Mutation *mutation) {
    json_t *survivors = json_array();
    for (size_t i = 0; i < mutation->count; i++) {
        const Mutant *mutant = &mutation->mutants[i];
        const Change *change = &mutant->change;
        if (mutant->fate == FATE_EXPOSED || mutant->fate == FATE_ALIKE)
            json_array_append_new(
                survivors, json_pack("{si si so so ss}", "line", change->line, "column",
                                     change->column, "change", json_text_or_null(change->summary),
                                     "source", json_text_or_null(change->changed_line), "status",
                                     mutant->fate == FATE_EXPOSED ? "missed" : "alike"));
    }
    int invalid = (int)mutation_count(mutation, FATE_INVALID);
    return json_pack("{si si si si si sf sI so sO}", "mutants", (int)mutation->count - invalid,
                     "caught", (int)mutation_count(mutation, FATE_CAUGHT), "missed",
                     (int)mutation_count(mutation, FATE_EXPOSED), "alike",
                     (int)mutation_count(mutation, FATE_ALIKE), "not_compiled", invalid, "score",
                     mutation_score(mutation), "inputs", (json_int_t)mutation->inputs, "survivors",
                     survivors, "proposed", mutation->proposals);
}

json_t *verification_to_json(const Verification *verification) {
    json_t *reference = json_null(), *solutions = json_array();
    for (size_t i = 0; i < verification->knowns.count; i++) {
        const Known *known = &verification->knowns.items[i];
        if (known->is_reference)
            reference = known_to_json(known);
        else
            json_array_append_new(solutions, known_to_json(known));
    }
    json_t *object = json_pack(
        "{so sb sI so so so so}", "problem", json_text_or_null(verification->name), "ok",
        verification->status == STATUS_OK, "cases", (json_int_t)verification->case_count, "errors",
        json_texts(&verification->errors), "warnings", json_texts(&verification->warnings),
        "reference", reference, "solutions", solutions);
    if (verification->mutation)
        json_object_set_new(object, "mutation", mutation_to_json(verification->mutation));
    return object;
}
