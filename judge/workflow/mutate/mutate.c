#include "workflow/mutate/mutate.h"

#include "base/locale.h"
#include "base/parallel.h"
#include "report/wording.h"
#include "workflow/stress/stress.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    /* Many mutants loop for ever. One that takes this much longer than the reference's slowest case
     * is taken to be one of them. */
    SLOWDOWN = 20,
    LEAST_TIME_MS = 100,
    /* A mutant that reads stray memory may fail only now and then, which no case can rely on. */
    CONFIRMATIONS = 5,
};

typedef struct Trial {
    const Problem *problem;
    const Effort *effort;
    Source reference;
    long time_ms;
    Mutation *mutation;
    pthread_mutex_t lock; /* for all that follows, and the progress line */
    size_t next, done;
    bool failed;
    Error *error;
} Trial;

void effort_report(const Effort *effort, const Problem *problem, const char *stage, size_t done,
                   size_t total) {
    AUTO_FREE char *line = xasprintf("%s: %s %zu/%zu", problem->name, stage, done, total);
    if (effort->on_progress)
        effort->on_progress(line);
}

static Program *build_mutant(const Trial *trial, const Mutant *mutant, Error *error) {
    AUTO_BUFFER text = {0};
    change_apply(&text, buffer_text(&trial->reference.text), &mutant->change);
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, trial->reference.path, trial->reference.language, text.data,
                      text.size);
    return program_build(&source, &trial->problem->signature, BUILD_PLAIN, error);
}

/* The error is filled for a JE. */
static Verdict try_case(Referee *referee, Runner *runner, const Case *entry, Limits limits,
                        Error *error) {
    AUTO_OUTCOME outcome = {0};
    referee_judge(referee, runner, entry->input, entry->expected, limits, &outcome);
    if (outcome.verdict == VERDICT_JE)
        fail_with_reason(error, STATUS_JUDGE, outcome.reason);
    return outcome.verdict;
}

static Verdict try_stored_cases(const Trial *trial, Referee *referee, const Program *program,
                                Error *error) {
    AUTO_RUNNER *runner = runner_new(program, RUNNER_FRESH);
    Verdict verdict = VERDICT_AC;
    for (size_t g = 0; g < trial->problem->group_count; g++) {
        const Group *group = &trial->problem->groups[g];
        Limits limits = group->limits;
        limits.time_ms = limits.time_ms < trial->time_ms ? limits.time_ms : trial->time_ms;
        for (size_t i = 0; i < group->case_count && verdict == VERDICT_AC; i++)
            verdict = try_case(referee, runner, &group->cases[i], limits, error);
    }
    return verdict;
}

static bool screen_mutant(const Trial *trial, Referee *referee, Mutant *mutant, Error *error) {
    AUTO_PROGRAM *program = build_mutant(trial, mutant, error);
    if (!program)
        return false;
    Verdict verdict =
        program_compiled(program) ? try_stored_cases(trial, referee, program, error) : VERDICT_CE;
    mutant->fate = verdict == VERDICT_CE   ? FATE_INVALID
                   : verdict == VERDICT_AC ? FATE_ALIKE
                                           : FATE_CAUGHT;
    return verdict != VERDICT_JE;
}

static void screen_some(void *context, int worker) {
    (void)worker;
    Trial *trial = context;
    AUTO_REFEREE *referee = referee_new(trial->problem);
    pthread_mutex_lock(&trial->lock);
    while (!trial->failed && trial->next < trial->mutation->count) {
        Mutant *mutant = &trial->mutation->mutants[trial->next++];
        pthread_mutex_unlock(&trial->lock);
        Error error;
        bool screened = screen_mutant(trial, referee, mutant, &error);
        pthread_mutex_lock(&trial->lock);
        if (!screened) {
            trial->failed = true;
            *trial->error = error;
        }
        effort_report(trial->effort, trial->problem, TR("mutants", "변이"), ++trial->done,
                      trial->mutation->count);
    }
    pthread_mutex_unlock(&trial->lock);
}

/* Whether the mutant fails the case every time, at the real limits. */
static bool is_caught_by(const Trial *trial, const Program *program, const Case *entry) {
    AUTO_REFEREE *referee = referee_new(trial->problem);
    AUTO_RUNNER *runner = runner_new(program, RUNNER_FRESH);
    for (int i = 0; i < CONFIRMATIONS; i++) {
        Error ignored;
        Verdict verdict = try_case(referee, runner, entry, trial->problem->limits, &ignored);
        if (verdict == VERDICT_AC || verdict == VERDICT_JE)
            return false;
        if (verdict == VERDICT_TLE)
            break;
    }
    return true;
}

static bool is_caught_by_proposal(const Trial *trial, const Program *program) {
    size_t i;
    json_t *proposal;
    json_array_foreach (trial->mutation->proposals, i, proposal) {
        Error ignored;
        AUTO_JSON *input = input_from_json(json_object_get(proposal, "input"),
                                           &trial->problem->signature, &ignored);
        Case entry = {.input = input, .expected = json_object_get(proposal, "expected")};
        if (is_caught_by(trial, program, &entry))
            return true;
    }
    return false;
}

static bool stress_survivor(const Trial *trial, Mutant *mutant) {
    AUTO_PROGRAM *program = build_mutant(trial, mutant, trial->error);
    if (!program)
        return false;
    if (is_caught_by_proposal(trial, program)) {
        mutant->fate = FATE_EXPOSED;
        return true;
    }
    Stress stress = {.problem = trial->problem,
                     .solution = program,
                     .seed = trial->effort->seed,
                     .count = trial->effort->inputs,
                     .jobs = trial->effort->jobs};
    AUTO(finding_free) Finding finding = {0};
    if (!stress_run(&stress, &finding, trial->error))
        return false;
    Case entry = {.input = finding.input, .expected = finding.expected};
    if (finding.input && is_caught_by(trial, program, &entry)) {
        mutant->fate = FATE_EXPOSED;
        trial->mutation->maybe_illegal = finding.maybe_illegal;
        json_array_append_new(trial->mutation->proposals,
                              case_to_json(&entry, &trial->problem->signature));
    }
    return true;
}

/* One after another, so that the proposals are the same at any number of jobs. */
static bool stress_survivors(const Trial *trial) {
    Mutation *mutation = trial->mutation;
    size_t done = 0, total = mutation_count(mutation, FATE_ALIKE);
    for (size_t i = 0; i < mutation->count; i++) {
        if (mutation->mutants[i].fate != FATE_ALIKE)
            continue;
        effort_report(trial->effort, trial->problem, TR("survivors", "살아남은 변이"), done++,
                      total);
        if (!stress_survivor(trial, &mutation->mutants[i]))
            return false;
    }
    return true;
}

bool mutation_is_possible(const Problem *problem, Error *error) {
    if (!problem->reference || language_of_path(problem->reference) != language_named("c"))
        return fail_input(error, "--mutate needs a \"reference\" in C, which %s lacks",
                          "--mutate needs a \"reference\" in C, which %s lacks", problem->name);
    return true;
}

static Mutation *mutation_new(const char *source, int64_t inputs) {
    Mutation *mutation = xcalloc(1, sizeof *mutation);
    mutation->changes = change_list_find(source);
    mutation->count = mutation->changes.count;
    mutation->mutants = xcalloc(mutation->count + 1, sizeof *mutation->mutants);
    for (size_t i = 0; i < mutation->count; i++)
        mutation->mutants[i].change = mutation->changes.items[i];
    mutation->inputs = inputs;
    mutation->proposals = json_array();
    return mutation;
}

Mutation *mutation_run(const Problem *problem, const Result *reference, const Effort *effort,
                       Error *error) {
    Trial trial = {problem, effort, .lock = PTHREAD_MUTEX_INITIALIZER, .error = error};
    if (!source_read(&trial.reference, problem->reference, NULL, error))
        return NULL;
    trial.time_ms = (long)fmax(LEAST_TIME_MS, SLOWDOWN * usage_of(reference).slowest->time_ms);
    trial.mutation = mutation_new(buffer_text(&trial.reference.text), effort->inputs);
    parallel_run(effort->jobs, screen_some, &trial);
    bool finished = !trial.failed && stress_survivors(&trial);
    source_free(&trial.reference);
    if (finished)
        return trial.mutation;
    mutation_free(trial.mutation);
    return NULL;
}

void mutation_free(Mutation *mutation) {
    if (!mutation)
        return;
    change_list_free(&mutation->changes);
    free(mutation->mutants);
    json_decref(mutation->proposals);
    free(mutation);
}

size_t mutation_count(const Mutation *mutation, Fate fate) {
    size_t count = 0;
    for (size_t i = 0; i < mutation->count; i++)
        count += mutation->mutants[i].fate == fate;
    return count;
}

double mutation_score(const Mutation *mutation) {
    size_t valid = mutation->count - mutation_count(mutation, FATE_INVALID);
    double share = valid ? (double)mutation_count(mutation, FATE_CAUGHT) / (double)valid : 1;
    return floor(share * 1000) / 10;
}
