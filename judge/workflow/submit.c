#include "workflow/submit.h"

#include "workflow/attempts.h"

#include <stdlib.h>

bool submit_solution(const SubmitRequest *request, SubmitOutcome *outcome, Error *error) {
    const ProblemRequest *wanted = &request->run.problem;
    const Source *source = request->run.source;
    Attempt *attempt = &outcome->attempt;
    attempt->user = attempts_user(request->user);
    if (attempt->user[0] == '\0')
        return fail_input(error, "--user needs a name that is not empty",
                          "--user에는 비어 있지 않은 이름이 필요합니다");
    AUTO_PROBLEM *problem = setup_open_problem(wanted, source, 1, &attempt->readme, error);
    if (!problem || !setup_prepare_cases(wanted, problem, error))
        return false;
    /* Opened before the run, so that nobody waits for a verdict that cannot be recorded. */
    AUTO_HISTORY *history = history_open(request->database, HISTORY_CREATE, error);
    if (!history)
        return false;

    attempt->answers = request->answers;
    attempt->folder = problem->folder ? realpath(problem->folder, NULL) : NULL;
    buffer_add(&attempt->source, buffer_text(&source->bytes), source->bytes.size);
    attempt_add_result(attempt, run_on_problem(&request->run, problem));
    /* An exam judges each answer once, and the judge's own failure must not use that up. */
    if (attempt->answers.exam != 0 && attempt_result(attempt)->verdict == VERDICT_JE)
        return fail_with_reason(error, STATUS_JUDGE, result_why_undecided(attempt_result(attempt)));
    if (!history_add_attempt(history, attempt, request->stored_form, error))
        return fail_within(error, "the attempt was not recorded", "제출을 기록하지 못했습니다");
    if (!attempts_load_previous(history, attempt, &outcome->previous, error)) {
        attempt_free(&outcome->previous);
        setup_warn(wanted, error_message(error));
    }
    return true;
}

void submit_outcome_free(SubmitOutcome *outcome) {
    attempt_free(&outcome->attempt);
    attempt_free(&outcome->previous);
}
