#include "engine/engine.h"

#include "base/parallel.h"
#include "engine/crash_line.h"
#include "engine/failure.h"
#include "engine/fair_limits.h"
#include "engine/guessed_types.h"
#include "engine/hints.h"
#include "engine/warm.h"
#include "problem/pin.h"

#include <pthread.h>
#include <stdlib.h>

/* Workers take cases in order, but may finish them out of order. The worker that finishes the next
 * case to be reported also reports the later ones that are already done. */
typedef struct CaseSchedule {
    const Problem *problem;
    const Program *program;
    const JudgeOptions *options;
    Result *result;
    pthread_mutex_t mutex;
    bool warm;
    size_t taken, reported;
    size_t first;       /* the first case that is run */
    int timeouts;       /* among the reported cases that count */
    size_t end;         /* cases from here on are not wanted */
    size_t group_start; /* the index of the first case in the group of the last one taken */
} CaseSchedule;

/* The first case from `index` on that is to be run, or `end`. */
static size_t next_wanted(const CaseSchedule *schedule, size_t index) {
    while (index < schedule->end && schedule->options->skip_challenges &&
           !result_counts_case(schedule->result, &schedule->result->cases[index]))
        index++;
    return index;
}

static const Case *take_case(CaseSchedule *schedule, size_t *index) {
    const Case *entry = NULL;
    pthread_mutex_lock(&schedule->mutex);
    *index = next_wanted(schedule, schedule->taken);
    if (*index < schedule->end) {
        const CaseResult *cases = schedule->result->cases;
        schedule->taken = *index + 1;
        while (cases[schedule->group_start].group != cases[*index].group)
            schedule->group_start++;
        entry =
            &schedule->problem->groups[cases[*index].group].cases[*index - schedule->group_start];
    }
    pthread_mutex_unlock(&schedule->mutex);
    return entry;
}

static void report_finished(CaseSchedule *schedule) {
    const JudgeOptions *options = schedule->options;
    for (; schedule->reported < schedule->end &&
           schedule->result->cases[schedule->reported].verdict != VERDICT_SKIP;
         schedule->reported = next_wanted(schedule, schedule->reported + 1)) {
        const CaseResult *entry = &schedule->result->cases[schedule->reported];
        if (options->on_case)
            options->on_case(options->context, schedule->result, schedule->reported);
        if (entry->verdict == VERDICT_TLE && result_counts_case(schedule->result, entry) &&
            ++schedule->timeouts == options->max_timeouts)
            schedule->end = schedule->reported + 1;
    }
}

/* An interpreter finds out only on loading the file that `solution` is missing. */
static void become_compile_error(CaseSchedule *schedule, json_t *reason) {
    free(schedule->result->compiler_output);
    schedule->result->compiler_output = NULL;
    schedule->result->reason = json_incref(reason);
    schedule->result->verdict = VERDICT_CE;
    schedule->end = 0;
}

static bool wants_details(const JudgeOptions *options, const Outcome *outcome) {
    return options->keep_details ||
           (options->keep_prints && outcome->out.size + outcome->err.size > 0);
}

static void record(CaseSchedule *schedule, size_t index, const Case *entry, Outcome *outcome) {
    CaseResult *finished = &schedule->result->cases[index];
    if (outcome->verdict == VERDICT_CE && index == schedule->first) {
        become_compile_error(schedule, outcome->reason);
        return;
    }
    finished->verdict = outcome->verdict == VERDICT_CE ? VERDICT_RE : outcome->verdict;
    finished->time_ms = outcome->time_ms;
    finished->call_ms = outcome->call_ms;
    finished->memory_kb = outcome->memory_kb;
    finished->warm = outcome->warm;
    schedule->result->length_assumed |= outcome->length_assumed;
    schedule->result->types_differ |= outcome->types_differ;
    finished->illegal = entry->illegal;
    finished->unchecked = !case_has_answer(entry);
    /* A kept case is run every time, and may be huge, so its pass is reported like any other. */
    bool shows_answer = finished->unchecked && !result_is_kept(schedule->result, finished);
    if (verdict_is_failure(finished->verdict) || shows_answer ||
        wants_details(schedule->options, outcome)) {
        json_t *hint = hint_for_failure(entry, finished->verdict, outcome->reason);
        finished->failure = failure_of(
            schedule->problem, &schedule->problem->groups[finished->group], entry, hint, outcome);
    }
    if (result_fails_at(schedule->result, finished) && schedule->options->fail_fast &&
        index < schedule->end)
        schedule->end = index + 1;
    report_finished(schedule);
}

static void work(void *context, int worker) {
    CaseSchedule *schedule = context;
    AUTO_REFEREE *referee = referee_new(schedule->problem);
    AUTO_RUNNER *runner = runner_new(schedule->program, RUNNER_FRESH);
    AUTO_WARM_JUDGE warm = {.fresh = runner};
    AUTO_CRASH_LINE_FINDER finder = {.program = schedule->program, .first_runner = runner};
    size_t index;
    (void)worker;
    for (const Case *entry; (entry = take_case(schedule, &index));) {
        const Group *group = &schedule->problem->groups[schedule->result->cases[index].group];
        Limits limits = limits_in_group(group, program_language(schedule->program));
        AUTO_OUTCOME outcome;
        if (schedule->warm)
            warm_judge_case(&warm, referee, entry, limits, &outcome);
        else
            referee_judge_case(referee, runner, entry, limits, &outcome);
        if (schedule->options->finds_crash_lines)
            crash_line_find(&finder, referee, entry, limits, &outcome);
        limits_explain(schedule->problem, group, limits, &outcome);
        pthread_mutex_lock(&schedule->mutex);
        record(schedule, index, entry, &outcome);
        pthread_mutex_unlock(&schedule->mutex);
    }
}

/* Other workers may have run cases past the one that ended the run. Those become SKIP, so that the
 * result does not depend on -j. */
static void skip_from(Result *result, size_t end) {
    for (CaseResult *entry = result->cases + end; entry < result->cases + result->case_count;
         entry++) {
        failure_free(entry->failure);
        *entry = (CaseResult){.name = entry->name,
                              .group = entry->group,
                              .verdict = VERDICT_SKIP,
                              .challenge = entry->challenge};
    }
}

static void run_cases(const Problem *problem, const Program *program, const JudgeOptions *options,
                      Result *result) {
    CaseSchedule schedule = {.problem = problem,
                             .program = program,
                             .options = options,
                             .result = result,
                             .mutex = PTHREAD_MUTEX_INITIALIZER,
                             .end = result->case_count};
    schedule.first = schedule.reported = next_wanted(&schedule, 0);
    if (options->on_start)
        options->on_start(options->context, result);
    size_t jobs = options->jobs > 1 ? (size_t)options->jobs : 1;
    /* A worker with one case would start a runtime for it either way. */
    schedule.warm = options->warm && result->case_count > jobs;
    parallel_run((int)(jobs < result->case_count ? jobs : result->case_count), work, &schedule);
    skip_from(result, schedule.end);
}

Result *engine_judge_program(const Problem *problem, const Program *program,
                             const JudgeOptions *options) {
    Result *result = result_new(problem, program_path(program), program_language(program)->name);
    for (size_t i = 0; i < problem->group_count; i++)
        result->groups[i].limits = limits_in_group(&problem->groups[i], program_language(program));
    result->encoding = xstrdup_or_null(program_encoding(program));
    result->has_invalid_bytes = program_has_invalid_bytes(program);
    Error error;
    if (!pin_check_problem(problem, &error)) {
        result_fail(result, &error);
    } else if (program_compiled(program)) {
        if (*program_compiler_output(program))
            result->compiler_output = xstrdup(program_compiler_output(program));
        result->types_differ = guessed_types_differ(problem, program);
        run_cases(problem, program, options, result);
    } else {
        result->verdict = VERDICT_CE;
        result->reason = program_failure(program);
        guessed_types_mark(problem, result->reason);
    }
    sandbox_layer_names(&result->sandbox);
    result_tally(result);
    return result;
}

Result *engine_judge(const Problem *problem, const Source *source, const JudgeOptions *options) {
    Error error;
    AUTO_PROGRAM *program = guessed_types_build(problem, source, BUILD_PLAIN, &error);
    if (program)
        return engine_judge_program(problem, program, options);
    Result *result = result_new(problem, source->path, source->language->name);
    result_fail(result, &error);
    return result;
}
