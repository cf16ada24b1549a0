/* Workers vote on a round of inputs in any order, and one thread then reads the votes in order.
 * The rounds are the same for any number of workers, and so is the key. */
#include "workflow/grade/cross_key.h"

#include "base/parallel.h"
#include "inputs/bias.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    /* By default the files share these calls, within the two bounds on the inputs. */
    DEFAULT_CALLS = 9000,
    MIN_DEFAULT_COUNT = 300,
    VALUES_PER_EXTRA_INPUT = 2000, /* by default, an input counts once more for each */

    FIRST_ROUND = 4, /* short, so that a solution that hangs is soon asked last */
    LONGEST_ROUND = 64,
    MAX_WARM_RUNTIMES = 32, /* over all the workers */

    VOTER_MS = 300,
    EXAMPLE_TIME_FACTOR = 3,
    SLOW_VOTES_MS = 15000,
    MAX_FAILURES_PER_ENTRY = 4,
    SMALL_SIZE = 10, /* on an input this small, a timeout is an endless loop */
};

/* Not translated: for the compiler. */
_Static_assert(MAX_OTHERS <= 64, "a JurorSet has a bit for each juror");

/* What came of one input of a round. */
typedef struct Tally {
    KeyEntry entry;    /* without an answer when there was no majority */
    json_t *input;     /* NULL when none could be made */
    JurorSet troubled; /* they failed, or were outvoted */
    bool exceeded, failed;
    double slow_ms;
    Error error; /* STATUS_JUDGE for the judge's own failure */
} Tally;

typedef struct KeyMaker {
    CrossJob *job;
    AnswerKey *key;
    GroupCheck *check;
    Panel *panels; /* one for each worker */
    int workers;
    size_t order[MAX_OTHERS];
    int largest_size;
    int64_t left;    /* of the count */
    size_t failures; /* inputs without a majority, on which some voter gave no answer */
    Patience patience;

    Tally *tallies;
    size_t round_size;
    atomic_size_t next;
    _Atomic int64_t round_slow_ms;
} KeyMaker;

static void choose_jurors(AnswerKey *key, const Entrants *entrants, size_t voters) {
    size_t wanted = MIN(voters, MAX_OTHERS), seen = 0;
    for (size_t i = 0; i < entrants->count; i++)
        if (entrants->items[i].role == ROLE_VOTER && ++seen * wanted / voters > key->juror_count)
            key->jurors[key->juror_count++] = entrants->items[i].program;
}

static void open_panels(KeyMaker *maker) {
    const AnswerKey *key = maker->key;
    const Problem *problem = maker->job->entrants.problem;
    int runtimes = 0;
    for (size_t i = 0; i < key->juror_count; i++) {
        runtimes += program_language(key->jurors[i])->can_stay_warm;
        maker->order[i] = i;
    }
    maker->workers = MAX(1, MIN(maker->job->options->jobs, MAX_WARM_RUNTIMES / MAX(runtimes, 1)));
    maker->panels = xcalloc((size_t)maker->workers, sizeof(Panel));
    for (int i = 0; i < maker->workers; i++)
        panel_init(&maker->panels[i], problem, referee_new(problem), key->jurors, key->juror_count);
}

static void key_maker_free(KeyMaker *maker) {
    for (int i = 0; i < maker->workers; i++) {
        referee_release(&maker->panels[i].referee);
        panel_free(&maker->panels[i]);
    }
    free(maker->panels);
    free(maker->tallies);
}

/* A solution that fills a table before it looks at its input is slow on every one. */
static bool time_an_example(KeyMaker *maker, Error *error) {
    CrossJob *job = maker->job;
    job->time_ms = VOTER_MS;
    const json_t *example = json_array_get(job->inputs.examples, 0);
    if (example == NULL)
        return true;
    AUTO_VOTE vote =
        vote_new(maker->panels, example, (VoteRules){RUNNER_SCREENING, .time_ms = MAX_EXAMPLE_MS});
    if (!vote_ask_all(&vote, error))
        return false;
    job->time_ms += (long)(EXAMPLE_TIME_FACTOR * patience_cost(vote_slowest_ms(&vote)));
    return true;
}

static void read_ballots(const Vote *vote, Tally *tally) {
    tally->entry.answer = json_incref(vote_majority(vote));
    tally->entry.leader = vote->leader;
    for (size_t i = 0; i < vote->count; i++) {
        const Ballot *ballot = &vote->ballots[i];
        if (ballot->kind == BALLOT_NOT_CAST)
            continue;
        if (vote_agrees(vote, i))
            tally->entry.agreed |= (JurorSet)1 << i;
        else if (tally->entry.answer || ballot->kind == BALLOT_EXCEEDED)
            tally->troubled |= (JurorSet)1 << i;
        tally->exceeded |= ballot->kind == BALLOT_EXCEEDED;
        tally->failed |= ballot->kind != BALLOT_ANSWER;
        tally->slow_ms += patience_cost(ballot->cost_ms);
    }
}

static void vote_on_input(const KeyMaker *maker, Panel *panel, Tally *tally) {
    tally->input = input_source_make(&maker->job->inputs, panel->referee, tally->entry.index,
                                     tally->entry.size, &tally->error);
    if (tally->input == NULL)
        return;
    tally->error.status = STATUS_OK;
    VoteRules rules = {RUNNER_SCREENING, cross_time_for(maker->job, tally->input),
                       cross_quorum(panel->count), .order = maker->order};
    AUTO_VOTE vote = vote_new(panel, tally->input, rules);
    bool length_assumed;
    if (!cross_vote(&vote, NULL, &length_assumed, &tally->error))
        return;
    read_ballots(&vote, tally);
    tally->failed |= length_assumed;
}

static void vote_on_some(void *context, int worker) {
    KeyMaker *maker = context;
    for (;;) {
        Patience patience = maker->patience;
        patience.slow_ms -= (double)atomic_load(&maker->round_slow_ms);
        if (patience_is_over(&patience))
            return;
        size_t place = atomic_fetch_add(&maker->next, 1);
        if (place >= maker->round_size)
            return;
        vote_on_input(maker, &maker->panels[worker], &maker->tallies[place]);
        maker->round_slow_ms += (int64_t)maker->tallies[place].slow_ms;
    }
}

/* A vote ends at the quorum, so those who are asked last are seldom asked. */
static void ask_last(KeyMaker *maker, JurorSet troubled) {
    size_t last[MAX_OTHERS], kept = 0, moved = 0;
    for (size_t i = 0; i < maker->key->juror_count; i++) {
        if (troubled >> maker->order[i] & 1)
            last[moved++] = maker->order[i];
        else
            maker->order[kept++] = maker->order[i];
    }
    for (size_t i = 0; i < moved; i++)
        maker->order[kept + i] = last[i];
}

static void note_undecided(KeyMaker *maker, const Tally *tally) {
    AnswerKey *key = maker->key;
    maker->check->undecided++;
    maker->failures += tally->failed;
    if (tally->exceeded && tally->entry.size > SMALL_SIZE)
        maker->largest_size = MIN(maker->largest_size, tally->entry.size / 2);
    bool is_lighter = !key->split || node_weight(tally->input) < node_weight(key->split);
    if (is_lighter && !tally->failed && !input_source_doubts(&maker->job->inputs, tally->input)) {
        json_decref(key->split);
        key->split = json_incref(tally->input);
    }
}

static void count_tally(KeyMaker *maker, Tally *tally) {
    int64_t cost = 1;
    if (tally->input && maker->job->options->count == 0)
        cost += (int64_t)node_weight(tally->input) / VALUES_PER_EXTRA_INPUT;
    maker->left -= cost;
    cross_advance(maker->job, (size_t)cost);
    ask_last(maker, tally->troubled);
    if (tally->entry.answer) {
        json_incref(tally->entry.answer);
        *ARRAY_PUSH(maker->key->entries, maker->key->count) = tally->entry;
    } else if (tally->input) {
        note_undecided(maker, tally);
    }
}

/* The tallies say which inputs to make. */
static bool run_round(KeyMaker *maker, size_t size, Error *error) {
    maker->round_size = size;
    maker->next = 0;
    maker->round_slow_ms = 0;
    parallel_run(maker->workers, vote_on_some, maker);
    maker->patience.slow_ms -= (double)maker->round_slow_ms;
    maker->check->out_of_time |= maker->next < size;
    bool ok = true;
    for (size_t i = 0; i < MIN(maker->next, size); i++) {
        Tally *tally = &maker->tallies[i];
        if (ok && tally->error.status == STATUS_JUDGE) {
            *error = tally->error;
            ok = false;
        }
        if (ok && maker->left > 0)
            count_tally(maker, tally);
        json_decref(tally->input);
        json_decref(tally->entry.answer);
    }
    return ok;
}

static bool vote_on_usual_inputs(KeyMaker *maker, Error *error) {
    int64_t index = 0;
    for (int64_t round = FIRST_ROUND; maker->left > 0 && !maker->check->out_of_time;
         round = MIN(2 * round, LONGEST_ROUND)) {
        size_t count = (size_t)MIN(round, maker->left);
        for (size_t i = 0; i < count; i++, index++) {
            int size =
                1 + (input_source_size(&maker->job->inputs, index) - 1) % maker->largest_size;
            maker->tallies[i] = (Tally){.entry = {index, .size = size}};
        }
        if (!run_round(maker, count, error))
            return false;
    }
    return true;
}

/* Where inputs can be very large, one such input shows who is slow or overflows. It is left out
 * when the voters were too slow for the usual ones. */
static bool vote_on_largest_input(KeyMaker *maker, Error *error) {
    const InputSchedule *schedule = &maker->job->inputs.schedule;
    int64_t index = schedule_largest(schedule);
    if (index < 0 || maker->job->options->count > 0 || maker->check->out_of_time ||
        maker->largest_size < schedule->usual_size)
        return true;
    maker->left = 1;
    maker->tallies[0] =
        (Tally){.entry = {index, .size = input_source_size(&maker->job->inputs, index)}};
    return run_round(maker, 1, error);
}

static int64_t count_for(const CrossJob *job) {
    int64_t share = DEFAULT_CALLS / (int64_t)job->entrants.count;
    return job->options->count > 0 ? job->options->count
                                   : MAX(MIN_DEFAULT_COUNT, MIN(share, CROSS_DEFAULT_COUNT));
}

bool answer_key_make(AnswerKey *key, CrossJob *job, GroupCheck *check, Error *error) {
    choose_jurors(key, &job->entrants, group_check_count_role(check, ROLE_VOTER));
    AUTO(key_maker_free) KeyMaker maker = {job, key, check, .left = count_for(job)};
    maker.tallies = xcalloc(LONGEST_ROUND, sizeof(Tally));
    open_panels(&maker);
    cross_begin_stage(job, CROSS_VOTING, (size_t)maker.left);
    input_source_fit_generator(&job->inputs, maker.panels->referee);
    maker.largest_size = job->inputs.schedule.usual_size;
    if (!time_an_example(&maker, error))
        return false;
    if (panel_lacks_lengths(maker.panels)) {
        check->state = CROSS_NO_LENGTHS;
        return true;
    }
    maker.patience = patience_new(job, SLOW_VOTES_MS);
    bool made = vote_on_usual_inputs(&maker, error) && vote_on_largest_input(&maker, error);
    check->tried = (int64_t)key->count;
    /* The few inputs that are left are then most likely illegal too, and answered by chance. */
    if (check->maybe_illegal && maker.failures > MAX_FAILURES_PER_ENTRY * key->count)
        check->state = CROSS_ILLEGAL_INPUTS;
    return made;
}

void answer_key_free(AnswerKey *key) {
    for (size_t i = 0; i < key->count; i++)
        json_decref(key->entries[i].answer);
    free(key->entries);
    json_decref(key->split);
}
