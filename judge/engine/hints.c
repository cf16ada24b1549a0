#include "engine/hints.h"

#include "problem/hint.h"

#include <string.h>

static bool can_have_hint(Verdict verdict) {
    return verdict_is_failure(verdict) && verdict != VERDICT_JE && verdict != VERDICT_CE;
}

json_t *hint_for_failure(const Case *entry, Verdict verdict, const json_t *reason) {
    ReasonCode code;
    const char *name = reason_code(reason, &code) ? reason_code_name(code) : "";
    return can_have_hint(verdict) ? hints_find(entry, verdict_code(verdict), name) : NULL;
}

static bool names_a_failure(const char *name) {
    for (Verdict verdict = 0; verdict < (Verdict)VERDICT_COUNT; verdict++)
        if (can_have_hint(verdict) && strcmp(name, verdict_code(verdict)) == 0)
            return true;
    for (ReasonCode code = 0; code < REASON_COUNT; code++)
        if (strcmp(name, reason_code_name(code)) == 0)
            return true;
    return false;
}

bool hints_check_failures(const Case *entry, Error *error) {
    for (size_t i = 0; i < json_array_size(entry->hints); i++) {
        const json_t *failures = json_object_get(json_array_get(entry->hints, i), "for");
        for (size_t j = 0; j < json_array_size(failures); j++) {
            const char *name = json_string_value(json_array_get(failures, j));
            if (!names_a_failure(name))
                return fail_input(error,
                                  "hints[%zu]: \"%s\" is not WA, TLE, MLE, RE, OLE or a reason's "
                                  "code, such as stack_overflow",
                                  "hints[%zu]: \"%s\" 값은 WA, TLE, MLE, RE, OLE도 아니고 "
                                  "stack_overflow 같은 원인 코드도 아닙니다",
                                  i, name);
        }
    }
    return true;
}
