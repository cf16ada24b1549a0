#include "report/growth.h"

#include "report/input_summary.h"
#include "report/print.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>

enum { PLOT_ROWS = 7, BAR_COLUMNS = 40, LEAST_BAR_COLUMNS = 4, INDENT = 2, GAP = 2 };

static const struct {
    const char *key; /* in JSON */
    Translation text;
} CLASSES[] = {
    [GROWTH_UNCLEAR] = {"unclear", {"the times fit no simple curve", "뚜렷한 경향 없음"}},
    [GROWTH_TOO_QUICK] = {"too_quick", {"too quick to tell", "너무 빨라 알 수 없음"}},
    [GROWTH_CONSTANT] = {"constant", {"about constant", "거의 일정"}},
    [GROWTH_ROOT] = {"sqrt", {"about √n", "약 √n"}},
    [GROWTH_LINEAR] = {"linear", {"about n or n log n", "약 n 또는 n log n"}},
    [GROWTH_QUADRATIC] = {"quadratic", {"about n²", "약 n²"}},
    [GROWTH_CUBIC] = {"cubic", {"about n³", "약 n³"}},
    [GROWTH_POWER] = {"power", {"about n^", "약 n^"}},
    [GROWTH_EXPONENTIAL] = {"exponential", {"exponential or worse", "지수적이거나 그 이상"}},
};

/* A unit serves the times below `limit_ms`. */
static const struct {
    double ms, limit_ms;
    Translation name;
} UNITS[] = {
    {1, 995, {" ms", "ms"}},
    {1e3, 600e3, {" s", "초"}},
    {60e3, 7200e3, {" min", "분"}},
    {3600e3, 172800e3, {" hours", "시간"}},
    {86400e3, 365 * 86400e3, {" days", "일"}},
};

static double two_digits(double number) {
    double step = number > 0 ? pow(10, floor(log10(number)) - 1) : 1;
    return round(number / step) * step;
}

static Label label_duration(double ms) {
    if (ms < 0.01)
        return label_printf("<0.01%s", translate(UNITS[0].name));
    size_t unit = 0;
    while (unit + 1 < COUNT_OF(UNITS) && ms >= UNITS[unit].limit_ms)
        unit++;
    return label_printf("%g%s", two_digits(ms / UNITS[unit].ms), translate(UNITS[unit].name));
}

static Label label_estimate(double ms) {
    if (ms >= UNITS[COUNT_OF(UNITS) - 1].limit_ms)
        return label_printf("%s", TR("over a year", "1년 이상"));
    return label_printf(TR("some %s", "약 %s"), label_duration(ms).text);
}

static Label label_class(const GrowthFit *fit) {
    const char *text = translate(CLASSES[fit->kind].text);
    return fit->kind == GROWTH_POWER ? label_printf("%s%.1f", text, fit->exponent)
                                     : label_printf("%s", text);
}

/* The run that was stopped: at the real limit if one was, or else at the reduced one. */
static GrowthPoint stopped_run(const Growth *growth) {
    return growth->timed_out > 0 ? (GrowthPoint){growth->timed_out, (double)growth->limit_ms}
                                 : growth->curve.cut_off;
}

/* Whether the fit can say what the bound takes. It cannot where a real run took longer. */
static bool has_estimate(const Growth *growth) {
    GrowthPoint stopped = stopped_run(growth);
    return growth_fit_grows(&growth->fit) && growth->fit.anchor.n < growth->bound &&
           (stopped.n == 0 || growth_time_at(&growth->fit, growth->bound) >= stopped.ms);
}

/* The n from which the fit exceeds the time limit, or 0 when that is beyond the bound. */
static int64_t size_at_limit(const Growth *growth) {
    if (!has_estimate(growth))
        return 0;
    double n = ceil(growth_size_at(&growth->fit, (double)growth->limit_ms));
    return two_digits(n) < (double)growth->bound ? llround(two_digits(fmax(n, 1))) : 0;
}

static json_t *point_to_json(GrowthPoint point) {
    return json_pack("{sI sf}", "n", (json_int_t)point.n, "ms", round(point.ms * 1e3) / 1e3);
}

static void set_size(json_t *object, const char *key, int64_t n) {
    if (n > 0)
        json_object_set_new(object, key, json_integer(n));
}

json_t *growth_to_json(const Growth *growth) {
    if (growth->state != GROWTH_MEASURED)
        return json_null();
    const GrowthFit *fit = &growth->fit;
    json_t *points = json_array(), *estimate = json_null();
    for (size_t i = 0; i < growth->curve.count; i++)
        json_array_append_new(points, point_to_json(growth->curve.points[i]));
    if (has_estimate(growth))
        estimate = point_to_json((GrowthPoint){growth->bound, growth_time_at(fit, growth->bound)});
    json_t *json = json_pack("{ss sI ss ss so so}", "n", growth->quantity, "bound",
                             (json_int_t)growth->bound, "shape", growth->shape, "class",
                             CLASSES[fit->kind].key, "points", points, "estimate", estimate);
    if (growth_fit_grows(fit) && fit->kind != GROWTH_EXPONENTIAL)
        json_object_set_new(json, "exponent", json_real(round(fit->exponent * 10) / 10));
    if (stopped_run(growth).n > 0)
        json_object_set_new(json, "stopped", point_to_json(stopped_run(growth)));
    set_size(json, "limit_at", size_at_limit(growth));
    set_size(json, "largest", growth->stopped_at);
    if (growth->unreached_bound > 0)
        json_object_set_new(json, "unreached",
                            json_pack("{ss sI}", "n", growth->unreached, "bound",
                                      (json_int_t)growth->unreached_bound));
    return json;
}

static void write_headline(const Output *output, const Growth *growth) {
    GrowthPoint last = curve_last(&growth->curve);
    print_text(output, TONE_STRONG, TR("Growth: %s", "시간 증가: %s"),
               growth->curve.count > 0 ? label_class(&growth->fit).text
                                       : TR("slow even at the least n", "가장 작은 n에서도 느림"));
    if (has_estimate(growth))
        print_text(output, TONE_PLAIN, TR(": %1$s at n = %2$s", ". n = %2$s에서 %1$s 예상"),
                   label_estimate(growth_time_at(&growth->fit, growth->bound)).text,
                   label_grouped(growth->bound).text);
    else if (last.n > 0)
        print_text(output, TONE_PLAIN, TR(": %1$s at n = %2$s", ". n = %2$s에서 %1$s"),
                   label_duration(last.ms).text, label_grouped(last.n).text);
    print_newline(output);
    print_line(output, TONE_QUIET,
               strcmp(growth->quantity, "n") == 0
                   ? TR("n is the parameter %s, at most %s. Slowest shape: %s",
                        "n은 매개변수 %s(최대 %s)입니다. 가장 느린 입력 모양: %s")
                   : TR("n is %s, at most %s. Slowest shape: %s",
                        "n은 %s(최대 %s)입니다. 가장 느린 입력 모양: %s"),
               growth->quantity, label_grouped(growth->bound).text, growth->shape);
}

typedef struct PlotRow {
    Label size, time;
    double share; /* of the longest bar */
    bool is_stopped;
} PlotRow;

/* Returns how many rows there are. */
static size_t make_rows(const Growth *growth, PlotRow rows[PLOT_ROWS + 1]) {
    const GrowthCurve *curve = &growth->curve;
    size_t count = MIN(curve->count, PLOT_ROWS);
    const GrowthPoint *points = curve->points + curve->count - count;
    double most_ms = GROWTH_NOISE_MS;
    for (size_t i = 0; i < count; i++)
        most_ms = fmax(most_ms, points[i].ms);
    for (size_t i = 0; i < count; i++)
        rows[i] = (PlotRow){label_grouped(points[i].n), label_duration(points[i].ms),
                            .share = points[i].ms / most_ms};
    GrowthPoint stopped = stopped_run(growth);
    if (stopped.n > 0)
        rows[count++] = (PlotRow){label_grouped(stopped.n),
                                  label_printf(">%s", label_duration(stopped.ms).text), 1, true};
    return count;
}

static void print_right(const Output *output, Tone tone, const char *text, size_t width) {
    print_spaces(output, width - printed_width(text));
    print_text(output, tone, "%s", text);
}

/* The bars are ASCII, because Korean terminals may draw block characters two columns wide. */
static void write_bar(const Output *output, const PlotRow *row, size_t columns) {
    char bar[BAR_COLUMNS + 1] = "";
    size_t length = (size_t)lround(row->share * (double)(columns - 1));
    memset(bar, '#', length);
    bar[length] = row->is_stopped ? '>' : '\0';
    if (*bar == '\0')
        return;
    print_spaces(output, GAP);
    print_text(output, row->is_stopped ? TONE_BAD : TONE_PLAIN, "%s", bar);
}

static void write_plot(const Output *output, const Growth *growth) {
    PlotRow rows[PLOT_ROWS + 1];
    size_t count = make_rows(growth, rows);
    const char *heading = TR("time", "시간");
    size_t size_width = 1, time_width = printed_width(heading);
    for (size_t i = 0; i < count; i++) {
        size_width = MAX(size_width, printed_width(rows[i].size.text));
        time_width = MAX(time_width, printed_width(rows[i].time.text));
    }
    size_t taken = INDENT + size_width + GAP + time_width + GAP, columns = BAR_COLUMNS;
    if (output->width > 0)
        columns = MIN(columns, output->width - MIN(output->width, taken));
    print_right(output, TONE_QUIET, "n", INDENT + size_width);
    print_right(output, TONE_QUIET, heading, GAP + time_width);
    print_newline(output);
    for (size_t i = 0; i < count; i++) {
        print_right(output, TONE_PLAIN, rows[i].size.text, INDENT + size_width);
        print_right(output, TONE_PLAIN, rows[i].time.text, GAP + time_width);
        if (columns >= LEAST_BAR_COLUMNS)
            write_bar(output, &rows[i], columns);
        print_newline(output);
    }
}

static void write_notes(const Output *output, const Growth *growth, bool has_timed_out) {
    int64_t at_limit = size_at_limit(growth);
    GrowthPoint last = curve_last(&growth->curve);
    /* A run that was stopped right after one of under a millisecond is a jump, and not growth. */
    double quick_ms = stopped_run(growth).n > 0 ? 1 : (double)growth->limit_ms / 10;
    bool stays_quick = last.n > 0 && last.ms < quick_ms && growth->stopped_at == 0;
    if (at_limit > 0)
        print_line(output, TONE_PLAIN,
                   TR("By this estimate it exceeds the limit of %s from about n = %s. The site's "
                      "own tests may stop short of the bound.",
                      "추정대로라면 제한 시간(%s)은 n = %s 즈음부터 넘습니다. 사이트의 테스트는 "
                      "최대 크기에 못 미칠 수도 있습니다."),
                   label_duration((double)growth->limit_ms).text, label_grouped(at_limit).text);
    else if (has_timed_out && stays_quick)
        print_line(output, TONE_PLAIN,
                   TR("Size alone does not explain the TLE: look for an endless loop, or for what "
                      "is special about that input.",
                      "크기만으로는 시간 초과가 설명되지 않습니다. 무한 루프나 그 입력만의 특징을 "
                      "찾아보세요."));
    if (growth->stopped_at > 0)
        print_line(
            output, TONE_WARNING,
            TR("The largest inputs were not tried: none could be made beyond size %s.",
               "가장 큰 입력은 시도하지 못했습니다. 크기 %s보다 큰 입력을 만들 수 없습니다."),
            label_grouped(growth->stopped_at).text);
    if (growth->unreached_bound > 0)
        print_line(output, TONE_WARNING,
                   TR("The constraints allow %s up to %s, which was not tried: rules guessed from "
                      "the examples kept it smaller.",
                      "제한사항에서 %s의 상한은 %s입니다. 예제에서 추측한 규칙 때문에 그만큼 큰 "
                      "입력은 시도하지 못했습니다."),
                   growth->unreached, label_grouped(growth->unreached_bound).text);
}

void growth_write_text(const Output *output, const Growth *growth, bool has_timed_out) {
    if (growth->state == GROWTH_NOT_TRIED)
        return;
    print_newline(output);
    if (growth->state == GROWTH_MEASURED) {
        write_headline(output, growth);
        if (growth->fit.kind != GROWTH_TOO_QUICK)
            write_plot(output, growth);
        write_notes(output, growth, has_timed_out);
    } else if (growth->state == GROWTH_UNBOUNDED) {
        print_line(output, TONE_QUIET,
                   TR("Growth was not measured: the constraints bound no size that could grow.",
                      "시간 증가는 재지 않았습니다. 제한사항에 키워 볼 크기의 상한이 없습니다."));
    } else {
        print_line(output, TONE_QUIET,
                   TR("Growth was not measured: no legal input could be made at growing sizes.",
                      "시간 증가는 재지 않았습니다. 크기를 키운 올바른 입력을 만들 수 없습니다."));
    }
}
