#include "workflow/stress/voters.h"

#include "base/parallel.h"
#include "engine/fair_limits.h"
#include "engine/guessed_types.h"
#include "problem/group.h"

#include <stdatomic.h>
#include <sys/param.h>

enum { MAX_EXAMPLES_RUN = 30 };

typedef struct Candidate {
    Program *program;
    LeftOut fault; /* its reason is NULL for one that may vote */
} Candidate;

typedef struct Admission {
    const StressJob *job;
    const Others *others;
    Candidate candidates[MAX_OTHERS];
    atomic_size_t next;
} Admission;

static Program *build(const StressJob *job, const Source *source, bool notifies, Error *error) {
    if (notifies)
        stress_notify(job, (StressProgress){STRESS_COMPILING, .path = source->path});
    return guessed_types_build(job->problem, source, BUILD_PLAIN, error);
}

static void run_example(const Problem *problem, Referee *referee, Runner *runner,
                        const Case *example, Outcome *outcome) {
    Limits limits = limits_in_problem(problem, program_language(runner_program(runner)));
    limits.time_ms = MIN(limits.time_ms, MAX_EXAMPLE_MS);
    Error ignored;
    AUTO_JSON *input = case_input(example);
    AUTO_JSON *expected = case_has_answer(example) || !problem->reference
                              ? case_expected(example)
                              : referee_answer(referee, input, &ignored);
    referee_judge(referee, runner, input, expected, limits, outcome);
}

/* A brute force may be too slow for a later example, and still be right. */
static LeftOut check_examples(const Problem *problem, const Program *program) {
    const Group *examples = problem_group(problem, EXAMPLES_GROUP);
    AUTO_REFEREE *referee = referee_new(problem);
    AUTO_RUNNER *runner = runner_new(program, RUNNER_SCREENING);
    bool has_passed = false;
    for (size_t i = 0; examples && i < MIN(examples->case_count, MAX_EXAMPLES_RUN); i++) {
        if (examples->cases[i].recipe)
            continue;
        AUTO_OUTCOME outcome = {0};
        run_example(problem, referee, runner, &examples->cases[i], &outcome);
        if (outcome.verdict == VERDICT_TLE && has_passed)
            break;
        if (outcome.verdict != VERDICT_AC)
            return (LeftOut){.cause = outcome.verdict == VERDICT_JE ? LEFT_OUT_UNUSABLE
                                                                    : LEFT_OUT_FAILS_EXAMPLE,
                             .verdict = outcome.verdict,
                             .reason = json_incref(outcome.reason)};
        has_passed = true;
    }
    return (LeftOut){0};
}

/* Only the calling thread reports progress, so that the reports never overlap. */
static void examine_some(void *context, int worker) {
    Admission *admission = context;
    for (size_t i; (i = admission->next++) < admission->others->count;) {
        Candidate *candidate = &admission->candidates[i];
        Error why;
        Program *program = candidate->program =
            build(admission->job, &admission->others->sources[i], worker == 0, &why);
        if (!program)
            candidate->fault =
                (LeftOut){.cause = LEFT_OUT_UNUSABLE, .reason = reason_of_error(&why)};
        else if (!program_compiled(program))
            candidate->fault =
                (LeftOut){.cause = LEFT_OUT_COMPILE_ERROR, .reason = program_failure(program)};
        else
            candidate->fault = check_examples(admission->job->problem, program);
    }
}

bool voters_choose(Voters *voters, const StressJob *job, Others *others, Error *error) {
    *voters = (Voters){0};
    if (others->is_lone_file) {
        voters->programs[voters->count++] = build(job, others->sources, true, error);
        return voters->programs[0] != NULL;
    }
    Admission admission = {job, .others = others};
    parallel_run(MAX(1, MIN(job->options.jobs, (int)others->count)), examine_some, &admission);
    for (size_t i = 0; i < others->count; i++) {
        Candidate *candidate = &admission.candidates[i];
        const LeftOut *fault = &candidate->fault;
        if (fault->reason) {
            others_leave_out(others, others->sources[i].path, fault->cause, fault->reason)
                ->verdict = fault->verdict;
            source_free(&others->sources[i]);
            program_release(&candidate->program);
        } else {
            others->sources[voters->count] = others->sources[i];
            voters->programs[voters->count++] = candidate->program;
        }
    }
    others->count = voters->count;
    return voters->count > 0 || others_fail_for_none(others, error);
}

void voters_free(Voters *voters) {
    for (size_t i = 0; i < voters->count; i++)
        program_release(&voters->programs[i]);
}
