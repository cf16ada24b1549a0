/* Every language has a fixture, actor.<extension>, whose solution(action, text, number) does what
 * `action` names and, if it survives, returns an int. */
#pragma once

#include "tests/harness/harness.h"

#define ALL_LANGUAGES "c", "cpp", "java", "javascript", "python", "swift", "kotlin"

typedef struct Act {
    const char *action;
    const char *text; /* NULL for "" */
    int number;
    int expected;
} Act;

/* Copies the fixture called `stem` into the working folder, and gives its name. Skips the test when
 * the language's toolchain is missing. */
const char *actor_copy(const char *language, const char *stem);
/* Writes the problem "stage", with a case for each act, named for its action. */
void actor_write_stage(const Act *acts, size_t count);
/* A field of the case with this name, in the JSON of `judge run`. */
const char *actor_field(const json_t *result, const char *action, const char *field);
/* Whether a list of words such as "c cpp", or NULL for all, has this one. */
bool actor_applies(const char *languages, const char *language);

#define assert_verdict(result, action, verdict)                                                    \
    ck_assert_msg(strcmp(actor_field(result, action, "verdict"), verdict) == 0,                    \
                  "%s: %s, expected %s (returned %s)\n%.1000s\n%.1000s", action,                   \
                  actor_field(result, action, "verdict"), verdict,                                 \
                  actor_field(result, action, "actual"), actor_field(result, action, "message"),   \
                  actor_field(result, action, "stderr"))
