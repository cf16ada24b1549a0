/* Every language has a fixture, actions.<extension>, whose solution(action, text, number) does what
 * `action` names and, if it survives, returns an int. */
#pragma once

#include "tests/harness/harness.h"

#define ALL_LANGUAGES "c", "cpp", "java", "javascript", "python", "swift", "kotlin", "csharp", "go"

typedef struct Action {
    const char *name;
    const char *text; /* NULL for "" */
    int number;
    int expected;
} Action;

/* Copies the fixture called `stem` into the working folder, and gives its name. Skips the test when
 * the language's toolchain is missing. */
const char *copy_fixture(const char *language, const char *stem);
/* Writes the problem "actions", with a case for each action, named after it. */
void actions_write_problem(const Action *actions, size_t count);
/* A field of the case with this name, in the JSON of `judge run`. */
const char *action_field(const json_t *result, const char *action, const char *field);
/* Whether a list of words such as "c cpp", or NULL for all, has this one. */
bool has_language(const char *languages, const char *language);

#define assert_verdict(result, action, verdict)                                                    \
    ck_assert_msg(strcmp(action_field(result, action, "verdict"), verdict) == 0,                   \
                  "%s: %s, expected %s (returned %s)\n%.1000s\n%.1000s", action,                   \
                  action_field(result, action, "verdict"), verdict,                                \
                  action_field(result, action, "actual"), action_field(result, action, "message"), \
                  action_field(result, action, "stderr"))
