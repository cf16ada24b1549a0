#include "workflow/grade/cross_findings.h"

#include <stdlib.h>

size_t group_check_count_role(const GroupCheck *check, CrossRole role) {
    size_t count = 0;
    for (size_t i = 0; i < check->member_count; i++)
        count += check->members[i].role == role;
    return count;
}

void group_check_free(GroupCheck *check) {
    json_decref(check->error);
    json_decref(check->split);
    free(check->members);
    list_free(&check->unread);
}

void disagreement_free(Disagreement *disagreement) {
    if (disagreement == NULL)
        return;
    json_decref(disagreement->input);
    json_decref(disagreement->majority);
    outcome_free(&disagreement->outcome);
    list_free(&disagreement->agreed);
    list_free(&disagreement->others);
    free(disagreement);
}
