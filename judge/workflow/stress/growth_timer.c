#include "workflow/stress/growth_timer.h"

#include "engine/fair_limits.h"
#include "engine/guessed_types.h"
#include "inputs/bias.h"
#include "inputs/node.h"

#include <math.h>
#include <sys/param.h>

enum {
    PROBE_LIMIT_MS = 1000,
    MAX_REFUSALS = 4,
    TINY_SIZE = 10, /* up to this n, a shape may have no legal input merely for lack of room */
    /* A short run on a light input is repeated, and its least time counts. */
    REPEATED_MS = 30,
    REPEATED_WEIGHT = 30000,
    REPEATS = 1,
    WARM_REPEATS = 3, /* a runtime that compiles as it goes gets faster with each */
    WARM_REPEATED_MS = 300,
};

GrowthTimer *timer_new(const GrowthRequest *request, Scale scale, Error *error) {
    const StressJob *job = request->job;
    GrowthTimer *timer = xcalloc(1, sizeof *timer);
    timer->request = request;
    timer->scale = scale;
    timer->limits = limits_in_problem(job->problem, program_language(job->solution));
    timer->screening = runner_new(job->solution, RUNNER_SCREENING);
    timer->fresh = runner_new(job->solution, RUNNER_FRESH);
    timer->probed = json_object();
    timer->judged = json_object();
    timer->error = error;
    return timer;
}

void timer_release(GrowthTimer **timer) {
    if (!*timer)
        return;
    runner_release(&(*timer)->screening);
    runner_release(&(*timer)->fresh);
    json_decref((*timer)->probed);
    json_decref((*timer)->judged);
    free(*timer);
    *timer = NULL;
}

bool timer_is_over(const GrowthTimer *timer) {
    return timer->verdict != VERDICT_AC;
}

bool timer_has_shape(const GrowthTimer *timer, size_t shape) {
    const Problem *problem = timer->request->job->problem;
    if (timer->shapes[shape].refusals >= MAX_REFUSALS)
        return false;
    if (shape == GENERATOR_SHAPE)
        return problem->generator;
    return scaled_shape_applies(shape, &problem->signature, timer->request->inputs->constraints);
}

const char *timer_shape_name(size_t shape) {
    return shape == GENERATOR_SHAPE ? "generator" : scaled_shape_name(shape);
}

/* A generator's size runs from 1 to 100, and is taken to stand for a power of the bound, as that of
 * a shape does. JSON's null when the generator leaves the input to the constraints. */
static json_t *generate(const GrowthTimer *timer, int64_t n) {
    const GrowthRequest *request = timer->request;
    double share = log((double)n) / log((double)timer->scale.span.high);
    int size = MAX(1, (int)lround(MAX_INPUT_SIZE * share));
    Error ignored;
    return referee_generate(request->referee, request->job->options.seed % INT32_MAX, size,
                            &ignored);
}

/* Arrays that may share no value cannot all be at their longest, so a second try shortens them. */
static json_t *make_scaled(const GrowthTimer *timer, size_t shape, int64_t n) {
    const StressJob *job = timer->request->job;
    const InputSource *inputs = timer->request->inputs;
    ScaledRequest request = {&job->problem->signature, inputs->constraints, timer->scale, shape, n,
                             .seed = job->options.seed};
    AUTO_JSON *input = scaled_input(&request);
    json_t *adapted = input ? input_source_adapt(inputs, input) : NULL;
    if (adapted || !input)
        return adapted;
    request.shortens_others = true;
    AUTO_JSON *shorter = scaled_input(&request);
    return shorter && !json_equal(shorter, input) ? input_source_adapt(inputs, shorter) : NULL;
}

static json_t *make_candidate(const GrowthTimer *timer, size_t shape, int64_t n) {
    const Problem *problem = timer->request->job->problem;
    if (shape == GENERATOR_SHAPE)
        return generate(timer, n);
    /* Without a validator, a generator may keep to rules that nothing else states. */
    if (problem->generator && !problem->validator) {
        AUTO_JSON *generated = generate(timer, n);
        if (!json_is_null(generated))
            return NULL;
    }
    return make_scaled(timer, shape, n);
}

/* A new legal input, or NULL. */
static json_t *make_input(GrowthTimer *timer, size_t shape, int64_t n) {
    const GrowthRequest *request = timer->request;
    stress_notify(request->job, (StressProgress){STRESS_TIMING, .tried = n});
    AUTO_JSON *input = make_candidate(timer, shape, n);
    Error why;
    if (!json_is_array(input) ||
        !runner_can_pass(request->job->solution, &(Case){.input = input}, &why))
        return NULL;
    bool is_legal = shape == GENERATOR_SHAPE ? referee_allows(request->referee, input, &why)
                                             : referee_validates(request->referee, input, &why);
    if (!is_legal && why.status != STATUS_BAD_INPUT) {
        *timer->error = why;
        timer->verdict = VERDICT_JE;
    }
    return is_legal ? json_incref(input) : NULL;
}

/* The call's own time is read from a wall clock, so on a busy machine the process's CPU time may be
 * the nearer of the two. */
static double time_of_call(const Outcome *outcome) {
    return outcome->time_ms > 0 ? fmin(outcome->call_ms, outcome->time_ms) : outcome->call_ms;
}

static void observe(GrowthTimer *timer, Runner *runner, const json_t *input, long time_ms,
                    Outcome *outcome) {
    const StressJob *job = timer->request->job;
    Limits limits = timer->limits;
    limits.time_ms = MIN(limits.time_ms, time_ms);
    runner_observe(runner, &(Case){.input = (json_t *)input}, limits, outcome);
    guessed_types_settle(job->problem, outcome);
    /* A C array of unknown length is read to the end of its memory, which need not be filled. */
    if (outcome->verdict == VERDICT_WA && outcome->length_assumed)
        outcome->verdict = VERDICT_AC;
    if (outcome->verdict != VERDICT_JE)
        return;
    fail_judge(timer->error, "%s", "%s", program_path(job->solution));
    fail_because(timer->error, outcome->reason);
    timer->verdict = VERDICT_JE;
}

static double least_time(GrowthTimer *timer, const json_t *input, double ms) {
    bool is_warm = program_language(timer->request->job->solution)->can_stay_warm;
    bool is_light = node_weight(input) <= REPEATED_WEIGHT;
    int repeats = !is_warm ? REPEATS * is_light : is_light ? WARM_REPEATS : 1;
    double longest_ms = is_warm ? WARM_REPEATED_MS : REPEATED_MS;
    for (; repeats > 0 && ms > GROWTH_NOISE_MS && ms < longest_ms; repeats--) {
        AUTO_OUTCOME outcome = {0};
        observe(timer, timer->screening, input, PROBE_LIMIT_MS, &outcome);
        if (outcome.verdict != VERDICT_AC)
            break;
        ms = fmin(ms, time_of_call(&outcome));
    }
    return ms;
}

static void record_pass(GrowthTimer *timer, size_t shape, const json_t *input,
                        const Outcome *outcome) {
    GrowthPoint point = {scale_measure(&timer->scale, input),
                         least_time(timer, input, time_of_call(outcome))};
    timer->shapes[shape].refusals = 0;
    timer->heaviest = MAX(timer->heaviest, node_weight(input));
    timer->largest = MAX(timer->largest, point.n);
    if (point.n > 0)
        curve_add(&timer->shapes[shape].curve, point);
}

static void judge_in_full(GrowthTimer *timer, size_t shape, const json_t *input) {
    const GrowthRequest *request = timer->request;
    AUTO_OUTCOME outcome = {0};
    observe(timer, timer->fresh, input, timer->limits.time_ms, &outcome);
    Verdict verdict = outcome.verdict;
    if (verdict == VERDICT_AC)
        record_pass(timer, shape, input, &outcome);
    if (verdict == VERDICT_AC || verdict == VERDICT_JE)
        return;
    limits_explain(request->job->problem, NULL, timer->limits, &outcome);
    if (request->on_failure(request->context, input, &outcome))
        timer->verdict = verdict;
    else
        timer->shapes[shape].refusals = MAX_REFUSALS;
}

void timer_probe(GrowthTimer *timer, size_t shape, int64_t n) {
    if (timer_is_over(timer) || !timer_has_shape(timer, shape))
        return;
    TimedShape *timed = &timer->shapes[shape];
    AUTO_JSON *input = make_input(timer, shape, n);
    timed->refusals += !input && n > TINY_SIZE;
    if (!input || !node_set_add(timer->probed, input))
        return;
    AUTO_OUTCOME outcome = {0};
    observe(timer, timer->screening, input, PROBE_LIMIT_MS, &outcome);
    double limit_ms = (double)MIN(timer->limits.time_ms, PROBE_LIMIT_MS);
    if (outcome.verdict == VERDICT_AC)
        record_pass(timer, shape, input, &outcome);
    else if (outcome.verdict == VERDICT_TLE)
        curve_cut_off(&timed->curve,
                      (GrowthPoint){MAX(scale_measure(&timer->scale, input), 1), limit_ms});
    else if (timer->request->on_failure && !timer_is_over(timer))
        judge_in_full(timer, shape, input);
    else
        timed->refusals = MAX_REFUSALS;
}

int64_t timer_judge(GrowthTimer *timer, size_t shape, int64_t n) {
    if (timer_is_over(timer) || !timer_has_shape(timer, shape))
        return 0;
    AUTO_JSON *input = make_input(timer, shape, n);
    if (!input)
        return 0;
    if (node_set_add(timer->judged, input))
        judge_in_full(timer, shape, input);
    return scale_measure(&timer->scale, input);
}
