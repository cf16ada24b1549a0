#include "report/cross_check.h"
#include "report/explain.h"

static const char *const SKIP_CODES[] = {
    [CROSS_CHECKED] = NULL,
    [CROSS_HAS_CASES] = "has_cases",
    [CROSS_TOO_FEW] = "too_few_people",
    [CROSS_TOO_FEW_VOTERS] = "too_few_voters",
    [CROSS_NO_LENGTHS] = "no_lengths",
    [CROSS_ILLEGAL_INPUTS] = "illegal_inputs",
    [CROSS_FAILED] = "failed",
};

static const char *const ROLE_CODES[] = {
    [ROLE_VOTER] = "voter",
    [ROLE_SECOND_FILE] = "second_file",
    [ROLE_COPY] = "copy",
    [ROLE_LEFT_OUT] = "left_out",
};

static json_t *members_to_json(const GroupCheck *check) {
    json_t *files = json_array();
    for (size_t i = 0; i < check->member_count; i++) {
        const CrossMember *member = &check->members[i];
        json_array_append_new(
            files, json_pack("{so so ss sb}", "user", json_text_or_null(member->result->user),
                             "solution", json_text_or_null(member->result->solution), "role",
                             ROLE_CODES[member->role], "stopped_early", member->stopped_early));
    }
    return files;
}

static void add_doubts(json_t *object, const GroupCheck *check, bool maybe_illegal) {
    json_object_set_new(object, "maybe_illegal", json_boolean(maybe_illegal));
    json_object_set_new(object, "unread", json_texts(&check->unread));
}

static json_t *check_to_json(const GroupCheck *check) {
    json_t *object =
        json_pack("{so ss? so}", "problem", json_text_or_null(check->problem), "skipped",
                  SKIP_CODES[check->state], "files", members_to_json(check));
    if (check->readme_of)
        json_object_set_new(object, "readme_of", json_text_or_null(check->readme_of));
    if (check->error) {
        json_object_set(object, "reason", check->error);
        report_add_message(object, check->error);
    }
    if (check->state != CROSS_CHECKED && check->state != CROSS_ILLEGAL_INPUTS)
        return object;
    json_object_update_new(
        object, json_pack("{sI sI sI sI sb sO?}", "seed", (json_int_t)check->seed, "tried",
                          (json_int_t)check->tried, "undecided", (json_int_t)check->undecided,
                          "disagreements", (json_int_t)check->dissenters, "stopped_early",
                          check->out_of_time, "split", check->split));
    add_doubts(object, check, check->maybe_illegal);
    return object;
}

json_t *cross_checks_to_json(const GroupCheck *checks, size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, check_to_json(&checks[i]));
    return array;
}

json_t *disagreement_to_json(const Disagreement *disagreement) {
    const Outcome *outcome = &disagreement->outcome;
    json_t *object = json_pack("{sO sO sO? ss sO?}", "input", disagreement->input, "expected",
                               disagreement->majority, "actual", outcome->actual, "verdict",
                               verdict_code(outcome->verdict), "reason", outcome->reason);
    report_add_message(object, outcome->reason);
    json_object_set_new(object, "agreed", json_texts(&disagreement->agreed));
    json_object_set_new(object, "others", json_texts(&disagreement->others));
    if (disagreement->length_assumed)
        json_object_set_new(object, "length_assumed", json_true());
    add_doubts(object, disagreement->check, disagreement->maybe_illegal);
    return object;
}
