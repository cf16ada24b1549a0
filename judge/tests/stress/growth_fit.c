/* Fitting and showing growth, from made-up times. Nothing here is timed. */
#include "base/locale.h"
#include "report/growth.h"
#include "report/print.h"
#include "tests/harness/harness.h"

#include <math.h>

/* time = fixed + factor * n^power * log(n)^logs * base^n, at the round sizes from first to last. */
typedef struct MadeUpCurve {
    double fixed, factor, power, logs, base;
    int64_t first, last;
} MadeUpCurve;

static double true_time(MadeUpCurve made, int64_t size) {
    double n = (double)size;
    return made.fixed +
           made.factor * pow(n, made.power) * pow(log2(n), made.logs) * pow(made.base, n);
}

/* Each time is up to 15% too long. Exponential curves get every second size. */
static GrowthCurve curve_of(MadeUpCurve made) {
    static const double NOISE[] = {1, 1.15, 1.04, 1.1, 1.01};
    GrowthCurve curve = {0};
    for (int64_t n = made.first; n <= made.last;
         n = made.base > 1 ? n + 2 : growth_size_after(n, INT64_MAX))
        curve_add(&curve, (GrowthPoint){n, true_time(made, n) * NOISE[curve.count % 5]});
    return curve;
}

static const struct {
    MadeUpCurve made;
    GrowthClass kind;
} CURVES[] = {
    {{0.002, 1e-4, 1, 0, 1, 1, 1000000}, GROWTH_LINEAR},
    {{0.002, 1e-5, 1, 1, 1, 2, 1000000}, GROWTH_LINEAR},
    {{0.002, 1e-5, 2, 0, 1, 1, 5000}, GROWTH_QUADRATIC},
    {{20, 1e-5, 2, 0, 1, 1, 20000}, GROWTH_QUADRATIC}, /* after a table is built */
    {{0, 1e-5, 3, 0, 1, 1, 200}, GROWTH_CUBIC},
    {{0, 1e-5, 4, 0, 1, 1, 100}, GROWTH_POWER},
    {{0, 1e-5, 1.5, 0, 1, 1, 100000}, GROWTH_POWER},
    {{0.002, 1e-4, 0.5, 0, 1, 1, 1000000000000}, GROWTH_ROOT},
    {{0.002, 1e-4, 0, 0, 2, 2, 22}, GROWTH_EXPONENTIAL},
    {{0.002, 1e-4, 0, 0, 1.6, 2, 32}, GROWTH_EXPONENTIAL},
    {{0, 0.1, 0.5, 0, 1, 1, 100000}, GROWTH_UNCLEAR}, /* a runtime that warms up */
    {{30, 0, 0, 0, 1, 1, 1000}, GROWTH_CONSTANT},
    {{0.002, 1e-4, 1, 0, 1, 1, 500}, GROWTH_TOO_QUICK},
    {{0, 10, 1, 0, 1, 1, 2}, GROWTH_UNCLEAR}, /* two points prove nothing */
};

TEST_EACH(noisy_times_get_their_class_and_a_fair_estimate, CURVES) {
    MadeUpCurve made = CURVES[row].made;
    GrowthCurve curve = curve_of(made);
    GrowthFit fit = growth_fit(curve.points, curve.count);
    ck_assert_int_eq(fit.kind, CURVES[row].kind);
    if (!growth_fit_grows(&fit))
        return;
    int64_t n = made.base > 1 ? made.last + 10 : made.last * 10;
    double ms = growth_time_at(&fit, n);
    ck_assert_double_eq_tol(log(ms), log(true_time(made, n)), log(1.5));
    ck_assert_double_eq_tol(growth_size_at(&fit, ms) / (double)n, 1, 1e-6);
}

TEST(one_disturbed_time_does_not_change_the_class) {
    GrowthCurve curve = curve_of(CURVES[2].made);
    curve.points[curve.count - 3].ms *= 2.5;
    ck_assert_int_eq(growth_fit(curve.points, curve.count).kind, GROWTH_QUADRATIC);
}

TEST(times_that_jump_about_fit_nothing) {
    GrowthPoint points[] = {{10, 0.01}, {20, 3}, {50, 90}, {100, 4}, {200, 200}, {500, 30}};
    ck_assert_int_eq(growth_fit(points, COUNT_OF(points)).kind, GROWTH_UNCLEAR);
    ck_assert_int_eq(growth_fit(points, 0).kind, GROWTH_UNCLEAR);
}

TEST(sizes_are_round_and_end_at_the_bound) {
    ck_assert_int_eq(growth_size_after(3, 1000), 5);
    ck_assert_int_eq(growth_size_after(200, 1000), 500);
    ck_assert_int_eq(growth_size_after(200, 520), 520);
    ck_assert_int_eq(growth_size_after(INT64_MAX - 1, INT64_MAX), INT64_MAX);
    ck_assert_int_eq(growth_size_before(1000), 500);
    ck_assert_int_eq(growth_size_before(1), 0);
}

TEST(a_steep_curve_is_filled_in_below_the_run_that_was_stopped) {
    GrowthCurve curve = {.points = {{10, 0.01}, {20, 0.05}}, 2, .cut_off = {50, 1000}};
    ck_assert_int_eq(curve_gap(&curve), 32);
    curve_add(&curve, (GrowthPoint){32, 60});
    ck_assert_int_eq(curve_gap(&curve), 25);
    curve_add(&curve, (GrowthPoint){50, 1500});
    ck_assert_int_eq(curve.cut_off.n, 0);
}

/* 10 ms at n = 1,000, so 100 s at the bound. */
static Growth quadratic(void) {
    Growth growth = {GROWTH_MEASURED, "len(a)",          100000,
                     "random",        .limit_ms = 10000, .timed_out = 100000};
    for (int64_t n = 500; n <= 4000; n *= 2)
        curve_add(&growth.curve, (GrowthPoint){n, 1e-5 * (double)(n * n)});
    growth.fit = growth_fit(growth.curve.points, growth.curve.count);
    return growth;
}

static const char *shown(const Growth *growth, size_t width) {
    AUTO_BUFFER text = {0};
    Output output = print_to_buffer(&text, false);
    output.width = width;
    growth_write_text(&output, growth, true);
    fclose(output.stream);
    return textf("%s", buffer_text(&text));
}

TEST(the_plot_fits_the_window_in_either_language) {
    Growth growth = quadratic();
    const char *text = shown(&growth, 36);
    assert_contains(text, "Growth: about n²: some 100 s at n = 100,000\nn is len(a)");
    assert_contains(text, "        n    time\n"
                          "      500  2.5 ms\n"
                          "    1,000   10 ms  #\n"
                          "    2,000   40 ms  ####\n"
                          "    4,000  160 ms  ################\n"
                          "  100,000   >10 s  ################>\n");
    assert_contains(text, "the limit of 10 s from about n = 32,000");
    assert_lacks(shown(&growth, 20), "#");
    locale_set(LOCALE_KO);
    text = shown(&growth, 0);
    assert_contains(text, "n = 100,000에서 약 100초 예상");
    assert_contains(text, "        n   시간\n      500  2.5ms  #\n");
    assert_contains(text, "  100,000  >10초  ###");
}

TEST(an_estimate_that_a_real_run_contradicts_is_not_given) {
    Growth growth = quadratic();
    AUTO_JSON *json = growth_to_json(&growth);
    ck_assert_str_eq(json_at(json, "class"), "quadratic");
    ck_assert_str_eq(json_at(json, "estimate.n"), "100000");
    ck_assert_str_eq(json_at(json, "limit_at"), "32000");
    growth.bound = growth.timed_out = 10000;
    AUTO_JSON *contradicted = growth_to_json(&growth);
    ck_assert_str_eq(json_at(contradicted, "estimate"), "null");
    assert_lacks(shown(&growth, 0), "some");
}

TEST(an_exponential_estimate_stays_a_number) {
    Growth growth = {GROWTH_MEASURED,  "n", 100000, "random", curve_of(CURVES[8].made),
                     .limit_ms = 10000};
    growth.fit = growth_fit(growth.curve.points, growth.curve.count);
    assert_contains(shown(&growth, 0), "exponential or worse: over a year at n = 100,000");
    AUTO_JSON *json = growth_to_json(&growth);
    ck_assert(json_is_real(json_object_get(json_object_get(json, "estimate"), "ms")));
}
