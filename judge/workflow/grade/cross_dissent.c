#include "workflow/grade/cross_dissent.h"

#include "base/parallel.h"
#include "engine/fair_limits.h"
#include "workflow/grade/cross_poll.h"
#include "workflow/grade/workers.h"
#include "workflow/stress/find.h"

#include <stdatomic.h>
#include <sys/param.h>

enum {
    FEW_WITNESSES = 3,
    SLOW_CALLS_MS = 6000,
    MAX_FALSE_ALARMS = 4, /* failures that fresh processes or the whole group do not bear out */
};

/* One file's way through the key. */
typedef struct Examination {
    CrossJob *job;
    const AnswerKey *key;
    const GroupCheck *check;
    const Entrant *entrant;
    bool is_slow; /* it has needed more than a voter's time, so it now gets the real limit */
    int failures; /* all but the last were false alarms */
    bool stopped_early;
    json_t *error; /* a reason */
} Examination;

static void show_life(void *context, const StressProgress *progress) {
    (void)progress;
    cross_advance(context, 0);
}

/* The leader comes first: a C array of another may have been read at the length of its answer. */
static size_t choose_witnesses(const AnswerKey *key, const KeyEntry *entry, const Program **out) {
    size_t count = 0;
    out[count++] = key->jurors[entry->leader];
    for (size_t i = 0; i < key->juror_count; i++)
        if (i != entry->leader && (entry->agreed >> i & 1))
            out[count++] = key->jurors[i];
    return count;
}

/* `*is_real` says whether the failure held against these witnesses. */
static bool shrink_against(Examination *exam, const json_t *input, const Program *const *witnesses,
                           size_t count, bool *is_real, Error *error) {
    CrossJob *job = exam->job;
    StressJob stress = {
        .problem = job->entrants.problem,
        .solution = exam->entrant->program,
        .others = witnesses,
        .other_count = count,
        .lends_length = true,
        .options = {
            .seed = job->options->seed, .jobs = 1, .on_progress = show_life, .context = job}};
    AUTO(finding_free) Finding finding = {0};
    if (!stress_shrink(&stress, input, &finding, error))
        return error->status == STATUS_BAD_INPUT;
    *is_real = finding.input && finding.expected;
    return !*is_real || poll_disagreement(job, exam->entrant, &finding, exam->check, error);
}

/* Shrinking against a few of the majority keeps the work from growing with the group. It may end on
 * an input where the rest are of another mind, and is then done again with them all. */
static bool look_into(Examination *exam, const KeyEntry *entry, const json_t *input, Error *error) {
    const Program *witnesses[MAX_OTHERS];
    size_t count = choose_witnesses(exam->key, entry, witnesses);
    bool is_real = false;
    if (!shrink_against(exam, input, witnesses, MIN(count, FEW_WITNESSES), &is_real, error))
        return false;
    return !is_real || exam->entrant->graded->disagreement || count <= FEW_WITNESSES ||
           shrink_against(exam, input, witnesses, count, &is_real, error);
}

static bool try_entry(Examination *exam, const KeyEntry *entry, Referee *referee, Runner *runner,
                      Patience *patience, Error *error) {
    const Program *program = exam->entrant->program;
    AUTO_JSON *input =
        input_source_make(&exam->job->inputs, referee, entry->index, entry->size, error);
    if (input == NULL)
        return error->status == STATUS_BAD_INPUT;
    if (!runner_can_pass(program, &(Case){.input = input}, error))
        return true;
    Limits limits = limits_in_problem(exam->job->entrants.problem, program_language(program));
    if (!exam->is_slow)
        limits.time_ms = MIN(limits.time_ms, cross_time_for(exam->job, input));
    AUTO_OUTCOME outcome = {0};
    referee_judge(referee, runner, input, entry->answer, limits, &outcome);
    patience->slow_ms -= patience_cost(outcome.time_ms);
    if (outcome.verdict == VERDICT_AC)
        return true;
    if (outcome.verdict == VERDICT_JE)
        return fail_with_reason(error, STATUS_JUDGE, outcome.reason);
    exam->is_slow |= outcome.verdict == VERDICT_TLE;
    exam->failures++;
    return look_into(exam, entry, input, error);
}

/* Empty for a file that is no juror. */
static JurorSet as_juror(const AnswerKey *key, const Program *program) {
    for (size_t i = 0; i < key->juror_count; i++)
        if (key->jurors[i] == program)
            return (JurorSet)1 << i;
    return 0;
}

static void examine(Examination *exam) {
    const Entrant *entrant = exam->entrant;
    AUTO_REFEREE *referee = referee_new(exam->job->entrants.problem);
    AUTO_RUNNER *runner = runner_new(entrant->program, RUNNER_SCREENING);
    Patience patience = patience_new(exam->job, SLOW_CALLS_MS);
    JurorSet self = as_juror(exam->key, entrant->program);
    for (size_t i = 0; i < exam->key->count && !entrant->graded->disagreement; i++) {
        const KeyEntry *entry = &exam->key->entries[i];
        if (entry->agreed & self)
            continue;
        exam->stopped_early = patience_is_over(&patience) || exam->failures >= MAX_FALSE_ALARMS;
        if (exam->stopped_early)
            return;
        cross_advance(exam->job, 0);
        Error error;
        if (!try_entry(exam, entry, referee, runner, &patience, &error)) {
            fail_at(&error, "%s", entrant->source.path);
            exam->error = reason_of_error(&error);
            return;
        }
    }
}

typedef struct Examinations {
    Examination *items;
    size_t count;
    atomic_size_t next;
} Examinations;

static void examine_some(void *context, int worker) {
    (void)worker;
    Examinations *all = context;
    for (size_t i; (i = atomic_fetch_add(&all->next, 1)) < all->count;) {
        if (all->items[i].entrant->role != ROLE_LEFT_OUT)
            examine(&all->items[i]);
        cross_advance(all->items[i].job, 1);
    }
}

static void record(const Examination *exam, CrossMember *member, GroupCheck *check) {
    GradedFile *graded = exam->entrant->graded;
    member->stopped_early = exam->stopped_early || exam->error;
    check->dissenters += graded->disagreement != NULL;
    if (graded->disagreement && exam->job->options->keep_sources)
        graded->source = workers_source_to_keep(&exam->entrant->source);
    if (check->error == NULL)
        check->error = json_incref(exam->error);
    json_decref(exam->error);
}

void dissenters_find(CrossJob *job, const AnswerKey *key, GroupCheck *check) {
    size_t count = job->entrants.count;
    AUTO_FREE Examination *items = xcalloc(count, sizeof *items);
    for (size_t i = 0; i < count; i++)
        items[i] = (Examination){job, key, check, .entrant = &job->entrants.items[i]};
    cross_begin_stage(job, CROSS_CHECKING, count);
    parallel_run((int)MIN((size_t)job->options->jobs, count), examine_some,
                 &(Examinations){items, .count = count});
    for (size_t i = 0; i < count; i++)
        record(&items[i], &check->members[i], check);
}
