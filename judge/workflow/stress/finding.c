#include "workflow/stress/finding.h"

#include "engine/guessed_types.h"

void stress_notify(const StressJob *job, StressProgress progress) {
    if (job->options.on_progress)
        job->options.on_progress(job->options.context, &progress);
}

Oracle stress_oracle(const StressJob *job) {
    if (job->other_count > 0)
        return ORACLE_OTHERS;
    return job->problem->reference ? ORACLE_REFERENCE : ORACLE_NONE;
}

void finding_set_compile_error(Finding *finding, const StressJob *job) {
    finding->compile_error = program_failure(job->solution);
    finding->maybe_illegal = job->problem->unread.count > 0;
    guessed_types_mark(job->problem, finding->compile_error);
}

Case finding_to_case(const Finding *finding) {
    return (Case){
        .name = xasprintf("stress-%06x", (unsigned)(value_hash(finding->input) & 0xFFFFFF)),
        .input = finding->input,
        .expected = finding->reference_answer ? finding->reference_answer : finding->expected,
        .challenge = finding->is_challenge,
        .unchecked = !finding->expected,
    };
}

void finding_free(Finding *finding) {
    json_decref(finding->compile_error);
    json_decref(finding->skip_reason);
    json_decref(finding->input);
    json_decref(finding->expected);
    outcome_free(&finding->outcome);
    vote_free(&finding->vote);
    json_decref(finding->reference_answer);
    *finding = (Finding){0};
}
