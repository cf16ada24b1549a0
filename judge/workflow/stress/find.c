#include "workflow/stress/find.h"

#include "workflow/stress/efficiency.h"
#include "workflow/stress/reduce.h"
#include "workflow/stress/search.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { MAX_WARM_RUNTIMES = 32 }; /* of other solutions, over all the workers */

static Program *build_reference(const Problem *problem, Error *error) {
    AUTO_SOURCE source = {0};
    if (source_read(&source, problem->reference, NULL, error))
        return program_build(&source, &problem->signature, BUILD_PLAIN, error);
    error->status = STATUS_JUDGE;
    return NULL;
}

static bool check_different(const StressJob *job, const Program *oracle, Error *error) {
    if (strcmp(program_digest(job->solution)->hex, program_digest(oracle)->hex) != 0)
        return true;
    const char *first = program_path(job->solution), *second = program_path(oracle);
    if (job->other_count > 0)
        fail_input(error, "%s and %s are the same code", "두 파일(%s, %s)의 코드가 같습니다", first,
                   second);
    else
        fail_input(error, "%s and the reference %s are the same code",
                   "풀이(%s)와 기준 풀이(%s)의 코드가 같습니다", first, second);
    return fail_append(
        error, ", which never disagrees with itself; give a different solution with --against FILE",
        ". 같은 코드끼리는 답이 다를 수 없으니 다른 풀이를 --against FILE로 주세요");
}

static bool check_oracle_compiled(const StressJob *job, const Program *oracle, Error *error) {
    if (program_compiled(oracle))
        return true;
    if (job->other_count > 0)
        fail_input(error, "the --against file %s does not compile\n",
                   "--against 파일(%s)이 컴파일되지 않습니다\n", program_path(oracle));
    else
        fail_judge(error, "the reference %s does not compile\n",
                   "기준 풀이(%s)가 컴파일되지 않습니다\n", program_path(oracle));
    return fail_because_of_build(error, oracle);
}

/* The others may be the ones that are wrong, so the reference is asked as well. */
static void cross_check_with_reference(Trial *trial, Finding *finding) {
    const Problem *problem = trial->job->problem;
    if (finding->oracle != ORACLE_OTHERS || !finding->expected || !problem->reference ||
        problem->checker)
        return;
    Error ignored;
    AUTO_JSON *answer = referee_answer(trial->referee, finding->input, &ignored);
    if (answer && !value_matches(answer, finding->expected, problem->comparison))
        finding->reference_answer = json_incref(answer);
}

/* What a search, or a shrinking alone, works with. */
typedef struct Bench {
    InputSource inputs;
    Trial *trials;
    int workers;
} Bench;

#define AUTO_BENCH AUTO(bench_free) Bench

static void bench_init(Bench *bench, const StressJob *job, const Program *reference, int workers,
                       Finding *finding) {
    const InputSource *inputs = &bench->inputs;
    input_source_init(&bench->inputs, job->problem, job->options.seed);
    input_source_add_solution(&bench->inputs, job->solution);
    for (size_t i = 0; i < job->other_count; i++)
        input_source_add_solution(&bench->inputs, job->others[i]);
    finding->guessed = !inputs->has_rules && inputs->origin != INPUTS_GENERATOR;
    finding->maybe_illegal = finding->guessed || job->problem->unread.count > 0;
    bench->workers = workers;
    bench->trials = xcalloc((size_t)workers, sizeof(Trial));
    for (int i = 0; i < workers; i++)
        trial_init(&bench->trials[i], job, reference, finding->maybe_illegal);
    long others_ms = trial_time_for_others(bench->trials, json_array_get(inputs->examples, 0));
    for (int i = 0; i < workers; i++)
        bench->trials[i].poll.time_ms = others_ms;
}

static void bench_free(Bench *bench) {
    for (int i = 0; i < bench->workers; i++)
        trial_free(&bench->trials[i]);
    free(bench->trials);
    input_source_free(&bench->inputs);
}

/* Each worker keeps a runtime running for every other solution in Java, Kotlin or JavaScript. */
static int workers_for(const StressJob *job) {
    int runtimes = 0;
    for (size_t i = 0; i < job->other_count; i++)
        runtimes += program_language(job->others[i])->can_stay_warm;
    return MAX(1, MIN(job->options.jobs, runtimes > 1 ? MAX_WARM_RUNTIMES / runtimes : INT_MAX));
}

/* For a counterexample that is final. */
static void review_finding(Bench *bench, Finding *finding) {
    finding->unlike_examples = input_source_doubts(&bench->inputs, finding->input);
    finding->maybe_illegal |= finding->guessed || finding->unlike_examples;
    cross_check_with_reference(bench->trials, finding);
}

static bool shrink_finding(Bench *bench, double baseline_ms, Finding *finding, Error *error) {
    AUTO_JSON *unshrunk = json_incref(finding->input);
    if (!reduce_run(&bench->inputs, bench->trials, baseline_ms, finding, error))
        return false;
    finding->guessed |= !bench->inputs.has_rules && finding->input != unshrunk;
    review_finding(bench, finding);
    return true;
}

static bool search_and_shrink(const StressJob *job, const Program *reference, Finding *finding,
                              Error *error) {
    AUTO_BENCH bench;
    bench_init(&bench, job, reference, workers_for(job), finding);
    finding->inputs = input_source_origin(&bench.inputs, bench.trials->referee);
    input_source_fit_generator(&bench.inputs, bench.trials->referee);
    double baseline_ms;
    bool shrinks = true;
    if (!search_run(&bench.inputs, bench.trials, bench.workers, finding, &baseline_ms, error) ||
        (job->checks_efficiency &&
         !efficiency_check(&bench.inputs, bench.trials, finding, &shrinks, error)))
        return false;
    if (finding->input && !shrinks)
        review_finding(&bench, finding);
    return !finding->input || !shrinks || shrink_finding(&bench, baseline_ms, finding, error);
}

bool stress_find(const StressJob *job, Finding *finding, Error *error) {
    *finding = (Finding){.oracle = stress_oracle(job)};
    bool has_reference = finding->oracle == ORACLE_REFERENCE;
    AUTO_PROGRAM *reference = has_reference ? build_reference(job->problem, error) : NULL;
    const Program *oracle = job->other_count == 1 ? job->others[0] : reference;
    if ((has_reference && !reference) || (oracle && !check_different(job, oracle, error)))
        return false;
    if (!program_compiled(job->solution)) {
        finding_set_compile_error(finding, job);
        return true;
    }
    return (!oracle || check_oracle_compiled(job, oracle, error)) &&
           search_and_shrink(job, reference, finding, error);
}

bool stress_shrink(const StressJob *job, const json_t *input, Finding *finding, Error *error) {
    *finding = (Finding){.oracle = stress_oracle(job)};
    bool has_reference = finding->oracle == ORACLE_REFERENCE;
    AUTO_PROGRAM *reference = has_reference ? build_reference(job->problem, error) : NULL;
    if (has_reference && !reference)
        return false;
    AUTO_BENCH bench;
    bench_init(&bench, job, reference, 1, finding);
    finding->inputs = bench.inputs.origin;
    AUTO_TRIAL_RUN run = {0};
    TrialStatus status = trial_confirm(bench.trials, input, &run, error);
    if (status != TRIAL_JUDGED || run.outcome.verdict == VERDICT_AC)
        return status != TRIAL_ERROR;
    finding_set_counterexample(finding, input, &run);
    return shrink_finding(&bench, 0, finding, error);
}
