#include "workflow/stress/stress.h"

#include "workflow/stress/hunt.h"
#include "workflow/stress/reduce.h"

#include <string.h>
#include <sys/param.h>

static Program *build_reference(const Problem *problem, Error *error) {
    if (!problem->reference) {
        fail_input(error,
                   "%s has no reference to compare with; give a second solution, such as a brute "
                   "force, with --against FILE",
                   "%s has no reference to compare with; give a second solution, such as a brute "
                   "force, with --against FILE",
                   problem->name);
        return NULL;
    }
    AUTO_SOURCE source = {0};
    if (source_read(&source, problem->reference, NULL, error))
        return program_build(&source, &problem->signature, BUILD_PLAIN, error);
    error->status = STATUS_JUDGE;
    return NULL;
}

static bool check_compiled(const Program *program, const char *role, Status status, Error *error) {
    if (program_compiled(program))
        return true;
    AUTO_JSON *reason = program_failure(program);
    fail_input(error, "%s%s does not compile\n", "%s%s does not compile\n", role,
               program_path(program));
    fail_because(error, reason);
    error->status = status;
    return false;
}

static bool check_programs(const Stress *stress, const Program *oracle, Error *error) {
    if (strcmp(program_digest(stress->solution)->hex, program_digest(oracle)->hex) == 0)
        return fail_input(error,
                          "%s and %s%s are the same code, which never disagrees with itself; give "
                          "a different solution with --against FILE",
                          "%s and %s%s are the same code, which never disagrees with itself; give "
                          "a different solution with --against FILE",
                          program_path(stress->solution), stress->against ? "" : "the reference ",
                          program_path(oracle));
    if (!check_compiled(stress->solution, "", STATUS_FAILED, error))
        return false;
    return stress->against ? check_compiled(oracle, "the --against file ", STATUS_BAD_INPUT, error)
                           : check_compiled(oracle, "the reference ", STATUS_JUDGE, error);
}

/* Of two files that disagree, the one given with --against may be the wrong one. */
static void ask_for_a_third_opinion(Trial *trial, Finding *finding) {
    const Problem *problem = trial->stress->problem;
    if (!trial->stress->against || !problem->reference || problem->checker)
        return;
    Error ignored;
    AUTO_JSON *answer = referee_answer(trial->referee, finding->input, &ignored);
    if (answer && !value_matches(answer, finding->expected, problem->comparison))
        finding->reference_answer = json_incref(answer);
}

static bool hunt_and_reduce(const Supply *supply, Trial *trials, int workers, Finding *finding,
                            Error *error) {
    double idle_ms;
    if (!hunt_run(supply, trials, workers, finding, &idle_ms, error))
        return false;
    if (!finding->input)
        return true;
    finding->original = json_incref(finding->input);
    if (!reduce_run(supply, trials, idle_ms, finding, error))
        return false;
    finding->maybe_illegal |= !supply->has_rules && finding->input != finding->original;
    ask_for_a_third_opinion(trials, finding);
    return true;
}

bool stress_run(const Stress *stress, Finding *finding, Error *error) {
    *finding = (Finding){0};
    AUTO_PROGRAM *reference = stress->against ? NULL : build_reference(stress->problem, error);
    const Program *oracle = stress->against ? stress->against : reference;
    if (!oracle || !check_programs(stress, oracle, error))
        return false;

    AUTO_SUPPLY supply;
    supply_init(&supply, stress->problem, stress->seed);
    finding->inputs = supply.inputs;
    finding->maybe_illegal = !supply.has_rules && supply.inputs != INPUTS_GENERATOR;

    int workers = MAX(stress->jobs, 1);
    AUTO_FREE Trial *trials = xcalloc((size_t)workers, sizeof(Trial));
    for (int i = 0; i < workers; i++)
        trial_init(&trials[i], stress, oracle, finding->maybe_illegal);
    bool done = hunt_and_reduce(&supply, trials, workers, finding, error);
    for (int i = 0; i < workers; i++)
        trial_free(&trials[i]);
    return done;
}

void finding_free(Finding *finding) {
    free(finding->skip_reason);
    json_decref(finding->input);
    json_decref(finding->expected);
    outcome_free(&finding->outcome);
    json_decref(finding->original);
    json_decref(finding->reference_answer);
    *finding = (Finding){0};
}
