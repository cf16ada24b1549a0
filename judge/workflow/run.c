#include "workflow/run.h"

#include "problem/pin.h"
#include "workflow/keep_input.h"

Result *run_on_problem(const RunRequest *request, const Problem *problem) {
    JudgeOptions options = request->options;
    options.keep_details |= request->details_of_passes && problem->scope == SCOPE_PARTIAL &&
                            problem_case_count(problem) == 1;
    options.keep_prints |= request->details_of_passes && problem->scope == SCOPE_EXAMPLES;
    options.finds_crash_lines = true;
    if (request->on_build)
        request->on_build(options.context);
    Result *result = engine_judge(problem, request->source, &options);
    if (request->on_finish)
        request->on_finish(options.context, problem, result);
    return result;
}

Result *run_solution(const RunRequest *request, Error *error) {
    AUTO_PROBLEM *problem =
        request->kept ? keep_input(&request->problem, request->source, request->kept, error)
                      : setup_problem(&request->problem, request->source, error);
    return problem ? run_on_problem(request, problem) : NULL;
}

NextStep run_next_step(const Problem *problem, const Result *result) {
    if (result->verdict == VERDICT_AC && result->scope == SCOPE_EXAMPLES)
        return problem->has_other_groups ? NEXT_OTHER_CASES
               : problem->reference      ? NEXT_MORE_INPUTS
                                         : NEXT_SECOND_SOLUTION;
    if (!verdict_is_failure(result->verdict) || result_blames_input(result))
        return NEXT_NOTHING;
    Error ignored; /* the message about a digest has said what to do */
    if (result->verdict == VERDICT_JE)
        return pin_check_problem(problem, &ignored) ? NEXT_DOCTOR : NEXT_NOTHING;
    if (result->verdict == VERDICT_CE)
        return NEXT_WATCH;
    return result->verdict == VERDICT_WA && problem->reference ? NEXT_STRESS : NEXT_DEBUG;
}
