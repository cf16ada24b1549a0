#include "workflow/verify/verify.h"

#include "base/file.h"
#include "base/locale.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/manifest.h"
#include "report/explain.h"
#include "report/wording.h"
#include "workflow/verify/bounds.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Past these shares of a limit, a slower machine or another runtime could fail a right answer. */
#define NEAR_TIME 0.5
#define NEAR_MEMORY 0.8

enum { MAX_DISAGREEMENTS = 10, EXCERPT = 80, GENERATOR_TRIES = 12 };

void verification_fail(Verification *verification, const Error *error) {
    list_add(&verification->errors, error_message(error));
    verification->status = status_max(verification->status, error->status);
}

typedef struct Round {
    const Problem *problem;
    const Effort *effort;
    Knowns *knowns;
    atomic_size_t next;
    pthread_mutex_t lock; /* for `done` and the progress line */
    size_t done;
} Round;

/* Goes through the solutions twice, the slow ones first, so that the workers end together. */
static void judge_some(void *context, int worker) {
    (void)worker;
    Round *round = context;
    size_t count = round->knowns->count;
    for (size_t task; (task = atomic_fetch_add(&round->next, 1)) < 2 * count;) {
        Known *known = &round->knowns->items[task % count];
        if (known_is_slow(known) != (task < count))
            continue;
        known_judge(round->problem, known);
        pthread_mutex_lock(&round->lock);
        effort_report(round->effort, round->problem, TR("solutions", "풀이"), ++round->done, count);
        pthread_mutex_unlock(&round->lock);
    }
}

static void note_disagreement(const Result *result, const CaseResult *entry, List *errors) {
    const Failure *failure = entry->failure;
    AUTO_FREE char *name = case_path_of(result, entry);
    AUTO_FREE char *expected = json_excerpt(failure->expected, EXCERPT);
    AUTO_FREE char *actual = json_excerpt(failure->actual, EXCERPT);
    AUTO_FREE char *message = explain_reason(failure->reason);
    if (entry->verdict == VERDICT_WA && failure->actual)
        list_addf(errors,
                  TR("%s expects %s, but the reference returns %s",
                     "%s: 기댓값은 %s인데 기준 풀이의 답은 %s입니다"),
                  name, expected, actual);
    else
        list_addf(errors, TR("%s: the reference gets %s: %s", "%s: 기준 풀이가 %s입니다: %s"), name,
                  verdict_code(entry->verdict),
                  *message ? message : wording_verdict(entry->verdict));
}

static void review_reference(const Result *result, Verification *verification) {
    size_t failed = 0;
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].failure && failed++ < MAX_DISAGREEMENTS)
            note_disagreement(result, &result->cases[i], &verification->errors);
    if (failed > MAX_DISAGREEMENTS)
        list_addf(
            &verification->errors,
            TR("the reference fails %zu more cases", "기준 풀이가 %zu개 케이스에서 더 실패합니다"),
            failed - MAX_DISAGREEMENTS);
    if (result->length_assumed)
        list_add(&verification->warnings,
                 TR("the reference does not set solution_len (or solution_rows and solution_cols), "
                    "so it cannot answer new inputs",
                    "기준 풀이가 solution_len(또는 solution_rows, solution_cols)을 설정하지 않아 "
                    "새 입력에는 답할 수 없습니다"));
}

static void review_margins(const Known *known, List *warnings) {
    const Result *result = known->result;
    long allowance_mb = language_named(result->language)->memory_allowance_mb;
    double time_share = 0, memory_share = 0;
    const char *slowest = "", *largest = "";
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *entry = &result->cases[i];
        Limits limits = result->groups[entry->group].limits;
        double time = entry->time_ms / (double)limits.time_ms;
        double memory = (double)entry->memory_kb / 1024 / (double)(limits.memory_mb + allowance_mb);
        slowest = time > time_share ? entry->name : slowest;
        time_share = time > time_share ? time : time_share;
        largest = memory > memory_share ? entry->name : largest;
        memory_share = memory > memory_share ? memory : memory_share;
    }
    if (time_share > NEAR_TIME)
        list_addf(warnings,
                  TR("%s is near the time limit: %.0f%% of it on %s",
                     "%s이(가) 시간 제한에 가깝습니다: %.0f%% (%s)"),
                  known->name, 100 * time_share, slowest);
    if (memory_share > NEAR_MEMORY)
        list_addf(warnings,
                  TR("%s is near the memory limit: %.0f%% of it on %s",
                     "%s이(가) 메모리 제한에 가깝습니다: %.0f%% (%s)"),
                  known->name, 100 * memory_share, largest);
}

static void review_known(const Known *known, Verification *verification) {
    const Result *result = known->result;
    if (known->standing == STANDING_UNMET) {
        Status status = result ? verdict_status(result->verdict) : STATUS_BAD_INPUT;
        verification->status = status_max(verification->status, status_max(status, STATUS_FAILED));
    }
    if (result && known->is_reference)
        review_reference(result, verification);
    if (known->standing == STANDING_MET && result && result->verdict == VERDICT_AC)
        review_margins(known, &verification->warnings);
}

/* Stress passes over an illegal input, so that is a warning; a generator that fails is an error. */
static void try_generator(const Problem *problem, Verification *verification) {
    AUTO_REFEREE *referee = referee_new(problem);
    for (int seed = 1; seed <= GENERATOR_TRIES; seed++) {
        int size = 1 + 99 * (seed - 1) / (GENERATOR_TRIES - 1);
        Error error;
        AUTO_JSON *input = referee_generate(referee, seed, size, &error);
        if (input && referee_allows(referee, input, &error))
            continue;
        if (input && error.status == STATUS_BAD_INPUT)
            list_addf(&verification->warnings,
                      TR("the generator made an illegal input from seed %d and size %d: %s",
                         "생성기가 시드 %d, 크기 %d에서 조건에 맞지 않는 입력을 만들었습니다: %s"),
                      seed, size, error_message(&error));
        else
            verification_fail(verification, &error);
        return;
    }
}

static bool is_group_file(const Problem *problem, const char *name) {
    for (size_t i = 0; i < problem->group_count; i++)
        if (problem->groups[i].path && strcmp(path_name(problem->groups[i].path), name) == 0)
            return true;
    return false;
}

/* Cases in a file that is misnamed, or left out of "groups", would silently never run. */
static void find_unused_files(const Problem *problem, List *warnings) {
    AUTO_LIST names = {0};
    Error ignored;
    if (!problem->folder || !folder_list(problem->folder, &names, &ignored))
        return;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (name[0] == '.' || !text_ends_with(name, ".json") || strcmp(name, MANIFEST_NAME) == 0 ||
            is_group_file(problem, name))
            continue;
        list_addf(warnings,
                  TR("%s is not used: list it under \"groups\", or without that key name it "
                     "NAME.cases.json",
                     "%s은(는) 쓰이지 않습니다. \"groups\"에 넣거나, 그 키가 없다면 이름을 "
                     "NAME.cases.json으로 바꾸세요"),
                  name);
    }
}

static void judge_knowns(const Problem *problem, const Effort *effort, Verification *verification) {
    Knowns *knowns = &verification->knowns;
    knowns_find(problem, knowns, &verification->errors);
    Round round = {problem, effort, knowns, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (knowns->count > 0)
        parallel_run(knowns->count < (size_t)effort->jobs ? (int)knowns->count : effort->jobs,
                     judge_some, &round);
    for (size_t i = 0; i < knowns->count; i++)
        review_known(&knowns->items[i], verification);
}

void verify_problem(Problem *problem, const Effort *effort, Verification *verification) {
    verification->name = xstrdup(problem->name);
    verification->title = xstrdup(problem->title);
    Error error;
    bool prepared = engine_prepare(problem, &verification->errors, &error);
    verification->case_count = problem_case_count(problem);
    if (!prepared) {
        verification_fail(verification, &error);
        return;
    }
    find_unused_files(problem, &verification->warnings);
    bounds_find_unreached(problem, &verification->warnings);
    if (problem->generator)
        try_generator(problem, verification);
    judge_knowns(problem, effort, verification);
    if (verification->errors.count > 0)
        verification->status = status_max(verification->status, STATUS_FAILED);
}

void verify_mutants(const Problem *problem, const Effort *effort, Verification *verification) {
    const Known *reference = verification->knowns.items;
    if (verification->knowns.count == 0 || !reference->is_reference ||
        reference->standing != STANDING_MET)
        return;
    Error error;
    Mutation *mutation = mutation_run(problem, reference->result, effort, &error);
    if (!mutation)
        verification_fail(verification, &error);
    else if (mutation_count(mutation, FATE_EXPOSED) > 0)
        verification->status = status_max(verification->status, STATUS_FAILED);
    verification->mutation = mutation;
}

size_t verification_count(const Verification *verification, Standing standing) {
    size_t count = 0;
    for (size_t i = 0; i < verification->knowns.count; i++)
        count += verification->knowns.items[i].standing == standing;
    return count;
}

void verification_free(Verification *verification) {
    free(verification->name);
    free(verification->title);
    list_free(&verification->errors);
    list_free(&verification->warnings);
    knowns_free(&verification->knowns);
    mutation_free(verification->mutation);
}
