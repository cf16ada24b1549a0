#include "workflow/stress/finding.h"

void stress_notify(const StressJob *job, StressProgress progress) {
    if (job->options.on_progress)
        job->options.on_progress(job->options.context, &progress);
}

Case finding_to_case(const Finding *finding) {
    return (Case){
        .name = xasprintf("stress-%06x", (unsigned)(value_hash(finding->input) & 0xFFFFFF)),
        .input = finding->input,
        .expected = finding->reference_answer ? finding->reference_answer : finding->expected,
    };
}

void finding_free(Finding *finding) {
    json_decref(finding->compile_error);
    json_decref(finding->skip_reason);
    json_decref(finding->input);
    json_decref(finding->expected);
    outcome_free(&finding->outcome);
    json_decref(finding->reference_answer);
    *finding = (Finding){0};
}
