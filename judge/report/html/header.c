/* The top of the page: what it is about, and the main figures. */
#include "base/locale.h"
#include "report/cross_check.h"
#include "report/gradebook_tables.h"
#include "report/html/sections.h"

static void add_tile(json_t *values, const char *label, Label value, Tone tone) {
    json_t *tile = page_push(values, "tiles");
    page_set(tile, "label", label);
    page_set(tile, "value", value.text);
    page_set(tile, "tone", page_tone(tone));
}

static void describe_run(json_t *values, const Result *result) {
    page_set(values, "kind", result->solution);
    bool is_qualified = result->verdict == VERDICT_AC &&
                        (result->scope == SCOPE_EXAMPLES || result_only_ran(result));
    add_tile(values, is_qualified ? label_outcome(result).text : wording_verdict(result->verdict),
             label_printf("%s", verdict_code(result->verdict)), wording_tone(result->verdict));
    if (result->has_score)
        add_tile(values, TR("score", "점수"), label_score(result->score, full_score_of(result)),
                 TONE_PLAIN);
    CaseCounts counted = result_counted_cases(result), challenges = result_uncounted_cases(result);
    add_tile(values, TR("cases passed", "통과한 테스트"),
             label_printf("%zu / %zu", counted.passed, counted.total), TONE_PLAIN);
    if (challenges.total > 0)
        add_tile(values, TR("challenges passed", "통과한 도전 테스트"),
                 label_printf("%zu / %zu", challenges.passed, challenges.total), TONE_PLAIN);
    ResultUsage usage = result_usage(result);
    if (usage.slowest) {
        add_tile(values, TR("slowest case", "가장 느린 테스트"), label_time(usage.slowest->time_ms),
                 TONE_PLAIN);
        add_tile(values, TR("peak memory", "최대 메모리"), label_memory(usage.peak_kb), TONE_PLAIN);
    }
}

static void add_count(json_t *values, const char *label, size_t count, Tone tone) {
    add_tile(values, label, label_printf("%zu", count), count ? tone : TONE_PLAIN);
}

/* Leaves out superseded results. */
static void add_outcomes(json_t *values, const Report *report) {
    size_t counts[VERDICT_COUNT] = {0}, all = 0;
    for (size_t i = 0; i < report->entry_count; i++) {
        counts[report->entries[i].result->verdict] += !report->entries[i].superseded;
        all += !report->entries[i].superseded;
    }
    add_count(values, TR("accepted", "통과"), counts[VERDICT_AC], TONE_GOOD);
    add_count(values, TR("failed", "실패"), all - counts[VERDICT_AC] - counts[VERDICT_JE],
              TONE_BAD);
    if (counts[VERDICT_JE] > 0)
        add_count(values, TR("not judged", "채점 못 함"), counts[VERDICT_JE], TONE_WARNING);
}

static void describe_comparison(json_t *values, const Report *report) {
    page_set(values, "kind", TR("Solutions compared", "풀이 비교"));
    add_count(values, TR("solutions", "풀이"), report->entry_count, TONE_PLAIN);
    add_count(values, TR("cases", "테스트"), report->entries[0].result->total, TONE_PLAIN);
    add_outcomes(values, report);
}

static void describe_grades(json_t *values, const Gradebook *book, List *notes) {
    const Report *report = book->report;
    size_t missing = 0, late = 0, ungraded = book->listed_count;
    for (size_t person = 0; person < report->people.count; person++) {
        for (size_t column = 0; column < book->column_count; column++) {
            const BookCell *cell = gradebook_cell(book, person, column);
            missing += gradebook_is_missing(book, person, column);
            ungraded += cell->ungraded && !cell->counted;
        }
        late += gradebook_totals(book, person, NULL).late;
    }
    page_set(values, "heading", TR("Gradebook", "성적표"));
    add_count(values, TR("people", "사람"), report->people.count, TONE_PLAIN);
    if (gradebook_has_weeks(book))
        add_count(values, TR("weeks", "주차"), report->schedule.count, TONE_PLAIN);
    add_count(values, TR("problems", "문제"), book->column_count, TONE_PLAIN);
    add_outcomes(values, report);
    if (ungraded > 0)
        add_count(values, TR("only handed in", "제출만 기록"), ungraded, TONE_PLAIN);
    if (gradebook_takes_attendance(book, NULL))
        add_count(values, TR("late", "지각"), late, TONE_WARNING);
    add_count(values, wording_not_submitted(), missing, TONE_PLAIN);
    if (report->cross_check_count > 0)
        add_count(values, TR("disagreements", "불일치"), cross_check_count_disagreements(report),
                  TONE_WARNING);
    gradebook_caveats(book, notes);
    cross_check_notes(report, notes);
}

static const char *articles_title(const HtmlReport *page) {
    if (page->report->kind != REPORT_GRADE)
        return TR("Details and source", "자세한 결과와 소스");
    size_t disagreements = cross_check_count_disagreements(page->report);
    if (disagreements == page->article_count)
        return TR("Disagreements", "다수와 다른 풀이");
    return disagreements ? TR("Failures and disagreements", "실패했거나 다수와 다른 풀이")
                         : TR("Failures", "실패한 풀이");
}

void page_add_header(json_t *values, const HtmlReport *page) {
    const Report *report = page->report;
    AUTO_LIST notes = {0};
    if (report->kind == REPORT_GRADE) {
        describe_grades(values, page->book, &notes);
    } else {
        const Result *first = report->entries[0].result;
        page_set(values, "heading", wording_problem(first->problem, first->title));
        if (report->kind == REPORT_RUN)
            describe_run(values, first);
        else
            describe_comparison(values, report);
        for (size_t i = 0; i < report->entry_count; i++)
            wording_caveats(report->entries[i].result, &notes);
    }
    list_extend(&notes, &report->notes);
    for (size_t i = 0; i < notes.count; i++)
        page_set(page_push(values, "notes"), "text", notes.items[i]);
    json_object_set_new(values, "has_notes", json_boolean(notes.count > 0));
    json_object_set_new(values, "is_large", json_boolean(page_is_large(page)));
    json_object_set_new(values, "is_gradebook", json_boolean(report->kind == REPORT_GRADE));
    if (page->article_count > 0)
        page_set(values, "articles_title", articles_title(page));
}
