#include "engine/crash_line.h"

#include <signal.h>
#include <string.h>
#include <sys/param.h>

/* A line is not worth a long wait: no run starts once TOTAL_MS have been spent. A run counts for
 * its CPU time, which a busy machine does not lengthen, and LOOKUP_MS for finding its lines. */
enum { ONE_RUN_MS = 3000, TOTAL_MS = 1000, LOOKUP_MS = 10 };

void crash_line_finder_free(CrashLineFinder *finder) {
    runner_release(&finder->runner);
    program_release(&finder->unoptimised);
}

/* A bad pointer in the answer crashes the host, after the solution has returned. */
static bool may_have_line(const Program *program, const Outcome *outcome) {
    return program_language(program)->has_build_modes && outcome->signal != 0 &&
           outcome->signal != SIGKILL && !reason_is(outcome->reason, REASON_UNREADABLE_ANSWER);
}

static bool build_once(CrashLineFinder *finder) {
    if (finder->tried_to_build)
        return finder->runner != NULL;
    finder->tried_to_build = true;
    const Program *program = finder->program;
    const char *text = program_text(program);
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, program_path(program), program_language(program), text,
                      strlen(text));
    Error ignored; /* the verdict stands without its line */
    finder->unoptimised =
        program_build(&source, program_signature(program), BUILD_UNOPTIMISED, &ignored);
    if (finder->unoptimised && program_compiled(finder->unoptimised))
        finder->runner = runner_new(finder->unoptimised, RUNNER_FRESH);
    return finder->runner != NULL;
}

static bool agree_on(const Outcome *a, const Outcome *b, const char *key) {
    const json_t *first = json_object_get(a->reason, key);
    const json_t *second = json_object_get(b->reason, key);
    return first == second || json_equal(first, second);
}

void crash_line_find(CrashLineFinder *finder, Referee *referee, const Case *entry, Limits limits,
                     Outcome *outcome) {
    if (!may_have_line(finder->program, outcome) || finder->spent_ms > TOTAL_MS ||
        outcome->time_ms > ONE_RUN_MS)
        return;
    if (finder->first_runner)
        runner_stop(finder->first_runner);
    if (!build_once(finder))
        return;
    limits.time_ms = MIN(limits.time_ms, ONE_RUN_MS);
    AUTO_OUTCOME again;
    referee_judge_case(referee, finder->runner, entry, limits, &again);
    runner_stop(finder->runner);
    finder->spent_ms += LOOKUP_MS + (again.verdict == VERDICT_TLE ? ONE_RUN_MS : again.time_ms);
    if (again.signal == outcome->signal && agree_on(&again, outcome, "code") &&
        agree_on(&again, outcome, "text") && json_object_get(again.reason, "line"))
        reason_copy_frames(outcome->reason, again.reason);
}
